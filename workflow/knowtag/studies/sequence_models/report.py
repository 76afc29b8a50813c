"""The study's tables, chart and section of the report."""

from typing import Any

import polars as pl

from knowtag.config.studies import SequenceModels
from knowtag.report.charts import drawn
from knowtag.report.outputs import Outputs
from knowtag.report.sections import Section
from knowtag.report.tables import Table
from knowtag.report.wording import DEMONSTRATION, difference, listed, verdict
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
_TASKS = {
    "ner": "named entities",
    "pos": "POS tagging",
    "words": "word segmentation",
    "words+pos": "segmentation with POS tags",
}
_METRICS = {"f1": "F1", "accuracy": "accuracy"}
_METHOD = [
    f"{REFERENCE} is the CRF. It, memm and maxent share their features and training settings, which were chosen for "
    "the CRF. hmm sees only the word, or the character, with its suffixes and shape. All decode to legal sequences.",
    f"Intervals are 95% bootstrap intervals over documents or sentences. The gap is the paired difference from "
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
    scores = listed([f"{score:.2f} for {engine}" for engine, score in rows.select("engine", "score").rows()])
    metric = _METRICS[first["metric"]]
    finding = f"For {_TASKS[first['task']]} on {first['corpus']}, {metric} is {scores}."
    for engine, gap, low, high in rows.select("engine", *_GAPS).drop_nulls().sort("gap").tail(1).rows():
        finding += f" The CRF {verdict(-high, -low)} {engine}, the best of the others: "
        finding += f"{difference(-gap, -high, -low, 'points')}."
    return finding


def _label_bias(found: dict[str, Any]) -> tuple[str, Table, Table]:
    local, boosted = found["best"]
    paths = Table.of(
        pl.DataFrame(found["paths"]),
        "Label bias on the textbook lattice: the weights of some paths.",
        digits={"local": 3, "boosted": 3},
        notes=[
            f"In the local column, each state's edges sum to one. The decoder picks {local}, though state 1 "
            "never prefers itself, because state 2 has to share its mass among five successors. "
            "1111 and 1112 tie.",
            f"In the boosted column, the edges out of state 2 are multiplied by ten, which only a global model allows. "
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


def _rows(rows: list[dict[str, Any]], settings: SequenceModels) -> pl.DataFrame:
    published = {name: tasks for corpus in settings.segmentation.values() for name, tasks in corpus.published.items()}
    for row in rows:
        row |= {"metric": "accuracy" if row["task"] == "pos" else "f1", "score": row["f1"]}
        if row["split"] == "test":
            row["published_f1"] = published.get(row["corpus"], {}).get(row["task"])
    return pl.DataFrame(rows, list(dict.fromkeys(_COMPARISON + _SEGMENTATION)), infer_schema_length=None)


def comparison_section(
    trials: list[dict[str, Any]],
    label_bias: dict[str, Any],
    settings: SequenceModels,
    demonstration: bool,
    outputs: Outputs,
) -> Section:
    rows, warning = _rows(trials, settings), [DEMONSTRATION] * demonstration
    corpus_notes = [corpus.note for corpus in settings.segmentation.values() if corpus.note]
    compared = rows.drop_nulls("model_mb").select(_COMPARISON)
    features = [f"The NER models have the features {settings.features}."] * bool(settings.ner)
    finding, paths, errors = _label_bias(label_bias)
    written = {
        "sequence_models": Table.of(
            compared,
            "Each engine on each task.",
            headings={"gap_low": "Gap, low", "gap_high": "Gap, high"},
            notes=warning + _METHOD + features + corpus_notes,
        ),
        "segmentation": Table.of(
            rows.drop_nulls("word_f1").select(_SEGMENTATION),
            "Word segmentation.",
            notes=[*warning, _WORDS, *corpus_notes],
        ),
        "label_bias_lattice": paths,
        "label_bias": errors,
    }
    short = Table.of(
        compared.drop("split", "metric", "gap_low", "gap_high"),
        "F1 of each engine on each task, or its accuracy on POS tagging, with what it costs.",
        notes=written["sequence_models"].notes,
        best=["score"],
        within=["task", "corpus"],
    )
    for name, table in written.items():
        outputs.table(name, table, short if name == "sequence_models" else None)
    draw(path := outputs.figure("sequence_models"), compared)
    return Section(
        title="HMM, MEMM and CRF",
        findings=[*map(_finding, compared.partition_by("task", "corpus")), finding],
        notes=warning,
        tables=[table for table in written.values() if table.rows],
        figures=[drawn(path, "Each engine's score, with its 95% interval, and what it costs.")],
    )
