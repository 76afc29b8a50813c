"""A trained model: weights for features and for transitions. Every engine makes one of these."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from knowtag.compiled.jit import helper, kernel
from knowtag.compiled.lookup import Lookup
from knowtag.compiled.simd import LANES, load, padded, prefetch, splat, store
from knowtag.io import store as storage
from knowtag.models.blocks import HERE, Block, Slot, Window, taps
from knowtag.models.labels import Labels
from knowtag.models.lattice import Lattice
from knowtag.text.batch import Batch

_OWN_ROW = np.zeros(1, np.int64)
_AHEAD, _CACHE_LINE = 6, 16
"""Weights are fetched this many features before they are needed, this many floats at a time."""


_ROWS_AT_ONCE = 4096
_FURTHEST = 100
"""A dense value counts as no more than this many standard deviations from the mean."""


class Standardiser(NamedTuple):
    """What gives the columns of a dense block a mean of 0 and a standard deviation of 1 on the training text."""

    means: np.ndarray
    factors: np.ndarray

    @classmethod
    def of(cls, values: np.ndarray) -> "Standardiser":
        parts = [values[start : start + _ROWS_AT_ONCE] for start in range(0, len(values), _ROWS_AT_ONCE)]
        means = np.sum([part.sum(axis=0, dtype=float) for part in parts], axis=0) / len(values)
        deviations = np.sqrt(np.sum([np.square(part - means).sum(axis=0) for part in parts], axis=0) / len(values))
        varies = deviations > 1e-6 * np.abs(means) + 1e-30
        factors = np.divide(1, deviations, out=np.zeros_like(means), where=varies)
        return cls(means.astype(np.float32), factors.astype(np.float32))

    def __call__(self, values: np.ndarray) -> np.ndarray:
        return np.clip((values - self.means) * self.factors, -_FURTHEST, _FURTHEST)


@helper
def weighted_sum(values: np.ndarray, row: int, weights: np.ndarray, first: int, lane: int) -> Any:
    """The sum of the weight rows from `first` on, each times its column of `values[row]`, at one lane.

    There are four partial sums, so that no addition has to wait for the one before it.
    """
    columns = np.uint64(values.shape[1])
    one = two = three = four = splat(np.float32(0))
    for quad in range(columns >> np.uint64(2)):
        column = np.uint64(4) * np.uint64(quad)
        at = np.int64(column) + first
        one = one + splat(values[row, column]) * load(weights, at, lane)
        two = two + splat(values[row, column + np.uint64(1)]) * load(weights, at + 1, lane)
        three = three + splat(values[row, column + np.uint64(2)]) * load(weights, at + 2, lane)
        four = four + splat(values[row, column + np.uint64(3)]) * load(weights, at + 3, lane)
    for rest in range(columns & ~np.uint64(3), columns):
        one = one + splat(values[row, rest]) * load(weights, np.int64(rest) + first, lane)
    return (one + two) + (three + four)


@helper
def _fetch(weights: np.ndarray, rows: np.ndarray, i: int, slots: int) -> None:
    for lane in range(0, slots * weights.shape[1] + _CACHE_LINE - 1, _CACHE_LINE):
        prefetch(weights, rows[min(i + _AHEAD, len(rows) - 1)], lane)


@kernel
def _fold(
    words: np.ndarray, rows: np.ndarray, weights: np.ndarray, slots: np.ndarray, stride: int, folded: np.ndarray
) -> None:
    for i in range(len(rows)):
        _fetch(weights, rows, i, len(slots))
        if rows[i]:
            for lane in range(0, weights.shape[1], LANES):
                for slot in range(len(slots)):
                    at = words[i] * stride + slots[slot]
                    store(folded, at, lane, load(folded, at, lane) + load(weights, rows[i] + slot, lane))


@kernel
def _fold_real(values: np.ndarray, weights: np.ndarray, slots: np.ndarray, stride: int, folded: np.ndarray) -> None:
    columns = values.shape[1]
    for word in range(len(values)):
        filled = 0
        for column in range(columns):
            filled += values[word, column] != 0
        for slot in range(len(slots) if filled else 0):
            at = word * stride + slots[slot]
            for lane in range(0, weights.shape[1], LANES):
                total = weighted_sum(values, word, weights, slot * columns, lane)
                store(folded, at, lane, load(folded, at, lane) + total)


@kernel
def _scatter(
    tokens: np.ndarray, rows: np.ndarray, weights: np.ndarray, seen: np.ndarray, edges: np.ndarray, scores: np.ndarray
) -> None:
    """Add the weights of tokens' features to each token whose window holds them."""
    for i in range(len(rows)):
        _fetch(weights, rows, i, seen[-1, 1] + 1)
        if rows[i]:
            start, end = edges[tokens[i], 0], edges[tokens[i], 1]
            for tap in range(len(seen)):
                t = tokens[i] - seen[tap, 0]
                if start <= t < end:
                    for lane in range(0, weights.shape[1], LANES):
                        store(scores, t, lane, load(scores, t, lane) + load(weights, rows[i] + seen[tap, 1], lane))


@kernel
def _gather(codes: np.ndarray, folded: np.ndarray, seen: np.ndarray, edges: np.ndarray, scores: np.ndarray) -> None:
    """Add to each token the folded rows of the words in its window. Row 0 stands for all beyond the sentence."""
    stride, rows = seen[-1, 1] + 1, np.empty(len(seen), np.int64)
    for t in range(len(codes)):
        for lane in range(0, stride * folded.shape[1], _CACHE_LINE):
            prefetch(folded, codes[min(t + 2 * _AHEAD, len(codes) - 1)] * stride + 1, lane)
        for tap in range(len(seen)):
            source = t + seen[tap, 0]
            inside = (edges[t, 0] <= source) & (source < edges[t, 1])
            rows[tap] = (codes[np.uint64(source * inside)] * stride + seen[tap, 1] + 1) * inside
        for lane in range(0, folded.shape[1], LANES):
            total = load(scores, t, lane)
            for tap in range(len(seen)):
                total = total + load(folded, rows[tap], lane)
            store(scores, t, lane, total)


@cache
def _slot_numbers(window: Window, slots: tuple[Slot, ...]) -> np.ndarray:
    return np.array([slots.index(slot) + 1 for slot in window])


@dataclass
class LinearModel:
    """`rows` maps a feature's key to the first of its rows in `weights`, one for each slot of its window.

    `real_rows` does the same, by name, for blocks of real values. Row 0 is empty. `local` marks an MEMM.
    """

    labels: Labels
    rows: Lookup
    real_rows: dict[str, int]
    weights: np.ndarray
    transitions: np.ndarray
    local: bool = False
    standardisers: dict[str, Standardiser] = field(default_factory=dict)
    stored_at: Path | None = None
    """Where the model was loaded from. Saving it again shares those files."""

    @cached_property
    def lattice(self) -> Lattice:
        return Lattice(self.transitions, self.labels.legal)

    def linear_scores(self, batch: Batch, blocks: Sequence[Block]) -> np.ndarray:
        """The sum of the weights of each token's features.

        All that depends on the word alone is first folded into one row for each distinct word and slot.
        """
        width = self.weights.shape[1]
        slots = tuple(dict.fromkeys(slot for block in blocks if block.per_word for slot in block.window))
        scores = np.zeros((len(batch), width), np.float32)
        folded = np.zeros((len(batch.words) * len(slots) + 1, width), np.float32)
        for block in blocks:
            into = (_slot_numbers(block.window, slots), len(slots), folded) if block.per_word else (_OWN_ROW, 1, scores)
            if block.real:
                # A feature has no weights if it is newer than the model, or was all zeros in the training text.
                if block.name in self.real_rows:
                    _fold_real(self._real_values(block, batch), self.weights[self.real_rows[block.name] :], *into)
                continue
            units, keys = block.present
            if block.per_word or block.window == HERE:
                _fold(units, self.rows.get(keys), self.weights, *into)
            else:
                _scatter(units, self.rows.get(keys), self.weights, taps(block.window), batch.edges, scores)
        if slots:
            _gather(batch.codes, folded, taps(slots), batch.edges, scores)
        return scores

    def _real_values(self, block: Block, batch: Batch) -> np.ndarray:
        if block.dense:
            block = block.with_values(self.standardisers[block.name](block.values))
        return block.values if block.per_word else block.through_window(batch)

    def scores(self, batch: Batch, blocks: Sequence[Block]) -> np.ndarray:
        """What the lattice is filled with."""
        scores = self.linear_scores(batch, blocks)
        return self.lattice.normalise_locally(scores, batch.sentences) if self.local else scores

    def predict(self, batch: Batch, blocks: Sequence[Block]) -> np.ndarray:
        """Each token's label on the best path."""
        return self.lattice.best_path(self.scores(batch, blocks), batch.sentences)

    def marginals(self, batch: Batch, blocks: Sequence[Block]) -> np.ndarray:
        return self.lattice.marginals(self.scores(batch, blocks), batch.sentences)

    def save(self, path: Path) -> None:
        if self.stored_at:
            storage.share(self.stored_at, path)
            return
        meta = {"labels": self.labels.names, "spans": self.labels.spans, "local": self.local, "real": self.real_rows}
        arrays = {"keys": self.rows.keys, "rows": self.rows.values, "transitions": self.transitions}
        if self.standardisers:
            meta["dense"] = list(self.standardisers)
            arrays |= {f"dense{number}": np.stack(each) for number, each in enumerate(self.standardisers.values())}
        storage.write(path, "labeller", meta, arrays | {"weights": self.weights[:, : len(self.labels)]})

    @classmethod
    def load(cls, path: Path) -> "LinearModel":
        meta, arrays = storage.read(path, "labeller")
        labels = Labels(tuple(meta["labels"]), meta["spans"])
        weights = np.zeros((len(arrays["weights"]), padded(len(labels))), np.float32)
        weights[:, : len(labels)] = arrays["weights"]
        rows = Lookup(arrays["keys"], arrays["rows"])
        dense = {name: Standardiser(*arrays[f"dense{number}"]) for number, name in enumerate(meta.get("dense", ()))}
        return cls(labels, rows, meta["real"], weights, arrays["transitions"], meta["local"], dense, path)
