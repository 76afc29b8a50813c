"""A: the features that need no knowledge."""

import numpy as np

from knowtag.compiled.jit import kernel
from knowtag.models.blocks import Block, around
from knowtag.text.batch import Batch
from knowtag.text.spelling import affixes, shapes
from knowtag.text.words import Words

_REACH = 4


@kernel
def _mark_repeats(codes: np.ndarray, sentences: np.ndarray, flags: np.ndarray) -> None:
    """Mark whether the same word stands within reach to the left, and to the right."""
    for sentence in range(len(sentences) - 1):
        for t in range(sentences[sentence], sentences[sentence + 1]):
            for before in range(max(sentences[sentence], t - _REACH), t):
                if codes[before] == codes[t]:
                    flags[t, 0] = flags[before, 1] = 1


def word_blocks(words: Words) -> list[Block]:
    return [
        Block("word", words.keys, around(2), per_word=True),
        Block("shape", shapes(words), around(2), per_word=True),
        Block("affixes", affixes(words, 3, 4, -1, -2, -3, -4), per_word=True),
        Block("presence.bag", words.keys, ((-_REACH, -1), (1, _REACH)), per_word=True),
    ]


def context_blocks(batch: Batch) -> list[Block]:
    repeats = np.zeros((len(batch), 2), np.uint64)
    _mark_repeats(batch.codes, batch.sentences, repeats)
    return [
        Block("pos", batch.pos_keys, around(2)),
        Block("presence.repeats", repeats),
        Block("sentence_start", batch.first + np.uint64(1)),
    ]
