"""What each knowledge source is worth, and how F1 grows with the share of the knowledge that is kept."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

import polars as pl

from knowtag.knowledge.variants import Variant
from knowtag.report import charts
from knowtag.report.outputs import Outputs
from knowtag.report.sections import Figure, Section
from knowtag.report.tables import Table
from knowtag.report.wording import change_in_words, kind_of_change, some_of
from knowtag.studies.ablation.outcomes import CHANGE_COLUMNS, P_DIGITS, Outcomes, method
from knowtag.studies.ablation.plan import Run

_SOURCE_NOTE = (
    "Each row is a model whose knowledge was built again without one source, or one group of sources. Sources that "
    "overlap stand in for each other, so the changes do not add up. The size counts what the source's reader gave: "
    "names, anchor rows or words."
)
_SHARE_NOTE = (
    "Each row is a model whose knowledge was built from a seeded share of every source. The change is from the model "
    "with all of the knowledge. A curve that still rises at the right suggests that more knowledge would pay."
)


def _size_and_licence(records: list[dict[str, Any]], names: list[str]) -> dict[str, Any]:
    own = [record for record in records if record["name"] in names]
    # Each of a source's files repeats the source's count.
    rows = sum({record["name"]: record["rows"] for record in own}.values())
    licences = Counter(record["licence"] for record in own)
    return {"sources": len(names), "size": rows, "licence": "; ".join(name for name, _ in licences.most_common())}


def _changes(each: Outcomes, whole: Run, variants: list[str]) -> list[dict[str, Any]]:
    runs = [whole._replace(features=variant) for variant in variants]
    changes = each.changes([(whole, run) for run in runs])
    return [{"f1": each.f1(run)} | change for run, change in zip(runs, changes, strict=True)]


def _source_findings(tested: pl.DataFrame) -> Iterator[str]:
    ranked = tested.sort("change", maintain_order=True)
    worst, losses = ranked.row(0, named=True), ranked.filter(pl.col("change") < 0, clear="yes")
    yield (
        f"On {worst['corpus']}, {some_of(len(losses), len(ranked), 'part')} of the knowledge brought a clear loss when "
        f"left out. Test F1 is lowest without {worst['left_out']}: {change_in_words(worst)}."
    )
    for row in ranked.filter(pl.col("change") > 0, clear="yes").iter_rows(named=True):
        yield f"Leaving out {row['left_out']} brings a clear gain: {change_in_words(row)}."


def _share_findings(tested: pl.DataFrame) -> Iterator[str]:
    for row in tested.drop_nulls("change").tail(1).iter_rows(named=True):
        yield f"Keeping {row['share']:g}% of the knowledge brings {kind_of_change(row)}: {change_in_words(row)}."


def _draw_sources(rows: pl.DataFrame, outputs: Outputs) -> Figure:
    splits, path = rows.partition_by("split"), outputs.figure("by_source")
    titles = [own["split"][0] for own in splits]
    with charts.panels(path, titles, len(rows) // len(splits) + 1, "Change in F1", sharey=True) as grid:
        for axes, own in zip(grid, splits, strict=True):
            charts.changes(axes, own["left_out"].to_list(), own)
    return charts.drawn(path, "The change in F1 without each source. Bars are paired 95% intervals; grey is not clear.")


def _draw_shares(rows: pl.DataFrame, outputs: Outputs) -> Figure:
    splits, path = rows.partition_by("split"), outputs.figure("by_share")
    with charts.panels(path, [own["split"][0] for own in splits], 9, "Share of the knowledge, in per cent") as grid:
        for axes, own in zip(grid, splits, strict=True):
            whole = own["f1"][-1]
            band = [(pl.col(end).fill_null(0) + whole) for end in ("low", "high")]
            charts.curve(axes, own.select("share", "f1", *band))
        grid[0].set_ylabel("F1")
    return charts.drawn(
        path, "F1 by the share of the knowledge. The band is the 95% interval of the change from all of it."
    )


def by_source_section(
    outcomes: list[Outcomes],
    features: str,
    groups: dict[str, list[str]],
    records: list[dict[str, Any]],
    outputs: Outputs,
) -> Section:
    """Compare each variant of the knowledge with the whole of it.

    Here a run's `features` is the name of its knowledge folder, and the first run of each split has the whole
    knowledge. `groups` has the sources behind each name that is left out, and `records` is the language's sources.json.
    """
    by_source, by_share = [], []
    for each in outcomes:
        whole, about = next(iter(each.predicted)), {"corpus": each.corpus, "features": features, "split": each.split}
        each.add_own_seeds()
        variants = {run.features: Variant.parse(run.features) for run in each.predicted}
        without = {name: variant.without[0] for name, variant in variants.items() if variant.without}
        shares = {name: 100 * variant.share for name, variant in variants.items() if variant.share < 1}
        for group, change in zip(without.values(), _changes(each, whole, list(without)), strict=True):
            by_source.append(about | {"left_out": group} | _size_and_licence(records, groups[group]) | change)
        for share, change in zip(shares.values(), _changes(each, whole, list(shares)), strict=True):
            by_share.append(about | {"share": share} | change)
        by_share.append(about | {"share": 100.0, "f1": each.f1(whole)} | dict.fromkeys(CHANGE_COLUMNS))

    sources, kept = pl.DataFrame(by_source), pl.DataFrame(by_share)
    how, tested = method(outcomes[0].resamples), sources.filter(split="test")
    score = f"With all of the knowledge, {features} scores {kept.filter(split='test')['f1'][-1]:.2f} test F1."
    source_style = {"notes": [score, _SOURCE_NOTE, how], "digits": P_DIGITS}
    share_style = {"notes": [_SHARE_NOTE, how], "digits": P_DIGITS | {"share": 1}, "headings": {"share": "Share (%)"}}
    tables = [
        outputs.table(
            "by_source",
            Table.of(sources, "F1 with each knowledge source left out.", **source_style),
            Table.of(tested.drop("split", "p"), "Test F1 with each knowledge source left out.", **source_style),
        ),
        outputs.table("by_share", Table.of(kept, "F1 by the share of the knowledge that is kept.", **share_style)),
    ]
    return Section(
        title="Knowledge by source",
        findings=[*_source_findings(tested), *_share_findings(kept.filter(split="test"))],
        figures=[_draw_sources(sources, outputs), _draw_shares(kept, outputs)],
        tables=tables,
    )
