"""F1 with its interval for every model, and what each added category is worth."""

from collections.abc import Sequence
from itertools import pairwise

import polars as pl

from knowtag.report import charts
from knowtag.report.outputs import Outputs
from knowtag.report.sections import Figure, Section
from knowtag.report.tables import Table
from knowtag.report.wording import change_in_words, kind_of_change, listed, some_of
from knowtag.studies.ablation.notes import Conditions
from knowtag.studies.ablation.outcomes import CHANGE_COLUMNS, P_DIGITS, Outcomes, interval_method, method
from knowtag.studies.ablation.plan import added, ladder, reported_pairs

_STEP_MARK = "A clear gain over the cumulative set before it."


def estimates(outcomes: list[Outcomes]) -> pl.DataFrame:
    """Return each run's F1 with its interval."""
    return pl.DataFrame([run._asdict() | each.estimate(run) for each in outcomes for run in each.predicted])


def changes_of(outcomes: list[Outcomes], pairs: list[tuple[str, str]], engines: Sequence[str]) -> pl.DataFrame:
    """Compare the pairs of feature sets on each split, with each engine that trained both."""
    rows = []
    for each in outcomes:
        runs = [(each.run(before, engine), each.run(after, engine)) for engine in engines for before, after in pairs]
        runs = [pair for pair in runs if set(pair) <= each.predicted.keys()]
        rows += [
            after._asdict()
            | {"before": before.features, "added": "+".join(added(before.features, after.features))}
            | {"after": after.features, **change}
            for (before, after), change in zip(runs, each.changes(runs), strict=True)
        ]
    return pl.DataFrame(
        rows, dict.fromkeys(("corpus", "engine", "split", "before", "added", "after"), str) | CHANGE_COLUMNS
    )


def draw_scores(scores: pl.DataFrame, features: list[str], outputs: Outputs, name: str, measure: str) -> Figure:
    """Draw a panel for each corpus, given one row for each corpus and feature set."""
    corpora, steps = scores.partition_by("corpus"), ladder(features)
    titles = [rows["corpus"][0] for rows in corpora]
    with charts.panels(outputs.figure(name), titles, len(features), measure, sharey=True) as grid:
        for axes, rows in zip(grid, corpora, strict=True):
            charts.dots(axes, rows["features"].to_list(), rows["f1", "low", "high"], rows["features"].is_in(steps))
    caption = f"{measure} with its 95% interval. Each blue row adds to the blue row above it."
    return charts.drawn(outputs.figure(name), caption + " The panels differ in scale." * (len(corpora) > 1))


def findings_by_step(changes: pl.DataFrame) -> list[str]:
    """Write a sentence for each pair of sets, which sorts the corpora by the kind of change."""
    findings = []
    for (category, before), group in changes.group_by("added", "before", maintain_order=True):
        corpora: dict[str, list[str]] = {}
        for row in group.iter_rows(named=True):
            size = f"{row['change']:+z.2f} F1, 95% interval {row['low']:+z.2f} to {row['high']:+z.2f}"
            corpora.setdefault(kind_of_change(row), []).append(
                f"{row['corpus']} ({size if len(group) == 1 else format(row['change'], '+z.2f')})"
            )
        parts = [f"{kind} on {listed(corpora[kind])}" for kind in sorted(corpora)]
        findings.append(f"Adding {listed(category.split('+'))} to {before} brings {'; '.join(parts)}.")
    return findings


def _headlines(scores: pl.DataFrame, changes: pl.DataFrame, conditions: Conditions) -> list[str]:
    """State each corpus's score, its gain from all added categories, and the gain from outside knowledge alone."""
    steps, findings = ladder(conditions.features), []
    for row in scores.filter(features=steps[-1]).iter_rows(named=True):
        own = {(c["before"], c["after"]): c for c in changes.filter(corpus=row["corpus"]).iter_rows(named=True)}
        finding = f"On {row['corpus']}, {steps[-1]} scores {row['f1']:.2f} test F1"
        finding += f" (95% interval {row['low']:.2f} to {row['high']:.2f})."
        if whole := own.get((steps[0], steps[-1])):
            finding += f" Against {steps[0]}, that is {kind_of_change(whole)}: {change_in_words(whole)}."
        if conditions.knowledge_step and (known := own[conditions.knowledge_step]) != whole:
            finding += (
                f" Outside knowledge alone, which is {listed(known['added'].split('+'))} added to {known['before']}, "
                f"brings {kind_of_change(known)}: {change_in_words(known)}."
            )
        findings.append(finding)
    return findings


def _clear_steps(changes: pl.DataFrame, steps: list[str]) -> set[tuple[str, ...]]:
    """Return the test runs that clearly gain over the step before them, as (corpus, features, engine)."""
    gains = changes.filter(pl.col("change") > 0, clear="yes", split="test")
    rows = gains["corpus", "engine", "before", "after"].rows()
    return {(corpus, after, engine) for corpus, engine, before, after in rows if (before, after) in pairwise(steps)}


def _summary(tested: pl.DataFrame, clear: set[tuple[str, ...]], conditions: Conditions) -> Table:
    corpora, wide = list(conditions.languages), tested.pivot("corpus", index=["features", "engine"], values="f1")
    languages = listed([f"{conditions.corpora[name].language} for {name}" for name in corpora])
    rows = list(enumerate(wide["features", "engine"].rows()))
    return Table.of(
        wide,
        "Test F1 by corpus.",
        notes=[f"The language is {languages}."],
        headings={name: name for name in corpora},
        best=corpora,
        marked=[(number, name) for number, model in rows for name in corpora if (name, *model) in clear],
        mark=_STEP_MARK,
    )


def scores_section(
    scores: pl.DataFrame, changes: pl.DataFrame, conditions: Conditions, resamples: int, outputs: Outputs
) -> Section:
    tested, clear = scores.filter(split="test"), _clear_steps(changes, ladder(conditions.features))
    main, notes = tested.filter(engine=conditions.engine), [interval_method(resamples)]
    marked = [
        (number, "f1") for number, run in enumerate(tested["corpus", "features", "engine"].rows()) if run in clear
    ]
    emphasis = {"best": ["f1"], "within": ["corpus"], "marked": marked, "mark": _STEP_MARK}
    return Section(
        title="F1 by feature set",
        findings=_headlines(main, changes.filter(split="test", engine=conditions.engine), conditions),
        notes=list(outputs.conditions),
        figures=[draw_scores(main, conditions.features, outputs, "ablation", "Test F1")],
        tables=[
            outputs.table("summary", _summary(tested, clear, conditions)),
            outputs.table(
                "intervals",
                Table.of(scores, "F1 with its interval, on dev and test.", notes=notes),
                Table.of(tested.drop("split"), "Test F1 with its interval.", notes=notes, **emphasis),
            ),
        ],
    )


def _overview(steps: pl.DataFrame) -> str:
    """Sum up the ladder's steps on the first corpus."""
    rows = steps.filter(corpus=steps["corpus"][0]).sort("change", descending=True, maintain_order=True)
    best, gains = rows.row(0, named=True), len(rows.filter(pl.col("change") > 0, clear="yes"))
    return (
        f"On {best['corpus']}, {some_of(gains, len(rows), 'step')} brought a clear gain. "
        f"The largest change came with {listed(best['added'].split('+'))}: {change_in_words(best)}."
    )


def gains_section(changes: pl.DataFrame, conditions: Conditions, resamples: int, outputs: Outputs) -> Section:
    style = {"notes": [method(resamples)], "digits": P_DIGITS}
    table = outputs.table(
        "gains",
        Table.of(changes, "The change in F1 from each added category.", **style),
        Table.of(
            changes.filter(split="test").drop("split", "after"),
            "The change in test F1 from each added category.",
            **style,
        ),
    )
    section = Section(title="What each category adds", tables=[table] if table.rows else [])
    steps = list(pairwise(ladder(conditions.features)))
    if not (pairs := reported_pairs(conditions.features, conditions.plugins)):
        return section
    tested = changes.filter(split="test", engine=conditions.engine)
    of_pair = {(before, after): tested.filter(before=before, after=after) for before, after in pairs}
    rows = pl.concat(of_pair.values())
    section.findings = [_overview(pl.concat(of_pair[pair] for pair in steps))] if len(steps) > 1 else []
    section.findings += findings_by_step(rows)
    labels = [f"+{'+'.join(added(*pair))}" + f" to {pair[0]}" * (pair not in steps) for pair in pairs]
    corpora = list(conditions.languages)
    with charts.panels(outputs.figure("gains"), corpora, len(pairs), "Change in test F1", sharey=True) as grid:
        for axes, corpus in zip(grid, corpora, strict=True):
            charts.changes(axes, labels, rows.filter(corpus=corpus))
    caption = "Each step's change in test F1, with its paired 95% interval. A change in grey is not clear."
    section.figures = [charts.drawn(outputs.figure("gains"), caption)]
    return section
