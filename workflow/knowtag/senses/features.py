"""What the classifiers see of a case."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import chain
from typing import Any

import numpy as np
import polars as pl
from scipy import sparse

from knowtag.compiled.hashing import name_key, number, pair
from knowtag.senses.cases import EDGE, REACH, Contexts, keys_of

_PAIRS = ((-2, -1), (-1, 0), (-1, 1), (0, 1), (1, 2))
_STEM = 5
_TARGET, _OVERLAPPING, _WEAK = 3, 0.7, 0.5
"""The weights of features that count for more or less than a word does, found by cross-validation."""

Feature = tuple[str, np.ndarray, np.ndarray, float]
"""A name, the cases that have the feature, its key in each, and its weight."""


@dataclass
class Features:
    """A row for each case. Column `c` is the feature with the key `keys[c]`, and the keys are sorted."""

    matrix: sparse.csr_array
    keys: np.ndarray

    @classmethod
    def of(cls, features: Iterator[Feature], cases: int) -> "Features":
        parts = [(rows, named(name, keys), np.full(len(keys), float(weight))) for name, rows, keys, weight in features]
        rows, keys, weights = map(np.concatenate, zip(*parts, strict=True))
        keys, columns = np.unique(keys, return_inverse=True)
        cells = rows.astype(np.int32), columns.astype(np.int32)
        return cls(sparse.csr_array((weights, cells), (cases, len(keys))), keys)

    def __getitem__(self, rows: np.ndarray) -> "Features":
        return Features(self.matrix[rows], self.keys)

    def seen(self) -> "Features":
        """Keep only the columns that some row has."""
        columns = np.flatnonzero(np.bincount(self.matrix.indices, minlength=len(self.keys)))
        return Features(self.matrix[:, columns], self.keys[columns])

    def aligned(self, keys: np.ndarray) -> sparse.csr_array:
        """Return the matrix with a column for each of these sorted keys."""
        _, own, theirs = np.intersect1d(self.keys, keys, assume_unique=True, return_indices=True)
        shared = self.matrix[:, own]
        columns = theirs.astype(np.int32)[shared.indices]
        return sparse.csr_array((shared.data, columns, shared.indptr), (shared.shape[0], len(keys)))


@dataclass
class Cases:
    """Some `rows` of a word's contexts: the `X` of every classifier. Subsets share whatever has been computed."""

    contexts: Contexts
    rows: np.ndarray
    _computed: dict[tuple, Any] = field(default_factory=dict, repr=False)

    @classmethod
    def of(cls, table: pl.DataFrame) -> "Cases":
        return cls(Contexts.of(table), np.arange(len(table)))

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, rows: np.ndarray) -> "Cases":
        return Cases(self.contexts, self.rows[rows], self._computed)

    def shared(self, compute: Callable[..., Any], *settings: Any) -> Any:
        """Return `compute(contexts, *settings)`, which is computed only once. It must treat each case by itself."""
        if (compute, settings) not in self._computed:
            self._computed[compute, settings] = compute(self.contexts, *settings)
        return self._computed[compute, settings]


def named(name: str, keys: np.ndarray) -> np.ndarray:
    return pair(np.full(len(keys), name_key(name)), keys)


def sides(contexts: Contexts, window: int) -> Features:
    """Count the words in the left window and, apart from them, those in the right."""
    windows = {"left": contexts.within(-window, -1), "right": contexts.within(1, window)}
    return Features.of(
        ((side, contexts.case[at], contexts.words[at], 1) for side, at in windows.items()), len(contexts)
    )


def collocations(contexts: Contexts) -> Features:
    """Return the words, tags and characters at and beside the target, and bags of the words further off."""
    return Features.of(chain(_neighbours(contexts), _characters(contexts), _bags(contexts)), len(contexts))


def _neighbours(contexts: Contexts) -> Iterator[Feature]:
    cases, targets = np.arange(len(contexts)), np.flatnonzero(contexts.distance == 0)
    word = {at: contexts.shifted(contexts.words, targets, at) for at in range(-2, 3)}
    for at in word:
        yield f"word{at}", cases, word[at], 1 if at else _TARGET
    for first, second in _PAIRS:
        yield f"words{first},{second}", cases, pair(word[first], word[second]), _OVERLAPPING
    if contexts.pos is not None:
        pos = {at: contexts.shifted(contexts.pos, targets, at) for at in word}
        for at in pos:
            yield f"pos{at}", cases, pos[at], (_TARGET, 1, _WEAK)[abs(at)]
        for first, second in _PAIRS:
            yield f"pos{first},{second}", cases, pair(pos[first], pos[second]), _WEAK
        for at in (-1, 1):
            yield f"word{at},pos{2 * at}", cases, pair(word[at], pos[2 * at]), _WEAK


def _characters(contexts: Contexts) -> Iterator[Feature]:
    cases = np.arange(len(contexts))
    for size in range(1, EDGE + 1):
        yield f"before{size}", cases, keys_of(contexts.table["before"].str.tail(size)), _OVERLAPPING
        yield f"after{size}", cases, keys_of(contexts.table["after"].str.head(size)), _OVERLAPPING


def _bags(contexts: Contexts) -> Iterator[Feature]:
    stems = keys_of(contexts.tokens.str.head(_STEM))
    for first, last in ((-4, -1), (1, 4), (-10, 10), (-REACH, REACH)):
        at = contexts.within(first, last)
        at = at[number(pair(contexts.case[at], stems[at]))[1]]  # A word counts once in a bag.
        yield f"bag{first},{last}", contexts.case[at], stems[at], 1
