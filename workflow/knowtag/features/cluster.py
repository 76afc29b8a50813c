"""Cluster: classes and vectors of words, learnt from unlabelled text."""

from pathlib import Path

import numpy as np

from knowtag import store
from knowtag.knowledge.word_table import WordTable
from knowtag.models.blocks import Block, around
from knowtag.text.batch import Batch


class Features:
    def __init__(self, index: Path) -> None:
        meta, arrays = store.read(index, "Cluster index")
        self.clusterings = [WordTable.stored(arrays, f"brown{number}") for number in range(meta["clusterings"])]
        self.vectors = WordTable.stored(arrays, "vectors")

    def __call__(self, batch: Batch) -> list[Block]:
        keys = batch.words.keys
        brown = [Block(f"brown.{i}", c.get(keys) + 1, around(2), per_word=True) for i, c in enumerate(self.clusterings)]
        return [*brown, Block("vectors", self.vectors.get(keys) / np.float32(127), around(1), per_word=True)]
