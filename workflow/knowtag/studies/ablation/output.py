"""What the jobs that write tables and figures share."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl

from knowtag.report.publish import COLOURS, INK, MUTED, Table, drawing
from knowtag.studies.ablation.plan import Run

MEASURES = ("precision", "recall", "f1", "correct", "predicted", "gold")
_WIDTHS = {1: 6.5, 2: 8.5, 3: 9.5, 4: 10}
_MOST_ACROSS = max(_WIDTHS)
_BACKING = {"color": "white", "pad": 0.5}


def read_scores(files: list[Path]) -> pl.DataFrame:
    """One row for each scores file."""
    rows = [Run.of(path)._asdict() | json.loads(path.read_bytes()) for path in files]
    return pl.DataFrame([{key: row[key] for key in (*Run._fields, *MEASURES)} for row in rows])


def named(outputs: list[Path], name: str) -> Path:
    """The job's output with this stem."""
    return next(path for path in outputs if path.stem == name)


def save(table: Table, outputs: list[Path], name: str, conditions: Sequence[str] = ()) -> Table:
    """Write a table with the notes on its `conditions`, and return it without them: the report states them once."""
    table.model_copy(update={"notes": [*table.notes, *conditions]}).write(named(outputs, name))
    return table


@contextmanager
def panels(path: Path, titles: list[str], rows: int, label: str, **shared: Any) -> Iterator[list[Any]]:
    """A figure with a titled panel for each name, each with room for `rows` rows of dots."""
    down = -(-len(titles) // _MOST_ACROSS)
    across = -(-len(titles) // down)
    with drawing(path, _WIDTHS[across], down * (0.8 + 0.23 * rows) + 0.3) as figure:
        figure.set_layout_engine("constrained", hspace=0.06, wspace=0.04)
        grid = figure.subplots(down, across, squeeze=False, **shared).ravel().tolist()
        for axes, title in zip(grid, titles, strict=False):
            axes.set_title(title)
            axes.locator_params(axis="x", nbins=4 if across > 1 else 8)
        for axes in grid[len(titles) :]:
            axes.remove()
        figure.supxlabel(label, fontsize=9, color=MUTED)
        yield grid[: len(titles)]


def dots(axes: Any, labels: Sequence[str], rows: pl.DataFrame, strong: pl.Series, form: str = ".1f") -> None:
    """For each row of value, low and high, top down: a dot on its interval. It is grey unless `strong`."""
    values, low, high = rows.get_columns()
    positions = np.arange(len(labels))
    colours = np.where(strong, COLOURS[0], "#9aa5b1")
    axes.hlines(positions, low, high, colours, linewidth=3, alpha=0.35)
    axes.scatter(values, positions, 24, colours, zorder=3)
    for position, value, end in zip(positions, values, high, strict=True):
        place = {"xytext": (5, 0), "textcoords": "offset points", "va": "center", "bbox": _BACKING}
        axes.annotate(format(value, form), (max(end, value), position), fontsize=8, color=INK, **place)
    left, right = axes.get_xlim()
    room = 0.1 * axes.get_gridspec().ncols
    axes.set(xlim=(left, right + room * (right - left)), ylim=(len(labels) - 0.4, -0.6))
    axes.set_yticks(positions, labels)
    axes.grid(axis="y", visible=False)
