"""Heat maps of the members' disagreement and of Pedersen's windows, a panel for each corpus."""

import math
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from knowtag.report.charts import INK, drawing


def heat_maps(
    path: Path, panels: Mapping[str, np.ndarray], ticks: Sequence[object], axes: tuple[str, str] = ("", "")
) -> None:
    """Draw square matrices, with each value written in its cell. Each panel has a colour scale of its own."""
    columns = min(len(panels), 3)
    rows = math.ceil(len(panels) / columns)
    with drawing(path, 3.3 * columns + 0.3, 3.3 * rows) as figure:
        for number, (title, values) in enumerate(panels.items(), 1):
            plot = figure.add_subplot(rows, columns, number, title=title, xlabel=axes[0], ylabel=axes[1])
            # The few lowest cells would otherwise squeeze all the others into one shade.
            low, high = np.percentile(values, 5), values.max()
            plot.pcolormesh(values, cmap="Blues", vmin=low, vmax=high + 1e-9)
            for (row, column), value in np.ndenumerate(values):
                colour = "white" if value > low + 0.6 * (high - low) else INK
                plot.text(
                    column + 0.5, row + 0.5, f"{value:.0f}", ha="center", va="center", size=8, c=colour, in_layout=False
                )
            centres, labels = np.arange(len(ticks)) + 0.5, list(map(str, ticks))
            plot.set_xticks(centres, labels, rotation=0 if axes[0] else 30)
            plot.set_yticks(centres, labels)
            plot.invert_yaxis()
            plot.grid(False)
