"""Statistics of words, as small integers that a word's key finds."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from knowtag.compiled.hashing import number, pair
from knowtag.compiled.lookup import Lookup

LEVELS = 10
"""A probability is kept as a whole number of tenths."""
LINK, LINK_COUNT, TYPED_COUNT, SEEN_COUNT, SHARES = range(5)
"""A token's columns. From SHARES on: the share of each type, of each type's B, I, L and U, and of O."""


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
        return cls(
            Lookup.of(keys, numbers + 1), np.vstack([np.zeros((1, rows.shape[1]), rows.dtype), rows[firsts]]).copy("C")
        )

    def get(self, keys: np.ndarray) -> np.ndarray:
        return self.rows[self.lookup.get(keys)]

    def arrays(self, name: str) -> dict[str, np.ndarray]:
        return {f"{name}.keys": self.lookup.keys, f"{name}.numbers": self.lookup.values, f"{name}.rows": self.rows}

    @classmethod
    def stored(cls, arrays: Mapping[str, np.ndarray], name: str) -> "WordTable":
        return cls(Lookup(arrays[f"{name}.keys"], arrays[f"{name}.numbers"]), arrays[f"{name}.rows"])
