"""KB: typed names and Wikipedia's links."""

from pathlib import Path

import numpy as np

from knowtag.compiled.hashing import pair
from knowtag.compiled.jit import kernel
from knowtag.compiled.phrases import PhraseTable, cover
from knowtag.io import store
from knowtag.knowledge.gazetteer import Gazetteer
from knowtag.knowledge.word_table import LEVELS, LINK, LINK_COUNT, SEEN_COUNT, SHARES, TYPED_COUNT, WordTable
from knowtag.models.blocks import Block, around
from knowtag.text.batch import Batch
from knowtag.text.words import LOWER_CASE


@kernel
def _distributions(
    rows: np.ndarray, first: int, end: int, count: int, cases: np.ndarray, folded: bool
) -> tuple[np.ndarray, np.ndarray]:
    """Columns `first:end` as a category (the likeliest, how likely, how often seen, the case) and as real values.

    The values of a rare word shrink towards zero. So, wholly, do those of a lower-case word found by folding.
    """
    categories, values = np.empty(len(rows), np.uint64), np.empty((len(rows), end - first), np.float32)
    for word in range(len(rows)):
        seen, top = np.int64(rows[word, count]), first
        weight = 0 if folded and cases[word] <= LOWER_CASE else seen / (seen + 1) / LEVELS
        for column in range(first, end):
            values[word, column - first] = weight * rows[word, column]
            top = column if rows[word, column] > rows[word, top] else top
        categories[word] = ((top * 8 + rows[word, top] * 4 // LEVELS) * 8 + (seen + 1) // 2) * 8 + cases[word] + 1
    return categories, values


class Features:
    def __init__(self, index: Path) -> None:
        meta, arrays = store.read(index, "KB index")
        self.gazetteer = Gazetteer(PhraseTable(arrays["gazetteer"]), meta["lists"])
        self.exact, self.folded, self.names = (WordTable.stored(arrays, name) for name in ("exact", "folded", "names"))
        self.type_count = (self.exact.rows.shape[1] - SHARES) // 5

    def gazetteers(self, batch: Batch) -> list[Block]:
        """A token's place in the longest match of each list and of each type, and whether letter case agrees."""
        gazetteer = self.gazetteer
        (starts, ends, _), lists, exact = gazetteer.find(batch)
        spelling = 2 * exact + (batch.cases[starts] > LOWER_CASE)
        by_type = cover(starts, ends, gazetteer.type_of_list[lists], spelling, len(batch), len(gazetteer.types), cap=3)
        together = np.zeros(len(batch), np.uint64)
        for column in by_type.T:
            together = pair(together, column)
        return [
            Block("gazetteers.lists", cover(starts, ends, lists, spelling, len(batch), len(gazetteer.lists), cap=1)),
            Block("gazetteers.types", by_type, around(1)),
            Block("gazetteers.together", together),
        ]

    def link_probability(self, batch: Batch) -> np.ndarray:
        """Each token's link probability, to the nearest tenth, or NaN."""
        rows = self.exact.get(batch.words.keys)
        return np.where(rows[:, LINK_COUNT] > 0, rows[:, LINK] / LEVELS, np.nan)[batch.codes]

    def __call__(self, batch: Batch) -> list[Block]:
        words, positions = batch.words, SHARES + self.type_count
        tables = [self.exact.get(words.keys), self.folded.get(words.folded), self.names.get(words.folded)]
        links = [
            (rows[:, LINK].astype(np.int64) * 8 + (rows[:, LINK_COUNT] + 1) // 2) * 8 + words.cases + 1
            for rows in tables[:2]
        ]
        blocks = [*self.gazetteers(batch), Block("link_probability", np.column_stack(links), around(1), per_word=True)]
        for name, columns in (
            ("type_probability", (SHARES, positions, TYPED_COUNT)),
            ("type_position", (positions, tables[0].shape[1], SEEN_COUNT)),
        ):
            found = [_distributions(rows, *columns, words.cases, i > 0) for i, rows in enumerate(tables)]
            categories, values = map(np.column_stack, zip(*found, strict=True))
            blocks += [
                Block(f"{name}.likeliest", categories, around(1), per_word=True),
                Block(name, values, per_word=True),
            ]
        return blocks
