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
def _split(
    points: np.ndarray, cuts: np.ndarray, bounds: np.ndarray, offsets: np.ndarray, documents: np.ndarray
) -> tuple[int, int]:
    """Fill in where the units start and end, and where sentences and documents start. Count units and sentences."""
    starts, ends, sentences = offsets[0], offsets[1], offsets[2]
    count = sentence_count = next_cut = 0
    for text in range(len(bounds) - 1):
        documents[text], previous = count, SPACE
        for i in range(bounds[text], bounds[text + 1]):
            current, is_first = min(int(kind(points[i])), LOWER), previous == SPACE
            while cuts[next_cut] < i:
                next_cut += 1
            previous = SPACE if cuts[next_cut] == i else previous
            if current == MARK and previous != SPACE:
                ends[count - 1] = i + 1
                continue
            if current != SPACE:
                if current != previous or current not in (DIGIT, LOWER):
                    starts[count], sentences[sentence_count] = i, count
                    count, sentence_count = count + 1, sentence_count + is_first
                ends[count - 1] = i + 1
            previous = current
    documents[len(bounds) - 1] = sentences[sentence_count] = count
    return count, sentence_count


def split(points: np.ndarray, bounds: np.ndarray, words: np.ndarray | None = None) -> Units:
    """Each text is a document. Blanks part it into sentences, so no word holds one.

    No unit crosses any of `words`, which are rising offsets that end with the last of `bounds`.
    """
    offsets, documents = np.empty((3, len(points) + 1), np.int64), np.empty(len(bounds), np.int64)
    count, sentences = _split(points, bounds if words is None else words, bounds, offsets, documents)
    starts, ends = offsets[0, :count], offsets[1, :count]
    return Units(Batch(*intern(points, starts, ends), offsets[2, : sentences + 1], documents), starts, ends)
