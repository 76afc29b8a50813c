"""Feature sets and their names."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from knowtag.errors import KnowtagError

if TYPE_CHECKING:
    from knowtag.models.blocks import Block

FEATURES = {
    "A": ("word", "shape", "pos", "affixes", "presence", "sentence_start"),
    "Name": ("mention_tokens", "pos_sequences"),
    "KB": ("gazetteers", "link_probability", "type_probability", "type_position"),
    "Context": ("folded_word", "pairs", "case_elsewhere", "neighbours_elsewhere", "layout"),
    "Cluster": ("brown", "vectors"),
    "Entity": ("aliases", "votes", "mention_parts", "acronyms"),
}
"""The categories in the order in which they are named, each with its features."""

MODULES = {
    "A": "features.agnostic",
    "Name": "features.name",
    "KB": "features.kb",
    "Context": "features.context",
    "Cluster": "features.cluster",
    "Entity": "features.entity",
}
"""Categories are imported by name, so that an edit to one reruns no other's jobs."""

GROUPS = (("word", "affixes", "folded_word", "pairs"), ("mention_tokens", *FEATURES["KB"]), FEATURES["Cluster"])
"""What is missing for a word that training, the lists or the unlabelled text never had. Training drops these."""

INDEXED = ("Name", "KB", "Cluster", "Entity")
"""The categories that need knowledge."""


@dataclass(frozen=True)
class FeatureSet:
    """Categories joined by `+`, then any features to leave out, each after a hyphen: `A+Name+KB-shape`."""

    categories: tuple[str, ...]
    left_out: tuple[str, ...] = ()

    @classmethod
    def parse(cls, name: str) -> "FeatureSet":
        joined, *left_out = name.split("-")
        categories = joined.split("+")
        if categories != [category for category in FEATURES if category in categories] or categories[0] == "Entity":
            raise KnowtagError(
                f"unknown feature set {name!r}: join some of {', '.join(FEATURES)} with `+`, in that order "
                "(Entity needs another category for its first round)"
            )
        known = cls(tuple(categories)).features
        for feature in left_out:
            if feature not in known:
                raise KnowtagError(f"feature set {name!r} has no {feature!r} to leave out; it has {', '.join(known)}")
        return cls(tuple(categories), tuple(feature for feature in known if feature in left_out))

    def __str__(self) -> str:
        return "-".join(["+".join(self.categories), *self.left_out])

    @property
    def features(self) -> list[str]:
        return [name for category in self.categories for name in FEATURES[category] if name not in self.left_out]

    def select(self, blocks: "Iterable[Block]") -> "list[Block]":
        return [block for block in blocks if block.feature not in self.left_out and block.values.shape[1]]

    @property
    def indexed(self) -> list[str]:
        return [category for category in self.categories if category in INDEXED]

    @property
    def has_caseless_model(self) -> bool:
        """Context includes a second model, for documents that are all in lower case or all in capitals."""
        return "Context" in self.categories

    @property
    def two_rounds(self) -> bool:
        return "Entity" in self.categories

    @property
    def round_one(self) -> "FeatureSet":
        """The same set without Entity."""
        left_out = tuple(feature for feature in self.left_out if feature not in FEATURES["Entity"])
        return FeatureSet(tuple(category for category in self.categories if category != "Entity"), left_out)

    def without(self, *features: str) -> "FeatureSet":
        return self.parse(str(replace(self, left_out=(*self.left_out, *features))))
