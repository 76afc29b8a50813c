"""The study's tables, figures and section of the report."""

from collections.abc import Mapping

import polars as pl

from knowtag.config.senses import Senses
from knowtag.report.charts import drawn
from knowtag.report.outputs import Outputs
from knowtag.report.sections import Section
from knowtag.report.tables import Table
from knowtag.report.wording import DEMONSTRATION, difference, verdict
from knowtag.studies.senses.charts import heat_maps
from knowtag.studies.senses.pedersen import WINDOWS
from knowtag.studies.senses.scores import MACRO, MEMBERS, MICRO, accuracies, disagreement, encoder_gains, summary

_SPLITS = {"cv": "in cross-validation", "test": "on the test split"}
_METHOD = [
    "cv is cross-validation inside the training data. It is nested: the weights and the rule that judge a fold are "
    "chosen without it. For test, they are chosen by cross-validation on all of the training data.",
    "Intervals are 95%: Wilson's for an accuracy, and a paired one for a gain. They count the sampling of the scored "
    "cases only, not of the training cases. The best member is the one that scores highest on that very split.",
    "The six CRF templates of the thesis that this study follows are not available. These are the project's own.",
]
_ZUOZHUAN = (
    "The Zuo Zhuan data gives no position for its target: the first occurrence is taken, and an absent character "
    "is added at the end. Words and POS tags come from the project's segmenter, whose training text is also the Zuo "
    "Zhuan, so they are better than they would be on another book. That text has no sense tags."
)
_PEDERSEN = (
    "Pedersen (2000) published 89 on interest and 88 on a sense-balanced line for his vote of nine. His splits, "
    "preprocessing and smoothing are not those of pedersen-9, so the figures are not directly comparable."
)
_TUNED = (
    "The members' default settings were chosen by cross-validation on the training cases of the Zuo Zhuan, interest, "
    "line and line-balanced, so the cv figures of those are a little optimistic."
)


def _finding(corpus: str, rows: list[dict]) -> str:
    sentences = []
    for row in rows:
        sentences.append(
            f"{_SPLITS[row['split']]} the ensemble scores {row['ensemble']:.1f} (most frequent sense: "
            f"{row['most frequent']:.1f}) and {verdict(row['gain low'], row['gain high'])} its best member, "
            f"{row['best member']}, at {difference(row['gain'], row['gain low'], row['gain high'], 'points')}"
        )
    return f"{corpus}: {'; '.join(sentences)}."


def _with_intervals(scores: pl.DataFrame, rows: str, columns: pl.Expr, caption: str) -> Table:
    cells = [f"{a:.1f} ({low:.1f}–{high:.1f})" for a, low, high in scores.select("accuracy", "low", "high").rows()]
    long = scores.select(rows, columns.alias("column"), cell=pl.Series(cells))
    return Table.of(long.pivot("column", index=rows, values="cell"), caption)


def _tables(scores: pl.DataFrame) -> list[Table]:
    micro = scores.filter(word=MICRO)
    # The rows' heading has a space, which no corpus's name can have.
    tables = [
        _with_intervals(
            part, "sense classifier", pl.col("corpus"), f"Accuracy of every system {where} (micro average)."
        )
        for split, where in _SPLITS.items()
        if len(part := micro.filter(split=split).rename({"system": "sense classifier"}))
    ]
    shown = scores.filter(pl.col("system").is_in(["most-frequent", "ensemble"]))
    for (corpus,), part in shown.partition_by("corpus", as_dict=True).items():
        if len(set(part["word"]) - {MICRO, MACRO}) > 1:
            caption = f"{corpus}: the micro average ({MICRO}), the macro average, and each word."
            tables.append(_with_intervals(part, "word", pl.format("{}, {}", "system", "split"), caption))
    return tables


def _encoder_finding(row: dict) -> str:
    return (
        f"{row['corpus']}: {_SPLITS[row['split']]} the ensemble with the encoder {verdict(row['low'], row['high'])} "
        f"the ensemble without it, at {difference(row['change'], row['low'], row['high'], 'points')}."
    )


def senses_section(
    corpora: Mapping[str, pl.DataFrame], settings: Senses, demonstration: bool, outputs: Outputs
) -> Section:
    """Write the study's tables and charts from the answers of each corpus."""
    window_chart, disagreement_chart = outputs.figure("sense_windows"), outputs.figure("sense_disagreement")
    scores = pl.concat(
        accuracies(found).select(pl.lit(name).alias("corpus"), pl.all()) for name, found in corpora.items()
    )
    is_window = pl.col("system").str.starts_with("window-")
    windows, scores = scores.filter(is_window, word=MICRO), scores.filter(~is_window)
    sides = pl.col("system").str.extract_groups(r"(?<left>\d+)-(?<right>\d+)").struct.unnest().cast(pl.Int64)
    windows = windows.select("corpus", sides, pl.exclude("corpus", "word", "system"))
    differences = {name: disagreement(found.filter(split="cv")) for name, found in corpora.items()}
    summaries = {name: summary(found) for name, found in corpora.items()}

    formats = {corpus.format for corpus in settings.corpora.values()}
    warning = [DEMONSTRATION] * demonstration
    notes = warning + _METHOD + [_ZUOZHUAN] * ("zuozhuan" in formats) + [_PEDERSEN] * ("senseval" in formats)
    notes += [_TUNED] * (formats != {"examples"})
    outputs.table("senses", Table.of(scores, "Word-sense accuracy, with 95% intervals.", notes=notes))
    outputs.table(
        "sense_windows", Table.of(windows, "Accuracy of Pedersen's 81 classifiers, by window.", notes=warning)
    )
    differing = Table(
        caption="The percentage of cross-validated cases on which two members differ.",
        columns=["corpus", "member", *MEMBERS],
        rows=[
            [name, *row] for name, found in differences.items() for row in zip(MEMBERS, *found.T.tolist(), strict=True)
        ],
        notes=warning,
    )
    outputs.table("sense_disagreement", differing)

    square = len(WINDOWS), len(WINDOWS)
    grids = {name: windows.filter(corpus=name, split="cv")["accuracy"].to_numpy().reshape(square) for name in corpora}
    heat_maps(window_chart, grids, WINDOWS, ("right window", "left window"))
    heat_maps(disagreement_chart, differences, MEMBERS)
    overview = pl.DataFrame([{"corpus": name} | row for name, rows in summaries.items() for row in rows])
    gains = [{"corpus": name} | row for name, found in corpora.items() for row in encoder_gains(found)]
    of_encoder = [Table.of(pl.DataFrame(gains), "What the encoder gives as a sixth member.")] if gains else []
    return Section(
        title="Word senses",
        findings=[_finding(name, rows) for name, rows in summaries.items()]
        + [_encoder_finding(row) for row in gains if row["split"] == "cv"],
        notes=notes,
        tables=[Table.of(overview, "The ensemble against its best member."), *of_encoder, *_tables(scores)],
        figures=[
            drawn(
                disagreement_chart,
                "The percentage of cross-validated cases on which two members differ. "
                "An ensemble gains only from members that are both accurate and different.",
            ),
            drawn(window_chart, "Cross-validated accuracy of Pedersen's 81 naive Bayes classifiers."),
        ],
    )
