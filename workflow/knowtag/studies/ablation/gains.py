"""F1 with its interval for every model, and what each added category is worth."""

from itertools import pairwise, product
from pathlib import Path

import polars as pl

from knowtag.report.publish import MUTED, Section, Table, drawn
from knowtag.studies.ablation.notes import Conditions, listed
from knowtag.studies.ablation.outcomes import Outcomes, change_in_words, method
from knowtag.studies.ablation.output import dots, named, panels, save
from knowtag.studies.ablation.plan import added, ladder


def estimates(outcomes: list[Outcomes]) -> pl.DataFrame:
    return pl.DataFrame([run._asdict() | each.estimate(run) for each in outcomes for run in each.predicted])


def _changes(outcomes: list[Outcomes], conditions: Conditions) -> pl.DataFrame:
    """Every pair of sets that differ by one category, the ladder's steps, and the ladder from end to end."""
    steps = ladder(conditions.features)
    pairs = [pair for pair in product(conditions.features, repeat=2) if len(added(*pair)) == 1]
    rows = [
        {"corpus": each.corpus, "engine": engine, "split": each.split, "before": before}
        | {"added": "+".join(added(before, after)), "after": after}
        | each.change(each.run(before, engine), each.run(after, engine))
        for each in outcomes
        for engine in dict.fromkeys(run.engine for run in each.predicted)
        for before, after in dict.fromkeys([*pairwise(steps), *pairs, (steps[0], steps[-1])])
        if before != after and {each.run(before, engine), each.run(after, engine)} <= each.predicted.keys()
    ]
    schema = dict.fromkeys(("corpus", "engine", "split", "before", "added", "after"), pl.String)
    return pl.DataFrame(rows, {**schema, **dict.fromkeys(("change", "low", "high", "p"), float), "clear": str})


def _headline(tested: pl.DataFrame, changes: pl.DataFrame, steps: list[str]) -> list[str]:
    findings = []
    for row in tested.filter(features=steps[-1]).iter_rows(named=True):
        finding = f"On {row['corpus']}, {steps[-1]} scores {row['f1']:.2f} test F1"
        finding += f" (95% interval {row['low']:.2f} to {row['high']:.2f})."
        for whole in changes.filter(corpus=row["corpus"], before=steps[0], after=steps[-1]).iter_rows(named=True):
            verdict = "" if whole["clear"] == "yes" else ", which is no clear difference"
            finding += f" Against {steps[0]}, that is {change_in_words(whole)}{verdict}."
        findings.append(finding)
    return findings


def scores_section(scores: pl.DataFrame, changes: pl.DataFrame, conditions: Conditions, figures: list[Path]) -> Section:
    tested = scores.filter(split="test", engine=conditions.engine)
    steps, corpora = ladder(conditions.features), list(conditions.languages)
    with panels(path := named(figures, "ablation"), corpora, len(conditions.features), "Test F1", sharey=True) as grid:
        for axes, corpus in zip(grid, corpora, strict=True):
            rows = tested.filter(corpus=corpus)
            dots(axes, conditions.features, rows["f1", "low", "high"], rows["features"].is_in(steps))
    caption = "Test F1 with its 95% interval. The blue rows each add to the blue row above. Panels differ in scale."
    findings = _headline(tested, changes.filter(split="test", engine=conditions.engine), steps)
    return Section(title="F1 by feature set", findings=findings, figures=[drawn(path, caption)])


def _step_findings(rows: pl.DataFrame) -> list[str]:
    first = rows.filter(corpus=rows["corpus"][0]).sort("change", descending=True, maintain_order=True)
    best, clear = first.row(0, named=True), first.filter(pl.col("change") > 0, clear="yes")
    findings = [
        f"On {best['corpus']}, a clear gain comes from {len(clear)} of the {len(first)} steps. "
        f"The largest change comes with {best['added']}: {change_in_words(best)}."
    ]
    for (category, before), group in rows.group_by("added", "before", maintain_order=True):
        verdicts = {
            "a clear gain": group.filter(pl.col("change") > 0, clear="yes"),
            "no clear difference": group.filter(clear="no"),
            "a clear loss": group.filter(pl.col("change") < 0, clear="yes"),
        }
        parts = [
            f"{verdict} on {listed([f'{name} ({size:+z.2f})' for name, size in found['corpus', 'change'].rows()])}"
            for verdict, found in verdicts.items()
            if len(found)
        ]
        findings.append(f"Adding {category} to {before} brings {'; '.join(parts)}.")
    return findings


def gains_section(changes: pl.DataFrame, conditions: Conditions, figures: list[Path]) -> Section:
    steps, corpora = list(pairwise(ladder(conditions.features))), list(conditions.languages)
    section = Section(title="What each category adds")
    if not steps:
        return section
    tested = changes.filter(split="test", engine=conditions.engine)
    rows = pl.concat(tested.filter(before=before, after=after) for before, after in steps)
    with panels(path := named(figures, "gains"), corpora, len(steps), "Change in test F1", sharey=True) as grid:
        for axes, corpus in zip(grid, corpora, strict=True):
            own = rows.filter(corpus=corpus)
            axes.axvline(0, color=MUTED, linewidth=0.8)
            dots(axes, ("+" + own["added"]).to_list(), own["change", "low", "high"], own["clear"] == "yes", "+z.2f")
    section.findings = _step_findings(rows)
    section.figures = [drawn(path, "Each step's change in test F1, with its paired 95% interval. Grey is not clear.")]
    return section


def _summary(scores: pl.DataFrame, conditions: Conditions) -> Table:
    wide = scores.filter(split="test").pivot("corpus", index=["features", "engine"], values="f1")
    languages = ", ".join(f"{name}: {conditions.corpora[name].language}" for name in conditions.languages)
    return Table.of(wide, "Test F1 by corpus.", notes=[f"Languages: {languages}."])


def sections(
    outcomes: list[Outcomes], conditions: Conditions, notes: list[str], tables: list[Path], figures: list[Path]
) -> tuple[Section, Section]:
    scores, changes, how = estimates(outcomes), _changes(outcomes, conditions), method(outcomes[0].resamples)
    first, second = scores_section(scores, changes, conditions, figures), gains_section(changes, conditions, figures)
    first.notes = notes
    first.tables = [
        save(_summary(scores, conditions), tables, "summary", notes),
        save(Table.of(scores, "F1 with its interval, on dev and test.", notes=[how]), tables, "intervals", notes),
    ]
    table = Table.of(changes, "The change in F1 from each added category.", notes=[how], digits={"p": 4})
    second.tables = [save(table, tables, "gains", notes)]
    return first, second
