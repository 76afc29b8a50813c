"""What each category costs in tagging time, and F1 against that time."""

import platform
from pathlib import Path
from statistics import median
from typing import Any

import polars as pl

from knowtag.ner.tagger import Tagger
from knowtag.report.publish import COLOURS, INK, Section, Table, drawing, drawn
from knowtag.studies.ablation.notes import Conditions
from knowtag.studies.ablation.output import read_scores, save
from knowtag.studies.ablation.plan import ladder

_PASSES = 3
_DIGITS = {"seconds": 4, "us_per_token": 3, "ms_per_document": 3}
_PER_TOKEN = "Microseconds per token"


def _seconds(model: Path, table: pl.DataFrame) -> dict[str, float]:
    tagger = Tagger(model)
    tagger.timings(table)  # Loads the compiled code, and the model's files.
    passes = [tagger.timings(table) for _ in range(_PASSES)]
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
    colours = iter(COLOURS * 2)
    plumbing = {"tokens": "#cbd2d9", "pos": "#9aa5b1", "decode": INK}
    for stage in dict.fromkeys([*rows.filter(features=names[-1])["stage"], *rows["stage"]]):
        axes.barh(labels, wide[stage], 0.6, left, color=plumbing.get(stage) or next(colours), label=stage)
        left += wide[stage]
    axes.invert_yaxis()
    axes.grid(axis="y", visible=False)
    axes.set(title="Time by stage", xlabel=_PER_TOKEN)
    axes.figure.legend(loc="outside lower center", ncols=9, handlelength=1, columnspacing=1.2)


def write_timing(
    models: list[Path],
    scores: list[Path],
    text: Path,
    conditions: Conditions,
    threads: int,
    tables: list[Path],
    figures: list[Path],
    section: Path,
) -> None:
    """`scores` has each model's scores on `text`."""
    table, seconds = pl.read_parquet(text), pl.col("seconds")
    documents = table["document"].n_unique()
    rows = pl.DataFrame(
        {key: run[key] for key in ("corpus", "features", "engine", "f1")} | {"stage": stage, "seconds": spent}
        for model, run in zip(models, read_scores(scores).iter_rows(named=True), strict=True)
        for stage, spent in _seconds(model, table).items()
    ).with_columns(us_per_token=1e6 * seconds / len(table), ms_per_document=1e3 * seconds / documents)
    notes = [
        f"The median of {_PASSES} passes over {len(table):,} tokens in {documents:,} documents, as one batch, after a "
        f"pass that loads the model. The job reserved {threads} {platform.machine()} core(s)."
    ]
    caption = f"Tagging time on the test split of {rows['corpus'][0]}, by stage."
    save(Table.of(rows, caption, notes=notes, digits=_DIGITS), tables, "timing")
    totals, stages = rows.filter(stage="total"), rows.filter(pl.col("stage") != "total")
    with drawing(figures[0], 8.5, max(3.0, 1.2 + 0.25 * len(totals))) as figure:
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
    shown = Table.of(own, f"Tagging time of {last['features']}, by stage.", notes=notes, digits=_DIGITS)
    Section(title="Time", findings=findings, figures=[drawn(figures[0], caption)], tables=[shown]).write(section)
