"""Finding listed phrases in text. Gazetteers, POS sequences, aliases and dictionaries all use this matcher."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from knowtag.compiled.hashing import mix
from knowtag.compiled.jit import helper, kernel
from knowtag.compiled.lookup import SortedKeys, fill_positions
from knowtag.compiled.simd import prefetch, soon

MAX_TOKENS = 12
"""A longer phrase is not listed."""
PAYLOAD_BITS = 20
_PAYLOAD = np.uint64(2**PAYLOAD_BITS - 1)
_GOES_ON = _PAYLOAD
"""The payload of an entry which says only that some longer phrase starts this way."""


class Matches(NamedTuple):
    """Match `m` covers tokens `starts[m]:ends[m]`, and is the table's entry `entries[m]`, which holds `payloads[m]`."""

    starts: np.ndarray
    ends: np.ndarray
    entries: np.ndarray
    payloads: np.ndarray


@helper
def payload(entry: np.uint64) -> np.int64:
    return np.int64(entry & _PAYLOAD)


@helper
def span_key(keys: np.ndarray, start: int, end: int) -> np.uint64:
    key = keys[start]
    for t in range(start + 1, end):
        key = mix(key, keys[t])
    return key


@kernel
def _fill_span_keys(keys: np.ndarray, starts: np.ndarray, ends: np.ndarray, joined: np.ndarray) -> None:
    for span in range(len(starts)):
        joined[span] = span_key(keys, starts[span], ends[span])


def span_keys(keys: np.ndarray, starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
    """One key for each span of tokens, from the tokens' own."""
    joined = np.empty(len(starts), np.uint64)
    _fill_span_keys(keys, starts, ends, joined)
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
    edges: np.ndarray,
    shortest: int,
    growing: np.ndarray,
    first_entries: np.ndarray,
    found: np.ndarray,
) -> int:
    """Write as many matches as `found` has room for, and count them all.

    All phrases grow a token at a time. `growing` has the start of each that may go on, its key so far, and that key
    as it would stand in an entry.
    """
    own_starts, joined, wanted = growing[0], growing[1], growing[2]
    count, length, active = 0, shortest, 0
    for start in starts:
        if start + shortest <= edges[start, 1]:
            own_starts[active], joined[active] = start, span_key(keys, start, start + shortest)
            active += 1
    while active:
        for i in range(active):
            wanted[i] = joined[i] & ~_PAYLOAD
        fill_positions(entries, directory, wanted[:active], first_entries)
        longer = 0
        for i in range(active):
            prefetch(entries, soon(first_entries, i), 0)
            entry, start = np.int64(first_entries[i]), np.int64(own_starts[i])
            while entry < len(entries) and entries[entry] ^ wanted[i] <= _PAYLOAD:
                if entries[entry] & _PAYLOAD != _GOES_ON:
                    if count < found.shape[1]:
                        found[0, count], found[1, count] = start, start + length
                        found[2, count], found[3, count] = entry, payload(entries[entry])
                    count += 1
                elif start + length < edges[start, 1]:
                    own_starts[longer], joined[longer] = start, mix(joined[i], keys[start + length])
                    longer += 1
                entry += 1
        active, length = longer, length + 1
    return count


class PhraseTable(SortedKeys):
    """Sorted entries from `entries_of`."""

    @classmethod
    def of(cls, parts: Iterable[np.ndarray]) -> "PhraseTable":
        return cls(distinct(np.concatenate([np.zeros(0, np.uint64), *map(distinct, parts)])))

    def find(self, keys: np.ndarray, edges: np.ndarray, starts: np.ndarray | None = None, shortest: int = 1) -> Matches:
        """The phrases of `shortest` tokens or more, by length and then by start. With `starts`, only those there.

        `edges` has the start and the end of each token's sentence, which no phrase crosses.
        """
        starts = np.arange(len(keys)) if starts is None else starts
        growing, first_entries = np.empty((3, len(starts)), np.uint64), np.empty(len(starts), np.uint32)
        count = 4 * len(starts)
        while True:
            found = np.empty((len(Matches._fields), count), np.int64)
            count = _find(self.searched, self.directory, keys, starts, edges, shortest, growing, first_entries, found)
            if count <= found.shape[1]:
                return Matches(found[0, :count], found[1, :count], found[2, :count], found[3, :count])

    def entries_for(self, phrases: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """For the key of each whole phrase, where its entries start and end."""
        return self.ranges(phrases & ~_PAYLOAD, int(_GOES_ON) - 1)


def covered(starts: np.ndarray, ends: np.ndarray, length: int) -> np.ndarray:
    """A mask of the tokens in these spans, which do not overlap."""
    steps = np.zeros(length + 1, np.int8)
    steps[starts] += 1
    steps[ends] -= 1
    return np.cumsum(steps[:-1]) > 0


POSITION_BITS, LENGTH_SHIFT = 2, 32


@helper
def cover_span(cells: np.ndarray, column: int, start: int, end: int, value: int) -> None:
    """Put a span into a column of cells, wherever no longer span, nor one as long with a higher value, already is.

    A cell is `length << LENGTH_SHIFT | value << POSITION_BITS | position`, with B, I, L and U as the positions 0 to 3.
    """
    cell, at = (end - start) << LENGTH_SHIFT | value << POSITION_BITS, np.uint64(column)
    for t in range(start, end):
        position = 1 - (t == start) + (t == end - 1) + 2 * (end - start == 1)
        cells[np.uint64(t), at] = max(np.int64(cells[np.uint64(t), at]), cell | position)


@helper
def cap_span(cells: np.ndarray, column: int, start: int, end: int, cap: int) -> None:
    """Once all spans are in, let the cells of this one tell of no length above `cap`."""
    for t in range(start, end if end - start > cap else start):
        cell = np.int64(cells[t, column])
        excess = (cell >> LENGTH_SHIFT) - cap
        cells[t, column] = cell - (excess << LENGTH_SHIFT) * (excess > 0)
