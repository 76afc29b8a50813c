"""Each feature set with and without Encoder: the table, the chart and the section of the report."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import polars as pl

from knowtag.evaluate.timing import timed
from knowtag.ner.tagger import Tagger
from knowtag.report import charts
from knowtag.report.outputs import Outputs
from knowtag.report.sections import Section
from knowtag.report.tables import Table
from knowtag.report.wording import change_in_words, kind_of_change, listed
from knowtag.studies.ablation.outcomes import P_DIGITS, Outcomes, method
from knowtag.studies.encoder.plan import with_encoder

TIMED_TOKENS = 5000
_WARMING_TOKENS = 200
_HEADINGS = {
    "f1_without": "F1 without",
    "f1_with": "F1 with",
    "tokens_per_second_without": "Tokens/s without",
    "tokens_per_second_with": "Tokens/s with",
}
SPEED_NOTE = (
    f"Speed is that of tagging the first {TIMED_TOKENS:,} tokens of the test split in one batch, in processor time on "
    "one core, with every vector computed afresh."
)


def tokens_per_second(model: Path, text: pl.DataFrame) -> int:
    """Time a stored model on the start of a token table, after a few other tokens have started it up."""
    tagger, timed_text = Tagger(model), text.head(TIMED_TOKENS)
    tagger.tag_table(text.tail(_WARMING_TOKENS))
    return round(len(timed_text) / max(timed(lambda: tagger.tag_table(timed_text))[1], 1e-6))


def encoder_note(corpus: str, about: Mapping[str, Any]) -> str:
    """Say which encoder a corpus's models hold, from the manifest of its index."""
    revision = f" at the revision {about['revision'][:12]}" if about["revision"] else ""
    layers = f"layer{'s' * (len(about['layers']) > 1)} {listed(list(map(str, about['layers'])))}"
    return f"The encoder behind {corpus} is {about['name']}{revision}, read at {layers}."


def _rows(outcomes: Outcomes, speeds: Mapping[tuple[str, str], int]) -> list[dict[str, Any]]:
    """Return a row for each feature set on one split."""
    plain = [run for run in outcomes.predicted if "Encoder" not in run.features.split("+")]
    pairs = [(run, run._replace(features=with_encoder(run.features))) for run in plain]
    return [
        {"corpus": before.corpus, "features": before.features, "split": before.split}
        | {"f1_without": outcomes.f1(before), "f1_with": outcomes.f1(after), **change}
        | {"tokens_per_second_without": speeds[before[:2]], "tokens_per_second_with": speeds[after[:2]]}
        for (before, after), change in zip(pairs, outcomes.changes(pairs), strict=True)
    ]


def _worth_on_top(outcomes: Outcomes) -> list[dict[str, Any]]:
    """Compare each larger set with the first, when both have Encoder."""
    first, *larger = (run for run in outcomes.predicted if "Encoder" in run.features.split("+"))
    return [
        {"corpus": run.corpus, "base": first.features, "features": run.features, "f1": outcomes.f1(run), **change}
        for run, change in zip(larger, outcomes.changes([(first, run) for run in larger]), strict=True)
    ]


def _finding(row: Mapping[str, Any], on_top: Sequence[Mapping[str, Any]]) -> str:
    finding = (
        f"On {row['corpus']}, Encoder takes {row['features']} from {row['f1_without']:.2f} to {row['f1_with']:.2f}: "
        f"{change_in_words(row)}, which is {kind_of_change(row)}. Tagging goes from "
        f"{row['tokens_per_second_without']:,} to {row['tokens_per_second_with']:,} tokens a second."
    )
    for last in on_top[-1:]:
        finding += (
            f" On top of {last['base']}, the other categories give {change_in_words(last)}, "
            f"which is {kind_of_change(last)}."
        )
    return finding


def encoder_section(
    outcomes: Sequence[Outcomes], speeds: Mapping[tuple[str, str], int], notes: list[str], outputs: Outputs
) -> Section:
    """Write the table and the chart. `speeds` has the tokens a second of each corpus and feature set."""
    rows = pl.DataFrame([row for each in outcomes for row in _rows(each, speeds)])
    on_top = {each.corpus: _worth_on_top(each) for each in outcomes if each.split == "test"}
    tested = rows.filter(split="test")
    notes = [*notes, method(outcomes[0].resamples, seeds=False), SPEED_NOTE]
    shape: dict[str, Any] = {"digits": P_DIGITS, "headings": _HEADINGS}
    caption = "F1 of each feature set without and with Encoder."
    shown = Table.of(tested.drop("split", "p"), f"Test {caption}", notes=notes, **shape)
    tables = [outputs.table("encoder", Table.of(rows, caption, notes=notes, **shape), shown)]
    if gains := [row for found in on_top.values() for row in found]:
        caption = "What the other categories are still worth on test, on top of the smallest set with Encoder."
        tables.append(Table.of(pl.DataFrame(gains).drop("p"), caption, **shape))

    by_corpus, chart = tested.partition_by("corpus"), outputs.figure("encoder")
    with charts.panels(chart, list(on_top), len(by_corpus[0]), "Change in test F1 from Encoder", sharey=True) as panels:
        for axes, part in zip(panels, by_corpus, strict=True):
            charts.changes(axes, part["features"].to_list(), part)
    return Section(
        title="A frozen encoder",
        findings=[_finding(part.row(-1, named=True), on_top[part["corpus"][0]]) for part in by_corpus],
        notes=list(outputs.conditions),
        tables=tables,
        figures=[charts.drawn(chart, "What Encoder adds to each feature set, with paired 95% intervals.")],
    )
