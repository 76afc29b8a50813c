"""Words in scripts that are written without spaces: Chinese, Japanese, Thai, Lao, Tibetan, Burmese and Khmer."""

import re

import numpy as np

from knowtag.compiled.hashing import SEED, mix, step
from knowtag.compiled.jit import helper, kernel
from knowtag.text.characters import DIGIT, IDEOGRAPH, LETTER, MARK, kind, plain
from knowtag.text.tokenizer import is_listed

CLUSTER_SCRIPTS = "\u0e00-\u109f\u1780-\u17ff"
"""The scripts, from Thai to Khmer, whose smallest unit is a consonant with its vowels and marks."""
CLUSTER_LETTER = re.compile(f"[{CLUSTER_SCRIPTS}]")
LONGEST_WORD = 12
"""In ideographs or clusters."""
_NEED_NEXT = tuple(map(ord, "เแโใไເແໂໃໄ\u0e31\u0eb1\u0ebb\u17d2\u1039"))
"""Vowels that are written before their consonant or need a final one, and signs that stack the next consonant."""
_NEED_PREVIOUS = tuple(map(ord, "ะาำๅະາຳ"))
_SILENCERS = tuple(map(ord, "\u0e4c\u0ecc\u103a\u17cb\u17cd"))
"""Marks which say that their consonant ends a syllable."""
_UNLISTED_COST = 2
_FULL_STOP = ord(".")


@helper
def in_cluster_script(point: int) -> bool:
    return (0xE00 <= point < 0x10A0 or 0x1780 <= point < 0x1800) and kind(point) != DIGIT


@helper
def starts_cluster(points: np.ndarray, start: int, i: int, end: int) -> bool:
    """Whether a word could start at `i`, inside the token `start:end`, by the rules of these scripts."""
    before, here = np.int64(points[i - 1]), np.int64(points[i])
    after_stop = before == _FULL_STOP and i - start > 1 and in_cluster_script(points[i - 2])
    if not (in_cluster_script(before) or in_cluster_script(here) or after_stop) or kind(here) == MARK:
        return False
    silenced = i + 1 < end and np.int64(points[i + 1]) in _SILENCERS
    return not (before in _NEED_NEXT or here in _NEED_PREVIOUS or silenced)


def join_words(
    points: np.ndarray, starts: np.ndarray, ends: np.ndarray, documents: np.ndarray, keys: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Join tokens, in place, into the fewest words that have one of these sorted keys (maximal matching).

    An ideograph that is in no such word is a word by itself. A run of such clusters is one word, often a new name.
    """
    costs, lengths = np.empty(len(starts) + 1, np.int64), np.empty(len(starts), np.int64)
    count = _join_words(points, starts, ends, documents, keys, costs, lengths)
    return starts[:count], ends[:count]


@kernel
def _join_words(
    points: np.ndarray,
    starts: np.ndarray,
    ends: np.ndarray,
    documents: np.ndarray,
    keys: np.ndarray,
    costs: np.ndarray,
    lengths: np.ndarray,
) -> int:
    """The best way to join the tokens from `t` on costs `costs[t]`, and starts with a word of `lengths[t]` tokens."""
    count = 0
    for document in range(len(documents) - 1):
        first, limit = documents[document], documents[document + 1]
        costs[limit] = 0
        for t in range(limit - 1, first - 1, -1):
            clustered = in_cluster_script(points[starts[t]]) and kind(points[starts[t]]) == LETTER
            # The length 0 stands for a cluster that starts no listed word.
            costs[t], lengths[t] = (costs[t + 1] + _UNLISTED_COST, 0) if clustered else (costs[t + 1] + 1, 1)
            if not (clustered or kind(points[starts[t]]) == IDEOGRAPH):
                continue
            state = SEED
            for last in range(t, min(t + LONGEST_WORD, limit)):
                if last > t and starts[last] != ends[last - 1]:
                    break
                for i in range(starts[last], ends[last]):
                    state = step(state, plain(points[i]))
                if costs[last + 1] + 1 <= costs[t] and is_listed(mix(state, 0), keys):
                    costs[t], lengths[t] = costs[last + 1] + 1, last + 1 - t
        t = first
        while t < limit:
            after = t + max(lengths[t], 1)
            while lengths[t] == 0 and after < limit and lengths[after] == 0 and starts[after] == ends[after - 1]:
                after += 1
            starts[count], ends[count] = starts[t], ends[after - 1]
            count, t = count + 1, after
    return count
