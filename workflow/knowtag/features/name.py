"""Name: what a list of names says without their types."""

from pathlib import Path

import numpy as np

from knowtag.compiled.phrases import POSITION_BITS, PhraseTable, cover
from knowtag.features.case import ZERO_IN_ANY_CASE, with_case
from knowtag.io import store
from knowtag.knowledge.word_table import WordTable
from knowtag.models.blocks import Block, around
from knowtag.text.batch import Batch
from knowtag.text.words import LOWER_CASE

_MAGNITUDES = 64
"""More than any count's order of magnitude."""
_PROFILE_STEPS = np.array([2, 3, 2, _MAGNITUDES])
"""How many orders of magnitude count as one in a profile, for a name's first, middle, last and only token."""
_PRIOR_COUNT = 3
_HIGHEST_RANK = 127
_POSITION = np.uint64(2**POSITION_BITS - 1)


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

    def mention_tokens(self, batch: Batch) -> list[Block]:
        """How common a token is in names, by powers of two: as the first, a middle, the last and the only token."""
        rows, cases = self.tokens.lookup.get(batch.words.folded), batch.words.cases
        has_capital = (cases > LOWER_CASE)[:, None]
        by_place = with_case(self.tokens.rows.take(rows, axis=0), cases[:, None]) * has_capital
        categories = np.concatenate([by_place, with_case(self._profiles[rows], cases)[:, None]], axis=1)
        return [
            Block("mention_tokens", categories, around(1), per_word=True, unknown=ZERO_IN_ANY_CASE),
            Block("mention_tokens.shares", self._shares.take(rows, axis=0) * has_capital, around(1), per_word=True),
        ]

    def pos_sequences(self, batch: Batch) -> Block:
        """A token's place in the longest frequent POS sequence over it, alone and with that sequence."""
        matches = self.sequences.find(batch.pos_keys, batch.sentences)
        commonest_highest = _HIGHEST_RANK - self.sequences.payloads(matches)
        one_column = np.zeros_like(commonest_highest)
        cells = cover(matches.starts, matches.ends, one_column, commonest_highest, len(batch), 1)[:, 0]
        places = with_case(cells & _POSITION, batch.cases) * (cells > 0)
        return Block("pos_sequences", np.array([cells, places.view(np.uint64)]).T)

    def __call__(self, batch: Batch) -> list[Block]:
        return [*self.mention_tokens(batch), self.pos_sequences(batch)]
