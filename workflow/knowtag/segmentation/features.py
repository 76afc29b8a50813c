"""What a segmenter sees of each unit: its neighbours, and the dictionary words that it may be part of."""

import numpy as np

from knowtag.features.spelling import shapes
from knowtag.models.blocks import Block, around, shifted
from knowtag.phrases import LENGTH_SHIFT, PhraseTable, capped, cover
from knowtag.text.batch import Batch
from knowtag.text.hashing import pair

TAG_BITS = 10
"""A dictionary's payload is a word's strength, and below it this many bits for its tag."""


def spelling(batch: Batch) -> list[Block]:
    keys = batch.words.keys[batch.codes]
    before, after = shifted(keys, batch, -1), shifted(keys, batch, 1)
    return [
        Block("word", batch.words.keys, around(2), per_word=True),
        Block("shape", shapes(batch.words, 1), around(2), per_word=True),
        Block("pair", pair(keys, after), ((-1, -1), (0, 0))),
        Block("doubled", keys == after, ((-1, -1), (0, 0))),
        Block("edges", 1 + (before == 0) + 2 * (after == 0)),
    ]


def matches(name: str, dictionary: PhraseTable, batch: Batch) -> list[Block]:
    """The strength and tag of each unit as a word, of the pair that it starts, and of the longest word over it."""
    found = dictionary.find(batch.words.keys[batch.codes], batch.sentences)
    payloads, lengths = dictionary.payloads(found), found.ends - found.starts
    short, long = lengths <= 2, lengths > 2
    starting = np.zeros((len(batch), 2, 2), np.uint64)
    starting[found.starts[short], lengths[short] - 1, 0] = (payloads[short] >> TAG_BITS) + 1
    starting[found.starts[short], lengths[short] - 1, 1] = payloads[short] % 2**TAG_BITS
    starts, ends = found.starts[long], found.ends[long]
    longest = capped(cover(starts, ends, np.zeros_like(starts), payloads[long], len(batch), 1), 4)
    tag_bits = np.uint64(2**TAG_BITS - 1 << 2)
    strength_bits = np.uint64(2**LENGTH_SHIFT - 1 >> TAG_BITS + 2 << TAG_BITS + 2)
    return [
        Block(f"{name}.single", starting[:, 0], around(1)),
        Block(f"{name}.pair", starting[:, 1], ((-2, -2), *around(1))),
        Block(f"{name}.longer", np.column_stack([longest & ~tag_bits, longest & ~strength_bits])),
    ]
