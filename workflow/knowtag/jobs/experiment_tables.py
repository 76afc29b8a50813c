"""The jobs of experiment_tables.smk: each optional experiment's tables, figures and section of the report."""

import json
from pathlib import Path

import polars as pl

from knowtag.io import parquet
from knowtag.report.outputs import Outputs
from knowtag.studies.ablation.notes import Conditions, read_sources
from knowtag.studies.ablation.outcomes import Outcomes
from knowtag.studies.ablation.plan import Run
from knowtag.studies.plans import Trial


def write_learning_curve(
    curves: list[Path],
    sources: list[Path],
    conditions: Conditions,
    tables: list[Path],
    figures: list[Path],
    section: Path,
) -> None:
    from knowtag.studies.ablation.learning_curve import learning_curve_section

    points = pl.DataFrame([point for path in curves for point in json.loads(path.read_bytes())])
    learning_curve_section(points, Outputs(tables, figures, conditions.notes(sources))).write(section)


def write_cross_validation(
    predictions: list[Path],
    sources: list[Path],
    conditions: Conditions,
    resamples: int,
    tables: list[Path],
    figures: list[Path],
    section: Path,
) -> None:
    from knowtag.studies.ablation.cross_validation import cross_validation_section

    of_corpus = {Run.of(path).corpus: path for path in predictions}
    folds = [parquet.read(path, columns=["fold"])["fold"] for path in of_corpus.values()]
    outputs = Outputs(tables, figures, conditions.notes(sources, splits=False))
    cross_validation_section(Outcomes.each(predictions, resamples), folds, conditions, outputs).write(section)


def _predictions(trials: list[Path], conditions: Conditions) -> dict[tuple[Trial, str], Path]:
    """Find the predictions of each trial and split."""
    return {
        (trial, split): folder / f"{split}.parquet"
        for folder in trials
        for trial in [Trial.of(folder)]
        for split in conditions.corpora[trial.corpus].splits
    }


def write_by_source(
    trials: list[Path],
    sources: list[Path],
    groups: dict[str, list[str]],
    conditions: Conditions,
    resamples: int,
    tables: list[Path],
    figures: list[Path],
    section: Path,
) -> None:
    from knowtag.studies.ablation.by_source import by_source_section

    files = _predictions(trials, conditions).items()
    outcomes = Outcomes.read(
        {Run(t.corpus, t.knowledge, t.engine, split): path for (t, split), path in files}, resamples
    )
    (records,) = read_sources(sources).values()
    outputs = Outputs(tables, figures, conditions.notes(sources))
    by_source_section(outcomes, conditions.features[0], groups, records, outputs).write(section)


def write_domains(
    trials: list[Path],
    sources: list[Path],
    missing: list[str],
    conditions: Conditions,
    resamples: int,
    tables: list[Path],
    figures: list[Path],
    section: Path,
) -> None:
    from knowtag.studies.domains.report import domains_section

    files = _predictions(trials, conditions).items()
    outcomes = Outcomes.read({Run(t.corpus, str(t), t.engine, split): path for (t, split), path in files}, resamples)
    costs = {Trial.of(folder): json.loads((folder / "costs.json").read_bytes()) for folder in trials}
    outputs = Outputs(tables, figures, conditions.notes(sources))
    domains_section(outcomes, costs, read_sources(sources), missing, outputs).write(section)
