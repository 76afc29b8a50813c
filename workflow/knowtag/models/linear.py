"""A trained linear-chain model: weights for features and for transitions. Every engine makes one of these."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np

from knowtag.compiled.lookup import Lookup
from knowtag.io import store
from knowtag.models.blocks import Block
from knowtag.models.labels import Labels
from knowtag.models.lattice import Lattice
from knowtag.models.scorer import Scorer
from knowtag.text.batch import Batch

_KIND = "labeller"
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
        standardised = values - self.means
        standardised *= self.factors
        return np.clip(standardised, -_FURTHEST, _FURTHEST, out=standardised)


class DevChoices(NamedTuple):
    """What the dev text decided for a model: the number of epochs, the bias against O, and the scale of the weights."""

    epochs: int | None = None
    outside_bias: float = 0
    scale: float = 1


@dataclass
class LinearModel:
    """`rows` maps a feature's key to the first of its rows in `weights`, one for each slot of its window.

    `real_rows` does the same, by name, for blocks of real values, whose rows come first. Row 0 is empty.
    A row has a weight for each label. `local` marks an MEMM.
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
    choices: DevChoices | None = None
    """Known only for a model that has just been trained."""

    @cached_property
    def lattice(self) -> Lattice:
        return Lattice(self.transitions, self.labels.legal)

    @cached_property
    def scorer(self) -> Scorer:
        return Scorer([self])

    @property
    def row_counts(self) -> np.ndarray:
        """How many rows each key has."""
        is_first = np.zeros(len(self.weights) + 1, np.bool_)
        is_first[self.rows.values] = is_first[-1] = True
        firsts, counts = np.flatnonzero(is_first), np.zeros(len(self.weights), np.int64)
        counts[firsts[:-1]] = np.diff(firsts)
        return counts[self.rows.values]

    @property
    def real_sizes(self) -> dict[str, int]:
        """How many rows each block of real values has."""
        bounds = [*self.real_rows.values(), int(self.rows.values.min(initial=len(self.weights)))]
        return dict(zip(self.real_rows, np.diff(bounds).tolist(), strict=True))

    def linear_scores(self, batch: Batch, blocks: Sequence[Block]) -> np.ndarray:
        """For each token and label, the sum of the weights of its features, less that sum for the first label."""
        return self.scorer.scores(self.scorer.totals(batch, blocks))

    def for_lattice(self, linear_scores: np.ndarray, batch: Batch) -> np.ndarray:
        return self.lattice.normalise_locally(linear_scores, batch.sentences) if self.local else linear_scores

    def scores(self, batch: Batch, blocks: Sequence[Block]) -> np.ndarray:
        """What the lattice is filled with."""
        return self.for_lattice(self.linear_scores(batch, blocks), batch)

    def predict(self, batch: Batch, blocks: Sequence[Block]) -> np.ndarray:
        """Each token's label on the best path."""
        return self.best_path(self.scorer.totals(batch, blocks), batch)

    def best_path(self, totals: np.ndarray, batch: Batch) -> np.ndarray:
        """The same, from the totals of the model's scorer."""
        return self.lattice.best_path(self.for_lattice(self.scorer.scores(totals), batch), batch.sentences)

    def marginals(self, batch: Batch, blocks: Sequence[Block]) -> np.ndarray:
        """The probability of each label at each token."""
        return self.lattice.marginals(self.scores(batch, blocks), batch.sentences)

    def save(self, path: Path) -> None:
        if self.stored_at:
            store.share(self.stored_at, path)
            return
        meta = {"labels": self.labels.names, "spans": self.labels.spans, "local": self.local, "real": self.real_rows}
        arrays = {"keys": self.rows.keys, "rows": self.rows.values, "transitions": self.transitions}
        if self.standardisers:
            meta["dense"] = list(self.standardisers)
            arrays |= {f"dense{number}": np.stack(each) for number, each in enumerate(self.standardisers.values())}
        store.write(path, _KIND, meta, arrays | {"weights": self.weights[:, : len(self.labels)]})

    @classmethod
    def load(cls, path: Path) -> "LinearModel":
        meta, arrays = store.read(path, _KIND)
        labels, rows = Labels(tuple(meta["labels"]), meta["spans"]), Lookup(arrays["keys"], arrays["rows"])
        dense = {name: Standardiser(*arrays[f"dense{number}"]) for number, name in enumerate(meta.get("dense", ()))}
        return cls(labels, rows, meta["real"], arrays["weights"], arrays["transitions"], meta["local"], dense, path)
