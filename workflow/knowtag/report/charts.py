"""Charts in one style, saved as SVG for the report and as PDF for papers."""

import math
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from knowtag.io.files import atomic
from knowtag.report.sections import Figure

if TYPE_CHECKING:
    import matplotlib.figure
    import polars as pl

COLOURS = ("#1f6f8b", "#d9822b", "#3f9b6d", "#b5486b", "#7a68b3", "#8c6d46", "#5aa9d6", "#7b8794")
INK, MUTED, GREY = "#1f2933", "#616e7c", "#9aa5b1"
_STYLE: dict[Any, Any] = {
    "axes.axisbelow": True,
    "axes.edgecolor": "#cbd2d9",
    "axes.grid": True,
    "axes.labelcolor": MUTED,
    "axes.prop_cycle": f"cycler('color', {list(COLOURS)})",
    "axes.spines.right": False,
    "axes.spines.top": False,
    "axes.titlelocation": "left",
    "axes.titlesize": 10,
    "axes.titleweight": "bold",
    "font.sans-serif": ["DejaVu Sans", "Verdana"],
    "font.size": 9,
    "grid.color": "#eceff2",
    "legend.frameon": False,
    "pdf.fonttype": 42,
    # Text stays text, so that a browser draws any script with its own fonts.
    "svg.fonttype": "none",
    "svg.hashsalt": "knowtag",
    "text.color": INK,
    "text.parse_math": False,
    "xtick.color": MUTED,
    "xtick.major.size": 0,
    "ytick.color": MUTED,
    "ytick.major.size": 0,
}
_WIDTHS = {1: 6.5, 2: 8.5, 3: 9.5, 4: 10}
"""A figure's width in inches, by the number of panels across it."""
_BACKING = {"color": "white", "pad": 0.5}


@contextmanager
def drawing(path: Path, width: float = 7.5, height: float = 3.6) -> Iterator["matplotlib.figure.Figure"]:
    """Yield a matplotlib figure of this size in inches, and save it afterwards as `path` in .svg and .pdf."""
    import matplotlib.figure
    import matplotlib.style

    with matplotlib.style.context(["default", _STYLE]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing from")
        figure = matplotlib.figure.Figure((width, height), layout="constrained")
        yield figure
        for kind, date in (("svg", "Date"), ("pdf", "CreationDate")):
            with atomic(path.with_suffix(f".{kind}")) as scratch:
                figure.savefig(scratch, format=kind, metadata={date: None, "Creator": "knowtag"})


def drawn(path: Path, caption: str) -> Figure:
    """Return the chart that `drawing` saved at `path`, for a section of the report."""
    return Figure(caption=caption, svg=path.with_suffix(".svg").read_text(encoding="utf-8"))


@contextmanager
def panels(
    path: Path, titles: list[str], rows: int, label: str, most_across: int = max(_WIDTHS), **shared: Any
) -> Iterator[list[Any]]:
    """Yield the axes of a figure with a panel for each title. Each panel has room for `rows` rows of dots."""
    down = math.ceil(len(titles) / most_across)
    across = math.ceil(len(titles) / down)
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


def dots(axes: Any, labels: Sequence[str], rows: "pl.DataFrame", strong: "pl.Series", form: str = ".1f") -> None:
    """Draw each row of value, low and high as a dot on its interval, from the top down, in grey unless `strong`."""
    values, low, high = rows.get_columns()
    positions = np.arange(len(labels))
    colours = np.where(strong, COLOURS[0], GREY)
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


def changes(axes: Any, labels: Sequence[str], rows: "pl.DataFrame") -> None:
    """Draw rows of `change`, `low`, `high` and `clear` around a line at zero."""
    axes.axvline(0, color=MUTED, linewidth=0.8)
    dots(axes, labels, rows["change", "low", "high"], rows["clear"] == "yes", "+z.2f")


def curve(axes: Any, rows: "pl.DataFrame", label: str | None = None) -> None:
    """Draw rows of x, y, low and high as a line inside a band."""
    x, y, low, high = rows.get_columns()
    (line,) = axes.plot(x, y, marker="o", markersize=4, label=label)
    axes.fill_between(x, low, high, color=line.get_color(), alpha=0.15, linewidth=0)
