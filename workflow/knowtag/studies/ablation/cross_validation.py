"""The grid's scores and gains when every part of a small corpus is tested in turn."""

import polars as pl

from knowtag.corpora.summary import counted
from knowtag.evaluate.resample import f1, unit_counts
from knowtag.report.outputs import Outputs
from knowtag.report.sections import Section
from knowtag.report.tables import Table
from knowtag.studies.ablation.gains import changes_of, draw_scores, findings_by_step
from knowtag.studies.ablation.notes import Conditions
from knowtag.studies.ablation.outcomes import P_DIGITS, Outcomes, interval_method, method
from knowtag.studies.ablation.plan import compared_pairs, reported_pairs

_NOTE = (
    "The folds divide all of a corpus's text, except a test split that has a file of its own. Each fold is tagged by "
    "a model that was trained on the others, and a tenth of those decided when it stopped. F1 is counted over all "
    "folds together. The deviation is the sample standard deviation of the folds' own F1."
)


def _scores(each: Outcomes, folds: pl.Series, features: list[str], engine: str) -> pl.DataFrame:
    rows = []
    for name in features:
        run = each.run(name, engine)
        counts = unit_counts(folds.to_numpy(), each.gold, each.predicted[run])
        by_fold = pl.Series(f1(counts[counts[:, -1] > 0]))
        about = {"corpus": run.corpus, "features": name, "engine": engine, "folds": folds.n_unique()}
        rows.append(about | {"mentions": len(each.gold)} | each.estimate(run) | {"deviation": by_fold.std()})
    return pl.DataFrame(rows, schema_overrides={"deviation": pl.Float64})


def cross_validation_section(
    outcomes: list[Outcomes], folds: list[pl.Series], conditions: Conditions, outputs: Outputs
) -> Section:
    """Each corpus has its out-of-fold predictions in `outcomes`, and each of its tokens' fold in `folds`."""
    features, engine, resamples = conditions.features, conditions.engine, outcomes[0].resamples
    for each in outcomes:
        each.add_own_seeds()
    scores = pl.concat(_scores(*corpus, features, engine) for corpus in zip(outcomes, folds, strict=True))
    changes = changes_of(outcomes, compared_pairs(features, conditions.knowledge_step), [engine]).drop("split")

    findings = [
        f"In cross-validation on {row['corpus']}, with {counted(row['folds'], 'fold')} and "
        f"{counted(row['mentions'], 'mention')}, {row['features']} scores {row['f1']:.2f} F1 "
        f"(95% interval {row['low']:.2f} to {row['high']:.2f})."
        for row in scores.filter(features=features[-1]).iter_rows(named=True)
    ]
    for before, after in reported_pairs(features, conditions.plugins):
        findings += findings_by_step(changes.filter(before=before, after=after))
    notes = [_NOTE, interval_method(resamples)]
    tables = {
        "cross_validation": Table.of(scores, "Cross-validated F1.", notes=notes, best=["f1"], within=["corpus"]),
        "cross_validation_gains": Table.of(
            changes,
            "The change in cross-validated F1 from each added category.",
            notes=[method(resamples)],
            digits=P_DIGITS,
        ),
    }
    return Section(
        title="Cross-validation",
        findings=findings,
        figures=[draw_scores(scores, features, outputs, "cross_validation", "Cross-validated F1")],
        tables=[outputs.table(name, table) for name, table in tables.items()],
    )
