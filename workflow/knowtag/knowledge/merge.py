"""From the readers' parts to one language's tables. No step holds a whole large table in memory."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path

import polars as pl

from knowtag.knowledge import provenance
from knowtag.knowledge.formats import MERGES, merges_of
from knowtag.knowledge.parts import YAGO, Parts
from knowtag.knowledge.storage import key_ranges, summed, writing
from knowtag.knowledge.tables import SCHEMAS
from knowtag.knowledge.title_map import TitleMap

MAX_REDIRECTS = 8
CLEAR_MAJORITY = 2
"""A title's commonest type needs this many times the votes of all others."""
_BALLOT = pl.Schema(
    {"title": pl.String, "type": pl.String, "evidence": pl.UInt8, "voter": pl.UInt32, "lowered": pl.Int64}
)


def _write(table: str, frames: Iterable[pl.DataFrame], parts: Parts, folder: Path) -> None:
    with writing(folder / f"{table}.parquet", SCHEMAS[table]) as writer:
        writer.annotate(provenance.KEY, provenance.states_of(parts.records(), merges_of([table])))
        for frame in frames:
            writer.write(frame)


def merge_names(parts: Parts, folder: Path) -> None:
    """Write the table of distinct names."""
    frames = (frame.drop("language") for frame in parts.rows("names"))
    distinct = (frame.unique().sort(frame.columns) for frame in key_ranges(frames, "name", folder))
    _write("names", (frame.with_columns(language=pl.lit(parts.language)) for frame in distinct), parts, folder)


def merge_words(parts: Parts, folder: Path) -> None:
    """Write the tables that say which words are alike: clusters, vectors and running text."""
    for table in MERGES["words"]:
        _write(table, parts.rows(table), parts, folder)


def _article_types(parts: Parts, scratch: Path) -> TitleMap:
    """Each title's type, by a vote among the sources that have the strongest kind of evidence for it.

    No list types an article that is mostly linked in lower case, since that is about a common noun.
    """
    evidence, votes, count = pl.col("evidence"), pl.col("votes"), pl.col("count")
    ballots = (
        frame.select("title", "type", "evidence", voter=pl.lit(voter, pl.UInt32))
        for voter, part in enumerate(parts.folders)
        for frame in replace(parts, folders=[part]).rows("titles")
    )
    lowered = pl.when(pl.col("text").str.contains(r"^\p{Ll}")).then(count).otherwise(-count).sum()
    usage = (frame.group_by(title="target").agg(lowered=lowered).drop_nulls() for frame in parts.rows("anchors"))
    columns = pl.DataFrame(schema=_BALLOT)
    rows = (pl.concat([columns, frame], how="diagonal") for frame in chain(ballots, usage))
    winners = (
        frame.filter(evidence.is_not_null(), (evidence == YAGO) | (pl.col("lowered").sum().over("title") <= 0))
        .unique()
        .filter(evidence == evidence.min().over("title"))
        .group_by("title", "type")
        .len("votes")
        .filter(votes >= CLEAR_MAJORITY * (votes.sum().over("title") - votes))
        for frame in key_ranges(rows, "title", scratch)
    )
    return TitleMap(winners, "title", "type")


def _final_targets(redirects: TitleMap) -> None:
    """Make each redirect lead to the end of its chain, or to null if that is a loop."""
    targets = redirects.values.clone()
    moving = pl.int_range(len(targets), dtype=pl.UInt32, eager=True)
    for _ in range(MAX_REDIRECTS):
        further = redirects(targets.gather(moving))
        moving = moving.filter(further.is_not_null())
        targets = targets.scatter(moving, further.drop_nulls())
    redirects.values = targets.scatter(moving, None)


def merge_text(parts: Parts, folder: Path) -> None:
    """Write the tables that come from linked or typed text."""
    _write("categories", parts.rows("categories"), parts, folder)
    _write("tokens", summed(parts.rows("tokens"), ["token"], folder), parts, folder)

    can_type = parts.has("titles") and parts.has_link_targets()
    type_of = _article_types(parts if can_type else replace(parts, folders=[]), folder)
    redirected = TitleMap(parts.rows("redirects"), "title", "target")
    _final_targets(redirected)

    def resolved(frame: pl.DataFrame) -> pl.DataFrame:
        return frame.with_columns(target=redirected(frame["target"]).fill_null(frame["target"]))

    titles = (
        frame.select("title").unique().sort("title") for frame in key_ranges(parts.rows("redirects"), "title", folder)
    )
    redirects = (frame.with_columns(target=redirected(frame["title"])).drop_nulls() for frame in titles)
    _write("redirects", redirects, parts, folder)
    _write("links", _distinct_links(map(resolved, parts.rows("links"))), parts, folder)
    typed = (
        frame.with_columns(pl.col("type").fill_null(type_of(frame["target"])))
        for frame in map(resolved, parts.rows("anchors"))
    )
    _write("anchors", summed(typed, ["text", "target", "type"], folder), parts, folder)


def _distinct_links(frames: Iterable[pl.DataFrame]) -> Iterator[pl.DataFrame]:
    """A page's links are together, but may run on into the next frame."""
    held = SCHEMAS["links"].to_frame()
    for frame in frames:
        links = pl.concat([held, frame]).unique(maintain_order=True)
        in_last_page = pl.col("page") == pl.col("page").last()
        held = links.filter(in_last_page)
        yield links.filter(~in_last_page)
    yield held
