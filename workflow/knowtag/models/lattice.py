"""The lattice that every model is decoded in: Viterbi, and forward-backward in scaled probabilities."""

import math
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from knowtag.compiled.jit import helper, kernel
from knowtag.compiled.simd import LANES, lane_max, lane_sum, load, maximum, multiply_add, padded, splat, store, widen

ILLEGAL = np.float32(-1e30)
_FLOOR = -250.0
"""A label this far below a token's best counts as this far only, so that no column of the lattice is all zeros."""
_NEGLIGIBLE = 1e-12


class Graph(NamedTuple):
    """Which label may follow which, in a form that keeps the work on a token linear in the number of labels.

    Any label that may end a sentence is `complete`. Under BILOU all of those have the same successors, so a complete
    label that is far behind the best of them can be passed over. The others, B and I, have two successors each, and
    those few steps are the rows of `inner`. `padding` is ILLEGAL in the lanes past the last label, and else 0.
    """

    complete: np.ndarray
    inner: np.ndarray
    padding: np.ndarray


class Potentials(NamedTuple):
    """`steps` is exp(transitions). `back` is its transpose, with the labels that may end a sentence as the last row.

    A label whose share of the probability is below `negligible` passes nothing on.
    """

    steps: np.ndarray
    back: np.ndarray
    graph: Graph
    negligible: float


@kernel
def longest(sentences: np.ndarray) -> int:
    """The number of tokens in the longest sentence."""
    most = 0
    for sentence in range(len(sentences) - 1):
        most = max(most, sentences[sentence + 1] - sentences[sentence])
    return most


@kernel
def _viterbi(
    scores: np.ndarray, sentences: np.ndarray, steps: np.ndarray, back: np.ndarray, graph: Graph, spread: float
) -> np.ndarray:
    """`spread` is the most that the transitions can make up of one complete label's lead over another."""
    complete, inner, _ = graph
    count, width = len(steps) - 1, scores.shape[1]
    path, best = np.empty(len(scores), np.int32), np.empty((longest(sentences) + 1, width), np.float32)
    active, spare = np.empty(count + 1, np.uint32), len(best) - 1
    for sentence in range(len(sentences) - 1):
        start, length = sentences[sentence], sentences[sentence + 1] - sentences[sentence]
        for lane in range(0, width if length else 0, LANES):
            store(best, 0, lane, load(steps, count, lane) + load(scores, start, lane))
        for t in range(1, length):
            leader = splat(ILLEGAL)
            for lane in range(0, width, LANES):
                leader = maximum(leader, load(best, t - 1, lane) + load(back, count, lane))
            lead, actives = lane_max(leader), np.uint64(0)
            lead = lead if lead > ILLEGAL / 2 else np.float32(0)
            for i in complete:
                active[actives] = i
                actives += np.uint64(best[t - 1, i] >= lead - spread)
            # The leader's score is taken off, which keeps the sums small enough for single precision.
            for lane in range(0, width, LANES):
                top = splat(ILLEGAL)
                for k in range(actives):
                    top = maximum(splat(best[t - 1, active[k]] - lead) + load(steps, active[k], lane), top)
                store(best, t, lane, top + load(scores, start + t, lane))
            for step in range(len(inner)):
                i, j = inner[step, 0], inner[step, 1]
                best[t, j] = max(best[t, j], best[t - 1, i] - lead + steps[i, j] + scores[start + t, j])
        # Finding each predecessor again on the way back is cheaper than recording all of them on the way forward.
        label = count
        for t in range(length - 1, -1, -1):
            top = splat(np.float32(-np.inf))
            for lane in range(0, width, LANES):
                store(best, spare, lane, load(best, t, lane) + load(back, label, lane))
                top = maximum(load(best, spare, lane), top)
            peak, label = lane_max(top), 0
            while label < count - 1 and best[spare, np.uint64(label)] != peak:
                label += 1
            path[start + t] = label
    return path


@helper
def _exp(x: Any) -> Any:
    """exp of a vector from _FLOOR to 0: a Taylor series of x / 256, squared eight times.

    The relative error is below 1e-10 down to -25, and at most 0.003.
    """
    x, series = x * splat(1 / 256), splat(1 / 40320)
    for factorial in (5040, 720, 120, 24, 6, 2, 1, 1):
        series = multiply_add(series, x, splat(1 / factorial))
    for _ in range(8):
        series = series * series
    return series


@kernel
def forward_backward(
    scores: np.ndarray, start: int, length: int, potentials: Potentials, buffers: np.ndarray, active: np.ndarray
) -> float:
    """Fill the first `length` rows of the three buffers for one sentence, and return its log partition function.

    The buffers are alpha, beta and ahead. Afterwards P(label j at t) is alpha[t, j] * beta[t, j], and
    P(i at t - 1, j at t) is alpha[t - 1, i] * steps[i, j] * ahead[t, j]. `active` is room for a list of labels.
    """
    steps, back, (complete, inner, padding), negligible = potentials
    alpha, beta, ahead = buffers[0], buffers[1], buffers[2]
    count, width = len(steps) - 1, scores.shape[1]
    log_z, scale, limit = 0.0, 1.0, 0.0
    for t in range(length):
        peaks = splat(ILLEGAL)
        for lane in range(0, width, LANES):
            peaks = maximum(peaks, load(scores, start + t, lane) + load(padding, 0, lane))
        peak, actives = np.float64(lane_max(peaks)), np.uint64(0)
        for k in range(len(complete) if t else 0):
            active[actives] = complete[k]
            actives += np.uint64(alpha[t - 1, complete[k]] > limit)
        for lane in range(0, width, LANES):
            own = widen(load(scores, start + t, lane) + load(padding, 0, lane))
            store(ahead, t, lane, _exp(maximum(own - splat(peak), splat(_FLOOR))))
            reach = splat(0.0) if t else load(steps, count, lane)
            for k in range(actives):
                reach = reach + splat(alpha[t - 1, active[k]]) * load(steps, active[k], lane)
            store(alpha, t, lane, reach)
        for step in range(len(inner) if t else 0):
            i, j = inner[step, 0], inner[step, 1]
            alpha[t, j] += alpha[t - 1, i] * steps[i, j]
        totals, leaders = splat(0.0), splat(0.0)
        for lane in range(0, width, LANES):
            forward = load(alpha, t, lane) * load(ahead, t, lane)
            if_complete = forward * load(back, count, lane)
            forward = if_complete if t == length - 1 else forward
            store(alpha, t, lane, forward)
            totals, leaders = totals + forward, maximum(leaders, if_complete)
        total = lane_sum(totals)
        for lane in range(0, width, LANES):
            store(alpha, t, lane, load(alpha, t, lane) * splat(1 / total))
            store(ahead, t, lane, load(ahead, t, lane) * splat(1 / total))
        limit, log_z, scale = negligible * lane_max(leaders) / total, log_z + peak, scale * total
        if not 1e-30 < scale < 1e30:
            log_z, scale = log_z + math.log(scale), 1.0
    for t in range(length - 1, -1, -1):
        actives = np.uint64(0)
        for j in range(count if t < length - 1 else 0):
            active[actives] = j
            actives += np.uint64(alpha[t + 1, j] * beta[t + 1, j] > negligible)
        for lane in range(0, width, LANES):
            rest = splat(0.0) if t < length - 1 else load(back, count, lane)
            for k in range(actives):
                rest = rest + splat(ahead[t + 1, active[k]]) * load(back, active[k], lane)
            store(beta, t, lane, rest)
            store(ahead, t, lane, load(ahead, t, lane) * rest)
    return log_z + math.log(scale)


@kernel
def _posteriors(
    scores: np.ndarray, sentences: np.ndarray, potentials: Potentials, classes: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    buffers, active = np.empty((3, longest(sentences), scores.shape[1])), np.empty(len(classes) + 1, np.uint32)
    highest = 0
    for number in classes:
        highest = max(highest, number)
    marginals, log_z = np.zeros((len(scores), highest + 1), np.float32), np.empty(len(sentences) - 1)
    for sentence in range(len(log_z)):
        start, length = sentences[sentence], sentences[sentence + 1] - sentences[sentence]
        log_z[sentence] = forward_backward(scores, start, length, potentials, buffers, active)
        for t in range(length):
            # The labels of a class stand together, so their sum is kept in a register until the class ends.
            total = 0.0
            for j in range(len(classes)):
                total += buffers[0, t, j] * buffers[1, t, j]
                if j + 1 == len(classes) or classes[j + 1] != classes[j]:
                    marginals[start + t, np.uint32(classes[j])] += total
                    total = 0.0
    return marginals, log_z


@kernel
def _confidence(
    scores: np.ndarray,
    sentences: np.ndarray,
    potentials: Potentials,
    path: np.ndarray,
    starts: np.ndarray,
    ends: np.ndarray,
) -> np.ndarray:
    """Only the sentences that hold a span are gone through."""
    buffers, active = np.empty((3, longest(sentences), scores.shape[1])), np.empty(scores.shape[1] + 1, np.uint32)
    alpha, beta, ahead, steps = buffers[0], buffers[1], buffers[2], potentials.steps
    probabilities, sentence, first, end = np.empty(len(starts)), 0, np.int64(0), np.int64(0)
    for span in range(len(starts)):
        if starts[span] >= end:
            while sentences[sentence + 1] <= starts[span]:
                sentence += 1
            first, end = sentences[sentence], sentences[sentence + 1]
            forward_backward(scores, first, end - first, potentials, buffers, active)
        t, label = starts[span] - first, path[starts[span]]
        probability = alpha[t, label] * beta[t, label]
        for t in range(starts[span] - first + 1, ends[span] - first):
            before, label = label, path[first + t]
            probability *= steps[before, label] * ahead[t, label] / beta[t - 1, before] if probability else 0
        probabilities[span] = min(probability, 1)
    return probabilities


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
        successors = legal[-1, :-1]
        if (legal[:-1, :-1][is_complete] == successors).all():
            self._spread = float(np.ptp(transitions[:-1, :-1][is_complete][:, successors], axis=0).max()) + 1e-3
        else:
            # In a lattice of any other shape no label can stand in for another, so every step is taken.
            is_complete, self._spread = np.ones(self.count, np.bool_), math.inf
        inner = np.argwhere(legal[:-1, :-1] & ~is_complete[:, None])
        padding = np.where(np.arange(self.width) < self.count, np.float32(0), ILLEGAL)[None]
        self._graph = Graph(np.flatnonzero(is_complete).astype(np.uint32), inner.astype(np.uint32, order="C"), padding)

    @cached_property
    def potentials(self) -> Potentials:
        steps, back = (np.exp(weights.astype(np.float64)) for weights in (self.steps, self._back))
        return Potentials(steps, back, self._graph, _NEGLIGIBLE * math.exp(-self._spread))

    def best_path(self, scores: np.ndarray, sentences: np.ndarray) -> np.ndarray:
        """Each token's label on its sentence's best path."""
        return _viterbi(scores, sentences, self.steps, self._back, self._graph, self._spread)

    def marginals(self, scores: np.ndarray, sentences: np.ndarray, classes: np.ndarray | None = None) -> np.ndarray:
        """The probability of each label at each token, or of each class if `classes` gives the labels theirs."""
        classes = np.arange(self.count, dtype=np.int32) if classes is None else classes
        return _posteriors(scores, sentences, self.potentials, classes)[0]

    def log_partition(self, scores: np.ndarray, sentences: np.ndarray) -> np.ndarray:
        return _posteriors(scores, sentences, self.potentials, np.zeros(self.count, np.int32))[1]

    def confidence(
        self, scores: np.ndarray, sentences: np.ndarray, path: np.ndarray, starts: np.ndarray, ends: np.ndarray
    ) -> np.ndarray:
        """For each span of tokens, in order, the probability that all of them have the labels of `path`."""
        return _confidence(scores, sentences, self.potentials, path, starts, ends)

    def normalise_locally(self, scores: np.ndarray, sentences: np.ndarray) -> np.ndarray:
        """Scores under which each step's probabilities sum to one, as in an MEMM.

        A step's normaliser depends only on the label that it leaves, so it is taken off that label's score.
        """
        peaks = scores[:, : self.count].max(axis=1, keepdims=True, initial=ILLEGAL)
        shifted = np.maximum(scores - peaks, np.float32(_FLOOR))
        totals = np.exp(shifted[:, : self.count], dtype=np.float64) @ self.potentials.steps[:-1, : self.count].T
        totals[sentences[sentences < len(scores)]] = 1
        shifted[:-1, : self.count] -= np.log(totals[1:])
        return shifted
