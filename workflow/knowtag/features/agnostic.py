"""A: the features that need no knowledge."""

import numpy as np

from knowtag.compiled.jit import kernel
from knowtag.models.blocks import Block, around
from knowtag.text.batch import Batch
from knowtag.text.spelling import affixes, shapes

_REACH = 4


@kernel
def _repeats(keys: np.ndarray, sentences: np.ndarray) -> np.ndarray:
    """Whether the same word stands within reach to the left, and to the right."""
    flags = np.zeros((len(keys), 2), np.uint64)
    for sentence in range(len(sentences) - 1):
        for t in range(sentences[sentence], sentences[sentence + 1]):
            for before in range(max(sentences[sentence], t - _REACH), t):
                if keys[before] == keys[t]:
                    flags[t, 0] = flags[before, 1] = 1
    return flags


def blocks(batch: Batch) -> list[Block]:
    words = batch.words
    return [
        Block("word", words.keys, around(2), per_word=True),
        Block("shape", shapes(words), around(2), per_word=True),
        Block("pos", batch.pos_keys, around(2)),
        Block("affixes", affixes(words, 3, 4, -1, -2, -3, -4), per_word=True),
        Block("presence.bag", words.keys, ((-_REACH, -1), (1, _REACH)), per_word=True),
        Block("presence.repeats", _repeats(words.keys[batch.codes], batch.sentences)),
        Block("sentence_start", batch.first + 1),
    ]
