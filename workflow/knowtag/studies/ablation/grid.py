"""The tables that need scores alone: the grid, and the spread over seeds."""

from pathlib import Path

import polars as pl

from knowtag.report.publish import Section, Table
from knowtag.studies.ablation.notes import Conditions
from knowtag.studies.ablation.output import read_scores, save


def write_ablation(scores: list[Path], sources: list[Path], conditions: Conditions, tables: list[Path]) -> None:
    rows = read_scores(scores)
    languages = {name: corpus.language for name, corpus in conditions.corpora.items()}
    rows = rows.with_columns(language=pl.col("corpus").replace_strict(languages))
    table = Table.of(rows, "Precision, recall and F1 over mentions, for each corpus and feature set.")
    save(table, tables, "ablation", conditions.notes(sources))


def write_seeds(
    scores: list[Path], sources: list[Path], conditions: Conditions, tables: list[Path], section: Path
) -> None:
    f1 = pl.col("f1")
    rows = (
        read_scores(scores)
        .with_columns(engine=pl.lit(conditions.engine))
        .group_by("corpus", "features", "engine", "split", maintain_order=True)
        .agg(seeds=pl.len(), mean=f1.mean(), deviation=f1.std(), lowest=f1.min(), highest=f1.max())
    )
    table = Table.of(rows, "F1 over training seeds.", notes=["The deviation is the sample standard deviation."])
    tested = rows.filter(split="test")
    first, widest = tested.row(0, named=True), tested.sort("deviation", maintain_order=True).row(-1, named=True)
    findings = [
        f"Over {first['seeds']} seeds, {first['features']} averages {first['mean']:.2f} test F1 on {first['corpus']}, "
        f"from {first['lowest']:.2f} to {first['highest']:.2f}."
    ]
    if len(tested) > 1:
        findings.append(f"Seeds matter most on {widest['corpus']}: a deviation of {widest['deviation']:.2f} F1.")
    saved = save(table, tables, "seeds", conditions.notes(sources))
    Section(title="Spread over seeds", findings=findings, tables=[saved]).write(section)
