"""Splitting running text into tokens. Names, Wikipedia pages and users' text all go through this one scanner."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from knowtag.compiled.hashing import SEED, mix, step
from knowtag.compiled.jit import helper, kernel
from knowtag.text.characters import DIGIT, IDEOGRAPH, LETTER, LOWER, MARK, SPACE, UPPER, folded, kind, plain
from knowtag.text.words import Words

_STOP, _COMMA, _COLON, _SLASH, _HYPHEN, _APOSTROPHE, _AMPERSAND, _UNDERSCORE, _AT = map(ord, ".,:/-'&_@")
_S, _M, _D, _N, _T, _R, _V, _L, _E = map(ord, "smdntrvle")
_JOINER, _EM_DASH = 0x200D, 0x2014
_SKIN_TONES, _FLAG_LETTERS = (0x1F3FB, 0x1F3FF), (0x1F1E6, 0x1F1FF)
_TITLES = "Mr. Mrs. Ms. Dr. Prof. St. Mt. Ft. Jr. Sr. Gen. Gov. Sen. Rev. Inc. Corp. Co. Ltd. Bros. vs."


@dataclass(frozen=True)
class Tokenizer:
    """`clitics` splits "Obama's" and "don't" as the Penn Treebank does; `abbreviations` keep their full stop."""

    clitics: bool = True
    abbreviations: tuple[str, ...] = tuple(_TITLES.split())

    @cached_property
    def _abbreviation_keys(self) -> np.ndarray:
        return np.sort(Words.of(self.abbreviations).keys)

    def split(self, points: np.ndarray, bounds: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Tokenize packed texts: where each token starts and ends in `points`, and each text's offset in tokens."""
        # There is room for a token per character. Pages that are never written to cost no memory.
        starts, ends = np.empty(len(points), np.int64), np.empty(len(points), np.int64)
        token_bounds = np.zeros(len(bounds), np.int64)
        count = _scan(points, bounds, self.clitics, self._abbreviation_keys, starts, ends, token_bounds)
        return starts[:count], ends[:count], token_bounds


@helper
def _joins(before: int, point: int, after: int) -> bool:
    """Whether punctuation between characters of these two classes is inside a word."""
    if after < DIGIT:
        return False
    if point == _STOP:
        return not (before == LOWER and after == UPPER)
    if point in (_COMMA, _COLON, _SLASH):
        return before == DIGIT and after == DIGIT
    return point in (_HYPHEN, _APOSTROPHE, _AMPERSAND, _UNDERSCORE, _AT)


@helper
def is_listed(key: np.uint64, keys: np.ndarray) -> bool:
    """Whether sorted keys hold this one."""
    low, high = 0, len(keys)
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if keys[middle] < key else (low, middle)
    return low < len(keys) and keys[low] == key


@helper
def _within(point: int, limits: tuple[int, int]) -> bool:
    return (limits[0] <= point) & (point <= limits[1])


@helper
def _keeps_stop(points: np.ndarray, start: int, stop: int, abbreviations: np.ndarray) -> bool:
    """Whether the full stop at `stop` belongs to the word before it: "J.", "U.S.", "a.m." or a listed word."""
    if kind(points[stop - 1]) == UPPER and stop - start == 1:
        return True
    if kind(points[stop - 1]) >= LETTER and stop - start > 2 and points[stop - 2] == _STOP:
        return True
    state = SEED
    for i in range(start, stop + 1):
        state = step(state, plain(points[i]))
    return is_listed(mix(state, 0), abbreviations)


@helper
def _clitic(points: np.ndarray, apostrophe: int, end: int) -> int:
    """Where the clitic that holds this apostrophe starts, or `end` if the word has none."""
    first, last = folded(points[apostrophe + 1]), folded(points[end - 1])
    if end - apostrophe == 2:
        if first == _T and folded(points[apostrophe - 1]) == _N:
            return apostrophe - 1
        if first in (_S, _M, _D):
            return apostrophe
    if end - apostrophe == 3 and ((first in (_R, _V) and last == _E) or first == last == _L):
        return apostrophe
    return end


@kernel
def _scan(
    points: np.ndarray,
    bounds: np.ndarray,
    clitics: bool,
    abbreviations: np.ndarray,
    starts: np.ndarray,
    ends: np.ndarray,
    token_bounds: np.ndarray,
) -> int:
    """Fill the last three arrays, and count the tokens."""
    count = 0
    for text in range(len(bounds) - 1):
        i, limit = bounds[text], bounds[text + 1]
        while i < limit:
            start, character = i, kind(points[i])
            i += 1
            if character in (SPACE, MARK):
                continue
            if character >= DIGIT:
                apostrophe = -1
                while i < limit:
                    point = plain(points[i])
                    if kind(point) >= MARK:
                        i += 1
                    elif (
                        i + 1 < limit
                        and points[i] != _EM_DASH
                        and _joins(kind(points[i - 1]), point, kind(points[i + 1]))
                    ):
                        apostrophe = i if point == _APOSTROPHE else apostrophe
                        i += 1
                    elif point == _STOP and _keeps_stop(points, start, i, abbreviations):
                        i += 1
                        # "U.S.-led" and "U.S.'s" go on; anything else ends the word.
                        if i == limit or plain(points[i]) not in (_HYPHEN, _APOSTROPHE):
                            break
                    else:
                        break
                split = _clitic(points, apostrophe, i) if clitics and apostrophe > 0 else i
                if start < split < i:
                    starts[count], ends[count] = start, split
                    count += 1
                    start = split
            elif character != IDEOGRAPH and points[start] in (_STOP, _HYPHEN):
                while i < limit and points[i] == points[start]:
                    i += 1
            else:
                # An emoji is one token: a flag is two letters, and a person may have a skin tone and joined parts.
                i += i < limit and _within(points[start], _FLAG_LETTERS) & _within(points[i], _FLAG_LETTERS)
                while i < limit and (
                    (kind(points[i]) == MARK)
                    | _within(points[i], _SKIN_TONES)
                    | ((points[i - 1] == _JOINER) & (kind(points[i]) != SPACE))
                ):
                    i += 1
            starts[count], ends[count] = start, i
            count += 1
        token_bounds[text + 1] = count
    return count
