"""Distinct words, and the keys of everything that depends on a word's spelling alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, repeat
from operator import getitem
from typing import TYPE_CHECKING

import numpy as np

from knowtag.compiled.hashing import SEED, mix, number, step
from knowtag.compiled.jit import kernel
from knowtag.io.lazy import lazy
from knowtag.text.characters import DIGIT, LOWER, MARK, UPPER, composed, decode, encode, folded, kind, plain

if TYPE_CHECKING:
    import polars as pl

UNCASED, LOWER_CASE, TITLE_CASE, UPPER_CASE, MIXED_CASE, NUMBER = range(6)
_FIRST_ACCENT, _LAST_ACCENT = 0x300, 0x36F
_FULL_STOP = ord(".")


def capitalised(cases: np.ndarray) -> np.ndarray:
    """Which of these letter cases have a capital."""
    return (cases >= TITLE_CASE) & (cases != NUMBER)


def pack(strings: "Sequence[str] | pl.Series") -> tuple[np.ndarray, np.ndarray]:
    """Strings as one run of code points, and the offsets at which each starts and the last ends."""
    if isinstance(strings, Sequence):
        bounds = np.fromiter(accumulate(map(len, strings), initial=0), np.int64, len(strings) + 1)
        return encode("".join(strings)), bounds
    return encode(strings.str.join("").item()), offsets(strings.str.len_chars().to_numpy())


def offsets(lengths: "np.ndarray | Sequence[int]") -> np.ndarray:
    """Where each of these lengths starts when they are laid end to end, and then their total."""
    bounds = np.zeros(len(lengths) + 1, np.int64)
    np.add.accumulate(lengths, dtype=np.int64, out=bounds[1:])
    return bounds


def _keys(points: np.ndarray, starts: np.ndarray, ends: np.ndarray) -> tuple[np.ndarray, np.ndarray | None]:
    """Each word's key, and a mask of the words that have a combining accent, if any has."""
    keys, marked = np.empty(len(starts), np.uint64), np.empty(len(starts), np.bool_)
    return keys, marked if _fill_keys(points, starts, ends, keys, marked) else None


@kernel
def _fill_keys(points: np.ndarray, starts: np.ndarray, ends: np.ndarray, keys: np.ndarray, marked: np.ndarray) -> bool:
    any_accent = False
    for word in range(len(starts)):
        state, accent = SEED, False
        for i in range(np.uint64(starts[word]), np.uint64(ends[word])):
            state = step(state, plain(points[i]))
            accent |= (points[i] >= _FIRST_ACCENT) & (points[i] <= _LAST_ACCENT)
        keys[word], marked[word] = mix(state, 0), accent
        any_accent |= accent
    return any_accent


@kernel
def _fill_folded(points: np.ndarray, starts: np.ndarray, ends: np.ndarray, keys: np.ndarray, cases: np.ndarray) -> None:
    for word in range(len(starts)):
        start, end = starts[word], ends[word]
        if end - start > 1 and points[end - 1] == _FULL_STOP:
            end -= 1
        state, upper, lower, digits = SEED, 0, 0, 0
        for i in range(np.uint64(start), np.uint64(end)):
            character = kind(points[i])
            upper += character == UPPER
            lower += character == LOWER
            digits += character == DIGIT
            if (character != MARK) | (points[i] > _LAST_ACCENT):
                state = step(state, folded(points[i]))
        keys[word] = mix(state, 0)
        without_capital = LOWER_CASE if lower else NUMBER if digits else UNCASED
        with_both = TITLE_CASE if start < end and kind(points[start]) == UPPER else MIXED_CASE
        cases[word] = without_capital if upper == 0 else UPPER_CASE if lower == 0 else with_both


@dataclass
class Words:
    """Word `i` is `points[starts[i]:ends[i]]`, and `keys[i]` stands for its exact spelling."""

    points: np.ndarray
    starts: np.ndarray
    ends: np.ndarray
    keys: np.ndarray

    @classmethod
    def of(cls, strings: "Sequence[str] | pl.Series") -> "Words":
        """One word for each string, repeated or not."""
        return cls.between(*spans(strings))

    @classmethod
    def between(cls, points: np.ndarray, starts: np.ndarray, ends: np.ndarray) -> "Words":
        keys, marked = _keys(points, starts, ends)
        if marked is not None:  # An accent written apart from its letter gives the same word as the two composed.
            codes, firsts = number(keys[marked])
            apart = cls(points, starts, ends, keys).take(np.flatnonzero(marked)[firsts])
            more, bounds = pack(list(map(composed, apart.strings())))
            starts, ends = starts.copy(), ends.copy()
            starts[marked], ends[marked] = len(points) + bounds[codes], len(points) + bounds[codes + 1]
            points, keys[marked] = np.concatenate([points, more]), _keys(more, bounds[:-1], bounds[1:])[0][codes]
        return cls(points, starts, ends, keys)

    def take(self, codes: np.ndarray) -> "Words":
        words = Words(self.points, self.starts[codes], self.ends[codes], self.keys[codes])
        if "_folding" in self.__dict__:
            words._folding = self.folded[codes], self.cases[codes]
        return words

    def __len__(self) -> int:
        return len(self.keys)

    @lazy
    def _folding(self) -> tuple[np.ndarray, np.ndarray]:
        keys, cases = np.empty(len(self), np.uint64), np.empty(len(self), np.uint8)
        _fill_folded(self.points, self.starts, self.ends, keys, cases)
        return keys, cases

    @property
    def folded(self) -> np.ndarray:
        """Keys that ignore letter case, accents and a final full stop."""
        return self._folding[0]

    @property
    def cases(self) -> np.ndarray:
        return self._folding[1]

    def _packed(self) -> tuple[np.ndarray, np.ndarray]:
        """What `pack` gives for these words. `points` may hold a far longer text than they do."""
        lengths = self.ends - self.starts
        bounds = offsets(lengths)
        return self.points[np.arange(bounds[-1]) + np.repeat(self.starts - bounds[:-1], lengths)], bounds

    def strings(self) -> list[str]:
        points, bounds = self._packed()
        return pieces(decode(points), bounds[:-1], bounds[1:])

    def series(self) -> "pl.Series":
        """The words as polars strings, in which half of a surrogate pair has to become a question mark."""
        import polars as pl

        points, bounds = self._packed()
        text = decode(points).encode(errors="replace").decode()
        return pl.Series(pieces(text, bounds[:-1], bounds[1:]), dtype=pl.String)


def pieces(text: str, starts: np.ndarray, ends: np.ndarray) -> list[str]:
    """The slices of a text between these offsets."""
    return list(map(getitem, repeat(text), map(slice, starts.tolist(), ends.tolist())))


def spans(strings: "Sequence[str] | pl.Series") -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Strings as one run of code points, and where each starts and ends."""
    if isinstance(strings, Sequence):  # Finding separators is faster than asking each string for its length.
        points = encode("\0".join(strings) + "\0")
        ends = np.flatnonzero(points == 0)
        if len(ends) == len(strings):
            return points, np.append(0, ends[:-1] + 1), ends
    points, bounds = pack(strings)
    return points, bounds[:-1], bounds[1:]


def intern(points: np.ndarray, starts: np.ndarray, ends: np.ndarray) -> tuple[Words, np.ndarray]:
    """The distinct words among these tokens, and each token's index into them."""
    tokens = Words.between(points, starts, ends)
    codes, firsts = number(tokens.keys)
    return tokens.take(firsts), codes
