"""Scores by type, and on mentions that training did and did not show."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl

from knowtag.corpora.schemes import mentions
from knowtag.evaluate.scores import by_type, from_counts
from knowtag.report.charts import COLOURS, drawn, panels
from knowtag.report.outputs import Outputs
from knowtag.report.sections import Section
from knowtag.report.tables import Table
from knowtag.studies.ablation.notes import Conditions
from knowtag.studies.ablation.outcomes import MEASURES, Outcomes, texts
from knowtag.studies.ablation.plan import Run, ladder

_MOST_TYPES_DRAWN = 10
_SHADES = ("#c3ccd5", "#8fb8c9", "#4f97b0", COLOURS[0], COLOURS[1])


def _frame(rows: list[dict[str, Any]], column: str) -> pl.DataFrame:
    """Return the rows as a frame, which has its columns even if no split has a mention."""
    kinds = dict.fromkeys((*Run._fields, column), str) | dict.fromkeys(MEASURES[:3], float)
    return pl.DataFrame(rows, kinds | dict.fromkeys(MEASURES[3:], int))


def _draw_types(tested: pl.DataFrame, conditions: Conditions, path: Path) -> None:
    steps, corpora = ladder(conditions.features), list(conditions.languages)
    commonest = tested.filter(features=steps[-1]).sort("gold", descending=True, maintain_order=True)
    types = [commonest.filter(corpus=corpus)["type"].to_list()[:_MOST_TYPES_DRAWN] for corpus in corpora]
    with panels(path, corpora, max(map(len, types)) + 1, "Test F1") as grid:
        for axes, corpus, names in zip(grid, corpora, types, strict=True):
            own = tested.filter(pl.col("type").is_in(names), corpus=corpus)
            places = own["type"].replace_strict(names, range(len(names)), return_dtype=pl.Int64)
            own = own.with_columns(place=places)
            for step, colour in zip(steps, _SHADES[: len(steps) - 1] + _SHADES[-1:], strict=True):
                axes.scatter(*own.filter(features=step)["f1", "place"], 34, colour, label=step, zorder=3)
            axes.set_yticks(range(len(names)), [name[:24] for name in names])
            axes.set_ylim(max(len(names), 1) - 0.4, -0.6)
        handles = grid[0].get_legend_handles_labels()
        grid[0].figure.legend(
            *handles,
            loc="outside upper left",
            ncols=3 if len(grid) == 1 and len(steps) > 4 else 5,
            handletextpad=0,
            columnspacing=1,
        )


def types_section(outcomes: list[Outcomes], conditions: Conditions, outputs: Outputs) -> Section:
    rows = [
        run._asdict() | {"type": name} | scores
        for each in outcomes
        for run, predicted in each.predicted.items()
        for name, scores in by_type(each.gold, predicted).items()
    ]
    frame, final = _frame(rows, "type"), conditions.features[-1]
    tested = frame.filter(pl.col("gold") > 0, split="test", engine=conditions.engine)
    _draw_types(tested, conditions, path := outputs.figure("types"))
    findings = []
    for (corpus,), group in tested.filter(features=final).group_by("corpus", maintain_order=True):
        ranked = group.sort("f1", maintain_order=True)["type", "f1"].rows()
        if ranked[0][1] < ranked[-1][1]:
            ends = [f"{name} ({f1:.2f})" for name, f1 in (ranked[0], ranked[-1])]
            findings.append(f"On {corpus}, test F1 by type runs from {ends[0]} to {ends[1]}.")
    last = frame.filter(features=final, engine=conditions.engine, split="test").drop("features", "engine", "split")
    shown = Table.of(last, f"Test scores of {final} by type.")
    return Section(
        title="By type",
        findings=findings,
        figures=[
            drawn(path, f"Test F1 for each type (the {_MOST_TYPES_DRAWN} commonest at most) as categories are added.")
        ],
        tables=[outputs.table("types", Table.of(frame, "Precision, recall and F1 by type."), shown)],
    )


def _seen_rows(each: Outcomes, trained: pl.Series) -> Iterator[dict[str, Any]]:
    gold_seen = texts(each.table["token"], each.gold).is_in(trained.implode()).to_numpy()
    for run, predicted in each.predicted.items():
        seen = texts(each.table["token"], predicted).is_in(trained.implode()).to_numpy()
        flags = gold_seen[each.gold.found_in(predicted)], seen, gold_seen
        for name, wanted in (("seen", True), ("unseen", False)):
            yield run._asdict() | {"mentions": name} | from_counts(*(int(np.sum(flag == wanted)) for flag in flags))


def unseen_section(
    outcomes: list[Outcomes], training: dict[str, pl.DataFrame], conditions: Conditions, outputs: Outputs
) -> Section:
    """`training` has the text on which each corpus's models were trained."""
    trained = {name: texts(table["token"], mentions(table)).unique() for name, table in training.items()}
    frame = _frame([row for each in outcomes for row in _seen_rows(each, trained[each.corpus])], "mentions")
    rule = "A gold or predicted mention is seen if its exact tokens are a mention, of any type, in the training text."
    steps = ladder(conditions.features)
    tested = frame.filter(pl.col("features").is_in(steps), split="test", engine=conditions.engine)
    findings = []
    for (corpus,), group in tested.group_by("corpus", maintain_order=True):
        found = {(row["features"], row["mentions"]): row for row in group.iter_rows(named=True)}
        seen, unseen, start = found[steps[-1], "seen"], found[steps[-1], "unseen"], found[steps[0], "unseen"]
        if unseen["gold"]:
            findings.append(
                f"On {corpus}, {unseen['gold'] / (unseen['gold'] + seen['gold']):.0%} of test mentions are unseen in "
                f"training. {steps[-1]} scores {unseen['f1']:.2f} F1 on them"
                + (f" ({steps[0]}: {start['f1']:.2f})" if len(steps) > 1 else "")
                + (f", and {seen['f1']:.2f} on the others." if seen["gold"] else ".")
            )
    scored = tested.with_columns(f1=pl.when(pl.col("gold") > 0).then("f1"))
    wide = scored.pivot("mentions", index=["corpus", "features"], values="f1")
    emphasis = {"best": ["seen", "unseen"], "within": ["corpus"]} if len(wide) else {}
    shown = Table.of(wide, "Test F1 on seen and unseen mentions.", notes=[rule], **emphasis)
    outputs.table("unseen", Table.of(frame, "Scores on mentions seen and unseen in training.", notes=[rule]), shown)
    return Section(title="Seen and unseen mentions", findings=findings, tables=[shown])
