"""Finding keys in a sorted array in constant time."""

import numpy as np

from knowtag.jit import helper, kernel


@helper
def bucket(key: np.uint64, directory: np.ndarray) -> int:
    """Keys are spread evenly, so their top 32 bits say where in the sorted array to look."""
    return np.int64(((key >> np.uint64(32)) * np.uint64(len(directory) - 1)) >> np.uint64(32))  # type: ignore[return-value]


@helper
def position(keys: np.ndarray, directory: np.ndarray, key: np.uint64) -> int:
    """The index of `key`, or -1."""
    start = bucket(key, directory)
    found = -1
    for i in range(directory[start], directory[start + 1]):
        found = np.int64(i) if keys[i] == key else found  # type: ignore[assignment]
    return found


@kernel
def _directory(keys: np.ndarray) -> np.ndarray:
    directory = np.zeros(len(keys) // 2 + 2, np.uint32)
    for i in range(len(keys)):
        directory[bucket(keys[i], directory) + 1] += 1
    for i in range(1, len(directory)):
        directory[i] += directory[i - 1]
    return directory


@kernel
def _get(keys: np.ndarray, directory: np.ndarray, values: np.ndarray, wanted: np.ndarray) -> np.ndarray:
    found = np.zeros(len(wanted), np.int32)
    for i in range(len(wanted)):
        at = position(keys, directory, wanted[i]) if wanted[i] else -1
        if at >= 0:
            found[i] = values[at]
    return found


class SortedKeys:
    def __init__(self, keys: np.ndarray) -> None:
        self.keys = keys
        self.directory = _directory(keys)


class Lookup(SortedKeys):
    """A map from sorted, distinct keys to positive int32 values."""

    def __init__(self, keys: np.ndarray, values: np.ndarray) -> None:
        super().__init__(keys)
        self.values = values

    @classmethod
    def of(cls, keys: np.ndarray, values: np.ndarray) -> "Lookup":
        """From keys in any order. Of equal keys, the first counts."""
        distinct, firsts = np.unique(keys, return_index=True)
        return cls(distinct, values[firsts].astype(np.int32))

    def get(self, wanted: np.ndarray) -> np.ndarray:
        """The value of each key, or 0."""
        return _get(self.keys, self.directory, self.values, wanted.ravel()).reshape(wanted.shape)
