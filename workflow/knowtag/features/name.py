"""Name: what a list of names says without their types."""

from pathlib import Path

import numpy as np

from knowtag.compiled.jit import kernel
from knowtag.compiled.phrases import POSITION_BITS, PhraseTable, cover_span
from knowtag.features.case import ROOM_FOR_CASE, ZERO_IN_ANY_CASE, with_case
from knowtag.io import store
from knowtag.knowledge.word_table import WordTable
from knowtag.models.blocks import Block, around
from knowtag.text.batch import Batch
from knowtag.text.words import LOWER_CASE, Words

_MAGNITUDES = 64
"""More than any count's order of magnitude."""
_PROFILE_STEPS = np.array([2, 3, 2, _MAGNITUDES])
"""How many orders of magnitude count as one in a profile, for a name's first, middle, last and only token."""
_PRIOR_COUNT = 3
_HIGHEST_RANK = 127
_POSITION = 2**POSITION_BITS - 1


@kernel
def _fill_places(starts: np.ndarray, ends: np.ndarray, ranks: np.ndarray, cases: np.ndarray, cells: np.ndarray) -> None:
    for match in range(len(starts)):
        cover_span(cells, 0, starts[match], ends[match], _HIGHEST_RANK - ranks[match])
    for t in range(len(cells)):
        cells[t, 1] = (ROOM_FOR_CASE * (np.int64(cells[t, 0]) & _POSITION) + cases[t] + 1) * (cells[t, 0] != 0)


class Features:
    def __init__(self, index: Path) -> None:
        _, arrays = store.read(index, "Name index")
        self.tokens = WordTable.stored(arrays, "tokens")
        self.sequences = PhraseTable(arrays["sequences"])
        magnitudes = self.tokens.rows.astype(np.int64)
        coarse = -(-magnitudes // _PROFILE_STEPS)
        self._profiles = coarse @ _MAGNITUDES ** np.arange(len(_PROFILE_STEPS))
        counts = (2.0**magnitudes - 1).astype(np.float32)
        self._shares = counts / (counts.sum(axis=1, keepdims=True) + _PRIOR_COUNT)

    def word_blocks(self, words: Words) -> list[Block]:
        """How common a token is in names, by powers of two: as the first, a middle, the last and the only token."""
        rows, cases = self.tokens.lookup.get(words.folded), words.cases
        has_capital = (cases > LOWER_CASE)[:, None]
        by_place = with_case(self.tokens.rows.take(rows, axis=0), cases[:, None]) * has_capital
        categories = np.concatenate([by_place, with_case(self._profiles[rows], cases)[:, None]], axis=1)
        return [
            Block("mention_tokens", categories, around(1), per_word=True, unknown=ZERO_IN_ANY_CASE),
            Block("mention_tokens.shares", self._shares.take(rows, axis=0) * has_capital, around(1), per_word=True),
        ]

    def context_blocks(self, batch: Batch) -> list[Block]:
        """A token's place in the longest frequent POS sequence over it: with that sequence, and with its own case."""
        starts, ends, _, ranks = self.sequences.find(batch.pos_keys, batch.edges)
        cells = np.zeros((len(batch), 2), np.uint64)
        _fill_places(starts, ends, ranks, batch.cases, cells)
        return [Block("pos_sequences", cells)]
