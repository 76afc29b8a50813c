"""A trained model: weights for features and for transitions. Every engine makes one of these."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import numpy as np

from knowtag import store as storage
from knowtag.jit import kernel
from knowtag.lookup import Lookup
from knowtag.models.blocks import Block, Slot, Window, taps
from knowtag.models.labels import Labels
from knowtag.models.lattice import Lattice
from knowtag.models.simd import LANES, load, padded, splat, store
from knowtag.text.batch import Batch


@kernel
def _fold(rows: np.ndarray, weights: np.ndarray, slots: np.ndarray, stride: int, folded: np.ndarray) -> None:
    for word in range(len(rows)):
        for column in range(rows.shape[1]):
            row = rows[word, column]
            if row:
                for slot in range(len(slots)):
                    at = word * stride + slots[slot]
                    for lane in range(0, weights.shape[1], LANES):
                        store(folded, at, lane, load(folded, at, lane) + load(weights, row + slot, lane))


@kernel
def _fold_real(values: np.ndarray, weights: np.ndarray, slots: np.ndarray, stride: int, folded: np.ndarray) -> None:
    columns = values.shape[1]
    for word in range(len(values)):
        for slot in range(len(slots)):
            at = word * stride + slots[slot]
            for lane in range(0, weights.shape[1], LANES):
                total = load(folded, at, lane)
                for column in range(columns):
                    total = total + splat(values[word, column]) * load(weights, slot * columns + column, lane)
                store(folded, at, lane, total)


@kernel
def _gather(rows: np.ndarray, weights: np.ndarray, seen: np.ndarray, sentences: np.ndarray, scores: np.ndarray) -> None:
    for sentence in range(len(sentences) - 1):
        start, end = sentences[sentence], sentences[sentence + 1]
        for source in range(start, end):
            for column in range(rows.shape[1]):
                row = rows[source, column]
                if row:
                    for tap in range(len(seen)):
                        t = source - seen[tap, 0]
                        if start <= t < end:
                            for lane in range(0, weights.shape[1], LANES):
                                store(scores, t, lane, load(scores, t, lane) + load(weights, row + seen[tap, 1], lane))


@cache
def _slot_numbers(window: Window, slots: tuple[Slot, ...]) -> np.ndarray:
    return np.array([slots.index(slot) + 1 for slot in window])


@dataclass
class Labeller:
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
            if block.per_word:
                into = (_slot_numbers(block.window, slots), len(slots), folded)
                if block.real:
                    _fold_real(block.values, self.weights[self.real_rows[block.name] :], *into)
                else:
                    _fold(block.rows(self.rows), self.weights, *into)
            elif block.real:
                (_,) = block.window  # Real values of a token have no window.
                _fold_real(block.values, self.weights[self.real_rows[block.name] :], np.zeros(1, int), 1, scores)
            else:
                _gather(block.rows(self.rows), self.weights, taps(block.window), batch.sentences, scores)
        if slots:
            _gather(
                batch.codes[:, None] * np.int32(len(slots)) + np.int32(1), folded, taps(slots), batch.sentences, scores
            )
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
        weights = self.weights[:, : len(self.labels)]
        with np.errstate(over="ignore"):
            halved = weights.astype(np.float16)
        meta = {"labels": self.labels.names, "spans": self.labels.spans, "local": self.local, "real": self.real_rows}
        arrays = {"keys": self.rows.keys, "rows": self.rows.values, "transitions": self.transitions}
        storage.write(path, "labeller", meta, arrays | {"weights": halved if (halved == weights).all() else weights})

    @classmethod
    def load(cls, path: Path) -> "Labeller":
        meta, arrays = storage.read(path, "labeller")
        labels = Labels(tuple(meta["labels"]), meta["spans"])
        weights = np.zeros((len(arrays["weights"]), padded(len(labels))), np.float32)
        weights[:, : len(labels)] = arrays["weights"]
        rows = Lookup(arrays["keys"], arrays["rows"])
        return cls(labels, rows, meta["real"], weights, arrays["transitions"], meta["local"])
