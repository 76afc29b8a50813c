"""Finding keys in a sorted array in constant time."""

import numpy as np

from knowtag.jit import helper, kernel

_HALF, _ONE = np.uint64(32), np.uint64(1)


@helper
def _bucket(key: np.uint64, directory: np.ndarray) -> np.uint64:
    """Keys are spread evenly, so their top 32 bits say where in the sorted array to look."""
    return ((key >> _HALF) * np.uint64(len(directory))) >> _HALF


@helper
def position(keys: np.ndarray, directory: np.ndarray, key: np.uint64) -> np.uint64:
    """The index of the first key that is not below `key`, or else of the last key.

    The first steps do not branch, so the processor can wait for the memory of many look-ups at once.
    """
    at, last = np.uint64(directory[_bucket(key, directory)]), np.uint64(len(keys) - 1)
    at += np.uint64((keys[at] < key) & (at < last))
    at += np.uint64((keys[at] < key) & (at < last))
    while keys[at] < key and at < last:
        at += _ONE
    return at


@helper
def value_of(keys: np.ndarray, directory: np.ndarray, values: np.ndarray, key: np.uint64) -> int:
    at = position(keys, directory, key)
    return values[at] * (keys[at] == key)


@kernel
def _directory(keys: np.ndarray, size: int) -> np.ndarray:
    """For each bucket, the number of keys before it."""
    directory = np.zeros(size, np.uint32)
    for i in range(len(keys) - 1):
        directory[_bucket(keys[i], directory)] += 1
    before = 0
    for bucket in range(size):
        directory[bucket], before = before, before + np.int64(directory[bucket])
    return directory


@kernel
def _get(keys: np.ndarray, directory: np.ndarray, values: np.ndarray, wanted: np.ndarray) -> np.ndarray:
    found = np.empty(len(wanted), np.int32)
    for i in range(len(wanted)):
        found[i] = value_of(keys, directory, values, wanted[i])
    return found


class SortedKeys:
    def __init__(self, keys: np.ndarray) -> None:
        self.keys = keys
        # The kernels need some key to land on, and this one is never looked for in earnest.
        self.searched = keys if len(keys) else np.zeros(1, np.uint64)
        self.directory = _directory(self.searched, len(self.searched) + min(len(keys), 2**18))


class Lookup(SortedKeys):
    """A map from sorted, distinct keys to positive int32 values."""

    def __init__(self, keys: np.ndarray, values: np.ndarray) -> None:
        super().__init__(keys)
        self.values = values
        self.arrays = (self.searched, self.directory, values if len(values) else np.zeros(1, np.int32))
        """The first arguments of `value_of`."""

    @classmethod
    def of(cls, keys: np.ndarray, values: np.ndarray) -> "Lookup":
        """From keys in any order. Of equal keys, the first counts."""
        distinct, firsts = np.unique(keys, return_index=True)
        return cls(distinct, values[firsts].astype(np.int32))

    def get(self, wanted: np.ndarray) -> np.ndarray:
        """The value of each key, or 0."""
        return _get(*self.arrays, wanted.ravel()).reshape(wanted.shape)
