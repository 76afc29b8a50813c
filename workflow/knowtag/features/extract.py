"""Computing a feature set. Training and tagging both come through here."""

from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from knowtag.features.categories import CATEGORIES
from knowtag.features.pos import PosTagger, write_absent
from knowtag.features.sets import FeatureSet
from knowtag.io import store
from knowtag.models.blocks import Block
from knowtag.text.batch import Batch
from knowtag.text.tags import Mentions
from knowtag.text.words import Words


class Extractor:
    """The feature categories over one language's folder of indexes. Each is opened when it is first used."""

    def __init__(self, index: Path | None) -> None:
        self.index = index
        self._loaded: dict[str, Any] = {}

    @cached_property
    def pos(self) -> PosTagger:
        return PosTagger(self.index and self.index / "pos")

    def category(self, name: str) -> Any:
        """What computes a category's blocks, as `Category` describes it."""
        if name not in self._loaded:
            self._loaded[name] = CATEGORIES[name].open(self.index)
        return self._loaded[name]

    def fill_pos(self, batch: Batch) -> None:
        """Give the batch POS tags, unless it has them or the language has no POS tagger."""
        if batch.pos is None and self.pos.tags:
            batch.pos = self.pos.keys[self.pos.predict(batch)]

    def open(self, features: FeatureSet) -> list[Any]:
        """Load and verify all that a feature set needs."""
        return [self.pos, *map(self.category, features.categories)]

    def export(self, features: FeatureSet, destination: Path) -> None:
        """Make a folder of indexes with no more than a feature set needs."""
        if self.index is None:
            write_absent(destination / "pos")
        else:
            for name in ("pos", *features.indexed):
                store.share(self.index / name, destination / name)

    def compute(self, category: str, kind: str, *arguments: Any) -> list[Block]:
        """A category's "word_blocks" or its "context_blocks". It need not have both kinds."""
        function = getattr(self.category(category), kind, None)
        return function(*arguments) if function else []

    def word_blocks(self, features: FeatureSet, words: Words) -> list[Block]:
        """The blocks that depend on nothing but each word's spelling."""
        categories = features.round_one.categories
        return features.select([block for name in categories for block in self.compute(name, "word_blocks", words)])

    def context_blocks(self, features: FeatureSet, batch: Batch) -> list[Block]:
        """The other blocks of round one."""
        if features.reads_pos:
            self.fill_pos(batch)
        categories = features.round_one.categories
        return features.select([block for name in categories for block in self.compute(name, "context_blocks", batch)])

    def round_one(self, batch: Batch, features: FeatureSet) -> list[Block]:
        """The blocks of all the set's categories but Entity, as training takes them, in the order of their features."""
        blocks = self.word_blocks(features, batch.words) + self.context_blocks(features, batch)
        order = features.features
        return sorted(map(Block.unshared, blocks), key=lambda block: order.index(block.feature))

    def entity(
        self, batch: Batch, mentions: Mentions, marginals: np.ndarray, tokens: np.ndarray | None = None
    ) -> list[Block]:
        """The blocks of Entity, from round one's mentions and from its probability of each type at each token.

        With `tokens`, they have rows for those alone.
        """
        tokens = np.arange(len(batch)) if tokens is None else tokens
        return self.compute("Entity", "context_blocks", batch, mentions, marginals, tokens)
