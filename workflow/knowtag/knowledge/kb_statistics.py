"""What typed names and anchors say: gazetteers, and each token's link, type and position probabilities."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path

import numpy as np
import polars as pl

from knowtag.errors import KnowtagError
from knowtag.io import store
from knowtag.knowledge import provenance
from knowtag.knowledge.gazetteer import MAX_LISTS, gazetteer_entries
from knowtag.knowledge.spellings import spellings
from knowtag.knowledge.storage import read_groups, summed, writing
from knowtag.knowledge.token_counts import token_rows
from knowtag.knowledge.token_index import token_tables

_GAZETTEERS = pl.Schema(dict.fromkeys(("name", "type", "source"), pl.String))
_LINKS = pl.Schema({"token": pl.String, "links": pl.Int64, "unlinked_articles": pl.Int64, "probability": pl.Float64})
_COUNTED = {"count": pl.Int64, "probability": pl.Float64}
_TYPES = pl.Schema(dict.fromkeys(("token", "origin", "type"), pl.String) | _COUNTED)
_POSITIONS = pl.Schema(dict.fromkeys(("token", "origin", "type", "position"), pl.String) | _COUNTED)
_COUNT = pl.col("count")
_LISTED_SHARE = 0.2
"""An anchor text is listed under each type that has this share of its occurrences."""
_FREQUENT_COUNT, _FREQUENT_SHARE = 3, 0.6
"""With this many occurrences of a type, and this share, it is on the type's list of frequent anchors."""


def _anchor_lists(anchors: Path, scratch: Path) -> Iterator[pl.DataFrame]:
    """Anchor texts as names. One that often has the same type is on a stronger list than one that seldom has."""
    typed = (frame.select("text", "type", "count") for frame in read_groups([anchors]))
    for frame in summed(typed, ["text", "type"], scratch):
        share = _COUNT / _COUNT.sum().over("text")
        is_frequent = (_COUNT >= _FREQUENT_COUNT) & (share >= _FREQUENT_SHARE)
        source = pl.when(is_frequent).then(pl.lit("frequent anchors")).otherwise(pl.lit("anchors"))
        yield frame.filter(share >= _LISTED_SHARE).drop_nulls().select(name="text", type="type", source=source)


def _write_gazetteers(names: Path, anchors: Path, path: Path) -> list[tuple[str, str]]:
    """Write the typed names and anchor texts, and return the source and the type of each list."""
    listed = (frame.select(_GAZETTEERS.names()).drop_nulls() for frame in read_groups([names]))
    pairs: set[tuple[str, str]] = set()
    with writing(path, _GAZETTEERS) as writer:
        for frame in chain(listed, _anchor_lists(anchors, path.parent)):
            writer.write(frame)
            pairs.update(frame.select("source", "type").unique().iter_rows())
    if len(pairs) > MAX_LISTS:
        raise KnowtagError(f"the knowledge has {len(pairs)} pairs of source and type, and the limit is {MAX_LISTS}")
    return sorted(pairs)


def _gazetteer_entries(path: Path, lists: list[tuple[str, str]]) -> np.ndarray:
    numbers = pl.DataFrame(lists, {"source": pl.String, "type": pl.String}, orient="row").with_row_index("list")
    numbered = (frame.join(numbers, ["source", "type"]) for frame in read_groups([path]))
    spelled = ((batch, frame["list"].to_numpy()) for names in numbered for batch, frame in spellings(names))
    return gazetteer_entries(spelled)


def _write_link_probability(tokens: Path, path: Path) -> None:
    links = pl.col("inside")
    with writing(path, _LINKS) as writer:
        for frame in read_groups([tokens]):
            writer.write(frame.with_columns(links=links, probability=links / (links + pl.col("unlinked_articles"))))


def _position_counts(names: Path, anchors: Path, tokens: Path) -> Iterator[pl.DataFrame]:
    for frame in read_groups([names]):
        # The order matters: tokens that differ only in the form of an apostrophe are spelled as the first of them.
        typed = frame.select(text="name", type="type").drop_nulls().unique(maintain_order=True)
        yield token_rows(typed.with_columns(count=pl.lit(1, pl.Int64))).with_columns(origin=pl.lit("names"))
    for frame in read_groups([anchors]):
        yield token_rows(frame.drop("target").drop_nulls()).with_columns(origin=pl.lit("anchors"))
    for frame in read_groups([tokens]):
        outside = frame.filter(pl.col("outside") > 0)
        yield outside.select(
            "token", type=pl.lit(None, pl.String), position=pl.lit("O"), count="outside", origin=pl.lit("anchors")
        )


def _write_positions(counts: Iterator[pl.DataFrame], type_probability: Path, token_positions: Path) -> None:
    probability = (_COUNT / _COUNT.sum().over("token", "origin")).alias("probability")
    with writing(type_probability, _TYPES) as types, writing(token_positions, _POSITIONS) as positions:
        for frame in summed(counts, ["token", "origin", "type", "position"], token_positions.parent):
            positions.write(frame.with_columns(probability))
            typed = frame.filter(pl.col("position") != "O").group_by("token", "origin", "type", maintain_order=True)
            types.write(typed.agg(_COUNT.sum()).with_columns(probability))


def build(
    names: Path,
    anchors: Path,
    tokens: Path,
    gazetteers: Path,
    link_probability: Path,
    type_probability: Path,
    token_positions: Path,
    index: Path,
) -> None:
    """Write the four tables and the index of the KB features."""
    lists = _write_gazetteers(names, anchors, gazetteers)
    _write_link_probability(tokens, link_probability)
    _write_positions(_position_counts(names, anchors, tokens), type_probability, token_positions)
    arrays = {"gazetteer": _gazetteer_entries(gazetteers, lists), **token_tables(link_probability, token_positions)}
    store.write(index, "KB index", {"lists": lists} | provenance.behind(names, anchors), arrays)
