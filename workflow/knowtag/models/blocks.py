"""How features reach a model."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

import numpy as np

from knowtag.compiled.hashing import mix, name_key
from knowtag.compiled.jit import kernel
from knowtag.text.batch import Batch

Slot = tuple[int, int]
"""The first and last offset of the tokens that share a weight: (-1, -1) is the token before, (1, 4) a bag of four."""
Window = tuple[Slot, ...]
HERE: Window = ((0, 0),)


@cache
def around(reach: int) -> Window:
    """A slot of its own for each offset from -reach to +reach."""
    return tuple((offset, offset) for offset in range(-reach, reach + 1))


@dataclass
class Block:
    """Some columns of one feature, which a token sees through a window within its sentence.

    `values` has a row for each token or, with `per_word`, for each distinct word. Integers are categories (keys or
    small numbers, with 0 for none), and floats are real values. `name` is the feature's, then perhaps a dot and a part.

    The real values of a `dense` block may have any scale, because a model standardises them on its training text.
    `unknown` lists the categories which say only that the knowledge lacks a word. Training gives those no weight.
    """

    name: str
    values: np.ndarray
    window: Window = HERE
    per_word: bool = False
    dense: bool = False
    unknown: Sequence[int] = ()

    def __post_init__(self) -> None:
        values = self.values[:, None] if self.values.ndim == 1 else self.values
        if values.dtype.kind != "f":
            self.values = np.ascontiguousarray(values, np.uint64)
        else:
            # An encoder's vectors are large enough for half precision to be worth keeping.
            is_half = self.dense and values.dtype == np.float16
            self.values = np.ascontiguousarray(values, np.float16 if is_half else np.float32)

    @property
    def feature(self) -> str:
        return self.name.partition(".")[0]

    @property
    def real(self) -> bool:
        return self.values.dtype.kind == "f"

    @property
    def is_plain(self) -> bool:
        """Whether each token sees just its own row of `values`."""
        return self.window == HERE and not self.per_word

    def with_values(self, values: np.ndarray) -> "Block":
        return replace(self, values=values, dense=False, unknown=())

    def without_unknown(self) -> "Block":
        if not len(self.unknown):
            return self
        return self.with_values(self.values * ~np.isin(self.values, np.array(self.unknown, np.uint64)))

    def through_window(self, batch: Batch) -> np.ndarray:
        """The real values that each token sees: the block's columns once for each slot of its window."""
        values = self.values[batch.codes] if self.per_word else self.values
        if self.window == HERE:
            return values
        slots = [[shifted(values, batch, offset) for offset in range(first, last + 1)] for first, last in self.window]
        return np.hstack([sum(seen[1:], seen[0]) for seen in slots])

    @cached_property
    def present(self) -> tuple[np.ndarray, np.ndarray]:
        """The row of each category that is not 0, and a key for it that no other block or column has."""
        return _present(self.values, name_key(self.name))

    def keys(self) -> np.ndarray:
        """Those keys, in the shape of `values`."""
        keys = np.zeros_like(self.values)
        keys[self.values != 0] = self.present[1]
        return keys


@kernel
def _present(values: np.ndarray, salt: np.uint64) -> tuple[np.ndarray, np.ndarray]:
    size = 0
    for value in values.ravel():
        size += value != 0
    # One more than needed, because every cell is written and only then kept or not: branches would be mispredicted.
    rows, columns, keys = np.empty(size + 1, np.uint32), np.empty(size + 1, np.uint32), np.empty(size + 1, np.uint64)
    count = np.uint64(0)
    for row in range(len(values)):
        for column in range(values.shape[1]):
            rows[count], columns[count], keys[count] = row, column, values[row, column]
            count += np.uint64(values[row, column] != 0)
    for i in range(size):
        keys[i] = mix(salt + columns[i], keys[i])
    return rows[:size], keys[:size]


@cache
def taps(window: Window) -> np.ndarray:
    """A row for each token that a window sees: its offset, and the number of its slot."""
    return np.array([(at, slot) for slot, (first, last) in enumerate(window) for at in range(first, last + 1)])


def shifted(values: np.ndarray, batch: Batch, offset: int) -> np.ndarray:
    """For each token, the value of the token `offset` further on in its sentence, or 0."""
    sources = np.arange(offset, len(batch) + offset)
    moved = values.take(sources, axis=0, mode="clip")
    moved[sources >= batch.edges[:, 1] if offset > 0 else sources < batch.edges[:, 0]] = 0
    return moved


@dataclass
class Examples:
    """Text, its features, and each token's index into the labels."""

    batch: Batch
    blocks: Sequence[Block]
    gold: np.ndarray
    groups: Sequence[Sequence[str]] = ()
    """Dropout groups: features that may all be missing at once, as they are for a name that no list has."""
