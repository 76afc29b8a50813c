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
def _split(points: np.ndarray, cuts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    starts, ends = np.empty(len(points), np.int64), np.empty(len(points), np.int64)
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
                starts[count] = i
                count += 1
            ends[count - 1] = i + 1
        previous = current
    return starts[:count], ends[:count]


def split(points: np.ndarray, bounds: np.ndarray, words: np.ndarray | None = None) -> Units:
    """Each text is a document. Blanks part it into sentences, so no word holds one. No unit crosses any of `words`."""
    cuts = np.zeros(len(points) + 1, np.bool_)
    cuts[bounds if words is None else words] = True
    starts, ends = _split(points, cuts)
    documents = np.searchsorted(starts, bounds)
    first = np.append(True, np.append(starts[1:] != ends[:-1], True))[: len(starts) + 1]
    first[documents] = True
    return Units(Batch(*intern(points, starts, ends), np.flatnonzero(first), documents), starts, ends)
