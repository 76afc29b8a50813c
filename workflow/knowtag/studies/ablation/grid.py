"""The tables that need scores alone: the grid, and the spread over seeds."""

import polars as pl

from knowtag.report.outputs import Outputs
from knowtag.report.sections import Section
from knowtag.report.tables import Table
from knowtag.studies.ablation.notes import Conditions


def write_grid(scores: pl.DataFrame, conditions: Conditions, outputs: Outputs) -> None:
    languages = {name: corpus.language for name, corpus in conditions.corpora.items()}
    rows = scores.with_columns(language=pl.col("corpus").replace_strict(languages))
    tested = rows.filter(split="test")["corpus", "features", "engine", "precision", "recall", "f1"]
    caption = "recall and F1 over mentions, for each corpus and feature set."
    shown = Table.of(tested, f"Test precision, {caption}", best=["f1"], within=["corpus"])
    outputs.table("ablation", Table.of(rows, f"Precision, {caption}"), shown)


def seeds_section(scores: pl.DataFrame, conditions: Conditions, outputs: Outputs) -> Section:
    f1 = pl.col("f1")
    rows = (
        scores.with_columns(engine=pl.lit(conditions.engine))
        .group_by("corpus", "features", "engine", "split", maintain_order=True)
        .agg(seeds=pl.len(), mean=f1.mean(), deviation=f1.std(), lowest=f1.min(), highest=f1.max())
    )
    table = Table.of(rows, "F1 over training seeds.", notes=["The deviation is the sample standard deviation."])
    tested = rows.filter(split="test", features=conditions.features[-1])
    first, widest = tested.row(0, named=True), tested.sort("deviation", maintain_order=True).row(-1, named=True)
    findings = [
        f"Over {first['seeds']} seeds, {first['features']} averages {first['mean']:.2f} test F1 on {first['corpus']}, "
        f"with a range from {first['lowest']:.2f} to {first['highest']:.2f}."
    ]
    if len(tested) > 1:
        findings.append(
            f"Seeds matter most on {widest['corpus']}, where the standard deviation is {widest['deviation']:.2f} F1."
        )
    return Section(title="Spread over seeds", findings=findings, tables=[outputs.table("seeds", table)])
