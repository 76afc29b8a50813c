"""Features as the matrices that engines train on."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from knowtag.compiled.hashing import number
from knowtag.compiled.jit import kernel
from knowtag.compiled.lookup import Lookup
from knowtag.models.blocks import Block, Examples, shifted, taps
from knowtag.models.labels import Labels
from knowtag.models.linear import LinearModel
from knowtag.text.words import offsets


class Design(NamedTuple):
    """Token `t` has the weight rows `rows[bounds[t]:bounds[t + 1]]`, and the value `real[t, c]` for row `c + 1`."""

    bounds: np.ndarray
    rows: np.ndarray
    real: np.ndarray
    sentences: np.ndarray
    first: np.ndarray
    gold: np.ndarray


class Weights(NamedTuple):
    """What an engine returns: a padded row of label weights for each row of the design, and the transitions."""

    features: np.ndarray
    transitions: np.ndarray
    local: bool = False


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
    """A run of weight rows for every feature value in the training text."""

    def __init__(self, blocks: Sequence[Block], groups: Sequence[Sequence[str]] = ()) -> None:
        real = [block for block in blocks if block.real]
        real_bounds = 1 + offsets([block.values.shape[1] * len(block.window) for block in real])
        self.real_rows = {block.name: int(row) for block, row in zip(real, real_bounds, strict=False)}
        self.real_count = int(real_bounds[-1]) - 1
        keys, sizes = [np.zeros(0, np.uint64)], [np.zeros(0, np.int64)]
        for block in blocks:
            if not block.real:
                _, found = block.present
                keys.append(found[number(found)[1]])
                sizes.append(np.full(len(keys[-1]), len(block.window)))
        self.keys = np.concatenate(keys)
        self.bounds = real_bounds[-1] + offsets(np.concatenate(sizes))
        self.rows = Lookup.of(self.keys, self.bounds[:-1])
        ordered = [*real, *(block for block in blocks if not block.real)]
        # A group is worth dropping only if another is complete enough to stand in for it.
        present = [group for group in groups if 2 * len({block.feature for block in blocks} & {*group}) >= len(group)]
        groups = present if len(present) > 1 else []
        bits = [sum(1 << bit for bit, group in enumerate(groups) if block.feature in group) for block in ordered]
        row_counts = np.array([1, *np.diff(real_bounds), *(size.sum() for size in sizes[1:])])
        self.groups = np.repeat(np.array([0, *bits], np.uint8), row_counts)
        """For each row, a bit for each group that its feature is in."""

    def __len__(self) -> int:
        return int(self.bounds[-1])

    def design(self, examples: Examples) -> Design:
        batch = examples.batch
        real = np.empty((len(batch), self.real_count), np.float32)
        categorical = []
        for block in examples.blocks:
            values = block.values if block.real else self.rows.get(block.keys())
            values = values[batch.codes] if block.per_word else values
            if block.real:
                for slot, (first, last) in enumerate(block.window):
                    column = self.real_rows[block.name] - 1 + slot * values.shape[1]
                    seen = sum(shifted(values, batch, offset) for offset in range(first, last + 1))
                    real[:, column : column + values.shape[1]] = seen
            else:
                categorical.append((values, taps(block.window)))
        counts = np.zeros(len(batch), np.int64)
        for found, seen in categorical:
            _expand(found, seen, batch.sentences, counts, np.zeros(0, np.int32))
        bounds = offsets(counts)
        rows, cursors = np.empty(bounds[-1], np.int32), bounds[:-1].copy()
        for found, seen in categorical:
            _expand(found, seen, batch.sentences, cursors, rows)
        return Design(bounds, rows, real, batch.sentences, batch.first, examples.gold.astype(np.int32))

    def linear_model(self, labels: Labels, weights: Weights) -> LinearModel:
        """A model of these weights, without the features whose weights are all zero."""
        used = np.logical_or.reduceat(np.append(weights.features.any(axis=1), False), self.bounds)[:-1]
        sizes = np.diff(self.bounds)
        kept = np.concatenate([np.ones(self.bounds[0], np.bool_), np.repeat(used, sizes)])
        rows = Lookup.of(self.keys[used], self.bounds[0] + offsets(sizes[used])[:-1])
        transitions = weights.transitions.astype(np.float32)
        return LinearModel(labels, rows, self.real_rows, weights.features[kept], transitions, weights.local)


@dataclass
class Problem:
    """What an engine is given. It learns from the training sentences whose numbers are in `sentences`."""

    labels: Labels
    vocabulary: Vocabulary
    examples: Examples
    train: Design
    dev: Design | None
    sentences: np.ndarray

    @classmethod
    def of(cls, train: Examples, dev: Examples | None, labels: Labels) -> "Problem":
        vocabulary = Vocabulary(train.blocks, train.groups)
        held_out = vocabulary.design(dev) if dev is not None and len(dev.batch) else None
        sentences = np.flatnonzero(np.diff(train.batch.sentences))
        return cls(labels, vocabulary, train, vocabulary.design(train), held_out, sentences)
