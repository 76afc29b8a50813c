"""Feature sets and their names."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING

from knowtag.errors import KnowtagError
from knowtag.features.categories import CATEGORIES, DROPOUT_GROUPS, Category, in_order

if TYPE_CHECKING:
    from knowtag.models.blocks import Block


def _are_in_order(names: list[str]) -> bool:
    """Users' own categories may come in any order among themselves, so that a name never depends on the config."""
    built_in = [category.name for category in in_order() if not category.plugin]
    places = [built_in.index(name) if name in built_in else len(built_in) - 1.5 for name in names]
    return len(set(names)) == len(names) and all(before <= after for before, after in pairwise(places))


@dataclass(frozen=True)
class FeatureSet:
    """Categories joined by `+`, then any features to leave out, each after a hyphen: `A+Name+KB-shape`."""

    categories: tuple[str, ...]
    left_out: tuple[str, ...] = ()

    @classmethod
    def parse(cls, name: str) -> "FeatureSet":
        joined, *left_out = name.split("-")
        categories = joined.split("+")
        rule = f"join some of {', '.join(category.name for category in in_order())} with `+`, in that order"
        if unknown := [category for category in categories if category not in CATEGORIES]:
            raise KnowtagError(
                f"unknown feature set {name!r}: there is no category {unknown[0]!r}; {rule}, "
                "or name the plug-in that defines it"
            )
        if not _are_in_order(categories) or CATEGORIES[categories[0]].second_round:
            raise KnowtagError(
                f"unknown feature set {name!r}: {rule} (Entity needs another category for its first round)"
            )
        known = cls(tuple(categories)).features
        for feature in left_out:
            if feature not in known:
                raise KnowtagError(f"feature set {name!r} has no {feature!r} to leave out; it has {', '.join(known)}")
        return cls(tuple(categories), tuple(feature for feature in known if feature in left_out))

    @classmethod
    def of(cls, categories: Iterable[str]) -> "FeatureSet":
        """The set of these categories, given in any order."""
        wanted = set(categories)
        return cls(tuple(category.name for category in in_order() if category.name in wanted))

    def __str__(self) -> str:
        return "-".join(["+".join(self.categories), *self.left_out])

    @cached_property
    def records(self) -> list[Category]:
        return [CATEGORIES[name] for name in self.categories]

    @property
    def features(self) -> list[str]:
        return [name for category in self.records for name in category.features if name not in self.left_out]

    @property
    def dropout_groups(self) -> list[list[str]]:
        """The features of each dropout group. A group keeps its place even if this set has none of its features."""
        groups = {name: group for category in self.records for name, group in category.features.items()}
        return [[name for name in groups if groups[name] == group] for group in DROPOUT_GROUPS]

    def select(self, blocks: "Iterable[Block]") -> "list[Block]":
        """The blocks without those of the features that are left out."""
        filled = [block for block in blocks if block.values.shape[1]]
        return [block for block in filled if block.feature not in self.left_out] if self.left_out else filled

    @property
    def indexed(self) -> list[str]:
        """The categories that read an index."""
        return [category.name for category in self.records if category.reads_index]

    @property
    def uses_knowledge(self) -> bool:
        return any(category.is_knowledge for category in self.records)

    @cached_property
    def reads_pos(self) -> bool:
        return any(category.reads_pos for category in self.records)

    @cached_property
    def two_rounds(self) -> bool:
        return any(category.second_round for category in self.records)

    @cached_property
    def round_one(self) -> "FeatureSet":
        """The same set without Entity."""
        return self._keeping([category for category in self.records if not category.second_round])

    @property
    def has_caseless_model(self) -> bool:
        """Context brings a second model, for text whose letter case says nothing."""
        return any(category.brings_caseless_model for category in self.records)

    @cached_property
    def caseless(self) -> "FeatureSet":
        """The features of that second model."""
        return self._keeping([category for category in self.round_one.records if category.in_caseless_model])

    def _keeping(self, categories: list[Category]) -> "FeatureSet":
        left_out = tuple(name for name in self.left_out if any(name in category.features for category in categories))
        return FeatureSet(tuple(category.name for category in categories), left_out)

    def without(self, *features: str) -> "FeatureSet":
        return self.parse(str(replace(self, left_out=(*self.left_out, *features))))
