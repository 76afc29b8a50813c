"""What the dev text says of a model in training: how good it is, how shy, and how overconfident."""

import logging
from dataclasses import dataclass

import numpy as np

from knowtag.models.design import Design, Weights
from knowtag.models.labels import Labels
from knowtag.models.lattice import Lattice

log = logging.getLogger(__name__)

_ENOUGH = 0.9
"""A model that finds fewer mentions than this share of the number in dev is shy."""
_TOLLS = range(9)
_FACTORS = (0.25, 0.33, 0.42, 0.55, 0.75, 1)


@dataclass
class Trial:
    """`scores` are the sums of the feature weights of dev's tokens."""

    labels: Labels
    dev: Design
    scores: np.ndarray
    local: bool = False

    def _path(self, transitions: np.ndarray) -> np.ndarray:
        lattice, sentences = Lattice(transitions, self.labels.legal), self.dev.sentences
        scores = lattice.normalise_locally(self.scores, sentences) if self.local else self.scores
        return lattice.best_path(scores, sentences)

    def quality(self, transitions: np.ndarray) -> float:
        return self.labels.quality(self.dev.gold, self._path(transitions), self.dev.first)

    def _emboldened(self, transitions: np.ndarray) -> np.ndarray:
        """For a shy model, the toll on each step to O that gives the best F1.

        Training meets few new names, so where most are new a model would otherwise find hardly any.
        """
        found, wanted = (
            len(self.labels.scheme.mentions(path, self.dev.first)) for path in (self._path(transitions), self.dev.gold)
        )
        if found >= _ENOUGH * wanted:
            return transitions
        outside = np.array([*self.labels.names, ""]) == "O"
        qualities = np.pad([self.quality(transitions - toll * outside) for toll in _TOLLS], 1, "edge")
        # The middle of a plateau holds on other text better than a chance peak.
        toll = _TOLLS[np.convolve(qualities, [1, 2, 1], "valid").argmax()]
        log.info("found %d mentions for the %d of dev: toll on O %s", found, wanted, toll)
        return transitions - toll * outside

    def _calibration(self, transitions: np.ndarray) -> float:
        """The factor on all weights that makes dev likeliest. Without it the margin feigns certainty."""
        dev = self.dev
        before = np.where(dev.first, len(self.labels), np.roll(dev.gold, 1))
        gold = self.scores[np.arange(len(dev.gold)), dev.gold].sum(dtype=float) + transitions[before, dev.gold].sum()

        def loss(factor: float) -> float:
            lattice = Lattice(factor * transitions, self.labels.legal)
            return lattice.log_partition(self.scores * np.float32(factor), dev.sentences).sum() - factor * gold

        return min(_FACTORS, key=loss)

    def adjusted(self, weights: Weights) -> Weights:
        """A CRF for mentions, made bold enough and then scaled so that its confidences are honest."""
        transitions = self._emboldened(weights.transitions)
        factor = self._calibration(transitions)
        log.info("weights scaled by %s", factor)
        return Weights(factor * weights.features, factor * transitions)
