"""The lattice that every model is decoded in."""

import math
from functools import cached_property

import numpy as np

from knowtag.compiled.simd import padded
from knowtag.models.forward_backward import FLOOR, Buffers, Graph, Potentials, fill_confidences, fill_marginals
from knowtag.models.labels import ILLEGAL
from knowtag.models.viterbi import LEAST, MOST, viterbi
from knowtag.text.batch import longest

_NEGLIGIBLE = 1e-12
_ROUNDING = 1e-3


class Lattice:
    """Transition weights over legal steps. Both arguments are square, with the sentence's edge as the last index.

    The methods take `scores`, a float32 row of `width` label scores for each token, and the sentences' offsets.
    """

    def __init__(self, transitions: np.ndarray, legal: np.ndarray) -> None:
        self.count = len(legal) - 1
        self.width = padded(self.count)
        self.steps = np.full((self.count + 1, self.width), ILLEGAL)
        self.steps[:, : self.count] = np.where(legal, transitions, ILLEGAL)[:, :-1]
        self._back = np.full_like(self.steps, ILLEGAL)
        self._back[:-1, : self.count] = self.steps[:-1, : self.count].T
        is_complete = legal[:-1, -1]
        self._back[-1, : self.count][is_complete] = 0
        successors, self._gains = legal[-1, :-1], np.full((2, self.width), ILLEGAL)
        if (legal[:-1, :-1][is_complete] == successors).all():
            next_steps = transitions[:-1, :-1][is_complete][:, successors]
            self._spread = float(np.ptp(next_steps, axis=0).max()) + _ROUNDING
            # The step to the sentence's end is the same for all, so no label's least is above 0, or its most below.
            gains = next_steps - next_steps.mean(axis=0)
            self._gains[LEAST, : self.count][is_complete] = gains.min(axis=1, initial=0)
            self._gains[MOST, : self.count][is_complete] = gains.max(axis=1, initial=0) + _ROUNDING
        else:
            # In a lattice of any other shape no label can stand in for another, so every step is taken.
            is_complete, self._spread = np.ones(self.count, np.bool_), math.inf
            self._gains[LEAST, : self.count], self._gains[MOST, : self.count] = 0, -ILLEGAL / 4
        self._unfinished = np.flatnonzero(~is_complete).astype(np.uint32)
        inner = np.argwhere(legal[:-1, :-1] & ~is_complete[:, None])
        padding = np.where(np.arange(self.width) < self.count, np.float32(0), ILLEGAL)[None]
        self._graph = Graph(np.flatnonzero(is_complete).astype(np.uint32), inner.astype(np.uint32, order="C"), padding)

    @cached_property
    def potentials(self) -> Potentials:
        steps, back = (np.exp(weights.astype(np.float64)) for weights in (self.steps, self._back))
        return Potentials(steps, back, self._graph, _NEGLIGIBLE * math.exp(-self._spread))

    @cached_property
    def borders(self) -> np.ndarray:
        """What each label gains by following the first label, O, and not a sentence's start; and by preceding O."""
        # A step that is illegal after O is illegal at a sentence's start too, and so on at its end.
        return np.array([self.steps[0] - self.steps[-1], self._back[0] - self._back[-1]])

    def best_path(self, scores: np.ndarray, sentences: np.ndarray) -> np.ndarray:
        """Each token's label on its sentence's best path."""
        length, path = longest(sentences), np.empty(len(scores), np.int32)
        rows = np.empty((length, self.width), np.float32), np.empty((length, self.width + 1), np.uint32)
        viterbi(
            scores, sentences, self.steps, self._back, self._gains, self._graph.inner, self._unfinished, *rows, path
        )
        return path

    def _posteriors(self, scores: np.ndarray, sentences: np.ndarray, class_ends: np.ndarray) -> tuple[np.ndarray, ...]:
        marginals, log_z = np.empty((len(scores), len(class_ends)), np.float32), np.empty(len(sentences) - 1)
        buffers = Buffers.of(longest(sentences), self.width)
        fill_marginals(scores, sentences, self.potentials, buffers, class_ends, marginals, log_z)
        return marginals, log_z

    def marginals(self, scores: np.ndarray, sentences: np.ndarray, class_ends: np.ndarray | None = None) -> np.ndarray:
        """The probability of each label at each token or, with `class_ends`, of each run of labels that ends there."""
        class_ends = np.arange(1, self.count + 1, dtype=np.uint64) if class_ends is None else class_ends
        return self._posteriors(scores, sentences, class_ends)[0]

    def log_partition(self, scores: np.ndarray, sentences: np.ndarray) -> np.ndarray:
        return self._posteriors(scores, sentences, np.zeros(0, np.uint64))[1]

    def confidence(
        self, scores: np.ndarray, sentences: np.ndarray, path: np.ndarray, starts: np.ndarray, ends: np.ndarray
    ) -> np.ndarray:
        """For each span of tokens, in order, the probability that all of them have the labels of `path`."""
        probabilities, buffers = np.empty(len(starts)), Buffers.of(longest(sentences), self.width)
        fill_confidences(scores, sentences, self.potentials, buffers, path, starts, ends, probabilities)
        return probabilities

    def normalise_locally(self, scores: np.ndarray, sentences: np.ndarray) -> np.ndarray:
        """Scores under which each step's probabilities sum to one, as in an MEMM.

        A step's normaliser depends only on the label that it leaves, so it is taken off that label's score.
        """
        peaks = scores[:, : self.count].max(axis=1, keepdims=True, initial=ILLEGAL)
        shifted = np.maximum(scores - peaks, np.float32(FLOOR))
        totals = np.exp(shifted[:, : self.count], dtype=np.float64) @ self.potentials.steps[:-1, : self.count].T
        totals[sentences[sentences < len(scores)]] = 1
        shifted[:-1, : self.count] -= np.log(totals[1:])
        return shifted
