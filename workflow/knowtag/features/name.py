"""Name: what a list of names says without their types."""

from pathlib import Path

import numpy as np

from knowtag import store
from knowtag.lookup import Lookup
from knowtag.models.blocks import Block, around
from knowtag.phrases import PhraseTable, cover
from knowtag.text.batch import Batch


class Features:
    def __init__(self, index: Path) -> None:
        _, arrays = store.read(index, "Name index")
        self.tokens = Lookup(arrays["tokens"], arrays["counts"].astype(np.int32))
        self.sequences = PhraseTable(arrays["sequences"])

    def mention_tokens(self, batch: Batch) -> Block:
        """How common a token is in names, by powers of two, together with its letter case."""
        frequency = self.tokens.get(batch.words.folded)
        return Block("mention_tokens", 8 * frequency + batch.words.cases + 1, around(1), per_word=True)

    def pos_sequences(self, batch: Batch) -> Block:
        """A token's place in the longest frequent POS sequence over it, alone and with that sequence."""
        matches = self.sequences.find(batch.pos_keys, batch.sentences)
        common_first = 127 - self.sequences.payloads(matches)
        cells = cover(matches.starts, matches.ends, np.zeros_like(common_first), common_first, len(batch), 1)[:, 0]
        places = np.where(cells, 8 * (cells & np.uint64(3)) + batch.cases + np.uint64(1), 0)
        return Block("pos_sequences", np.column_stack([cells, places]))

    def __call__(self, batch: Batch) -> list[Block]:
        return [self.mention_tokens(batch), self.pos_sequences(batch)]
