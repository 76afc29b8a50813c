"""Ways to combine classifiers.

Their probabilities are one array, cases by members by senses. Words have different numbers of senses,
so a row may end in zeros, and no rule's choice depends on how many.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax
from scipy.stats import rankdata

NO_SENSE = -1
_FLOOR = 1e-4
"""This is added to probabilities that are multiplied, so that one member's zero is not a veto."""
_PENALTY = 4.0
"""The strength of the L2 penalty that draws the weights for stacking to their prior."""


def winners(scores: np.ndarray) -> np.ndarray:
    """Return the sense with the highest score along the last axis, or NO_SENSE where all scores are zero."""
    return np.where(scores.any(-1), scores.argmax(-1), NO_SENSE)


def _votes(probabilities: np.ndarray) -> np.ndarray:
    return winners(probabilities)[..., None] == np.arange(probabilities.shape[2])


def _ranks(probabilities: np.ndarray) -> np.ndarray:
    """Rank each member's senses from 1 for its first choice. Tied senses share their best rank."""
    return rankdata(-probabilities, "min", axis=2)


def _evidence(probabilities: np.ndarray) -> np.ndarray:
    return np.concatenate([probabilities, np.log(probabilities + _FLOOR)], axis=1)


def _stack(evidence: np.ndarray, weights: np.ndarray, possible: np.ndarray) -> np.ndarray:
    return log_softmax(np.where(possible, weights @ evidence, -1e9), axis=1)


def _fit_stack(probabilities: np.ndarray, senses: np.ndarray) -> np.ndarray:
    """Fit a logistic model whose weights belong to members, not senses, so that all words train it together."""
    learnable = probabilities.sum(1)[np.arange(len(senses)), senses] > 0
    evidence, possible = _evidence(probabilities[learnable]), probabilities[learnable].sum(1) > 0
    gold = senses[learnable, None] == np.arange(probabilities.shape[2])
    # With few cases, the weights stay near these, which choose as the mean does.
    prior = np.repeat([0.5, 0.0], probabilities.shape[1])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        logs, change = _stack(evidence, weights, possible), weights - prior
        gradient = np.einsum("cms,cs->m", evidence, np.exp(logs) - gold)
        return _PENALTY * change @ change / 2 - logs[gold].sum(), _PENALTY * change + gradient

    return minimize(loss, prior, jac=True, method="L-BFGS-B").x


@dataclass
class Combiner:
    """What the rules learn from held-out probabilities: each member's accuracy, and the weights for stacking."""

    accuracy: np.ndarray
    stacking: np.ndarray

    @classmethod
    def fit(cls, probabilities: np.ndarray, senses: np.ndarray) -> "Combiner":
        right = winners(probabilities) == senses[:, None]
        return cls((right.sum(0) + 1) / (len(senses) + 2), _fit_stack(probabilities, senses))

    def stacked(self, probabilities: np.ndarray) -> np.ndarray:
        """Return the stacked probability of each sense."""
        return np.exp(_stack(_evidence(probabilities), self.stacking, probabilities.sum(1) > 0))

    def choose(self, rule: str, probabilities: np.ndarray) -> np.ndarray:
        """Return each case's sense by a rule. A tie goes to the higher mean probability."""
        scores = np.where(probabilities.sum(1) > 0, RULES[rule](self, probabilities), -np.inf)
        return winners(probabilities.mean(1) * np.isclose(scores, scores.max(1, keepdims=True), rtol=1e-12, atol=0))


RULES: dict[str, Callable[[Combiner, np.ndarray], np.ndarray]] = {
    "stacking": Combiner.stacked,
    "weighted-probabilities": lambda fitted, probabilities: fitted.accuracy @ probabilities,
    "mean": lambda fitted, probabilities: probabilities.mean(1),
    "product": lambda fitted, probabilities: (probabilities + _FLOOR).prod(1),
    "weighted-vote": lambda fitted, probabilities: fitted.accuracy @ _votes(probabilities),
    "majority-vote": lambda fitted, probabilities: _votes(probabilities).sum(1),
    "rank-vote": lambda fitted, probabilities: -_ranks(probabilities).sum(1),
    "max": lambda fitted, probabilities: probabilities.max(1),
    "min": lambda fitted, probabilities: probabilities.min(1),
    "best-single": lambda fitted, probabilities: probabilities[:, fitted.accuracy.argmax()],
}


def best_rule(probabilities: np.ndarray, senses: np.ndarray, fold: np.ndarray) -> str:
    """Name the rule that is right most often, with each fold's weights from the others. A tie goes to the first."""
    right = dict.fromkeys(RULES, 0)
    for held in fold == np.unique(fold)[:, None]:
        combiner = Combiner.fit(probabilities[~held], senses[~held])
        for rule in RULES:
            right[rule] += int((combiner.choose(rule, probabilities[held]) == senses[held]).sum())
    return max(RULES, key=right.__getitem__)
