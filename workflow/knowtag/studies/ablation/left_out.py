"""What each single feature is worth to a model that has all the others."""

import polars as pl

from knowtag.features.sets import FeatureSet
from knowtag.report import charts
from knowtag.report.outputs import Outputs
from knowtag.report.sections import Section
from knowtag.report.tables import Table
from knowtag.report.wording import change_in_words, some_of
from knowtag.studies.ablation.outcomes import P_DIGITS, Outcomes, method
from knowtag.studies.ablation.plan import aliases_alone, variants_of


def _aliases(tested: Outcomes, whole: FeatureSet, engine: str) -> str:
    base, alone, all_of_it = (
        tested.run(str(features), engine) for features in (whole.round_one, aliases_alone(whole), whole)
    )
    return (
        f"Entity with aliases alone, as the paper has it, changes {base.features} by "
        f"{change_in_words(tested.change(base, alone))}. The whole category changes it by "
        f"{change_in_words(tested.change(base, all_of_it))}."
    )


def left_out_section(outcomes: list[Outcomes], outputs: Outputs) -> Section:
    """The first run of each split is that of the whole feature set."""
    corpus, features, engine, _ = next(iter(outcomes[0].predicted))
    whole, found = FeatureSet.parse(features), []
    for each in outcomes:
        runs = {label: each.run(variant, engine) for label, variant in variants_of(whole).items()}
        changes = each.changes([(each.run(features, engine), run) for run in runs.values()])
        found += [
            {"left_out": label, **run._asdict(), "f1": each.f1(run), **change}
            for (label, run), change in zip(runs.items(), changes, strict=True)
        ]
    rows, caption = pl.DataFrame(found), f"{features} on {corpus}, with one feature left out."
    style = {"notes": [method(outcomes[0].resamples)], "digits": P_DIGITS}
    shown = Table.of(rows.drop("corpus", "features", "engine"), caption, **style)
    outputs.table("left_out", Table.of(rows, caption, **style), shown)

    splits, path = [each.split for each in outcomes], outputs.figure("left_out")
    with charts.panels(path, splits, len(rows) // len(splits), "Change in F1", sharey=True) as grid:
        for axes, own in zip(grid, rows.partition_by("split"), strict=True):
            charts.changes(axes, own["left_out"].to_list(), own)
    figure = charts.drawn(path, f"{caption} Bars are paired 95% intervals. A change in grey is not clear.")

    singles = rows.filter(split="test").head(len(whole.features)).sort("change", maintain_order=True)
    worst, losses = singles.row(0, named=True), singles.filter(pl.col("change") < 0, clear="yes")
    findings = [
        f"On {corpus}, {some_of(len(losses), len(singles), 'feature')} of {features} brought a clear loss when left "
        "out. "
        f"Test F1 is lowest without {worst['left_out'].partition(': ')[2]}: {change_in_words(worst)}.",
        *([_aliases(outcomes[-1], whole, engine)] if whole.two_rounds else []),
    ]
    return Section(title="Each feature left out", findings=findings, figures=[figure], tables=[shown])
