"""KB: typed names and Wikipedia's links."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from knowtag.compiled.hashing import mix
from knowtag.compiled.jit import helper, kernel
from knowtag.compiled.phrases import PhraseTable, cap_span, cover_span
from knowtag.features.case import ZERO_IN_ANY_CASE
from knowtag.io import store
from knowtag.knowledge.gazetteer import Gazetteer, NameMatches
from knowtag.knowledge.word_table import LEVELS, LINK, LINK_COUNT, SEEN_COUNT, SHARES, TYPED_COUNT, WordTable
from knowtag.models.blocks import Block, around
from knowtag.text.batch import Batch
from knowtag.text.words import LOWER_CASE, Words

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
def _fill_links(rows: np.ndarray, cases: np.ndarray, categories: np.ndarray) -> None:
    """Each word's link probability as a category, from the table of exact and the table of folded words."""
    for table in range(2):
        for word in range(len(cases)):
            link, count = rows[table, word, LINK], rows[table, word, LINK_COUNT]
            categories[word, table] = _with_count_and_case(link, count, cases[word])


@kernel
def _fill_distributions(
    rows: np.ndarray, first: int, end: int, count: int, cases: np.ndarray, categories: np.ndarray, values: np.ndarray
) -> None:
    """A distribution in each word table, as a category (the likeliest outcome, and how likely) and as real values.

    The values of a rare word shrink towards zero. Those of a lower-case word count only in the table of exact words.
    """
    tables, width = len(rows), end - first
    for table in range(tables):
        for word in range(len(cases)):
            seen, likeliest = np.int64(rows[table, word, count]), first
            weight = 0 if table > 0 and cases[word] <= LOWER_CASE else seen / (seen + 1) / LEVELS
            for column in range(first, end):
                values[word, table * width + column - first] = weight * rows[table, word, column]
                likeliest = column if rows[table, word, column] > rows[table, word, likeliest] else likeliest
            quarters = rows[table, word, likeliest] * 4 // LEVELS
            categories[word, table] = _with_count_and_case(likeliest * _FIELD + quarters, seen, cases[word])


@kernel
def _give_own_rows(starts: np.ndarray, ends: np.ndarray, codes: np.ndarray, words: int, origins: np.ndarray) -> int:
    """Give each token of these spans a new code, after those of the words, keep its old one, and count all codes."""
    for span in range(len(starts)):
        for t in range(starts[span], ends[span]):
            codes[t] = min(codes[t], -1 - codes[t])
    count = words
    for t in range(len(codes)):
        if codes[t] < 0:
            origins[count], codes[t] = -1 - codes[t], count
            count += 1
    return count


@kernel
def _fill_matches(
    matches: NameMatches,
    codes: np.ndarray,
    cases: np.ndarray,
    type_of_list: np.ndarray,
    by_list: np.ndarray,
    by_type: np.ndarray,
) -> None:
    """Put the matches into the rows of their tokens' codes, which follow each other within any match."""
    starts, ends, lists, exact = matches
    for match in range(len(starts)):
        first, spelling = np.int64(codes[starts[match]]), 2 * exact[match] + (cases[starts[match]] > LOWER_CASE)
        end = first + ends[match] - starts[match]
        cover_span(by_list, lists[match], first, end, spelling)
        cover_span(by_type, type_of_list[lists[match]], first, end, spelling)
    for match in range(len(starts)):
        first = np.int64(codes[starts[match]])
        end = first + ends[match] - starts[match]
        cap_span(by_list, lists[match], first, end, np.int64(1))
        cap_span(by_type, type_of_list[lists[match]], first, end, np.int64(_LONGEST_COUNTED))


@kernel
def _fill_row_keys(cells: np.ndarray, keys: np.ndarray) -> None:
    for column in range(cells.shape[1]):
        for row in range(len(cells)):
            keys[row] = mix(keys[row], cells[row, column])


def _row_keys(cells: np.ndarray) -> np.ndarray:
    """One key for the whole of each row."""
    keys = np.zeros(len(cells), np.uint64)
    _fill_row_keys(cells, keys)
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

    def context_blocks(self, batch: Batch) -> list[Block]:
        """A token's place in the longest match of each list and of each type, and whether letter case agrees.

        Most tokens are in no longer match, and share the row of their word.
        """
        gazetteer, alone, words = self.gazetteer, batch.lone_words(), len(batch.words)
        longer, codes, origins = gazetteer.find(batch, shortest=2), batch.codes.copy(), np.arange(words + len(batch))
        count = _give_own_rows(longer.starts, longer.ends, codes, words, origins)
        by_list, by_type = (np.zeros((count, len(each)), np.uint64) for each in (gazetteer.lists, gazetteer.types))
        _fill_matches(gazetteer.find(alone), alone.codes, alone.cases, gazetteer.type_of_list, by_list, by_type)
        for cells in (by_list, by_type):
            cells[words:] = cells.take(origins[words:count], axis=0)
        _fill_matches(longer, codes, batch.cases, gazetteer.type_of_list, by_list, by_type)
        return [
            Block("gazetteers.lists", by_list, codes=codes),
            Block("gazetteers.types", by_type, around(1), codes=codes),
            Block("gazetteers.together", _row_keys(by_type), unknown=self._no_match, codes=codes),
        ]

    def link_probability(self, batch: Batch) -> np.ndarray:
        """Each token's link probability, to the nearest tenth, or NaN."""
        rows = self.exact.get(batch.words.keys)
        return np.where(rows[:, LINK_COUNT] > 0, rows[:, LINK] / LEVELS, np.nan)[batch.codes]

    def word_blocks(self, words: Words) -> list[Block]:
        rows = np.array([self.exact.get(words.keys), self.folded.get(words.folded), self.names.get(words.folded)])
        tables, count, _ = rows.shape
        links = np.empty((count, 2), np.uint64)
        _fill_links(rows, words.cases, links)
        blocks = [Block("link_probability", links, around(1), per_word=True, unknown=ZERO_IN_ANY_CASE)]
        for name, distribution in self._distributions.items():
            categories = np.empty((count, tables), np.uint64)
            values = np.empty((count, tables * (distribution.end - distribution.first)), np.float32)
            _fill_distributions(rows, *distribution, words.cases, categories, values)
            blocks += [
                Block(f"{name}.likeliest", categories, around(1), per_word=True, unknown=distribution.unknown),
                Block(name, values, per_word=True),
            ]
        return blocks
