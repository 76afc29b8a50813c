"""Finding keys in a sorted array in constant time."""

import numpy as np

from knowtag.compiled.jit import helper, kernel

_HALF, _ONE = np.uint64(32), np.uint64(1)


@helper
def _bucket(key: np.uint64, directory: np.ndarray) -> np.uint64:
    """Keys are spread evenly, so their top 32 bits say where in the sorted array to look."""
    return ((key >> _HALF) * np.uint64(len(directory))) >> _HALF


@kernel
def positions(keys: np.ndarray, directory: np.ndarray, wanted: np.ndarray) -> np.ndarray:
    """For each wanted key, the index of the first key that is not below it, or else of the last key.

    Each pass is short and the first two do not branch, so the processor waits for the memory of many keys at once.
    That is several times faster than finishing one key before the next.
    """
    found, last = np.empty(len(wanted), np.uint32), np.uint64(len(keys) - 1)
    for i in range(len(wanted)):
        found[i] = directory[_bucket(wanted[i], directory)]
    for i in range(len(wanted)):
        at = np.uint64(found[i])
        found[i] = min(at + np.uint64(keys[at] < wanted[i]) + np.uint64(keys[min(at + _ONE, last)] < wanted[i]), last)
    for i in range(len(wanted)):
        while keys[found[i]] < wanted[i] and found[i] < last:
            found[i] += 1
    return found


@kernel
def _directory(keys: np.ndarray, size: int) -> np.ndarray:
    """For each bucket, the number of keys before it."""
    directory = np.zeros(size, np.uint32)
    for i in range(len(keys) - 1):
        directory[_bucket(keys[i], directory)] += 1
    before = np.int64(0)
    for bucket in range(size):
        directory[bucket], before = before, before + np.int64(directory[bucket])
    return directory


@kernel
def _get(keys: np.ndarray, directory: np.ndarray, values: np.ndarray, wanted: np.ndarray) -> np.ndarray:
    at, found = positions(keys, directory, wanted), np.empty(len(wanted), np.int32)
    for i in range(len(wanted)):
        found[i] = values[at[i]] & -np.int32(keys[at[i]] == wanted[i])
    return found


class SortedKeys:
    def __init__(self, keys: np.ndarray) -> None:
        self.keys = keys
        # The kernels need some key to land on. Not 0, which stands for an absent feature and is looked for.
        self.searched = keys if len(keys) else np.full(1, 2**63, np.uint64)
        self.directory = _directory(self.searched, len(self.searched) + min(len(keys), 2**18))


class Lookup(SortedKeys):
    """A map from sorted, distinct keys to positive int32 values."""

    def __init__(self, keys: np.ndarray, values: np.ndarray) -> None:
        super().__init__(keys)
        self.values = values
        self._answers = values if len(values) else np.zeros(1, np.int32)

    @classmethod
    def of(cls, keys: np.ndarray, values: np.ndarray) -> "Lookup":
        """From keys in any order. Of equal keys, the first counts."""
        distinct, firsts = np.unique(keys, return_index=True)
        return cls(distinct, values[firsts].astype(np.int32))

    def get(self, wanted: np.ndarray) -> np.ndarray:
        """The value of each key, or 0."""
        return _get(self.searched, self.directory, self._answers, wanted.ravel()).reshape(wanted.shape)
