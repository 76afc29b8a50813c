"""A row of panels for each task: score, training time, tagging speed and size of each engine."""

from pathlib import Path

import polars as pl

from knowtag.report.charts import COLOURS, drawing

_COSTS = {"train_seconds": "Training, seconds", "speed": "Million tokens a second", "model_mb": "Model, MB"}


def draw(path: Path, rows: pl.DataFrame) -> None:
    engines = rows["engine"].unique(maintain_order=True).to_list()
    tasks = rows.with_columns(speed=pl.col("tokens_per_second") / 1e6).partition_by("task", "corpus")
    with drawing(path, 8.5, 0.4 + 1.25 * len(tasks)) as figure:
        grid = figure.subplots(len(tasks), 4, sharey="row", squeeze=False, width_ratios=(1.7, 1, 1, 1))
        for (scores, *others), task in zip(grid, tasks, strict=True):
            names, colours = task["engine"].to_list(), [COLOURS[engines.index(name)] for name in task["engine"]]
            scores.hlines(names, task["low"], task["high"], colours)
            scores.scatter(task["score"], names, 22, colours)
            scores.set(title=f"{task['task'][0]}, {task['corpus'][0]}", ylim=(len(names) - 0.4, -0.6))
            for axes, column in zip(others, _COSTS, strict=True):
                axes.bar_label(axes.barh(names, task[column], 0.6, color=colours), fmt="{:.3g}", padding=2, size=8)
                axes.margins(x=0.3)
                axes.set_xticks([])
                axes.grid(False)
        for axes, label in zip(grid[-1], ("F1 or accuracy", *_COSTS.values()), strict=True):
            axes.set_xlabel(label)
        for axes, label in zip(grid[0, 1:], _COSTS.values(), strict=True):
            axes.set_title(label, size=9, weight="normal")
