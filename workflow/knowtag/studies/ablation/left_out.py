"""What each single feature is worth to a model that has all the others."""

from pathlib import Path

import polars as pl

from knowtag.features.sets import FEATURES, FeatureSet
from knowtag.report.publish import MUTED, Section, Table, drawn
from knowtag.studies.ablation.notes import Conditions
from knowtag.studies.ablation.outcomes import Outcomes, change_in_words, method
from knowtag.studies.ablation.output import dots, panels, save
from knowtag.studies.ablation.plan import Run, aliases_alone


def _variants(whole: FeatureSet) -> dict[str, str]:
    """Each row's label, and its feature set."""
    variants = {
        f"{category}: {feature}": str(whole.without(feature))
        for category in whole.categories
        for feature in FEATURES[category]
    }
    if whole.two_rounds:
        variants |= {"Entity: all but aliases": aliases_alone(str(whole)), "Entity: all": str(whole.round_one)}
    return variants


def _aliases(tested: Outcomes, whole: FeatureSet, engine: str) -> str:
    base, alone, all_of_it = (
        tested.run(str(features), engine) for features in (whole.round_one, aliases_alone(str(whole)), whole)
    )
    return (
        f"Entity with aliases alone, as the paper has it, changes {base.features} by "
        f"{change_in_words(tested.change(base, alone))}; the whole category, by "
        f"{change_in_words(tested.change(base, all_of_it))}."
    )


def write_left_out(
    predictions: list[Path],
    sources: list[Path],
    conditions: Conditions,
    resamples: int,
    tables: list[Path],
    figures: list[Path],
    section: Path,
) -> None:
    """The first of `predictions` is that of the whole set."""
    corpus, features, engine, _ = Run.of(predictions[0])
    outcomes, whole = Outcomes.each(predictions, resamples), FeatureSet.parse(features)
    rows = pl.DataFrame(
        {"left_out": label, **(run := each.run(variant, engine))._asdict(), "f1": each.f1(run)}
        | each.change(each.run(features, engine), run)
        for each in outcomes
        for label, variant in _variants(whole).items()
    )
    caption = f"{features} on {corpus}, with one feature left out."
    table = Table.of(rows, caption, notes=[method(resamples)], digits={"p": 4})
    save(table, tables, "left_out", conditions.notes(sources, [corpus]))
    splits = [each.split for each in outcomes]
    with panels(figures[0], splits, len(rows) // len(splits), "Change in F1", sharey=True) as grid:
        for axes, split in zip(grid, splits, strict=True):
            own = rows.filter(split=split)
            axes.axvline(0, color=MUTED, linewidth=0.8)
            dots(axes, own["left_out"].to_list(), own["change", "low", "high"], own["clear"] == "yes", "+z.2f")
    singles = rows.filter(split="test").head(len(whole.features)).sort("change", maintain_order=True)
    worst, losses = singles.row(0, named=True), singles.filter(pl.col("change") < 0, clear="yes")
    findings = [
        f"Leaving one feature out of {features} brings a clear loss on {corpus} for {len(losses)} of {len(singles)} "
        f"features. Test F1 is lowest without {worst['left_out'].partition(': ')[2]}: {change_in_words(worst)}.",
        *([_aliases(outcomes[-1], whole, engine)] if whole.two_rounds else []),
    ]
    shown = Table.of(rows.drop("corpus", "features", "engine"), caption, notes=table.notes, digits=table.digits)
    figure = drawn(figures[0], f"{caption} Bars are paired 95% intervals; grey is not clear.")
    Section(title="Each feature left out", findings=findings, figures=[figure], tables=[shown]).write(section)
