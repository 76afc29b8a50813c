"""Computing a feature set. Training and tagging both come through here."""

from collections.abc import Callable
from copy import copy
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


class Extractor:
    """The feature categories over one language's folder of indexes. Each is opened when it is first used."""

    def __init__(self, index: Path | None) -> None:
        self.index = index
        self._loaded: dict[str, Callable[..., list[Block]]] = {}

    @cached_property
    def pos(self) -> PosTagger:
        return PosTagger(self.index and self.index / "pos")

    def category(self, name: str) -> Any:
        """A function from a batch, and for Entity also round one's findings, to the category's blocks."""
        if name not in self._loaded:
            self._loaded[name] = CATEGORIES[name].open(self.index)
        return self._loaded[name]

    def fill_pos(self, batch: Batch) -> None:
        """Give the batch POS tags, unless it has them or the language has no POS tagger."""
        if batch.pos is None and self.pos.tags:
            batch.pos = self.pos.keys[self.pos.predict(batch)]

    def wrapped(self, wrap: Callable[[str, Any], Any]) -> "Extractor":
        """A copy in which POS tagging and each loaded category go through `wrap(name, function)`."""
        other = copy(self)
        other._loaded = {name: wrap(name, function) for name, function in self._loaded.items()}
        other.fill_pos = wrap("pos", self.fill_pos)  # type: ignore[method-assign]
        return other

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

    def round_one(self, batch: Batch, features: FeatureSet) -> list[Block]:
        """The blocks of every category of the set but Entity."""
        if features.reads_pos:
            self.fill_pos(batch)
        categories = features.round_one.categories
        return features.select([block for name in categories for block in self.category(name)(batch)])

    def entity(self, batch: Batch, mentions: Mentions, marginals: np.ndarray, features: FeatureSet) -> list[Block]:
        """The blocks of Entity, from round one's mentions and from its probability of each type at each token."""
        return features.select(self.category("Entity")(batch, mentions, marginals))
