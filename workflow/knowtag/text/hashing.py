"""64-bit keys, which stand for strings everywhere past the tokenizer.

Stored models and knowledge hold these keys: a change here is a change of format.
"""

import hashlib
from functools import cache

import numpy as np

from knowtag.jit import helper, kernel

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


@kernel
def number(keys: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Number well-mixed keys in order of first appearance: each key's number, and where each number first stands."""
    size = 16
    while size < 2 * len(keys):
        size *= 2
    slots = np.zeros(size, np.int32)
    numbers, firsts = np.empty(len(keys), np.int32), np.empty(len(keys), np.int64)
    count = 0
    for i in range(len(keys)):
        slot = np.int64(keys[i] & np.uint64(size - 1))
        while slots[slot] and keys[firsts[slots[slot] - 1]] != keys[i]:
            slot = (slot + 1) & (size - 1)
        if not slots[slot]:
            firsts[count] = i
            count += 1
            slots[slot] = count
        numbers[i] = slots[slot] - 1
    return numbers, firsts[:count]
