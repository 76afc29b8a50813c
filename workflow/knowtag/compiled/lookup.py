"""Finding keys in a sorted array in constant time."""

import numpy as np

from knowtag.compiled.jit import helper, kernel
from knowtag.compiled.simd import prefetch, soon

_HALF, _ONE = np.uint64(32), np.uint64(1)


@helper
def _bucket(key: np.uint64, directory: np.ndarray) -> np.uint64:
    """Keys are spread evenly, so their top 32 bits say where in the sorted array to look."""
    return ((key >> _HALF) * np.uint64(len(directory))) >> _HALF


@kernel
def fill_positions(keys: np.ndarray, directory: np.ndarray, wanted: np.ndarray, found: np.ndarray) -> None:
    """For each wanted key, find the index of the first key that is not below it, or else of the last key."""
    last = np.uint64(len(keys) - 1)
    for i in range(len(wanted)):
        prefetch(directory, _bucket(soon(wanted, i), directory), 0)
        found[i] = directory[_bucket(wanted[i], directory)]
    for i in range(len(wanted)):
        prefetch(keys, soon(found, i), 0)
        # The first two steps take no branch, and are nearly always enough.
        at = np.uint64(found[i])
        at = min(at + np.uint64(keys[at] < wanted[i]) + np.uint64(keys[min(at + _ONE, last)] < wanted[i]), last)
        while (keys[at] < wanted[i]) & (at < last):
            at += _ONE
        found[i] = at


@kernel
def _fill_directory(keys: np.ndarray, directory: np.ndarray) -> None:
    """For each bucket, count the keys before it."""
    for i in range(len(keys) - 1):
        directory[_bucket(keys[i], directory)] += 1
    before = np.int64(0)
    for bucket in range(len(directory)):
        directory[bucket], before = before, before + np.int64(directory[bucket])


@kernel
def _fill_values(
    keys: np.ndarray, directory: np.ndarray, values: np.ndarray, wanted: np.ndarray, found: np.ndarray
) -> None:
    fill_positions(keys, directory, wanted, found)
    for i in range(len(wanted)):
        found[i] = values[found[i]] * (keys[found[i]] == wanted[i])


@kernel
def _fill_ranges(
    keys: np.ndarray, directory: np.ndarray, lowest: np.ndarray, spread: int, firsts: np.ndarray, ends: np.ndarray
) -> None:
    fill_positions(keys, directory, lowest, firsts)
    for i in range(len(lowest)):
        prefetch(keys, soon(firsts, i), 0)
        end = np.int64(firsts[i])
        while end < len(keys) and keys[end] - lowest[i] <= np.uint64(spread):
            end += 1
        ends[i] = end


class SortedKeys:
    """Sorted keys that are spread evenly over the 64-bit numbers, with a directory into them."""

    def __init__(self, keys: np.ndarray) -> None:
        self.keys = keys
        # The kernels need some key to land on. Not 0, which stands for an absent feature and is looked for.
        self.searched = keys if len(keys) else np.full(1, 2**63, np.uint64)
        self.directory = np.zeros(len(self.searched) + min(len(keys), 2**18), np.uint32)
        _fill_directory(self.searched, self.directory)

    def ranges(self, lowest: np.ndarray, spread: int = 0) -> tuple[np.ndarray, np.ndarray]:
        """For each of `lowest`, where the keys from it to `spread` above it start and end."""
        firsts, ends = np.empty(len(lowest), np.uint32), np.empty(len(lowest), np.uint32)
        _fill_ranges(self.searched, self.directory, lowest, spread, firsts, ends)
        return firsts, ends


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
        found = np.empty(wanted.size, np.uint32)
        _fill_values(self.searched, self.directory, self._answers, wanted.ravel(), found)
        return found.view(np.int32).reshape(wanted.shape)
