"""What puts the scores in context: the paper's own figure, and the sizes of the corpora."""

from typing import Any

import polars as pl

from knowtag.config.corpora import Corpus
from knowtag.corpora.schemes import mentions
from knowtag.report.outputs import Outputs
from knowtag.report.sections import Section
from knowtag.report.tables import Table
from knowtag.studies.ablation.notes import Conditions, knowledge
from knowtag.studies.ablation.outcomes import Outcomes
from knowtag.studies.ablation.plan import PAPER_CORPUS, PAPER_FEATURES

PUBLISHED_F1 = 88.73
_PUBLISHED = {"system": "Seyler et al. 2018, as published", "f1": PUBLISHED_F1, "low": None, "high": None}
_PUBLISHED |= {"trained on": "train and dev (in its code)", "knowledge": "over 20 million YAGO names; all of Wikipedia"}
_AS_MARKED = "as marked"


def published_section(
    scores: pl.DataFrame, conditions: Conditions, sources: dict[str, list[dict[str, Any]]], outputs: Outputs
) -> Section:
    ours = scores.filter(corpus=PAPER_CORPUS, features=PAPER_FEATURES, split="test").rows(named=True)
    setting = {
        "trained on": "train and dev" if conditions.corpora[PAPER_CORPUS].train_on_dev else "train",
        "knowledge": knowledge(sources[conditions.languages[PAPER_CORPUS]]),
    }
    rows = [{"system": f"knowtag, {row['engine']}"} | {key: row[key] for key in ("f1", "low", "high")} for row in ours]
    note = "Intervals are 95% bootstrap intervals. The last two columns say how the conditions differ."
    frame = pl.DataFrame([_PUBLISHED, *(row | setting for row in rows)])
    table = Table.of(frame, f"{PAPER_FEATURES} on the test split of {PAPER_CORPUS}.", notes=[note])
    findings = [
        f"With {PAPER_FEATURES} on {PAPER_CORPUS}, the {row['engine']} engine scores {row['f1']:.2f}. The paper's "
        f"{PUBLISHED_F1}, from other knowledge, lies "
        f"{'below' if row['low'] > PUBLISHED_F1 else 'above' if row['high'] < PUBLISHED_F1 else 'inside'} "
        f"its 95% interval ({row['low']:.2f} to {row['high']:.2f})."
        for row in ours
    ]
    return Section(title="Beside the paper", findings=findings, tables=[outputs.table("published", table)])


def _size(table: pl.DataFrame, corpus: Corpus) -> dict[str, Any]:
    lengths = table.group_by("document", maintain_order=True).agg(pl.col("sentence").n_unique())["sentence"]
    run = corpus.sentences_per_document
    in_runs = len(lengths) > 2 and (lengths != run).sum() <= 2
    return {
        "documents": len(lengths),
        "sentences": int(lengths.sum()),
        "tokens": len(table),
        "mentions": len(mentions(table)),
        "a document is": ("one sentence" if run == 1 else f"a run of {run} sentences") if in_runs else _AS_MARKED,
    }


def sizes_of(outcomes: list[Outcomes], training: dict[str, pl.DataFrame], conditions: Conditions) -> pl.DataFrame:
    """Return a row for each split. `training` has the text on which each corpus's models were trained."""
    rows = []
    for name, train in training.items():
        corpus = conditions.corpora[name]
        splits = {} if corpus.models_from else {"train": train}
        splits |= {each.split: each.table for each in outcomes if each.corpus == name}
        about = {"corpus": name, "language": corpus.language}
        rows += [about | {"split": split} | _size(table, corpus) for split, table in splits.items()]
    return pl.DataFrame(rows)


def notes_on_documents(sizes: pl.DataFrame) -> list[str]:
    return [
        f"{name} has no document marks, so {document} counts as a document."
        for name, document in sizes.filter(split="test")["corpus", "a document is"].rows()
        if document != _AS_MARKED
    ]


def corpora_section(sizes: pl.DataFrame, outputs: Outputs) -> Section:
    return Section(title="Corpora", tables=[outputs.table("corpora", Table.of(sizes, "The sizes of the corpora."))])
