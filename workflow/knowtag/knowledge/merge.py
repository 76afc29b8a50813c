"""From the readers' parts to one language's tables. No step holds a whole large table in memory."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any

import polars as pl

from knowtag.io.files import write_json
from knowtag.knowledge.parts import RECORD, YAGO, files_of, require_names
from knowtag.knowledge.storage import key_ranges, read_groups, summed, writing
from knowtag.knowledge.tables import SCHEMAS
from knowtag.knowledge.title_map import TitleMap

MAX_REDIRECTS = 8
CLEAR_MAJORITY = 2
"""A title's commonest type needs this many times the votes of all others."""
_BALLOT = pl.Schema(
    {"title": pl.String, "type": pl.String, "evidence": pl.UInt8, "voter": pl.UInt32, "lowered": pl.Int64}
)


def _write(table: str, frames: Iterable[pl.DataFrame], path: Path) -> None:
    with writing(path, SCHEMAS[table]) as writer:
        for frame in frames:
            writer.write(frame)


def _rows(parts: list[Path], table: str, language: str | None = None) -> Iterator[pl.DataFrame]:
    for frame in read_groups(files_of(parts, table)):
        yield frame.filter(pl.col("language").fill_null(language) == language) if language else frame


def merge_names(parts: list[Path], names: Path, language: str) -> None:
    frames = (frame.drop("language") for frame in _rows(parts, "names", language))
    distinct = (frame.unique().sort(frame.columns) for frame in key_ranges(frames, "name", names.parent))
    _write("names", (frame.with_columns(language=pl.lit(language)) for frame in distinct), names)


def merge_clusters(parts: list[Path], clusters: Path) -> None:
    _write("clusters", _rows(parts, "clusters"), clusters)


def _article_types(parts: list[Path], language: str, scratch: Path) -> TitleMap:
    """Each title's type, by a vote among the sources that have the strongest kind of evidence for it.

    No list types an article that is mostly linked in lower case, since that is about a common noun.
    """
    evidence, votes, count = pl.col("evidence"), pl.col("votes"), pl.col("count")
    ballots = (
        frame.select("title", "type", "evidence", voter=pl.lit(voter, pl.UInt32))
        for voter, part in enumerate(parts)
        for frame in _rows([part], "titles", language)
    )
    lowered = pl.when(pl.col("text").str.contains(r"^\p{Ll}")).then(count).otherwise(-count).sum()
    usage = (frame.group_by(title="target").agg(lowered=lowered).drop_nulls() for frame in _rows(parts, "anchors"))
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


def merge_text(
    parts: list[Path], language: str, anchors: Path, tokens: Path, redirects: Path, links: Path, text: Path
) -> None:
    """The tables that come from linked or typed text."""
    scratch = anchors.parent
    _write("text", _rows(parts, "text"), text)
    _write("tokens", summed(_rows(parts, "tokens"), ["token"], scratch), tokens)

    can_type = files_of(parts, "links") and files_of(parts, "titles")
    type_of = _article_types(parts if can_type else [], language, scratch)
    redirected = TitleMap(_rows(parts, "redirects"), "title", "target")
    _final_targets(redirected)

    def resolved(frame: pl.DataFrame) -> pl.DataFrame:
        return frame.with_columns(target=redirected(frame["target"]).fill_null(frame["target"]))

    titles = (
        frame.select("title").unique().sort("title")
        for frame in key_ranges(_rows(parts, "redirects"), "title", scratch)
    )
    _write(
        "redirects", (frame.with_columns(target=redirected(frame["title"])).drop_nulls() for frame in titles), redirects
    )
    _write("links", _distinct_links(map(resolved, _rows(parts, "links"))), links)
    typed = (
        frame.with_columns(pl.col("type").fill_null(type_of(frame["target"])))
        for frame in map(resolved, _rows(parts, "anchors"))
    )
    _write("anchors", summed(typed, ["text", "target", "type"], scratch), anchors)


def _distinct_links(frames: Iterable[pl.DataFrame]) -> Iterator[pl.DataFrame]:
    """A page's links are together, but may run on into the next frame."""
    held = SCHEMAS["links"].to_frame()
    for frame in frames:
        links = pl.concat([held, frame]).unique(maintain_order=True)
        in_last_page = pl.col("page") == pl.col("page").last()
        held = links.filter(in_last_page)
        yield links.filter(~in_last_page)
    yield held


def list_sources(parts: list[Path], sources: Path) -> None:
    """One record for each file behind a language's tables. `rows` is what its source as a whole has yielded."""
    by_source: dict[str, list[dict[str, Any]]] = {}
    for part in parts:
        record = json.loads((part / RECORD).read_bytes())
        by_source.setdefault(record["name"], []).append(record)
    listed = []
    for name, records in by_source.items():
        counts = sum((Counter(record["rows"]) for record in records), Counter[str]())
        files = [file for record in records for file in record["files"]]
        require_names(name, counts, [file.get("url") or file["path"] for file in files])
        rows = counts["names"] + counts["anchors"] + counts["clusters"]
        listed += [{"name": name, "format": records[0]["format"], **file, "rows": rows} for file in files]
    write_json(listed, sources)
