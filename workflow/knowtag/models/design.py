"""Features as the matrices that engines train on."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from knowtag.compiled.hashing import number
from knowtag.compiled.jit import kernel
from knowtag.compiled.lookup import Lookup
from knowtag.compiled.simd import LANES, load, prefetch, splat, store
from knowtag.models.blocks import Block, Examples, taps
from knowtag.models.labels import Labels
from knowtag.models.linear import DevChoices, LinearModel, Standardiser
from knowtag.models.sums import weighted_sum
from knowtag.text.words import offsets

_ROWS_AT_ONCE = 8192


@kernel
def sum_weights(
    bounds: np.ndarray, rows: np.ndarray, real: np.ndarray, weights: np.ndarray, scale: np.float32, scores: np.ndarray
) -> None:
    """Give each token the weights of its rows, times `scale`, and the weighted sum of its real values."""
    last = weights.shape[1] - LANES
    for t in range(len(real)):
        start, end = np.uint64(bounds[t]), np.uint64(bounds[t + 1])
        for i in range(end, np.uint64(bounds[min(t + 2, len(real))])):
            prefetch(weights, rows[i], 0)
            prefetch(weights, rows[i], 2 * LANES)
        # Three vectors are summed side by side. Past the end of a row, its last vector is simply made again.
        for first in range(0, weights.shape[1], 3 * LANES):
            second, third = min(first + LANES, last), min(first + 2 * LANES, last)
            one = two = three = splat(np.float32(0))
            for i in range(start, end):
                row = np.uint32(rows[i])
                one = one + load(weights, row, first)
                two = two + load(weights, row, second)
                three = three + load(weights, row, third)
            store(scores, t, first, one)
            store(scores, t, second, two)
            store(scores, t, third, three)
        for lane in range(0, weights.shape[1], LANES):
            store(scores, t, lane, load(scores, t, lane) * splat(scale) + weighted_sum(real, t, weights, 1, lane))


class Design(NamedTuple):
    """Token `t` has the weight rows `rows[bounds[t]:bounds[t + 1]]`, and the value `real[t, c]` for row `c + 1`.

    `sentences` are token offsets, `first` marks each sentence's first token, and `gold` has each token's label.
    """

    bounds: np.ndarray
    rows: np.ndarray
    real: np.ndarray
    sentences: np.ndarray
    first: np.ndarray
    gold: np.ndarray

    def only(self, kept: np.ndarray) -> "Design":
        """The tokens that a mask keeps. Other sentences stay, empty."""
        counts = np.diff(self.bounds)
        rows, sentences = self.rows[np.repeat(kept, counts)], offsets(kept)[self.sentences]
        return Design(offsets(counts[kept]), rows, self.real[kept], sentences, self.first[kept], self.gold[kept])

    def scores(self, weights: np.ndarray) -> np.ndarray:
        """Each token's score for each label, under these feature weights."""
        scores = np.empty((len(self.gold), weights.shape[1]), np.float32)
        sum_weights(self.bounds, self.rows, self.real, weights, np.float32(1), scores)
        return scores


class Weights(NamedTuple):
    """What an engine finds: a padded row of label weights for each row of the design, and the transitions.

    `transitions[i, j]` is the weight of label j after label i, and the last index is the sentence's edge.
    `local` says that each step is normalised by itself, as in an MEMM. An engine leaves `choices` unset.
    """

    features: np.ndarray
    transitions: np.ndarray
    local: bool = False
    choices: DevChoices | None = None


@kernel
def _expand(found: np.ndarray, seen: np.ndarray, sentences: np.ndarray, cursors: np.ndarray, rows: np.ndarray) -> None:
    """Append a block's rows to each token's at `cursors`. With no room in `rows`, only count them."""
    for sentence in range(len(sentences) - 1):
        start, end = sentences[sentence], sentences[sentence + 1]
        for t in range(start, end):
            at = cursors[t]
            for tap in range(len(seen)):
                source = t + seen[tap, 0]
                if start <= source < end:
                    for column in range(found.shape[1]):
                        if found[source, column]:
                            if len(rows):
                                rows[at] = found[source, column] + seen[tap, 1]
                            at += 1
            cursors[t] = at


class Vocabulary:
    """A run of weight rows for every feature value in the training text.

    Row 0 is empty. The real-valued columns have the next rows, and the categorical values follow.
    A feature that says nothing of any training token gets no row, so it cannot change what is learnt.
    """

    def __init__(self, blocks: Sequence[Block], groups: Sequence[Sequence[str]] = ()) -> None:
        real = [block for block in blocks if block.real and block.values.any()]
        categorical = [block.without_unknown() for block in blocks if not block.real]
        self.standardisers = {block.name: Standardiser.of(block.values) for block in real if block.dense}

        real_sizes = [block.values.shape[1] * len(block.window) for block in real]
        real_bounds = 1 + offsets(real_sizes)
        self.real_rows = {block.name: int(row) for block, row in zip(real, real_bounds, strict=False)}
        self.real_count = int(real_bounds[-1]) - 1

        keys = [found[number(found)[1]] for _, found in (block.present for block in categorical)]
        slots = np.array([len(block.window) for block in categorical], np.int64)
        counts = np.array(list(map(len, keys)), np.int64)
        self.keys = np.concatenate([np.zeros(0, np.uint64), *keys])
        self.bounds = real_bounds[-1] + offsets(np.repeat(slots, counts))
        self.rows = Lookup.of(self.keys, self.bounds[:-1])

        ordered, row_counts = [*real, *categorical], [1, *real_sizes, *(slots * counts)]
        bits = [sum(1 << bit for bit, group in enumerate(groups) if block.feature in group) for block in ordered]
        self.groups = np.repeat(np.array([0, *bits], np.uint8), row_counts)
        """For each row, a bit for each dropout group that its feature is in."""
        self.is_dense = np.repeat([False, *(block.dense for block in ordered)], row_counts)

    def __len__(self) -> int:
        return int(self.bounds[-1])

    def _real_values(self, examples: Examples) -> np.ndarray:
        real = np.zeros((len(examples.batch), self.real_count), np.float32)
        for block in (block for block in examples.blocks if block.name in self.real_rows):
            first, standardise = self.real_rows[block.name] - 1, self.standardisers.get(block.name, np.asarray)
            if block.dense and block.is_plain:
                # An encoder's vectors are too large to be standardised all at once.
                for start in range(0, len(real), _ROWS_AT_ONCE):
                    rows = slice(start, start + _ROWS_AT_ONCE)
                    real[rows, first : first + block.values.shape[1]] = standardise(block.values[rows])
            else:
                block.with_values(standardise(block.values)).add_through_window(examples.batch, real, first)
        return real

    def design(self, examples: Examples) -> Design:
        batch, categorical = examples.batch, []
        for block in (block for block in examples.blocks if not block.real):
            found = self.rows.get(block.keys())
            categorical.append((found[batch.codes] if block.per_word else found, taps(block.window)))
        counts = np.zeros(len(batch), np.int64)
        for found, seen in categorical:
            _expand(found, seen, batch.sentences, counts, np.zeros(0, np.int32))
        bounds = offsets(counts)
        rows, cursors = np.empty(bounds[-1], np.int32), bounds[:-1].copy()
        for found, seen in categorical:
            _expand(found, seen, batch.sentences, cursors, rows)
        real = self._real_values(examples)
        return Design(bounds, rows, real, batch.sentences, batch.first, examples.gold.astype(np.int32))

    def linear_model(self, labels: Labels, weights: Weights) -> LinearModel:
        """A model of these weights, without the features whose weights are all zero."""
        used = np.logical_or.reduceat(np.append(weights.features.any(axis=1), False), self.bounds)[:-1]
        sizes = np.diff(self.bounds)
        kept = np.concatenate([np.ones(self.bounds[0], np.bool_), np.repeat(used, sizes)])
        rows = Lookup.of(self.keys[used], self.bounds[0] + offsets(sizes[used])[:-1])
        transitions = weights.transitions.astype(np.float32)
        parts = (labels, rows, self.real_rows, weights.features[kept], transitions, weights.local, self.standardisers)
        return LinearModel(*parts, choices=weights.choices)


@dataclass
class Problem:
    """What an engine is given. It learns from the training sentences whose numbers are in `sentences`.

    `choices` stand in for the dev text, where an earlier training has already made them.
    """

    labels: Labels
    vocabulary: Vocabulary
    examples: Examples
    train: Design
    dev: Design | None
    sentences: np.ndarray
    choices: DevChoices | None = None

    @classmethod
    def of(cls, train: Examples, dev: Examples | None, labels: Labels, choices: DevChoices | None = None) -> "Problem":
        vocabulary = Vocabulary(train.blocks, train.groups)
        held_out = vocabulary.design(dev) if dev is not None and len(dev.batch) and not choices else None
        sentences = np.flatnonzero(np.diff(train.batch.sentences))
        return cls(labels, vocabulary, train, vocabulary.design(train), held_out, sentences, choices)
