"""What each category costs in tagging time, and F1 against that time."""

import platform
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import cycle
from pathlib import Path
from statistics import median
from typing import Any

import polars as pl

from knowtag.corpora.summary import counted
from knowtag.features.extract import Extractor
from knowtag.models.blocks import Block
from knowtag.models.word_cache import forget_words
from knowtag.ner.tagger import Tagger
from knowtag.report.charts import COLOURS, GREY, INK, drawing, drawn
from knowtag.report.outputs import Outputs
from knowtag.report.sections import Section
from knowtag.report.tables import Table
from knowtag.studies.ablation.notes import Conditions
from knowtag.studies.ablation.plan import ladder
from knowtag.text.batch import Batch

_PASSES = 3
_DIGITS = {"seconds": 4, "us_per_token": 3, "ms_per_document": 3}
_PER_TOKEN = "Microseconds per token"
_HEADINGS = {"us_per_token": _PER_TOKEN, "ms_per_document": "Milliseconds per document"}


class _TimedExtractor(Extractor):
    """Adds up the seconds that it spends on POS tags and on each category."""

    def __init__(self, index: Path | None) -> None:
        super().__init__(index)
        self.seconds: dict[str, float] = defaultdict(float)

    @contextmanager
    def stage(self, name: str) -> Iterator[None]:
        start = time.perf_counter()
        yield
        self.seconds[name] += time.perf_counter() - start

    def fill_pos(self, batch: Batch) -> None:
        with self.stage("pos"):
            super().fill_pos(batch)

    def compute(self, category: str, kind: str, *arguments: Any) -> list[Block]:
        with self.stage(category):
            return super().compute(category, kind, *arguments)


def seconds_by_stage(tagger: Tagger, table: pl.DataFrame) -> dict[str, float]:
    """The seconds that a pass over a token table spends on tokens, POS tags, each category, and decoding."""
    extractor = _TimedExtractor(tagger.pipeline.extractor.index)
    pipeline = replace(tagger.pipeline, extractor=extractor)

    def one_pass() -> dict[str, float]:
        forget_words()
        extractor.seconds.clear()
        with extractor.stage("tokens"):
            batch = Batch.from_table(table)
        with extractor.stage("decode"):
            pipeline.predict(batch, details=False)
        seconds = dict(extractor.seconds)
        seconds["decode"] -= sum(spent for stage, spent in seconds.items() if stage not in ("tokens", "decode"))
        return seconds

    one_pass()  # Loads the compiled code, and the model's files.
    passes = [one_pass() for _ in range(_PASSES)]
    stages = {stage: median(each[stage] for each in passes) for stage in passes[0]}
    return stages | {"total": sum(stages.values())}


def _draw_tradeoff(axes: Any, totals: pl.DataFrame, steps: list[str]) -> None:
    """Points are numbered, because the names of feature sets are too long to stand beside them."""
    axes.plot(*totals.filter(pl.col("features").is_in(steps))["us_per_token", "f1"], color=COLOURS[0], alpha=0.3)
    for number, row in enumerate(totals.iter_rows(named=True), 1):
        place, colour = (row["us_per_token"], row["f1"]), COLOURS[0] if row["features"] in steps else COLOURS[-1]
        axes.scatter(*place, 130, colour, edgecolors="white", zorder=2 + 2 * number)
        axes.text(*place, number, color="white", fontsize=7, ha="center", va="center", zorder=3 + 2 * number)
    axes.margins(0.1)
    axes.set(title="F1 against time", xlabel=_PER_TOKEN, ylabel="Test F1", xlim=(0, None))


def _draw_stages(axes: Any, rows: pl.DataFrame, names: list[str]) -> None:
    wide = rows.pivot("stage", index="features", values="us_per_token").fill_null(0)
    labels, left = [f"{name} ({number})" for number, name in enumerate(names, 1)], pl.zeros(len(names), eager=True)
    colours = cycle(COLOURS)
    other_stages = {"tokens": "#cbd2d9", "pos": GREY, "decode": INK}
    for stage in dict.fromkeys([*rows.filter(features=names[-1])["stage"], *rows["stage"]]):
        axes.barh(labels, wide[stage], 0.6, left, color=other_stages.get(stage) or next(colours), label=stage)
        left += wide[stage]
    axes.invert_yaxis()
    axes.grid(axis="y", visible=False)
    axes.set(title="Time by stage", xlabel=_PER_TOKEN)
    axes.figure.legend(loc="outside lower center", ncols=9, handlelength=1, columnspacing=1.2)


def timing_section(
    scores: pl.DataFrame,
    timings: list[dict[str, float]],
    table: pl.DataFrame,
    conditions: Conditions,
    threads: int,
    outputs: Outputs,
) -> Section:
    """`scores` and `timings` have each model's scores and its `seconds_by_stage` on the token table."""
    seconds, path = pl.col("seconds"), outputs.figure("timing")
    documents = table["document"].n_unique()
    rows = pl.DataFrame(
        {key: run[key] for key in ("corpus", "features", "engine", "f1")} | {"stage": stage, "seconds": spent}
        for timing, run in zip(timings, scores.iter_rows(named=True), strict=True)
        for stage, spent in timing.items()
    ).with_columns(us_per_token=1e6 * seconds / len(table), ms_per_document=1e3 * seconds / documents)
    notes = [
        f"Times are the median of {_PASSES} passes over {len(table):,} tokens in {counted(documents, 'document')}, as "
        f"one batch, after a pass that loads the model. "
        f"The job reserved {counted(threads, platform.machine() + ' core')}."
    ]
    caption = f"Tagging time on the test split of {rows['corpus'][0]}, by stage."
    totals, stages = rows.filter(stage="total"), rows.filter(pl.col("stage") != "total")
    with drawing(path, 8.5, max(3.0, 1.2 + 0.25 * len(totals))) as figure:
        left, right = figure.subplots(1, 2)
        _draw_stages(left, stages, conditions.features)
        _draw_tradeoff(right, totals, ladder(conditions.features))
    first, last = totals.row(0, named=True), totals.row(-1, named=True)
    own = rows.filter(features=last["features"]).drop("corpus", "features", "engine", "f1")
    slowest = own.head(-1).sort("seconds").row(-1, named=True)
    findings = [
        f"{last['features']} tags {len(table) / last['seconds']:,.0f} tokens a second"
        + (f", in {last['seconds'] / first['seconds']:.1f} times the time of {first['features']}" * (len(totals) > 1))
        + f". Its slowest stage is {slowest['stage']}, with {slowest['seconds'] / last['seconds']:.0%} of the time."
    ]
    style = {"notes": notes, "digits": _DIGITS, "headings": _HEADINGS}
    shown = Table.of(own, f"Tagging time of {last['features']} on {last['corpus']}, by stage.", **style)
    outputs.table("timing", Table.of(rows, caption, **style), shown)
    return Section(title="Time", findings=findings, figures=[drawn(path, caption)], tables=[shown])
