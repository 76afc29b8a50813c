"""A trained model: weights for features and for transitions. Every engine makes one of these."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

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
                total = load(folded, at, lane)
                for column in range(columns):
                    total = total + splat(values[word, column]) * load(weights, slot * columns + column, lane)
                store(folded, at, lane, total)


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
                assert block.per_word or block.window == HERE, "a token's real values have no window"
                # A stored model may be older than a feature.
                if block.name in self.real_rows:
                    _fold_real(block.values, self.weights[self.real_rows[block.name] :], *into)
                continue
            units, keys = block.present
            if block.per_word or block.window == HERE:
                _fold(units, self.rows.get(keys), self.weights, *into)
            else:
                _scatter(units, self.rows.get(keys), self.weights, taps(block.window), batch.edges, scores)
        if slots:
            _gather(batch.codes, folded, taps(slots), batch.edges, scores)
        return scores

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
        meta = {"labels": self.labels.names, "spans": self.labels.spans, "local": self.local, "real": self.real_rows}
        arrays = {"keys": self.rows.keys, "rows": self.rows.values, "transitions": self.transitions}
        storage.write(path, "labeller", meta, arrays | {"weights": self.weights[:, : len(self.labels)]})

    @classmethod
    def load(cls, path: Path) -> "LinearModel":
        meta, arrays = storage.read(path, "labeller")
        labels = Labels(tuple(meta["labels"]), meta["spans"])
        weights = np.zeros((len(arrays["weights"]), padded(len(labels))), np.float32)
        weights[:, : len(labels)] = arrays["weights"]
        rows = Lookup(arrays["keys"], arrays["rows"])
        return cls(labels, rows, meta["real"], weights, arrays["transitions"], meta["local"])
