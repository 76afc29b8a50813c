"""The POS tagger: a small model on the same lattice, whose features all depend on single words."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from knowtag.io import store
from knowtag.models.blocks import Block, Examples, around
from knowtag.models.labels import Labels
from knowtag.models.linear import LinearModel
from knowtag.models.word_cache import WordCache
from knowtag.text.batch import Batch
from knowtag.text.spelling import affixes, shapes
from knowtag.text.words import Words

if TYPE_CHECKING:
    import polars as pl

_ABSENT = "note that there is no POS tagger"


def _word_blocks(words: Words) -> list[Block]:
    spelling = np.concatenate([words.keys[:, None], affixes(words, 2, 3, -1, -2, -3, -4)], axis=1)
    return [
        Block("word", np.array([words.folded, shapes(words, 1)]).T, around(1), per_word=True),
        Block("affixes", spelling, per_word=True),
    ]


def _context_blocks(batch: Batch) -> list[Block]:
    return [Block("sentence_start", (batch.cases + 1) * batch.first)]


def blocks(batch: Batch) -> list[Block]:
    return _word_blocks(batch.words) + _context_blocks(batch)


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

    @cached_property
    def _words(self) -> WordCache:
        assert self.model
        return WordCache(self.model.scorer, _word_blocks)

    def predict(self, batch: Batch) -> np.ndarray:
        """Each token's index into `tags`."""
        assert self.model
        return self.model.best_path(self._words.totals(batch, _context_blocks(batch)), batch)
