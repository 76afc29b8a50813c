"""KB: typed names and Wikipedia's links."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from knowtag.compiled.hashing import mix
from knowtag.compiled.jit import helper, kernel
from knowtag.compiled.phrases import PhraseTable, cover
from knowtag.features.case import ZERO_IN_ANY_CASE
from knowtag.io import store
from knowtag.knowledge.gazetteer import Gazetteer
from knowtag.knowledge.word_table import LEVELS, LINK, LINK_COUNT, SEEN_COUNT, SHARES, TYPED_COUNT, WordTable
from knowtag.models.blocks import Block, around
from knowtag.text.batch import Batch
from knowtag.text.words import LOWER_CASE

_FIELD = 8
"""A category is several small numbers in one, each of which is below this. Stored models depend on the packing."""
_LONGEST_COUNTED = 3
"""Matches of this many tokens or more count as equally long."""


class _Distribution(NamedTuple):
    """The columns `first:end` of a word table are probabilities, and column `counts` says how well they are founded."""

    first: int
    end: int
    counts: int

    @property
    def unknown(self) -> list[int]:
        """The categories that a row of zeros gives."""
        return [self.first * _FIELD**3 + zero for zero in ZERO_IN_ANY_CASE]


@helper
def _with_count_and_case(value: int, count: int, case: int) -> np.int64:
    """One category from a value, a count's order of magnitude in powers of four, and the word's letter case."""
    coarse_count = (np.int64(count) + 1) // 2
    return (np.int64(value) * _FIELD + coarse_count) * _FIELD + case + 1


@kernel
def _links(rows: np.ndarray, cases: np.ndarray) -> np.ndarray:
    """Each word's link probability as a category, from the table of exact and the table of folded words."""
    categories = np.empty((len(cases), 2), np.uint64)
    for table in range(2):
        for word in range(len(cases)):
            link, count = rows[table, word, LINK], rows[table, word, LINK_COUNT]
            categories[word, table] = _with_count_and_case(link, count, cases[word])
    return categories


@kernel
def _distributions(rows: np.ndarray, first: int, end: int, count: int, cases: np.ndarray) -> tuple:
    """A distribution in each word table, as a category (the likeliest outcome, and how likely) and as real values.

    The values of a rare word shrink towards zero. Those of a lower-case word count only in the table of exact words.
    """
    tables, width = len(rows), end - first
    categories, values = np.empty((len(cases), tables), np.uint64), np.empty((len(cases), tables * width), np.float32)
    for table in range(tables):
        for word in range(len(cases)):
            seen, likeliest = np.int64(rows[table, word, count]), first
            weight = 0 if table > 0 and cases[word] <= LOWER_CASE else seen / (seen + 1) / LEVELS
            for column in range(first, end):
                values[word, table * width + column - first] = weight * rows[table, word, column]
                likeliest = column if rows[table, word, column] > rows[table, word, likeliest] else likeliest
            quarters = rows[table, word, likeliest] * 4 // LEVELS
            categories[word, table] = _with_count_and_case(likeliest * _FIELD + quarters, seen, cases[word])
    return categories, values


@kernel
def _row_keys(cells: np.ndarray) -> np.ndarray:
    """One key for the whole of each row."""
    keys = np.zeros(len(cells), np.uint64)
    for row in range(len(cells)):
        for column in range(cells.shape[1]):
            keys[row] = mix(keys[row], cells[row, column])
    return keys


class Features:
    def __init__(self, index: Path) -> None:
        meta, arrays = store.read(index, "KB index")
        self.gazetteer = Gazetteer(PhraseTable(arrays["gazetteer"]), meta["lists"])
        self.exact, self.folded, self.names = (WordTable.stored(arrays, name) for name in ("exact", "folded", "names"))
        # Each type has five columns: its share, and the shares of its B, I, L and U.
        width = self.exact.rows.shape[1]
        positions = SHARES + (width - SHARES) // 5
        self._distributions = {
            "type_probability": _Distribution(SHARES, positions, TYPED_COUNT),
            "type_position": _Distribution(positions, width, SEEN_COUNT),
        }
        self._no_match = _row_keys(np.zeros((1, len(self.gazetteer.types)), np.uint64)).tolist()

    def gazetteers(self, batch: Batch) -> list[Block]:
        """A token's place in the longest match of each list and of each type, and whether letter case agrees."""
        gazetteer = self.gazetteer
        (starts, ends, _), lists, exact = gazetteer.find(batch)
        spelling = 2 * exact + (batch.cases[starts] > LOWER_CASE)
        by_list = cover(starts, ends, lists, spelling, len(batch), len(gazetteer.lists), cap=1)
        types = gazetteer.type_of_list[lists]
        by_type = cover(starts, ends, types, spelling, len(batch), len(gazetteer.types), cap=_LONGEST_COUNTED)
        return [
            Block("gazetteers.lists", by_list),
            Block("gazetteers.types", by_type, around(1)),
            Block("gazetteers.together", _row_keys(by_type), unknown=self._no_match),
        ]

    def link_probability(self, batch: Batch) -> np.ndarray:
        """Each token's link probability, to the nearest tenth, or NaN."""
        rows = self.exact.get(batch.words.keys)
        return np.where(rows[:, LINK_COUNT] > 0, rows[:, LINK] / LEVELS, np.nan)[batch.codes]

    def __call__(self, batch: Batch) -> list[Block]:
        words = batch.words
        rows = np.array([self.exact.get(words.keys), self.folded.get(words.folded), self.names.get(words.folded)])
        links = Block("link_probability", _links(rows, words.cases), around(1), per_word=True, unknown=ZERO_IN_ANY_CASE)
        blocks = [*self.gazetteers(batch), links]
        for name, distribution in self._distributions.items():
            categories, values = _distributions(rows, *distribution, words.cases)
            blocks += [
                Block(f"{name}.likeliest", categories, around(1), per_word=True, unknown=distribution.unknown),
                Block(name, values, per_word=True),
            ]
        return blocks
