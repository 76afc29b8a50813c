"""Cluster: classes and vectors of words, learnt from unlabelled text."""

from pathlib import Path

import numpy as np

from knowtag.io import store
from knowtag.knowledge.given_vectors import GivenVectors
from knowtag.knowledge.word_table import WordTable
from knowtag.models.blocks import Block, around
from knowtag.text.words import Words

_LARGEST_BYTE = np.float32(127)
"""The learnt vectors are stored as signed bytes."""


class Features:
    def __init__(self, index: Path) -> None:
        meta, arrays = store.read(index, "Cluster index")
        self.clusterings = [WordTable.stored(arrays, f"brown{number}") for number in range(meta["clusterings"])]
        self.vectors, self.usual_forms = WordTable.stored(arrays, "vectors"), WordTable.stored(arrays, "usual_forms")
        self.given = [GivenVectors.stored(arrays, f"given{number}") for number in range(meta.get("given_vectors", 0))]

    def word_blocks(self, words: Words) -> list[Block]:
        spellings = np.array([words.keys, self.usual_forms.get(words.folded)])

        def rows(table: WordTable) -> np.ndarray:
            """A word that the table lacks stands for its usual form, as "CHINA" does for "China"."""
            own, usual = table.lookup.get(spellings)
            return table.rows.take(np.where(own, own, usual), axis=0)

        # A word in no cluster has a row of zeros.
        brown = [
            Block(f"brown.{number}", rows(table) + 1, around(2), per_word=True, unknown=[1])
            for number, table in enumerate(self.clusterings)
        ]
        learnt = Block("vectors", rows(self.vectors) / _LARGEST_BYTE, around(1), per_word=True)
        given = [
            Block(f"vectors.given{number}", vectors.get(words), around(1), per_word=True)
            for number, vectors in enumerate(self.given)
        ]
        return [*brown, learnt, *given]
