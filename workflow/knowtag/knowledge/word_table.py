"""Statistics of words, as small integers that a word's key finds."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from knowtag.lookup import Lookup
from knowtag.text.hashing import number, pair

LEVELS = 20
"""A probability is kept as a whole number of twentieths."""


def magnitude(counts: np.ndarray) -> np.ndarray:
    """0 for a count of 0, 1 for 1, 2 for 2 to 3, 3 for 4 to 7, and so on."""
    return np.frexp(counts)[1].astype(np.uint8)


@dataclass
class WordTable:
    """`rows[lookup.get(key)]` describes a word. Words share equal rows, and row 0 is the zeros of an unknown word."""

    lookup: Lookup
    rows: np.ndarray

    @classmethod
    def of(cls, keys: np.ndarray, rows: np.ndarray) -> "WordTable":
        digests = np.zeros(len(rows), np.uint64)
        for column in rows.T:
            digests = pair(digests, column)
        numbers, firsts = number(digests)
        return cls(Lookup.of(keys, numbers + 1), np.vstack([np.zeros((1, rows.shape[1]), rows.dtype), rows[firsts]]))

    @classmethod
    def of_counts(cls, keys: np.ndarray, columns: np.ndarray, counts: np.ndarray, width: int) -> "WordTable":
        """Each key's share of counts in each of `width` columns, in LEVELS, and last the magnitude of its total."""
        words, firsts = number(keys)
        totals = np.bincount(words, counts, len(firsts))
        rows = np.zeros((len(firsts), width + 1), np.uint8)
        rows[:, width] = magnitude(totals)
        for column in range(width):
            chosen = columns == column
            shares = np.bincount(words[chosen], counts[chosen], len(firsts)) / np.maximum(totals, 1)
            rows[:, column] = np.rint(LEVELS * shares)
        return cls.of(keys[firsts], rows)

    def get(self, keys: np.ndarray) -> np.ndarray:
        return self.rows[self.lookup.get(keys)]

    def arrays(self, name: str) -> dict[str, np.ndarray]:
        return {f"{name}.keys": self.lookup.keys, f"{name}.numbers": self.lookup.values, f"{name}.rows": self.rows}

    @classmethod
    def stored(cls, arrays: Mapping[str, np.ndarray], name: str) -> "WordTable":
        return cls(Lookup(arrays[f"{name}.keys"], arrays[f"{name}.numbers"]), arrays[f"{name}.rows"])
