"""Keys of a word's shape and affixes."""

import numpy as np

from knowtag.compiled.hashing import SEED, mix, step
from knowtag.compiled.jit import kernel
from knowtag.text.characters import MARK, OTHER, folded, kind, plain
from knowtag.text.words import Words


@kernel
def _shapes(points: np.ndarray, starts: np.ndarray, ends: np.ndarray, run_limit: int) -> np.ndarray:
    keys = np.empty(len(starts), np.uint64)
    for word in range(len(starts)):
        state, previous, run = SEED, np.int64(-1), 0
        for i in range(starts[word], ends[word]):
            symbol = np.int64(plain(points[i]) if kind(points[i]) == OTHER else kind(points[i]))
            run = run + 1 if symbol == previous else 1
            if run <= run_limit and symbol != MARK:
                state = step(state, symbol)
            previous = symbol
        keys[word] = mix(state, 0)
    return keys


@kernel
def _affixes(points: np.ndarray, starts: np.ndarray, ends: np.ndarray, lengths: np.ndarray, fold: bool) -> np.ndarray:
    keys = np.empty((len(starts), len(lengths)), np.uint64)
    for word in range(len(starts)):
        start, end = starts[word], ends[word]
        for column in range(len(lengths)):
            length, state = lengths[column], SEED
            first, last = (start, min(start + length, end)) if length > 0 else (max(end + length, start), end)
            for i in range(first, last):
                state = step(state, folded(points[i]) if fold else plain(points[i]))
            keys[word, column] = state
    return keys


def shapes(words: Words, run_limit: int = 2) -> np.ndarray:
    """Letters and digits by their class, with runs cut short: "McCain-08" is XxXxx-dd."""
    return _shapes(words.points, words.starts, words.ends, run_limit)


def affixes(words: Words, *lengths: int, fold: bool = False) -> np.ndarray:
    """A column for each length: a prefix if it is positive, a suffix if negative."""
    return _affixes(words.points, words.starts, words.ends, np.array(lengths), fold)
