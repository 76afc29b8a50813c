"""Statistics of words, as small integers that a word's key finds."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np

from knowtag.compiled.hashing import number, pair
from knowtag.compiled.lookup import Lookup
from knowtag.knowledge.arrays import drained

LEVELS = 10
"""A probability is kept as a whole number of tenths."""
LINK, LINK_COUNT, TYPED_COUNT, SEEN_COUNT, SHARES = range(5)
"""A token's columns. From SHARES on: the share of each type, of each type's B, I, L and U, and of O."""


def magnitude(counts: np.ndarray) -> np.ndarray:
    """0 for a count of 0, 1 for 1, 2 for 2 to 3, 3 for 4 to 7, and so on."""
    return np.frexp(counts)[1].astype(np.uint8)


def _distinct_rows(rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each row's number from 1, and the distinct rows after a row of zeros."""
    digests = np.zeros(len(rows), np.uint64)
    for column in rows.T:
        digests = pair(digests, column)
    numbers, firsts = number(digests)
    # In the order of their digests, so that a table is the same whether or not it was built in parts.
    order = np.argsort(digests[firsts])
    ranks = np.argsort(order).astype(np.int32) + 1
    return ranks[numbers], np.vstack([np.zeros((1, rows.shape[1]), rows.dtype), rows[firsts[order]]]).copy("C")


def joined_arrays(name: str, tables: Iterable["WordTable"]) -> dict[str, np.ndarray]:
    """The stored arrays of one table that is built in parts, which hold rising ranges of keys."""
    keys, numbers, rows = [], [], list[np.ndarray]()
    for table in tables:
        keys.append(table.lookup.keys)
        numbers.append(table.lookup.values - 1 + np.int32(sum(map(len, rows))))
        rows.append(table.rows[1:])
    renumbered, distinct = _distinct_rows(np.concatenate(rows))
    return _named(name, drained(keys), renumbered[drained(numbers)], distinct)


def _named(name: str, keys: np.ndarray, numbers: np.ndarray, rows: np.ndarray) -> dict[str, np.ndarray]:
    return {f"{name}.keys": keys, f"{name}.numbers": numbers, f"{name}.rows": rows}


@dataclass
class WordTable:
    """`rows[lookup.get(key)]` describes a word. Words share equal rows, and row 0 is the zeros of an unknown word."""

    lookup: Lookup
    rows: np.ndarray

    @classmethod
    def of(cls, keys: np.ndarray, rows: np.ndarray) -> "WordTable":
        numbers, distinct = _distinct_rows(rows)
        return cls(Lookup.of(keys, numbers), distinct)

    def get(self, keys: np.ndarray) -> np.ndarray:
        return self.rows.take(self.lookup.get(keys), axis=0)

    def arrays(self, name: str) -> dict[str, np.ndarray]:
        return _named(name, self.lookup.keys, self.lookup.values, self.rows)

    @classmethod
    def stored(cls, arrays: Mapping[str, np.ndarray], name: str) -> "WordTable":
        return cls(Lookup(arrays[f"{name}.keys"], arrays[f"{name}.numbers"]), arrays[f"{name}.rows"])
