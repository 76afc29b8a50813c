"""Keeping the sums of what a word's spelling alone says, so that each word is described and looked up once."""

import threading
from collections.abc import Callable
from weakref import WeakSet

import numpy as np

from knowtag.compiled.hashing import empty_table, slot_of
from knowtag.compiled.jit import kernel
from knowtag.compiled.simd import prefetch, soon
from knowtag.models.blocks import Block
from knowtag.models.scorer import Scorer, aligned_rows
from knowtag.models.sums import add_windows
from knowtag.text.batch import Batch
from knowtag.text.words import Words

MOST_BYTES, MOST_WORDS = 48 << 20, 100_000
"""A cache that reaches either limit starts again, and the common words are soon back."""
_CACHES: "WeakSet[WordCache]" = WeakSet()


@kernel
def _find(
    wanted: np.ndarray, slots: np.ndarray, keys: np.ndarray, count: int, rows: np.ndarray, new: np.ndarray
) -> int:
    """Give each word its row. List those that need a new one, after the `count` rows in use, and count them."""
    listed = 0
    for word in range(len(wanted)):
        prefetch(slots, soon(wanted, word) & np.uint64(len(slots) - 1), 0)
        row = slots[slot_of(wanted[word], slots, keys)]
        new[listed] = word
        listed += row == 0
        rows[word] = row if row else count + listed
    return listed


@kernel
def _enter(slots: np.ndarray, keys: np.ndarray, first: int, end: int) -> None:
    for row in range(first, end):
        slots[slot_of(keys[row], slots, keys)] = row


class _Rows:
    """A hash table from a word's key to its row of sums. Row 0 is empty, and stands for what is beyond a sentence."""

    def __init__(self, capacity: int, width: int) -> None:
        self.capacity, self.count = capacity, 0
        self.slots, self.keys = empty_table(capacity)
        self.sums = aligned_rows(capacity + 1, width)
        self.sums[0] = 0

    def clear(self) -> None:
        self.slots[:] = 0
        self.count = 0


class WordCache:
    """A scorer's sums for the blocks that `describe` gives, which must depend on nothing but each word's key.

    A word's sums are the same to the last bit whenever they are made, so no result depends on what has been kept.
    """

    def __init__(self, scorer: Scorer, describe: Callable[[Words], list[Block]]) -> None:
        self.scorer, self._describe = scorer, describe
        blocks = describe(Words.of(["word"]))
        self._part = scorer.part(blocks, list(range(len(blocks))), is_shared=True)
        self._width = max(self._part.slot_count, 1) * scorer.width
        self._kept = _Rows(min(MOST_BYTES // (4 * self._width), MOST_WORDS), self._width)
        self._in_use = threading.Lock()
        _CACHES.add(self)

    def __reduce__(self) -> tuple:
        return WordCache, (self.scorer, self._describe)

    def totals(self, batch: Batch, others: list[Block]) -> np.ndarray:
        """What `Scorer.totals` gives for the words' blocks together with these others."""
        words, totals = len(batch.words.keys), self.scorer.empty_rows(len(batch.codes))
        # A thread does without the cache rather than wait for another, or for a lock that a fork has left taken.
        if words > self._kept.capacity or not self._in_use.acquire(False):
            self._fill_totals(batch, _Rows(words, self._width), totals)
        else:
            try:
                if self._kept.count + words > self._kept.capacity:
                    self._kept.clear()
                self._fill_totals(batch, self._kept, totals)
            finally:
                self._in_use.release()
        return self.scorer.add(totals, others, batch)

    def _fill_totals(self, batch: Batch, kept: _Rows, totals: np.ndarray) -> None:
        keys = batch.words.keys
        rows, new = np.empty(len(keys), np.int32), np.empty(len(keys), np.int64)
        if count := _find(keys, kept.slots, kept.keys, kept.count, rows, new):
            words, first, end = batch.words.take(new[:count]), kept.count + 1, kept.count + 1 + count
            self.scorer.fill_unit_sums(self._part, self._describe(words), kept.sums[first:end])
            # The words are entered last, so that an interruption leaves none without its sums.
            kept.keys[first:end], kept.count = words.keys, end - 1
            _enter(kept.slots, kept.keys, first, end)
        add_windows(rows.take(batch.codes), kept.sums, self._part.taps, batch.edges, True, totals)


def forget_words() -> None:
    """Empty every cache of this process, as a fair timing has to before it goes over the same text again."""
    for cache in list(_CACHES):
        with cache._in_use:
            cache._kept.clear()
