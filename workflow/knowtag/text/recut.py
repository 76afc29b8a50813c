"""Joining and cutting the tokenizer's tokens, where a corpus's conventions differ from its own."""

from typing import NamedTuple

import numpy as np

from knowtag.compiled.jit import kernel
from knowtag.text.characters import DIGIT, LETTER, MARK, SPACE, UPPER, kind, plain
from knowtag.text.unspaced import starts_cluster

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
) -> int:
    """Join pairs of tokens in place, and count those left. In any corpus, "+4", ".5" and a list's "1." are whole."""
    count = 0
    for document in range(len(documents) - 1):
        t, limit = documents[document], documents[document + 1]
        while t < limit:
            start, end = starts[t], ends[t]
            if end - start <= 2 and t + 1 < limit and starts[t + 1] == end:
                first, after, opens = points[start], points[end], t == documents[document]
                spaced, before_digit = opens or start > ends[count - 1], kind(after) == DIGIT
                last = _COLON if opens or points[start - 1] == _NEWLINE else points[ends[count - 1] - 1]
                listed = spaced & ((kind(last) == DIGIT) | (last == _BRACKET) | (last == _COLON))
                number = (kind(first) == DIGIT) & (kind(points[end - 1]) == DIGIT)
                ordinal = number & (after == _STOP) & (ends[t + 1] == end + 1) & (ordinals | listed)
                handle = handles & ((first == _AT) | (first == _HASH)) & (kind(after) >= DIGIT)
                signed = spaced & before_digit & (end - start == 1) & ((first == _PLUS) | (first == _STOP))
                currency = dollars & (after == _DOLLAR) & (kind(first) == UPPER)
                t += ordinal | handle | signed | currency
            starts[count], ends[count] = start, ends[t]
            count, t = count + 1, t + 1
    return count


class Cuts(NamedTuple):
    """Where tokens are cut further. `Splitter` describes each."""

    characters: bool
    clusters: bool
    elisions: bool
    suffixes: bool
    apostrophes: bool
    hyphens: bool


def cut(points: np.ndarray, starts: np.ndarray, ends: np.ndarray, cuts: Cuts) -> tuple[np.ndarray, np.ndarray]:
    """The starts and ends of the tokens' pieces."""
    new_starts, new_ends = np.empty(len(points), np.int64), np.empty(len(points), np.int64)
    count = _cut(points, starts, ends, cuts, new_starts, new_ends)
    return new_starts[:count], new_ends[:count]


@kernel
def _cut(
    points: np.ndarray, starts: np.ndarray, ends: np.ndarray, cuts: Cuts, new_starts: np.ndarray, new_ends: np.ndarray
) -> int:
    count = 0
    for t in range(len(starts)):
        start, end = starts[t], ends[t]
        for i in range(start + 1, end):
            before, here, done = plain(points[i - 1]), plain(points[i]), i - start
            # In "O'Brien" a capital follows the apostrophe of a single letter, and that is no suffix.
            suffix = here == _APOSTROPHE and i + 1 < end and (done > 1 or kind(points[i + 1]) != UPPER)
            if (
                (cuts.characters and kind(here) not in (MARK, SPACE))
                or (cuts.clusters and starts_cluster(points, starts[t], i, end))
                or (cuts.elisions and before == _APOSTROPHE and 2 <= done <= 3 and end - i > 1)
                or (cuts.suffixes and suffix)
                or (cuts.apostrophes and _APOSTROPHE in (before, here))
                or (cuts.hyphens and here == _HYPHEN and kind(before) >= LETTER)
                or (cuts.hyphens and before == _HYPHEN and done == 1 and here != _HYPHEN)
            ):
                new_starts[count], new_ends[count] = start, i
                count, start = count + 1, i
        new_starts[count], new_ends[count] = start, end
        count += 1
    return count
