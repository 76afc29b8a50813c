"""Keys of a word's shape and affixes."""

import numpy as np

from knowtag.compiled.hashing import SEED, mix, step
from knowtag.compiled.jit import kernel
from knowtag.text.characters import MARK, OTHER, folded, kind, plain
from knowtag.text.words import Words


@kernel
def _fill_shapes(points: np.ndarray, starts: np.ndarray, ends: np.ndarray, run_limit: int, keys: np.ndarray) -> None:
    for word in range(len(starts)):
        state, previous, run = SEED, np.int64(-1), 0
        for i in range(np.uint64(starts[word]), np.uint64(ends[word])):
            point = plain(points[i])
            symbol = np.int64(point if kind(point) == OTHER else kind(point))
            run = run + 1 if symbol == previous else 1
            state = step(state, symbol) if (run <= run_limit) & (symbol != MARK) else state
            previous = symbol
        keys[word] = mix(state, 0)


@kernel
def _fill_affixes(
    points: np.ndarray, starts: np.ndarray, ends: np.ndarray, lengths: np.ndarray, fold: bool, keys: np.ndarray
) -> None:
    for word in range(len(starts)):
        start, end = starts[word], ends[word]
        for column in range(len(lengths)):
            length, state = lengths[column], SEED
            first, last = (start, min(start + length, end)) if length > 0 else (max(end + length, start), end)
            for i in range(first, last):
                state = step(state, folded(points[i]) if fold else plain(points[i]))
            keys[word, column] = state


def shapes(words: Words, run_limit: int = 2) -> np.ndarray:
    """Letters and digits by their class, with runs cut short: "McCain-08" is XxXxx-dd."""
    keys = np.empty(len(words.keys), np.uint64)
    _fill_shapes(words.points, words.starts, words.ends, run_limit, keys)
    return keys


def affixes(words: Words, *lengths: int, fold: bool = False) -> np.ndarray:
    """A column for each length: a prefix if it is positive, a suffix if negative."""
    keys = np.empty((len(words.keys), len(lengths)), np.uint64)
    _fill_affixes(words.points, words.starts, words.ends, np.array(lengths), fold, keys)
    return keys
