"""The study's tables, chart and section of the report."""

import json
from pathlib import Path
from typing import Any

import polars as pl

from knowtag.config.studies import SequenceModels
from knowtag.report.publish import Section, Table, drawn
from knowtag.studies.sequence_models.chart import draw
from knowtag.studies.sequence_models.scores import REFERENCE

_GAPS = ("gap", "gap_low", "gap_high")
_COMPARISON = (
    *("task", "corpus", "engine", "split", "metric", "score", "low", "high", *_GAPS),
    *("train_seconds", "tokens_per_second", "model_mb"),
)
_SEGMENTATION = (
    *("corpus", "task", "engine", "split", "precision", "recall", "f1", "low", "high"),
    *("word_f1", "unseen_share", "unseen_recall", "published_f1"),
)
_DEMONSTRATION = "A demonstration: the sample is tiny and model-labelled, and its scores mean nothing."
_METHOD = [
    f"{REFERENCE} is the CRF. It, memm and maxent share their features and training settings, which were chosen for "
    "the CRF. hmm sees only the word, or the character, with its suffixes and shape. All decode to legal sequences.",
    f"low and high bound a 95% bootstrap interval over documents or sentences. gap is the paired difference from "
    f"{REFERENCE}. Each model is trained once, so no interval counts the noise of training.",
    "Times are processor time on one core, with features and without compilation. A segmenter's tokens are "
    "characters of raw text. A segmenter's size includes its dictionaries; an NER model's is its weights alone.",
]
_WORDS = (
    "For words+pos, a word is right only with its tag; word_f1 and unseen_recall ignore tags. An unseen word is not "
    "in the training text, though a dictionary may list it. Each dev split decided when training stopped."
)
_RIB_ROB = (
    "Lafferty, McCallum and Pereira (2001) published 4.6% error for the CRF and 42% for the MEMM, with their own data "
    "and trainers. No model can expect to get fewer than 6.25% of the words wrong, or 4.17% of the labels."
)


def _finding(rows: pl.DataFrame) -> str:
    first = rows.row(0, named=True)
    scores = ", ".join(f"{engine} {score:.2f}" for engine, score in rows.select("engine", "score").rows())
    verdicts = [
        f"{'beats' if high < 0 else 'loses to' if low > 0 else 'cannot be told from'} {engine} "
        f"({-gap:+z.2f}, interval {-high:+z.2f} to {-low:+z.2f})"
        for engine, gap, low, high in rows.select("engine", *_GAPS).drop_nulls().sort("gap").tail(1).rows()
    ]
    against = "".join(f" Against the best of the others, the CRF {verdict}." for verdict in verdicts)
    return f"{first['task']} on {first['corpus']}, {first['metric']}: {scores}.{against}"


def _label_bias(found: dict[str, Any]) -> tuple[str, Table, Table]:
    local, boosted = found["best"]
    paths = Table.of(
        pl.DataFrame(found["paths"]),
        "Label bias on the textbook lattice: the weights of some paths.",
        digits={"local": 3, "boosted": 3},
        notes=[
            f"local: each state's edges sum to one. The decoder picks {local}, though state 1 never prefers itself, "
            "because state 2 has to share its mass among five successors. 1111 and 1112 tie.",
            f"boosted: the edges out of state 2 are multiplied by ten, which only a global model allows. "
            f"The decoder picks {boosted}.",
        ],
    )
    draws, words = pl.DataFrame(found["rib_rob"]), pl.col("word_error")
    errors = draws.group_by("engine", maintain_order=True).agg(
        words.mean(), words.min().alias("lowest"), words.max().alias("highest"), pl.col("label_error").mean()
    )
    caption = f"Label bias on noisy rib and rob: percent wrong, over {len(draws) // len(errors)} draws of the data."
    mean = dict(errors.select("engine", words).rows())
    finding = (
        f"Label bias: on noisy rib and rob the CRF gets {mean[REFERENCE]:.1f}% of the words wrong and the MEMM "
        f"{mean['memm']:.1f}%. A state with one successor must pass on all of its mass, whatever letter it sees."
    )
    return finding, paths, Table.of(errors, caption, notes=[_RIB_ROB])


def _rows(trials: list[Path], settings: SequenceModels) -> pl.DataFrame:
    published = {name: tasks for corpus in settings.segmentation.values() for name, tasks in corpus.published.items()}
    rows = [row for path in trials for row in json.loads(path.read_bytes())]
    for row in rows:
        row |= {"metric": "accuracy" if row["task"] == "pos" else "f1", "score": row["f1"]}
        if row["split"] == "test":
            row["published_f1"] = published.get(row["corpus"], {}).get(row["task"])
    return pl.DataFrame(rows, list(dict.fromkeys(_COMPARISON + _SEGMENTATION)), infer_schema_length=None)


def publish(
    trials: list[Path],
    label_bias: Path,
    settings: SequenceModels,
    demonstration: bool,
    tables: list[Path],
    figures: list[Path],
    section: Path,
) -> None:
    rows, warning = _rows(trials, settings), [_DEMONSTRATION] * demonstration
    corpus_notes = [corpus.note for corpus in settings.segmentation.values() if corpus.note]
    compared = rows.drop_nulls("model_mb").select(_COMPARISON)
    features = [f"The NER models have the features {settings.features}."] * bool(settings.ner)
    finding, paths, errors = _label_bias(json.loads(label_bias.read_bytes()))
    written = {
        "sequence_models": Table.of(
            compared, "Each engine on each task.", notes=warning + _METHOD + features + corpus_notes
        ),
        "segmentation": Table.of(
            rows.drop_nulls("word_f1").select(_SEGMENTATION),
            "Word segmentation.",
            notes=[*warning, _WORDS, *corpus_notes],
        ),
        "label_bias_lattice": paths,
        "label_bias": errors,
    }
    for name, table in written.items():
        table.write(tables[0].with_stem(name))
    draw(figures[0], compared)
    Section(
        title="HMM, MEMM and CRF",
        findings=[*map(_finding, compared.partition_by("task", "corpus")), finding],
        notes=warning,
        tables=[table for table in written.values() if table.rows],
        figures=[drawn(figures[0], "Each engine's score, with its 95% interval, and what it costs.")],
    ).write(section)
