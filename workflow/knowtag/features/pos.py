"""The POS tagger: a small model on the same lattice, whose features all depend on single words."""

from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from knowtag.io import store
from knowtag.models.blocks import Block, Examples, around
from knowtag.models.labels import Labels
from knowtag.models.linear import LinearModel
from knowtag.text.batch import Batch
from knowtag.text.spelling import affixes, shapes
from knowtag.text.words import Words

if TYPE_CHECKING:
    import polars as pl

_ABSENT = "note that there is no POS tagger"


def blocks(batch: Batch) -> list[Block]:
    words = batch.words
    spelling = np.concatenate([words.keys[:, None], affixes(words, 2, 3, -1, -2, -3, -4)], axis=1)
    return [
        Block("word", np.array([words.folded, shapes(words, 1)]).T, around(1), per_word=True),
        Block("affixes", spelling, per_word=True),
        Block("sentence_start", (batch.cases + 1) * batch.first),
    ]


def examples(table: "pl.DataFrame", labels: Labels) -> Examples:
    """A treebank's token table as examples. A tag that is not among the labels can only be got wrong."""
    batch = Batch.from_table(table)
    gold = table["pos"].replace_strict(labels.names, range(len(labels)), default=-1)
    return Examples(batch, blocks(batch), gold.to_numpy())


def write_absent(path: Path) -> None:
    store.write(path, _ABSENT, {}, {})


class PosTagger:
    """In a language with no treebank there are no `tags`."""

    def __init__(self, path: Path | None) -> None:
        self.model = None if path is None or store.manifest(path)["kind"] == _ABSENT else LinearModel.load(path)
        self.tags = self.model.labels.names if self.model else ()
        self.keys = Words.of(self.tags).keys

    def predict(self, batch: Batch) -> np.ndarray:
        """Each token's index into `tags`."""
        assert self.model
        return self.model.predict(batch, blocks(batch))
