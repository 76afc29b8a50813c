"""The linker against gold links."""

from pathlib import Path
from typing import Any

import polars as pl

from knowtag.corpora.links import read_links, with_links
from knowtag.errors import KnowtagError
from knowtag.io import parquet
from knowtag.report.outputs import Outputs
from knowtag.report.sections import Section
from knowtag.report.tables import Table
from knowtag.studies.ablation.notes import Conditions
from knowtag.studies.ablation.plan import Run

_NOTES = [
    "The linker is scored end to end: a mention that the tagger misses, or starts at another token, is not linked.",
    "Mentions are those with a gold entity. Accuracy is the share of them that get it, after redirects; "
    "accuracy_held counts only those whose entity the knowledge holds. Precision is over the links made at gold "
    "mentions, those with no entity included. Shares are in per cent.",
]


def _share(flags: pl.Series) -> float | None:
    return 100 * int(flags.sum()) / len(flags) if len(flags) else None


def score_links(links: pl.DataFrame, entities: pl.LazyFrame, redirects: pl.LazyFrame) -> dict[str, Any]:
    """Score `links`, which has each gold mention's `title` and the linker's `entity`. Either may be null."""
    titles = pl.concat([links["title"], links["entity"]]).drop_nulls().unique()
    moves = redirects.filter(pl.col("title").is_in(titles.implode())).collect().unique("title")
    links = links.with_columns(pl.col("title", "entity").replace(moves["title"], moves["target"]))
    held = entities.select("title").filter(pl.col("title").is_in(links["title"].drop_nulls().implode())).collect()
    links = links.with_columns(
        right=(pl.col("title") == pl.col("entity")).fill_null(False),
        held=pl.col("title").is_in(held["title"].implode()),
    )
    linked = links.drop_nulls("title")
    return {
        "mentions": len(linked),
        "accuracy": _share(linked["right"]),
        "mentions_held": _share(linked["held"]),
        "accuracy_held": _share(linked.filter("held")["right"]),
        "precision": _share(links.drop_nulls("entity")["right"]),
        "entities": linked["title"].n_unique(),
        "entities_held": _share(linked.unique("title")["held"]),
    }


def aligned(path: Path, member: str | None, predictions: list[Path]) -> list[pl.DataFrame]:
    """Put each split's gold links beside the predicted ones. The scored splits are the file's last documents."""
    links, end = read_links(path, member)
    found = []
    for file in reversed(predictions):
        tokens = parquet.read(file, ["document", "tag", "entity"])
        start = end - (tokens["document"][-1] + 1)
        if start < 0:
            raise KnowtagError(f"{path}: it has fewer documents than the corpus's dev and test splits")
        found.append(with_links(tokens, links, start, path).filter("annotated"))
        end = start
    return found[::-1]


def linking_section(
    predictions: list[Path],
    links: list[Path],
    entities: list[Path],
    redirects: list[Path],
    conditions: Conditions,
    outputs: Outputs,
) -> Section:
    """`links`, `entities` and `redirects` have a file for each corpus, in the order of `predictions`."""
    corpora = list(dict.fromkeys(Run.of(path).corpus for path in predictions))
    rows = []
    for corpus, gold, known, moves in zip(corpora, links, entities, redirects, strict=True):
        files, ref = [path for path in predictions if Run.of(path).corpus == corpus], conditions.corpora[corpus].links
        for file, both in zip(files, aligned(gold, ref.member if ref else None, files), strict=True):
            rows.append(Run.of(file)._asdict() | score_links(both, parquet.scan(known), parquet.scan(moves)))
    findings = [
        f"On {row['corpus']}, {row['precision'] or 0:.1f}% of the links are right, and {row['accuracy']:.1f}% of the "
        f"{row['mentions']:,} test mentions with a gold entity are linked to it. "
        f"The knowledge holds the entity of {row['mentions_held']:.1f}% of them"
        + (f", and on those the linker is right for {row['accuracy_held']:.1f}%." if row["mentions_held"] else ".")
        for row in rows
        if row["split"] == "test" and row["mentions"]
    ]
    frame, caption = pl.DataFrame(rows), f"The links of {rows[0]['features']} against gold links."
    shown = Table.of(frame.drop("features", "engine"), caption, notes=_NOTES)
    return Section(
        title="Entity linking",
        findings=findings,
        tables=[outputs.table("linking", Table.of(frame, caption, notes=_NOTES), shown)],
    )
