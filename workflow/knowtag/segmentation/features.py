"""What a segmenter sees of each unit: its neighbours, and the dictionary words that it may be part of."""

from functools import reduce

import numpy as np

from knowtag.compiled.hashing import pair
from knowtag.compiled.phrases import LENGTH_SHIFT, POSITION_BITS, PhraseTable, cover
from knowtag.models.blocks import Block, around, shifted
from knowtag.text.batch import Batch
from knowtag.text.spelling import shapes

TAG_BITS = 10
"""A dictionary's payload is a word's strength, and below it this many bits for its tag."""
_TAG_IN_CELL = np.uint64(2 ** (POSITION_BITS + TAG_BITS) - 2**POSITION_BITS)
_STRENGTH_IN_CELL = np.uint64(2**LENGTH_SHIFT - 2 ** (POSITION_BITS + TAG_BITS))
_BOTH = ((-1, -1), (0, 0))
"""The window in which both units of a pair see what is said of it."""


def _joined(*columns: np.ndarray) -> np.ndarray:
    return reduce(pair, columns)


def spelling(batch: Batch) -> list[Block]:
    """Shapes tell a unit how far it is from punctuation, which in a short clause says much about its role."""
    keys, word_shapes = batch.words.keys[batch.codes], shapes(batch.words, 1)
    after, shape = shifted(keys, batch, 1), word_shapes[batch.codes]
    beside = _joined(*(shifted(shape, batch, offset) for offset in (-1, 1)))
    further = _joined(beside, *(shifted(shape, batch, offset) for offset in (-2, 2, 3)))
    return [
        Block("word", batch.words.keys, around(2), per_word=True),
        Block("shape", word_shapes, around(2), per_word=True),
        Block("pair", np.column_stack([pair(keys, after), keys == after]), _BOTH),
        Block("clause", np.column_stack([pair(keys, beside), further])),
    ]


def matches(name: str, dictionary: PhraseTable, batch: Batch) -> list[Block]:
    """The strength and tag of each unit as a word, of the pair that it starts, and of the longest word over it."""
    keys = batch.words.keys[batch.codes]
    found = dictionary.find(keys, batch.sentences)
    payloads, lengths = dictionary.payloads(found), found.ends - found.starts
    short, long = lengths <= 2, lengths > 2
    single, double = starting = np.zeros((2, len(batch), 2), np.uint64)
    at, kept = (lengths[short] - 1, found.starts[short]), payloads[short]
    starting[*at, 0], starting[*at, 1] = (kept >> TAG_BITS) + 1, kept % 2**TAG_BITS
    starts, ends = found.starts[long], found.ends[long]
    longest = cover(starts, ends, np.zeros_like(starts), payloads[long], len(batch), 1, cap=4)
    strength, tag = single.T
    next_tag = shifted(tag, batch, 1)
    rivals = _joined(double[:, 0], strength, shifted(strength, batch, 1))
    return [
        Block(f"{name}.single", single, around(1)),
        Block(f"{name}.pair", double, ((-2, -2), *around(1))),
        Block(f"{name}.longer", np.column_stack([longest & ~_TAG_IN_CELL, longest & ~_STRENGTH_IN_CELL])),
        Block(f"{name}.beside", np.column_stack([pair(keys, next_tag), pair(keys, shifted(tag, batch, -1))])),
        Block(f"{name}.apart", np.column_stack([pair(tag, next_tag), rivals]), _BOTH),
    ]
