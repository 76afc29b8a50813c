"""What the dev text decides for every engine: when to stop, a bias against O, and the scale of the weights."""

import logging
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

import numpy as np

from knowtag.compiled.simd import padded
from knowtag.config.base import Section
from knowtag.config.training import Iterative
from knowtag.models.design import Design, Problem, Weights
from knowtag.models.labels import Labels
from knowtag.models.lattice import Lattice
from knowtag.models.linear import DevChoices
from knowtag.text.batch import run_ids

log = logging.getLogger(__name__)

_ENOUGH_MENTIONS = 0.9
"""A model that finds fewer mentions than this share of the number in dev gets a bias against O."""
_CHANCE_MENTIONS = 4
"""An earlier epoch is kept only if it leads by more than this many mentions' worth of F1. On a small dev text, the
first epoch often leads by chance."""
_BIASES = range(9)
_CALIBRATION_WORK = 1_000_000_000
_SCALES = (0.25, 0.33, 0.42, 0.55, 0.75, 1)


def _biased(transitions: np.ndarray, labels: Labels, bias: float) -> np.ndarray:
    """The transitions with a lower weight on each step to O."""
    return transitions - bias * (np.array([*labels.names, ""]) == "O")


@dataclass
class _Validation:
    """Some weights on the dev text. `scores` are the sums of the feature weights of its tokens."""

    labels: Labels
    dev: Design
    scores: np.ndarray
    local: bool

    @classmethod
    def of(cls, labels: Labels, dev: Design, weights: Weights) -> "_Validation":
        return cls(labels, dev, dev.scores(weights.features), weights.local)

    def _path(self, transitions: np.ndarray) -> np.ndarray:
        lattice, sentences = Lattice(transitions, self.labels.legal), self.dev.sentences
        scores = lattice.normalise_locally(self.scores, sentences) if self.local else self.scores
        return lattice.best_path(scores, sentences)

    def quality(self, transitions: np.ndarray) -> float:
        return self.labels.quality(self.dev.gold, self._path(transitions), self.dev.first)

    def outside_bias(self, transitions: np.ndarray) -> float:
        """For a model that finds too few mentions, the bias against O that gives the best F1.

        Training meets few new names, so where most names are new a model would otherwise find hardly any.
        """
        found = len(self.labels.scheme.mentions(self._path(transitions), self.dev.first))
        wanted = len(self.labels.scheme.mentions(self.dev.gold, self.dev.first))
        if found >= _ENOUGH_MENTIONS * wanted:
            return 0
        qualities = np.pad([self.quality(_biased(transitions, self.labels, bias)) for bias in _BIASES], 1, "edge")
        # The middle of a plateau holds on other text better than a chance peak.
        bias = _BIASES[np.convolve(qualities, [1, 2, 1], "valid").argmax()]
        log.info("found %d mentions for the %d of dev: bias against O %s", found, wanted, bias)
        return bias

    def calibrated_scale(self, transitions: np.ndarray) -> float:
        """The factor on all weights that makes dev likeliest. Training with a margin makes a model overconfident."""
        # The likelihood takes time in the square of the number of labels, and a sample is enough to choose a scale.
        every = 1 + len(self.scores) * len(self.labels) ** 2 // _CALIBRATION_WORK
        is_sampled = run_ids(self.dev.sentences) % every == 0
        dev, scores = self.dev.only(is_sampled), self.scores[is_sampled]
        before = np.where(dev.first, len(self.labels), np.roll(dev.gold, 1))
        gold = scores[np.arange(len(dev.gold)), dev.gold].sum(dtype=float) + transitions[before, dev.gold].sum()
        best_scale, best_loss = 1.0, np.inf
        for scale in _SCALES:
            lattice = Lattice(scale * transitions, self.labels.legal)
            loss = lattice.log_partition(scores * np.float32(scale), dev.sentences).sum() - scale * gold
            if loss >= best_loss:
                break  # The loss is convex in the scale, so it only rises from here.
            best_scale, best_loss = scale, loss
        return best_scale


def _stopped_early(epochs: Iterable[Weights], problem: Problem, patience: int) -> Weights:
    """The weights of the last epoch that is about the best on dev, or of the last epoch if there is no dev text."""
    best_quality, best_epoch = -1.0, 0
    noise = 0.0
    if problem.dev is not None and problem.labels.spans:
        mentions = problem.labels.scheme.mentions(problem.dev.gold, problem.dev.first)
        noise = 100 * _CHANCE_MENTIONS / max(len(mentions), 1)
    kept = np.empty((len(problem.vocabulary), padded(len(problem.labels))), np.float32)
    for epoch, weights in enumerate(epochs, 1):
        if problem.dev is None:
            best = weights
            continue
        quality = _Validation.of(problem.labels, problem.dev, weights).quality(weights.transitions)
        log.info("epoch %d: dev %.2f", epoch, quality)
        if quality >= best_quality - noise:
            # An engine may go on changing the arrays that it has yielded.
            kept[:] = weights.features
            best = Weights(kept, weights.transitions.copy(), weights.local, DevChoices(epoch))
            best_quality, best_epoch = max(quality, best_quality), epoch
        elif epoch - best_epoch >= patience:
            break
    return best


def _calibrated(weights: Weights, problem: Problem) -> Weights:
    choices = problem.choices or weights.choices or DevChoices()
    if problem.dev is not None and problem.labels.spans and not weights.local:
        validation = _Validation.of(problem.labels, problem.dev, weights)
        bias = validation.outside_bias(weights.transitions)
        scale = validation.calibrated_scale(_biased(weights.transitions, problem.labels, bias))
        log.info("weights scaled by %s", scale)
        choices = DevChoices(choices.epochs, bias, scale)
    transitions = _biased(weights.transitions, problem.labels, choices.outside_bias)
    features = np.multiply(weights.features, choices.scale, dtype=np.float32)
    return Weights(features, choices.scale * transitions, weights.local, choices)


def finished(
    trained: Weights | Iterable[Weights], problem: Problem, settings: Section, most_epochs: int | None
) -> Weights:
    """The weights to keep, from those that an engine has returned or yields epoch by epoch."""
    if isinstance(trained, Weights):
        return _calibrated(trained, problem)
    limits = settings if isinstance(settings, Iterative) else Iterative()
    most_epochs = problem.choices.epochs if problem.choices else most_epochs
    best = _stopped_early(islice(trained, most_epochs), problem, limits.patience)
    largest = np.maximum(best.features.max(axis=1), -best.features.min(axis=1))
    best.features[(largest < limits.prune) & ~problem.vocabulary.is_dense] = 0
    best = _calibrated(best, problem)
    # Half precision is far finer than the noise of stochastic training, and halves the stored model.
    kept = np.flatnonzero(best.features.any(axis=1))
    best.features[kept] = best.features[kept].astype(np.float16)
    return best
