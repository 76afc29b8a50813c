"""Joining and cutting the tokenizer's tokens, where a corpus's conventions differ from its own."""

import numpy as np

from knowtag.compiled.hashing import SEED, mix, step
from knowtag.compiled.jit import kernel
from knowtag.text.characters import DIGIT, IDEOGRAPH, LETTER, MARK, SPACE, UPPER, kind, plain

LONGEST_WORD = 8
_STOP, _HYPHEN, _APOSTROPHE, _AT, _HASH, _NEWLINE, _BRACKET, _COLON, _PLUS, _DOLLAR = map(ord, ".-'@#\n):+$")


@kernel
def join_pairs(
    points: np.ndarray,
    starts: np.ndarray,
    ends: np.ndarray,
    documents: np.ndarray,
    ordinals: bool,
    handles: bool,
    dollars: bool,
) -> tuple[np.ndarray, np.ndarray]:
    """Join pairs of tokens, in place. In any corpus, "+4", ".5" and the "1." of a list are whole."""
    count = 0
    for document in range(len(documents) - 1):
        t, limit = documents[document], documents[document + 1]
        while t < limit:
            start, end = starts[t], ends[t]
            if end - start <= 2 and t + 1 < limit and starts[t + 1] == end:
                first, after, opens = points[start], points[end], t == documents[document]
                spaced = opens or start > ends[count - 1]
                if kind(first) == DIGIT and kind(points[end - 1]) == DIGIT and after == _STOP:
                    last = _COLON if opens or points[start - 1] == _NEWLINE else points[ends[count - 1] - 1]
                    listed = spaced and (kind(last) == DIGIT or last in (_BRACKET, _COLON))
                    t += ends[t + 1] == end + 1 and (ordinals or listed)
                elif first in (_AT, _HASH):
                    t += handles and kind(after) >= DIGIT
                elif first in (_PLUS, _STOP):
                    t += spaced and end - start == 1 and kind(after) == DIGIT
                else:
                    t += dollars and after == _DOLLAR and kind(first) == UPPER
            starts[count], ends[count] = start, ends[t]
            count, t = count + 1, t + 1
    return starts[:count], ends[:count]


@kernel
def cut(
    points: np.ndarray, starts: np.ndarray, ends: np.ndarray, characters: bool, elisions: bool, hyphens: bool
) -> tuple[np.ndarray, np.ndarray]:
    new_starts, new_ends = np.empty(len(points), np.int64), np.empty(len(points), np.int64)
    count = 0
    for t in range(len(starts)):
        start = starts[t]
        for i in range(start + 1, ends[t]):
            before, here = plain(points[i - 1]), plain(points[i])
            if (
                (characters and kind(here) not in (MARK, SPACE))
                or (elisions and before == _APOSTROPHE and 2 <= i - start <= 3 and ends[t] - i > 1)
                or (hyphens and here == _HYPHEN and kind(before) >= LETTER)
                or (hyphens and before == _HYPHEN and i - start == 1 and here != _HYPHEN)
            ):
                new_starts[count], new_ends[count] = start, i
                count, start = count + 1, i
        new_starts[count], new_ends[count] = start, ends[t]
        count += 1
    return new_starts[:count], new_ends[:count]


@kernel
def join_words(
    points: np.ndarray,
    starts: np.ndarray,
    ends: np.ndarray,
    documents: np.ndarray,
    keys: np.ndarray,
) -> tuple[np.ndarray, np.ndarray]:
    """Join ideographs, in place and from the left, into the longest words that have one of these sorted keys."""
    count = 0
    for document in range(len(documents) - 1):
        t, limit = documents[document], documents[document + 1]
        while t < limit:
            start, last, state = starts[t], t, SEED
            for i in range(min(LONGEST_WORD, limit - t)):
                if ends[t + i] != start + i + 1 or kind(points[start + i]) != IDEOGRAPH:
                    break
                state = step(state, points[start + i])
                key = mix(state, 0)
                if keys[min(np.searchsorted(keys, key), len(keys) - 1)] == key:
                    last = t + i
            starts[count], ends[count] = start, ends[last]
            count, t = count + 1, last + 1
    return starts[:count], ends[:count]
