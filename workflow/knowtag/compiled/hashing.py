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
def _pairs(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    keys = np.empty_like(first)
    for i in range(len(keys)):
        keys[i] = mix(first[i], second[i])
    return keys


def pair(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """`mix`, element by element."""
    return _pairs(np.ascontiguousarray(first, np.uint64), np.ascontiguousarray(second, np.uint64))


@cache
def name_key(name: str) -> np.uint64:
    """The key of a feature's or a label's name."""
    return np.uint64(int.from_bytes(hashlib.blake2b(name.encode(), digest_size=8).digest(), "little"))


@helper
def _slot(key: np.uint64, slots: np.ndarray, seen: np.ndarray) -> np.uint64:
    """Where the key is, or would go. A slot holds an index into `seen`, from 1, or 0."""
    mask = np.uint64(len(slots) - 1)
    slot = key & mask
    while slots[slot] and seen[slots[slot]] != key:
        slot = (slot + np.uint64(1)) & mask
    return slot


@kernel
def number(keys: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Number well-mixed keys in order of first appearance: each key's number, and where each number first stands."""
    # Most keys of a long text are repeats, so the table starts small enough for the processor's cache.
    size = 16
    while size < min(4 * len(keys), 2**18):
        size *= 2
    numbers, firsts = np.empty(len(keys), np.int32), np.empty(len(keys), np.int64)
    seen, count, done = np.empty(len(keys) + 1, np.uint64), 0, 0
    while done < len(keys):
        slots = np.zeros(size, np.uint32)
        for old in range(1, count + 1):
            slots[_slot(seen[old], slots, seen)] = old
        while done < len(keys) and 2 * count < size:
            slot = _slot(keys[done], slots, seen)
            if not slots[slot]:
                firsts[count] = done
                count += 1
                slots[slot], seen[count] = count, keys[done]
            numbers[done] = slots[slot] - 1
            done += 1
        size *= 4
    return numbers, firsts[:count]
