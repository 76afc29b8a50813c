"""The lattice that every model is decoded in: Viterbi, and forward-backward in scaled probabilities."""

import math
from functools import cached_property

import numpy as np

from knowtag.compiled.jit import kernel
from knowtag.compiled.simd import LANES, load, maximum, padded, splat, store

ILLEGAL = np.float32(-1e30)
# A label this far below a token's best counts as this far only, so that no column of the lattice is all zeros.
_FLOOR = -250.0


@kernel
def _viterbi(
    scores: np.ndarray, sentences: np.ndarray, steps: np.ndarray, ends: np.ndarray, longest: int
) -> np.ndarray:
    count, width = len(ends), scores.shape[1]
    path = np.empty(len(scores), np.int32)
    best = np.empty((longest, width), np.float32)
    for sentence in range(len(sentences) - 1):
        start, length = sentences[sentence], sentences[sentence + 1] - sentences[sentence]
        for t in range(length):
            for lane in range(0, width, LANES):
                top = load(steps, count, lane)
                if t:
                    top = splat(ILLEGAL)
                    for i in range(count):
                        top = maximum(splat(best[t - 1, i]) + load(steps, i, lane), top)
                store(best, t, lane, top + load(scores, start + t, lane))
            if t % 64 == 63:  # Keep the sums small enough for single precision.
                peak = ILLEGAL
                for i in range(count):
                    peak = max(peak, best[t, i])
                for i in range(count):
                    best[t, i] -= peak
        # Finding each predecessor again on the way back is cheaper than recording all of them on the way forward.
        label = 0
        for t in range(length - 1, -1, -1):
            following, peak = label, np.float32(-np.inf)
            for i in range(count):
                score = best[t, i] + (ends[i] if t == length - 1 else steps[i, following])
                if score > peak:
                    label, peak = i, score
            path[start + t] = label
    return path


@kernel
def forward_backward(
    scores: np.ndarray,
    start: int,
    length: int,
    steps: np.ndarray,
    back: np.ndarray,
    alpha: np.ndarray,
    beta: np.ndarray,
    ahead: np.ndarray,
) -> float:
    """Fill the first `length` rows of the three buffers for one sentence, and return its log partition function.

    `steps` and `back` come from `Lattice.potentials`. Afterwards P(label j at t) is alpha[t, j] * beta[t, j],
    and P(i at t - 1, j at t) is alpha[t - 1, i] * steps[i, j] * ahead[t, j].
    """
    count, width = len(steps) - 1, scores.shape[1]
    log_z, scale = 0.0, 1.0
    for t in range(length):
        peak = scores[start + t, 0]
        for j in range(count):
            peak = max(peak, scores[start + t, j])
        for j in range(count):
            ahead[t, j] = math.exp(max(np.float64(scores[start + t, j]) - peak, _FLOOR))
        for lane in range(0, width, LANES):
            reach = load(steps, count, lane)
            if t:
                reach = splat(0.0)
                for i in range(count):
                    reach = reach + splat(alpha[t - 1, i]) * load(steps, i, lane)
            if t == length - 1:
                store(beta, t, lane, load(back, count, lane))
                reach = reach * load(back, count, lane)
            store(alpha, t, lane, reach * load(ahead, t, lane))
        total = 0.0
        for j in range(count):
            total += alpha[t, j]
        for lane in range(0, width, LANES):
            store(alpha, t, lane, load(alpha, t, lane) * splat(1 / total))
            store(ahead, t, lane, load(ahead, t, lane) * splat(1 / total))
        log_z += peak
        scale *= total
        if not 1e-30 < scale < 1e30:
            log_z, scale = log_z + math.log(scale), 1.0
    for t in range(length - 1, -1, -1):
        for lane in range(0, width, LANES):
            if t < length - 1:
                rest = splat(0.0)
                for j in range(count):
                    rest = rest + splat(ahead[t + 1, j]) * load(back, j, lane)
                store(beta, t, lane, rest)
            store(ahead, t, lane, load(ahead, t, lane) * load(beta, t, lane))
    return log_z + math.log(scale)


@kernel
def _posteriors(
    scores: np.ndarray,
    sentences: np.ndarray,
    steps: np.ndarray,
    back: np.ndarray,
    path: np.ndarray,
    classes: np.ndarray,
    longest: int,
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    shape = (longest, scores.shape[1])
    alpha, beta, ahead = np.zeros(shape), np.zeros(shape), np.zeros(shape)
    marginals, onward = np.zeros((len(scores), classes.max() + 1), np.float32), np.ones(len(scores))
    log_z = np.zeros(len(sentences) - 1)
    for sentence in range(len(log_z)):
        start, length = sentences[sentence], sentences[sentence + 1] - sentences[sentence]
        log_z[sentence] = forward_backward(scores, start, length, steps, back, alpha, beta, ahead)
        for t in range(length):
            for j in range(len(steps) - 1):
                marginals[start + t, classes[j]] += alpha[t, j] * beta[t, j]
            if t:
                i, j = path[start + t - 1], path[start + t]
                onward[start + t] = steps[i, j] * ahead[t, j] / beta[t - 1, i]
    return marginals, onward, log_z


def longest(sentences: np.ndarray) -> int:
    return int((sentences[1:] - sentences[:-1]).max(initial=0))


class Lattice:
    """Transition weights over legal steps. Both arguments are square, with the sentence's edge as the last index.

    The methods take `scores`, a float32 row of `width` label scores for each token, and the sentences' offsets.
    """

    def __init__(self, transitions: np.ndarray, legal: np.ndarray) -> None:
        self.count = len(legal) - 1
        self.width = padded(self.count)
        self.steps = np.full((self.count + 1, self.width), ILLEGAL)
        self.steps[:, : self.count] = np.where(legal, transitions, ILLEGAL)[:, :-1]
        self.ends = np.where(legal[:-1, -1], np.float32(0), ILLEGAL)

    @cached_property
    def potentials(self) -> tuple[np.ndarray, np.ndarray]:
        """exp(steps), and its transpose with the legal last labels as an extra row."""
        steps = np.exp(self.steps.astype(np.float64))
        back = np.zeros_like(steps)
        back[:-1, : self.count] = steps[:-1, : self.count].T
        back[-1, : self.count] = self.ends == 0
        return steps, back

    def best_path(self, scores: np.ndarray, sentences: np.ndarray) -> np.ndarray:
        return _viterbi(scores, sentences, self.steps, self.ends, longest(sentences))

    def _posteriors(
        self,
        scores: np.ndarray,
        sentences: np.ndarray,
        path: np.ndarray | None = None,
        classes: np.ndarray | None = None,
    ) -> tuple:
        path = np.zeros(len(scores), np.int32) if path is None else path
        classes = np.arange(self.count, dtype=np.int32) if classes is None else classes
        return _posteriors(scores, sentences, *self.potentials, path, classes, longest(sentences))

    def marginals(self, scores: np.ndarray, sentences: np.ndarray, classes: np.ndarray | None = None) -> np.ndarray:
        """The probability of each label at each token, or of each class if `classes` gives the labels theirs."""
        return self._posteriors(scores, sentences, classes=classes)[0]

    def log_partition(self, scores: np.ndarray, sentences: np.ndarray) -> np.ndarray:
        return self._posteriors(scores, sentences)[2]

    def confidence(
        self, scores: np.ndarray, sentences: np.ndarray, path: np.ndarray, starts: np.ndarray, ends: np.ndarray
    ) -> np.ndarray:
        """For each span of tokens, the probability that all of them have the labels of `path`."""
        marginals, onward, _ = self._posteriors(scores, sentences, path)
        onward[starts] = marginals[starts, path[starts]]
        products = np.multiply.reduceat(np.append(onward, 1), np.column_stack([starts, ends]).ravel())
        return np.minimum(products[::2], 1)

    def normalise_locally(self, scores: np.ndarray, sentences: np.ndarray) -> np.ndarray:
        """Scores under which each step's probabilities sum to one, as in an MEMM.

        A step's normaliser depends only on the label that it leaves, so it is taken off that label's score.
        """
        peaks = scores[:, : self.count].max(axis=1, keepdims=True, initial=ILLEGAL)
        shifted = np.maximum(scores - peaks, np.float32(_FLOOR))
        totals = np.exp(shifted[:, : self.count], dtype=np.float64) @ self.potentials[0][:-1, : self.count].T
        totals[sentences[sentences < len(scores)]] = 1
        shifted[:-1, : self.count] -= np.log(totals[1:])
        return shifted
