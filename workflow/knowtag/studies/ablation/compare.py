"""The job that compares the grid's predictions, and sets them beside the paper's figure."""

from pathlib import Path
from typing import Any

import polars as pl

from knowtag.corpora.schemes import mentions
from knowtag.report.publish import Section, Table
from knowtag.studies.ablation.breakdown import types_section, unseen_section
from knowtag.studies.ablation.gains import estimates, sections
from knowtag.studies.ablation.notes import Conditions, knowledge, read_sources
from knowtag.studies.ablation.outcomes import Outcomes, texts
from knowtag.studies.ablation.output import named, save
from knowtag.studies.ablation.plan import PAPER_CORPUS, PAPER_FEATURES

PUBLISHED_F1 = 88.73
_PUBLISHED = {"system": "Seyler et al. 2018, as published", "f1": PUBLISHED_F1, "low": None, "high": None}
_PUBLISHED |= {"trained on": "train and dev (in its code)", "knowledge": "over 20 million YAGO names; all of Wikipedia"}


def _published(scores: pl.DataFrame, conditions: Conditions, sources: list[Path], tables: list[Path]) -> Section:
    ours = scores.filter(corpus=PAPER_CORPUS, features=PAPER_FEATURES, split="test").rows(named=True)
    setting = {
        "trained on": "train and dev" if conditions.corpora[PAPER_CORPUS].train_on_dev else "train",
        "knowledge": knowledge(read_sources(sources)[conditions.languages[PAPER_CORPUS]]),
    }
    rows = [{"system": f"knowtag, {row['engine']}"} | {key: row[key] for key in ("f1", "low", "high")} for row in ours]
    note = "Low and high bound a 95% bootstrap interval. The last two columns say how the conditions differ."
    frame = pl.DataFrame([_PUBLISHED, *(row | setting for row in rows)])
    table = Table.of(frame, f"{PAPER_FEATURES} on the test split of {PAPER_CORPUS}.", notes=[note])
    findings = [
        f"With {PAPER_FEATURES} on {PAPER_CORPUS}, the {row['engine']} engine scores {row['f1']:.2f}; the paper's "
        f"{PUBLISHED_F1}, from other knowledge, lies "
        f"{'below' if row['low'] > PUBLISHED_F1 else 'above' if row['high'] < PUBLISHED_F1 else 'inside'} "
        f"its 95% interval ({row['low']:.2f} to {row['high']:.2f})."
        for row in ours
    ]
    return Section(title="Beside the paper", findings=findings, tables=[save(table, tables, "published")])


def _size(name: str, split: str, table: pl.DataFrame, conditions: Conditions) -> dict[str, Any]:
    corpus = conditions.corpora[name]
    lengths = table.group_by("document", maintain_order=True).agg(pl.col("sentence").n_unique())["sentence"]
    run = corpus.sentences_per_document
    in_runs = len(lengths) > 2 and (lengths != run).sum() <= 2
    return {"corpus": name, "language": corpus.language, "split": split, "documents": len(lengths)} | {
        "sentences": int(lengths.sum()),
        "tokens": len(table),
        "mentions": len(mentions(table)),
        "a document is": ("one sentence" if run == 1 else f"a run of {run} sentences") if in_runs else "as marked",
    }


def write_comparison(
    predictions: list[Path],
    training: list[Path],
    sources: list[Path],
    conditions: Conditions,
    resamples: int,
    tables: list[Path],
    figures: list[Path],
    parts: list[Path],
) -> None:
    """`training` has the training split behind each corpus, in the order of `conditions.languages`."""
    outcomes, notes = Outcomes.each(predictions, resamples), conditions.notes(sources)
    trained, sizes = {}, []
    for name, path in zip(conditions.languages, training, strict=True):
        table = pl.read_parquet(path)
        trained[name] = texts(table["token"], mentions(table)).unique()
        splits = {} if conditions.corpora[name].models_from else {"train": table}
        splits |= {each.split: each.table for each in outcomes if each.corpus == name}
        sizes += [_size(name, split, tokens, conditions) for split, tokens in splits.items()]
    notes += [
        f"{size['corpus']} has no document marks, so {size['a document is']} counts as a document."
        for size in sizes
        if size["split"] == "test" and size["a document is"] != "as marked"
    ]
    made = dict(zip(("scores", "gains"), sections(outcomes, conditions, notes, tables, figures), strict=True))
    made["types"] = types_section(outcomes, conditions, notes, tables, figures)
    made["unseen"] = unseen_section(outcomes, trained, conditions, notes, tables)
    made["corpora"] = Section(
        title="Corpora", tables=[save(Table.of(pl.DataFrame(sizes), "Sizes."), tables, "corpora")]
    )
    if any(path.stem == "published" for path in parts):
        made["published"] = _published(estimates(outcomes), conditions, sources, tables)
    for name, section in made.items():
        section.write(named(parts, name))
