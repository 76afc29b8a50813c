"""What a segmenter sees of each unit: its neighbours, and the dictionary words that it may be part of."""

import numpy as np

from knowtag.compiled.hashing import ABSENT, mix
from knowtag.compiled.jit import helper, kernel
from knowtag.compiled.phrases import LENGTH_SHIFT, POSITION_BITS, PhraseTable, cap_span, cover_span
from knowtag.models.blocks import Block, around
from knowtag.text.batch import Batch
from knowtag.text.spelling import shapes
from knowtag.text.words import Words

TAG_BITS = 10
"""A dictionary's payload is a word's strength, and below it this many bits for its tag."""
_TAG_IN_CELL = np.uint64(2 ** (POSITION_BITS + TAG_BITS) - 2**POSITION_BITS)
_STRENGTH_IN_CELL = np.uint64(2**LENGTH_SHIFT - 2 ** (POSITION_BITS + TAG_BITS))
_BOTH = ((-1, -1), (0, 0))
"""The window in which both units of a pair see what is said of it."""
_ONE_AROUND, _TWO_AROUND = around(1), around(2)
_PAIRS_AROUND = ((-2, -2), *_ONE_AROUND)
_LONGEST_LENGTH_TOLD = 4


@helper
def _at(values: np.ndarray, t: int, start: int, end: int) -> np.uint64:
    """The value of unit `t`, if that is in the sentence `start:end`."""
    return values[t] if start <= t < end else ABSENT


@kernel
def _fill_spelling(
    keys: np.ndarray, unit_shapes: np.ndarray, sentences: np.ndarray, pairs: np.ndarray, clauses: np.ndarray
) -> None:
    for sentence in range(len(sentences) - 1):
        start, end = sentences[sentence], sentences[sentence + 1]
        for t in range(start, end):
            following = _at(keys, t + 1, start, end)
            pairs[t, 0], pairs[t, 1] = mix(keys[t], following), keys[t] == following
            further = beside = mix(_at(unit_shapes, t - 1, start, end), _at(unit_shapes, t + 1, start, end))
            for offset in (-2, 2, 3):
                further = mix(further, _at(unit_shapes, t + offset, start, end))
            clauses[t, 0], clauses[t, 1] = mix(keys[t], beside), further


def word_blocks(units: Words) -> list[Block]:
    return [
        Block("word", units.keys, _TWO_AROUND, per_word=True),
        Block("shape", shapes(units, 1), _TWO_AROUND, per_word=True),
    ]


def spelling(batch: Batch) -> list[Block]:
    """Shapes tell a unit how far it is from punctuation, which in a short clause says much about its role."""
    pairs, clauses = np.empty((len(batch.codes), 2), np.uint64), np.empty((len(batch.codes), 2), np.uint64)
    _fill_spelling(batch.keys, batch.shapes, batch.sentences, pairs, clauses)
    return [Block("pair", pairs, _BOTH), Block("clause", clauses)]


@kernel
def _fill_matches(
    keys: np.ndarray,
    sentences: np.ndarray,
    starts: np.ndarray,
    ends: np.ndarray,
    payloads: np.ndarray,
    columns: np.ndarray,
) -> None:
    """`columns` has two columns for each block of `matches`, in their order."""
    single, double, longer, beside, apart = columns[0], columns[1], columns[2], columns[3], columns[4]
    for match in range(len(starts)):
        start, length = starts[match], ends[match] - starts[match]
        cover_span(longer, 0, start, ends[match], payloads[match])
        if length <= 2:
            columns[length - 1, start, 0] = (payloads[match] >> TAG_BITS) + 1
            columns[length - 1, start, 1] = payloads[match] % 2**TAG_BITS
    for match in range(len(starts)):
        cap_span(longer, 0, starts[match], ends[match], _LONGEST_LENGTH_TOLD)
    strengths, tags = single[:, 0], single[:, 1]
    for sentence in range(len(sentences) - 1):
        start, end = sentences[sentence], sentences[sentence + 1]
        for t in range(start, end):
            cell = longer[t, 0] if longer[t, 0] >> np.uint64(LENGTH_SHIFT) > 2 else ABSENT
            longer[t, 0], longer[t, 1] = cell & ~_TAG_IN_CELL, cell & ~_STRENGTH_IN_CELL
            next_tag = _at(tags, t + 1, start, end)
            beside[t, 0], beside[t, 1] = mix(keys[t], next_tag), mix(keys[t], _at(tags, t - 1, start, end))
            rivals = mix(mix(double[t, 0], strengths[t]), _at(strengths, t + 1, start, end))
            apart[t, 0], apart[t, 1] = mix(tags[t], next_tag), rivals


def matches(name: str, dictionary: PhraseTable, batch: Batch) -> list[Block]:
    """The strength and tag of each unit as a word, of the pair that it starts, and of the longest word over it."""
    starts, ends, _, payloads = dictionary.find(batch.keys, batch.edges)
    columns = np.zeros((5, len(batch.codes), 2), np.uint64)
    _fill_matches(batch.keys, batch.sentences, starts, ends, payloads, columns)
    single, double, longer, beside, apart = columns[0], columns[1], columns[2], columns[3], columns[4]
    return [
        Block(f"{name}.single", single, _ONE_AROUND),
        Block(f"{name}.pair", double, _PAIRS_AROUND),
        Block(f"{name}.longer", longer),
        Block(f"{name}.beside", beside),
        Block(f"{name}.apart", apart, _BOTH),
    ]
