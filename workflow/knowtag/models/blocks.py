"""How features reach a model."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

import numpy as np

from knowtag.compiled.hashing import mix, name_key
from knowtag.compiled.jit import helper, kernel
from knowtag.text.batch import Batch

Slot = tuple[int, int]
"""The first and last offset of the tokens that share a weight: (-1, -1) is the token before, (1, 4) a bag of four."""
Window = tuple[Slot, ...]
HERE: Window = ((0, 0),)
_CATEGORY = np.dtype(np.uint64)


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
    codes: np.ndarray | None = None
    """Each token's row of `values`, where tokens share rows but not simply by word. Only a scorer reads this."""

    def __post_init__(self) -> None:
        values = self.values
        if values.dtype is _CATEGORY and values.ndim == 2 and values.flags.c_contiguous:
            return
        values = values[:, None] if values.ndim == 1 else values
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

    def unshared(self) -> "Block":
        """The same block with a row for each token in place of `codes`, as training takes it."""
        return self if self.codes is None else replace(self, values=self.values[self.codes], codes=None)

    def without_unknown(self) -> "Block":
        if not len(self.unknown):
            return self
        return self.with_values(self.values * ~np.isin(self.values, np.array(self.unknown, np.uint64)))

    def through_window(self, batch: Batch) -> np.ndarray:
        """The real values that each token sees: the block's columns once for each slot of its window."""
        if self.is_plain:
            return self.values
        seen = np.zeros((len(batch), self.values.shape[1] * len(self.window)), np.float32)
        self.add_through_window(batch, seen, 0)
        return seen

    def add_through_window(self, batch: Batch, matrix: np.ndarray, column: int) -> None:
        """Add the same to a matrix, from this column on."""
        rows = batch.codes if self.per_word else np.arange(len(batch), dtype=np.int32)
        _add_through_window(self.values, rows, taps(self.window), batch.edges, matrix, column)

    @cached_property
    def present(self) -> tuple[np.ndarray, np.ndarray]:
        """The row of each category that is not 0, and a key for it that no other block or column has."""
        # There is room for one more than needed, because every cell is written and only then kept or not.
        size = np.count_nonzero(self.values) + 1
        rows, columns, keys = np.empty(size, np.uint32), np.empty(size, np.uint32), np.empty(size, np.uint64)
        _list_present(self.values, name_key(self.name), rows, columns, keys)
        return rows[:-1], keys[:-1]

    def keys(self) -> np.ndarray:
        """Those keys, in the shape of `values`."""
        keys = np.zeros_like(self.values)
        keys[self.values != 0] = self.present[1]
        return keys


@kernel
def _add_through_window(
    values: np.ndarray, rows: np.ndarray, seen: np.ndarray, edges: np.ndarray, matrix: np.ndarray, first: int
) -> None:
    for t in range(len(rows)):
        for tap in range(len(seen)):
            source, start = t + seen[tap, 0], first + seen[tap, 1] * values.shape[1]
            if edges[t, 0] <= source < edges[t, 1]:
                own, target = values[rows[source]], matrix[t, start:]
                for column in range(len(own)):
                    target[column] += own[column]


@helper
def feature_key(salt: np.uint64, column: int, value: np.uint64) -> np.uint64:
    """The key under which a model knows a category. `salt` is the key of its block's name."""
    return mix(salt + np.uint64(column), value)


@kernel
def _list_present(values: np.ndarray, salt: np.uint64, rows: np.ndarray, columns: np.ndarray, keys: np.ndarray) -> None:
    count = np.uint64(0)
    for row in range(len(values)):
        for column in range(values.shape[1]):
            rows[count], columns[count], keys[count] = row, column, values[row, column]
            count += np.uint64(values[row, column] != 0)
    for i in range(count):
        keys[i] = feature_key(salt, columns[i], keys[i])


@cache
def taps(window: Window) -> np.ndarray:
    """A row for each token that a window sees: its offset, and the number of its slot."""
    return np.array(
        [(at, slot) for slot, (first, last) in enumerate(window) for at in range(first, last + 1)], np.int64
    ).reshape(-1, 2)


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
