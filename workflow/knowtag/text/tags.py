"""Mentions, and the tag schemes that spell them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:
    import polars as pl

OUTSIDE, BEGIN, INSIDE, LAST, UNIT = range(5)
PREFIXES = {"B": BEGIN, "I": INSIDE, "M": INSIDE, "L": LAST, "E": LAST, "U": UNIT, "S": UNIT}


@dataclass
class Mentions:
    """Mention `m` covers tokens `starts[m]:ends[m]` and has the type `types[kinds[m]]`. They are in text order."""

    starts: np.ndarray
    ends: np.ndarray
    kinds: np.ndarray
    types: Sequence[str]

    def __len__(self) -> int:
        return len(self.starts)

    @classmethod
    def from_tags(cls, tags: "pl.Series", first: np.ndarray) -> "Mentions":
        """Read IOB1, IOB2, IOBES or BILOU tags as conlleval does. `first` marks the first token of each sentence."""
        names = sorted(tags.unique().to_list())
        return Scheme(names).mentions(
            tags.replace_strict(names, range(len(names))).to_numpy().astype(int, copy=False), first
        )

    def bilou(self, length: int, types: Sequence[str] | None = None) -> np.ndarray:
        """Each token's index into `bilou_names(types)`. Mentions of any other type count as outside."""
        if types is not None:
            numbers = {name: number for number, name in enumerate(types)}
            kinds = np.array([numbers.get(name, -1) for name in self.types], np.int64)[self.kinds]
            known = kinds >= 0
            return Mentions(self.starts[known], self.ends[known], kinds[known], types).bilou(length)
        starts, ends, bases = self.starts, self.ends, UNIT * self.kinds.astype(np.int32, copy=False)
        steps = np.zeros(length + 1, np.int32)
        steps[starts] += bases + INSIDE
        steps[ends] -= bases + INSIDE
        labels = steps[:-1].cumsum(dtype=np.int32)
        labels[starts] = bases + BEGIN
        labels[ends - 1] = bases + np.where(ends - starts == 1, UNIT, LAST)
        return labels

    def iob2(self, length: int) -> list[str]:
        names = ["O", *(f"{prefix}-{name}" for name in self.types for prefix in "BIIB")]
        return np.array(names, object)[self.bilou(length)].tolist()

    def found_in(self, other: "Mentions") -> np.ndarray:
        """For each mention, whether `other` has one with the same tokens and type."""
        if not len(other):
            return np.zeros(len(self), np.bool_)
        nearest = np.minimum(np.searchsorted(other.starts, self.starts), len(other) - 1)
        same_type = np.array(self.types, object)[self.kinds] == np.array(other.types, object)[other.kinds[nearest]]
        return (other.starts[nearest] == self.starts) & (other.ends[nearest] == self.ends) & same_type


def bilou_names(types: Sequence[str]) -> list[str]:
    return ["O", *(f"{prefix}-{name}" for name in types for prefix in "BILU")]


class Scheme:
    """A list of tag names, each `O` or a prefix, a hyphen and a type."""

    def __init__(self, names: Sequence[str]) -> None:
        self.types = list(dict.fromkeys(name[2:] for name in names if name != "O"))
        self.prefixes = np.array([OUTSIDE if name == "O" else PREFIXES[name[0]] for name in names], np.int8)
        self.kinds = np.array([-1 if name == "O" else self.types.index(name[2:]) for name in names], np.int32)
        self._begins, self._ends = np.isin(self.prefixes, (BEGIN, UNIT)), np.isin(self.prefixes, (LAST, UNIT))

    def mentions(self, labels: np.ndarray, first: np.ndarray) -> Mentions:
        """The mentions in a sequence of indices into the names."""
        kinds = self.kinds[labels]
        breaks = np.empty(len(labels) + 1, np.bool_)
        breaks[:-1], breaks[-1] = first | self._begins[labels], True
        breaks[1:-1] |= (kinds[1:] != kinds[:-1]) | self._ends[labels[:-1]]
        inside = kinds >= 0
        (starts,) = (inside & breaks[:-1]).nonzero()
        return Mentions(starts, (inside & breaks[1:]).nonzero()[0] + 1, kinds[starts], self.types)

    def on_path(self, path: np.ndarray) -> Mentions:
        """The mentions on a lattice's path, which is well formed, so that each label tells its own part."""
        starts, lasts = self._begins.take(path).nonzero()[0], self._ends.take(path).nonzero()[0]
        assert len(starts) == len(lasts)
        return Mentions(starts, lasts + 1, self.kinds.take(path.take(starts)), self.types)


def precision_recall_f1(correct: "np.ndarray | int", predicted: "np.ndarray | int", gold: "np.ndarray | int") -> tuple:
    """Scores from 0 to 100, from counts of mentions or from arrays of such counts."""
    return (
        100 * correct / np.maximum(predicted, 1),
        100 * correct / np.maximum(gold, 1),
        200 * correct / np.maximum(predicted + gold, 1),
    )
