"""64-bit keys, which stand for strings everywhere past the tokenizer.

Stored models and knowledge hold these keys: a change here is a change of format.
"""

import hashlib
from functools import cache

import numpy as np

from knowtag.compiled.jit import helper, kernel

SEED = np.uint64(0xCBF29CE484222325)
ABSENT = np.uint64(0)
"""The key of a feature that a token does not have."""


@helper
def step(state: np.uint64, point: int) -> np.uint64:
    """Add one code point (FNV-1a). `mix` finishes the hash."""
    return (state ^ np.uint64(point)) * np.uint64(0x100000001B3)


@helper
def mix(first: np.uint64, second: np.uint64) -> np.uint64:
    """The key of an ordered pair of keys or small numbers (the finalizer of SplitMix64)."""
    key = np.uint64(first) * np.uint64(0x9E3779B97F4A7C15) + np.uint64(second) + np.uint64(1)
    key = (key ^ (key >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    key = (key ^ (key >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return key ^ (key >> np.uint64(31))


@kernel
def _fill_pairs(first: np.ndarray, second: np.ndarray, keys: np.ndarray) -> None:
    for i in range(len(keys)):
        keys[i] = mix(first[i], second[i])


def pair(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """`mix`, element by element."""
    keys = np.empty(len(first), np.uint64)
    _fill_pairs(np.ascontiguousarray(first, np.uint64), np.ascontiguousarray(second, np.uint64), keys)
    return keys


@cache
def name_key(name: str) -> np.uint64:
    """The key of a feature's or a label's name."""
    return np.uint64(int.from_bytes(hashlib.blake2b(name.encode(), digest_size=8).digest(), "little"))


def empty_table(count: int) -> tuple[np.ndarray, np.ndarray]:
    """The slots and the keys of a hash table with room for this many keys. `slot_of` describes both."""
    return np.zeros(2 << count.bit_length(), np.uint32), np.empty(count + 1, np.uint64)


@helper
def slot_of(key: np.uint64, slots: np.ndarray, seen: np.ndarray) -> np.uint64:
    """Where a key is, or would go, in a hash table whose slots each hold 0 or an index into `seen`, from 1."""
    mask = np.uint64(len(slots) - 1)
    slot = key & mask
    while (slots[slot] != 0) & (seen[slots[slot]] != key):
        slot = (slot + np.uint64(1)) & mask
    return slot


@kernel
def _number_until_half_full(
    keys: np.ndarray,
    slots: np.ndarray,
    seen: np.ndarray,
    numbers: np.ndarray,
    firsts: np.ndarray,
    done: int,
    count: int,
) -> tuple[int, int]:
    """Go on in an empty table, after `done` keys of which `count` were distinct. Return both figures anew."""
    for old in range(1, count + 1):
        slots[slot_of(seen[old], slots, seen)] = old
    while done < len(keys) and 2 * count < len(slots):
        key = keys[np.uint64(done)]
        slot = slot_of(key, slots, seen)
        # A key is written down whether or not it is new, because a branch would often be mispredicted.
        is_new = slots[slot] == 0
        firsts[np.uint64(count)], seen[np.uint64(count + 1)] = done, key
        count += is_new
        slots[slot] |= count * is_new
        numbers[np.uint64(done)] = slots[slot] - 1
        done += 1
    return done, count


def number(keys: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Number well-mixed keys in order of first appearance: each key's number, and where each number first stands."""
    total = len(keys)
    numbers, firsts, seen = np.empty(total, np.int32), np.empty(total, np.int64), np.empty(total + 1, np.uint64)
    # Most keys of a long text are repeats, so the table starts small enough for the processor's cache.
    size, done, count = min(4 << total.bit_length(), 2**18), 0, 0
    while done < total:
        done, count = _number_until_half_full(keys, np.zeros(size, np.uint32), seen, numbers, firsts, done, count)
        size *= 4
    return numbers, firsts[:count]
