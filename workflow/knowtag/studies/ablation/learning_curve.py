"""F1 against the amount of training text."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import numpy as np
import polars as pl

from knowtag.corpora.rows import renumber
from knowtag.corpora.summary import counted
from knowtag.evaluate.scores import score
from knowtag.report import charts
from knowtag.report.outputs import Outputs
from knowtag.report.sections import Section
from knowtag.report.tables import Table

if TYPE_CHECKING:
    from knowtag.ner.training import Trainer

FEWEST_DEV_TOKENS = 500
_NOTE = (
    "Each draw takes whole documents in a random order until it has the stated number of tokens, and has its own "
    "training seed. All feature sets get the same draws. A model stops early on the same share of the dev text, but "
    f"on at least {FEWEST_DEV_TOKENS} tokens. The largest size is all of the training text, with the grid's one model."
)


def draw_text(table: pl.DataFrame, tokens: int, seed: int) -> pl.DataFrame:
    """Take documents in a seeded order, up to the end of the sentence that brings the text to `tokens` tokens.

    With one seed, a smaller draw is the start of every larger one.
    """
    table = renumber(table)
    order = np.random.default_rng(seed).permutation(table["document"][-1] + 1)
    shuffled = renumber(table.sort(pl.lit(pl.Series(order[table["document"].to_numpy()])), maintain_order=True))
    return shuffled.filter(pl.col("sentence") <= shuffled["sentence"][min(tokens, len(table)) - 1])


def points(
    trainer: "Trainer",
    train: pl.DataFrame,
    dev: pl.DataFrame,
    scored: dict[str, pl.DataFrame],
    sizes: list[int],
    draws: int,
) -> Iterator[dict[str, Any]]:
    """Train on each draw of each size that is smaller than the training text, and score the splits in `scored`."""
    from knowtag.studies.trials import fit, with_predictions

    for tokens in sorted({size for size in sizes if size < len(train)}):
        dev_tokens = max(len(dev) * tokens // len(train), FEWEST_DEV_TOKENS)
        for draw in range(draws):
            pipeline = fit(trainer, draw_text(train, tokens, draw), draw_text(dev, dev_tokens, draw), draw)
            for split, text in scored.items():
                yield {
                    "split": split,
                    "tokens": tokens,
                    "draw": draw,
                    "f1": score(with_predictions(pipeline, text))["f1"],
                }


def _curves(found: pl.DataFrame) -> pl.DataFrame:
    """Sum up the draws. `gain` is over the corpus's first feature set, on the same draws."""
    f1, gain = pl.col("f1"), pl.col("gain")
    paired = found.with_columns(gain=f1 - f1.first().over("corpus", "split", "tokens", "draw"))
    return paired.group_by("corpus", "features", "split", "tokens", maintain_order=True).agg(
        draws=pl.len(),
        f1=f1.mean(),
        deviation=f1.std(),
        lowest=f1.min(),
        highest=f1.max(),
        gain=gain.mean(),
        gain_deviation=gain.std(),
    )


def _findings(rows: pl.DataFrame) -> Iterator[str]:
    """Describe one corpus's test curves."""
    corpus, first, last = rows["corpus"][0], rows["features"][0], rows["features"][-1]
    curve, goal = rows.filter(features=last), rows.filter(features=first).row(-1, named=True)
    least, most = curve.row(0, named=True), curve.row(-1, named=True)

    def at(point: dict[str, Any]) -> str:
        lead = f" ({point['gain']:+z.2f} against {first})" * (first != last)
        return f"{point['f1']:.2f}{lead} with {counted(point['tokens'], 'training token')}"

    ends = [least, most] if len(curve) > 1 else [most]
    yield f"On {corpus}, the test F1 of {last} is {', and '.join(map(at, ends))}."
    enough = curve.filter(pl.col("f1") >= goal["f1"], pl.col("tokens") < goal["tokens"])
    if first != last and len(enough):
        yield (
            f"On {corpus}, {last} scores at least as well on average with {enough['tokens'][0]:,} tokens as {first} "
            f"does with all {goal['tokens']:,}."
        )


def learning_curve_section(found: pl.DataFrame, outputs: Outputs) -> Section:
    """`found` has the `points` of each corpus and feature set, with the smallest set and the smallest size first."""
    curves = _curves(found)
    tested = curves.filter(split="test")
    shown = Table.of(
        tested.drop("split", "lowest", "highest"),
        "Mean test F1 by the amount of training text, and the gain over the first feature set.",
        notes=[_NOTE, "Deviations are sample standard deviations over the draws."],
        best=["f1"],
        within=["corpus", "tokens"],
    )
    outputs.table("learning_curve", Table.of(curves, "F1 by the amount of training text.", notes=shown.notes), shown)

    corpora, path = tested.partition_by("corpus"), outputs.figure("learning_curve")
    with charts.panels(path, [rows["corpus"][0] for rows in corpora], 12, "Training tokens") as grid:
        for axes, rows in zip(grid, corpora, strict=True):
            for curve in rows.partition_by("features"):
                charts.curve(axes, curve["tokens", "f1", "lowest", "highest"], curve["features"][0])
            sizes = rows["tokens"].unique().to_list()
            axes.set_xscale("log")
            axes.set_xticks(sizes, [f"{size:,}" for size in sizes], rotation=30 * (len(grid) > 1))
            axes.minorticks_off()
        grid[0].set_ylabel("Test F1")
        grid[0].legend(loc="lower right", fontsize=8)
    figure = charts.drawn(path, "Mean test F1 by the amount of training text. Each band spans the draws.")
    findings = [finding for rows in corpora for finding in _findings(rows)]
    return Section(
        title="Learning curves", findings=findings, notes=list(outputs.conditions), figures=[figure], tables=[shown]
    )
