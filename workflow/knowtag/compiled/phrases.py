"""Finding listed phrases in text. Gazetteers, POS sequences, aliases and dictionaries all use this matcher."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from knowtag.compiled.hashing import mix
from knowtag.compiled.jit import kernel
from knowtag.compiled.lookup import SortedKeys, positions

MAX_TOKENS = 12
"""A longer phrase is not listed."""
PAYLOAD_BITS = 20
_PAYLOAD = np.uint64(2**PAYLOAD_BITS - 1)
_GOES_ON = _PAYLOAD
"""The payload of an entry which says only that some longer phrase starts this way."""


class Matches(NamedTuple):
    """Match `m` covers tokens `starts[m]:ends[m]`, and is the table's entry number `entries[m]`."""

    starts: np.ndarray
    ends: np.ndarray
    entries: np.ndarray


@kernel
def span_keys(keys: np.ndarray, starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
    """One key for each span of tokens, from the tokens' own."""
    joined = np.empty(len(starts), np.uint64)
    for span in range(len(starts)):
        key = keys[starts[span]]
        for t in range(starts[span] + 1, ends[span]):
            key = mix(key, keys[t])
        joined[span] = key
    return joined


def listable(bounds: np.ndarray) -> np.ndarray:
    """The numbers of the phrases that a table can hold."""
    lengths = np.diff(bounds)
    return np.flatnonzero((lengths > 0) & (lengths <= MAX_TOKENS))


def entries_of(keys: np.ndarray, starts: np.ndarray, ends: np.ndarray, payloads: np.ndarray) -> np.ndarray:
    """An entry for each phrase, in order, and then those for their beginnings.

    An entry is the top 44 bits of the phrase's key and a payload, so 20 million names cost 8 bytes each.
    """
    parts = [span_keys(keys, starts, ends) & ~_PAYLOAD | payloads.astype(np.uint64)]
    for length in range(1, (ends - starts).max(initial=0)):
        longer = ends - starts > length
        starts, ends = starts[longer], ends[longer]
        parts.append(span_keys(keys, starts, starts + length) | _GOES_ON)
    return np.concatenate(parts)


def distinct(keys: np.ndarray) -> np.ndarray:
    """Sort in place, and drop repeats."""
    keys.sort()
    return keys[np.append(True, keys[1:] != keys[:-1])[: len(keys)]]


@kernel
def _find(
    entries: np.ndarray,
    directory: np.ndarray,
    keys: np.ndarray,
    starts: np.ndarray,
    limits: np.ndarray,
    found: np.ndarray,
) -> int:
    """Write as many matches as `found` has room for, and count them all."""
    count, length, active = 0, 1, np.arange(len(starts))
    joined = np.empty(len(starts), np.uint64)
    for i in range(len(starts)):
        joined[i] = keys[starts[i]]
    while len(active):
        wanted = np.empty(len(active), np.uint64)
        for i in range(len(active)):
            wanted[i] = joined[i] & ~_PAYLOAD
        first_entries, longer = positions(entries, directory, wanted), 0
        for i in range(len(active)):
            entry, start = np.int64(first_entries[i]), starts[active[i]]
            while entry < len(entries) and entries[entry] ^ wanted[i] <= _PAYLOAD:
                if entries[entry] & _PAYLOAD != _GOES_ON:
                    if count < found.shape[1]:
                        found[0, count], found[1, count], found[2, count] = start, start + length, entry
                    count += 1
                elif start + length < limits[active[i]]:
                    active[longer], joined[longer] = active[i], mix(joined[i], keys[start + length])
                    longer += 1
                entry += 1
        active, length = active[:longer], length + 1
    return count


class PhraseTable(SortedKeys):
    """Sorted entries from `entries_of`."""

    @classmethod
    def of(cls, parts: Iterable[np.ndarray]) -> "PhraseTable":
        return cls(distinct(np.concatenate([np.zeros(0, np.uint64), *map(distinct, parts)])))

    def find(self, keys: np.ndarray, sentences: np.ndarray) -> Matches:
        """Every occurrence, within a sentence, of every phrase, by length and then by start."""
        limits = sentences[1:].repeat(sentences[1:] - sentences[:-1])
        return self.find_from(keys, np.arange(len(keys)), limits)

    def find_from(self, keys: np.ndarray, starts: np.ndarray, limits: np.ndarray) -> Matches:
        """The phrases that begin at one of `starts` and end by its limit."""
        count = 4 * len(starts)
        while True:
            found = np.empty((3, count), np.int64)
            count = _find(self.searched, self.directory, keys, starts, limits, found)
            if count <= found.shape[1]:
                return Matches(found[0, :count], found[1, :count], found[2, :count])

    def payloads(self, matches: Matches) -> np.ndarray:
        return (self.keys[matches.entries] & _PAYLOAD).view(np.int64)


def covered(starts: np.ndarray, ends: np.ndarray, length: int) -> np.ndarray:
    """A mask of the tokens in these spans, which do not overlap."""
    steps = np.zeros(length + 1, np.int8)
    steps[starts] += 1
    steps[ends] -= 1
    return np.cumsum(steps[:-1]) > 0


POSITION_BITS, LENGTH_SHIFT = 2, 32


@kernel
def _cover(
    starts: np.ndarray, ends: np.ndarray, columns: np.ndarray, values: np.ndarray, cap: int, cells: np.ndarray
) -> None:
    for span in range(len(starts)):
        start, end = starts[span], ends[span]
        for t in range(start, end):
            place = 3 if end - start == 1 else 0 if t == start else 2 if t == end - 1 else 1
            cell = np.uint64((end - start) << LENGTH_SHIFT | values[span] << POSITION_BITS | place)
            cells[t, columns[span]] = max(cells[t, columns[span]], cell)
    for span in range(len(starts)):
        for t in range(starts[span], ends[span]):
            longest = np.int64(cells[t, columns[span]])
            cells[t, columns[span]] = longest - (max(int(longest >> LENGTH_SHIFT) - cap, 0) << LENGTH_SHIFT)


def cover(
    starts: np.ndarray,
    ends: np.ndarray,
    columns: np.ndarray,
    values: np.ndarray,
    tokens: int,
    width: int,
    cap: int = MAX_TOKENS,
) -> np.ndarray:
    """For each token and column, the longest span over it, and of those the one with the highest value; else 0.

    A cell is `min(length, cap) << LENGTH_SHIFT | value << POSITION_BITS | position`, with B, I, L and U as 0 to 3.
    """
    cells = np.zeros((tokens, width), np.uint64)
    _cover(starts, ends, columns.astype(np.int64, copy=False), values.astype(np.int64, copy=False), cap, cells)
    return cells
