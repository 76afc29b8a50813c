"""Tokens' link, type and position probabilities, packed for tagging."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
import polars as pl

from knowtag.compiled.hashing import number
from knowtag.io import parquet
from knowtag.knowledge.storage import key_ranges, read_groups
from knowtag.knowledge.token_counts import POSITIONS
from knowtag.knowledge.word_table import (
    LEVELS,
    LINK,
    LINK_COUNT,
    SEEN_COUNT,
    SHARES,
    TYPED_COUNT,
    WordTable,
    joined_arrays,
    magnitude,
)
from knowtag.text.words import Words

MAX_TYPES = 12
"""Token statistics are kept for this many of the commonest types. Gazetteers are kept for all."""
_MAX_MAGNITUDE = 9
_PER_TYPE = len(POSITIONS)
_COUNTS = pl.Schema({"key": pl.UInt64, "slot": pl.UInt8, "count": pl.Float32})


def _keyed(frames: Iterable[pl.DataFrame], fold: bool) -> Iterator[pl.DataFrame]:
    """Rows of `token`, `slot` and `count`, with each token as its exact or folded key."""
    yield _COUNTS.to_frame()
    for frame in frames:
        words = Words.of(frame["token"])
        yield frame.select(pl.Series("key", words.folded if fold else words.keys), "slot", "count").cast(_COUNTS)


def _last_slots(types: int) -> range:
    """A word's counts are in slots: B, I, L and U for each type, and then these three: outside, linked and unlinked."""
    return range(_PER_TYPE * types, _PER_TYPE * types + 3)


def _table(rows_of_keys: pl.DataFrame, types: int) -> WordTable:
    """Turn rows of `key`, `slot` and `count` into each word's probabilities and magnitudes."""
    keys, slots, counts = (column.to_numpy(writable=True) for column in rows_of_keys)
    numbers, firsts = number(keys)

    def total(first: int, end: int) -> np.ndarray:
        chosen = np.flatnonzero((slots >= first) & (slots < end))
        return np.bincount(numbers[chosen], counts[chosen], len(firsts)).astype(np.float32)

    outside, linked, unlinked = _last_slots(types)
    typed, seen, articles = total(0, outside), total(0, outside + 1), total(linked, unlinked + 1)
    # Each share is a column, the range of slots that are summed for it, and the whole that the sum is divided by.
    shares = [(LINK, linked, linked + 1, articles)]
    shares += [(SHARES + kind, _PER_TYPE * kind, _PER_TYPE * (kind + 1), typed) for kind in range(types)]
    shares += [(SHARES + types + slot, slot, slot + 1, seen) for slot in range(outside + 1)]
    rows = np.zeros((len(firsts), SHARES + types + outside + 1), np.uint8, order="F")
    for column, first, end, whole in shares:
        rows[:, column] = np.rint(LEVELS * total(first, end) / np.maximum(whole, 1))
    for column, whole in ((LINK_COUNT, articles), (TYPED_COUNT, typed), (SEEN_COUNT, seen)):
        rows[:, column] = np.minimum(magnitude(whole), _MAX_MAGNITUDE)
    return WordTable.of(keys[firsts], rows)


def token_tables(link_probability: Path, token_positions: Path) -> dict[str, np.ndarray]:
    """Three tables: running text by exact and by folded word, and names by folded word."""
    sizes = parquet.scan(token_positions).drop_nulls("type").group_by("type").agg(pl.sum("count"))
    types = sorted(sizes.sort("count", "type", descending=[True, False]).head(MAX_TYPES).collect()["type"])
    outside, linked, unlinked = _last_slots(len(types))
    kind = pl.col("type").replace_strict(types, range(len(types)), default=None, return_dtype=pl.UInt8)
    place = pl.col("position").replace_strict(POSITIONS, range(_PER_TYPE), default=None, return_dtype=pl.UInt8)
    slot = pl.when(pl.col("position") == "O").then(outside).otherwise(_PER_TYPE * kind + place)

    def rows(origin: str) -> Iterable[pl.DataFrame]:
        for frame in read_groups([token_positions]):
            yield frame.filter(origin=origin).select("token", "count", slot=slot).drop_nulls()
        for frame in read_groups([link_probability] if origin == "anchors" else []):
            yield frame.select("token", count="links", slot=linked)
            yield frame.select("token", count="unlinked_articles", slot=unlinked)

    arrays: dict[str, np.ndarray] = {}
    for name, origin, fold in (("exact", "anchors", False), ("folded", "anchors", True), ("names", "names", True)):
        ranges = key_ranges(_keyed(rows(origin), fold), "key", token_positions.parent)
        arrays |= joined_arrays(name, (_table(counts, len(types)) for counts in ranges))
    return arrays
