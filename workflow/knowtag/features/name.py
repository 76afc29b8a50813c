"""Name: what a list of names says without their types."""

from pathlib import Path

import numpy as np

from knowtag.compiled.phrases import PhraseTable, cover
from knowtag.io import store
from knowtag.knowledge.word_table import WordTable
from knowtag.models.blocks import Block, around
from knowtag.text.batch import Batch
from knowtag.text.words import LOWER_CASE


class Features:
    def __init__(self, index: Path) -> None:
        _, arrays = store.read(index, "Name index")
        self.tokens = WordTable.stored(arrays, "tokens")
        magnitudes = self.tokens.rows.astype(np.int64)
        self._profiles = (magnitudes + np.array([1, 2, 1, 63])) // np.array([2, 3, 2, 64]) @ 64 ** np.arange(4)
        counts = (2.0**magnitudes - 1).astype(np.float32)
        self._shares = counts / (counts.sum(axis=1, keepdims=True) + 3)
        self.sequences = PhraseTable(arrays["sequences"])

    def mention_tokens(self, batch: Batch) -> list[Block]:
        """How common a token is in names, by powers of two: as the first, a middle, the last and the only token."""
        rows, cases = self.tokens.lookup.get(batch.words.folded), batch.words.cases
        magnitudes, capital = self.tokens.rows[rows], (cases > LOWER_CASE)[:, None]
        each = (8 * magnitudes.astype(np.int64) + cases[:, None] + 1) * capital
        return [
            Block(
                "mention_tokens",
                np.column_stack([each, 8 * self._profiles[rows] + cases + 1]),
                around(1),
                per_word=True,
            ),
            Block("mention_tokens.shares", self._shares[rows] * capital, around(1), per_word=True),
        ]

    def pos_sequences(self, batch: Batch) -> Block:
        """A token's place in the longest frequent POS sequence over it, alone and with that sequence."""
        matches = self.sequences.find(batch.pos_keys, batch.sentences)
        common_first = 127 - self.sequences.payloads(matches)
        cells = cover(matches.starts, matches.ends, np.zeros_like(common_first), common_first, len(batch), 1)[:, 0]
        places = np.where(cells, 8 * (cells & np.uint64(3)) + batch.cases + np.uint64(1), 0)
        return Block("pos_sequences", np.column_stack([cells, places]))

    def __call__(self, batch: Batch) -> list[Block]:
        return [*self.mention_tokens(batch), self.pos_sequences(batch)]
