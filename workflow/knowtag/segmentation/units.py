"""The units that a segmenter labels: single characters, but a run of digits or of cased letters is one."""

from typing import NamedTuple

import numpy as np

from knowtag.compiled.jit import kernel
from knowtag.text.batch import Batch
from knowtag.text.characters import DIGIT, LOWER, MARK, SPACE, kind
from knowtag.text.words import intern


class Units(NamedTuple):
    """Token `t` of the batch is the characters `starts[t]:ends[t]` of the texts, joined."""

    batch: Batch
    starts: np.ndarray
    ends: np.ndarray


@kernel
def _split(points: np.ndarray, cuts: np.ndarray, starts: np.ndarray, ends: np.ndarray, first: np.ndarray) -> int:
    """Fill in where each unit starts and ends and whether a blank precedes it, and count the units."""
    count, previous = 0, SPACE
    for i in range(len(points)):
        current = min(int(kind(points[i])), LOWER)
        if cuts[i]:
            previous = SPACE
        if current == MARK and previous != SPACE:
            ends[count - 1] = i + 1
            continue
        if current != SPACE:
            if current != previous or current not in (DIGIT, LOWER):
                starts[count], first[count] = i, count == 0 or ends[count - 1] != i
                count += 1
            ends[count - 1] = i + 1
        previous = current
    return count


def split(points: np.ndarray, bounds: np.ndarray, words: np.ndarray | None = None) -> Units:
    """Each text is a document. Blanks part it into sentences, so no word holds one. No unit crosses any of `words`."""
    cuts = np.zeros(len(points) + 1, np.bool_)
    cuts[bounds if words is None else words] = True
    starts, ends, first = np.empty(len(points), np.int64), np.empty(len(points), np.int64), np.empty_like(cuts)
    count = _split(points, cuts, starts, ends, first)
    starts, ends, first = starts[:count], ends[:count], first[: count + 1]
    documents = starts.searchsorted(bounds)
    first[documents] = True
    return Units(Batch(*intern(points, starts, ends), first.nonzero()[0], documents), starts, ends)
