"""The POS tagger: a small model on the same lattice, whose features all depend on single words."""

from pathlib import Path

import numpy as np

from knowtag import store
from knowtag.features.spelling import affixes, shapes
from knowtag.models.blocks import Block, around
from knowtag.models.labeller import Labeller
from knowtag.text.batch import Batch
from knowtag.text.words import Words

_ABSENT = "note that there is no POS tagger"


def blocks(batch: Batch) -> list[Block]:
    words = batch.words
    return [
        Block("word", np.column_stack([words.folded, shapes(words, 1)]), around(1), per_word=True),
        Block("affixes", np.column_stack([words.keys, affixes(words, 2, 3, -1, -2, -3, -4)]), per_word=True),
        Block("sentence_start", np.where(batch.first, batch.cases + 1, 0)),
    ]


def write_absent(path: Path) -> None:
    store.write(path, _ABSENT, {}, {})


class PosTagger:
    """In a language with no treebank there are no `tags`."""

    def __init__(self, path: Path | None) -> None:
        self.model = None if path is None or store.manifest(path)["kind"] == _ABSENT else Labeller.load(path)
        self.tags = self.model.labels.names if self.model else ()
        self.keys = Words.of(self.tags).keys

    def predict(self, batch: Batch) -> np.ndarray:
        """Each token's index into `tags`."""
        assert self.model
        return self.model.predict(batch, blocks(batch))
