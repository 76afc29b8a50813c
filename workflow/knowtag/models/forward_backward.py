"""The probabilities of labels in a lattice, by forward-backward in scaled probabilities."""

import math
from typing import Any, NamedTuple

import numpy as np

from knowtag.compiled.jit import helper, kernel
from knowtag.compiled.simd import (
    LANES,
    lane_max,
    lane_sum,
    load,
    maximum,
    multiply_add,
    splat,
    store,
    widen,
)
from knowtag.models.labels import ILLEGAL

FLOOR = -250.0
"""A label this far below a token's best counts as this far only, so that no column of the lattice is all zeros."""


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


class Buffers(NamedTuple):
    """What forward-backward works in: three matrices with a row for each token, and room for a list of labels.

    Afterwards P(label j at t) is alpha[t, j] * beta[t, j], and P(i at t - 1, j at t) is
    alpha[t - 1, i] * steps[i, j] * ahead[t, j].
    """

    alpha: np.ndarray
    beta: np.ndarray
    ahead: np.ndarray
    active: np.ndarray

    @classmethod
    def of(cls, length: int, width: int) -> "Buffers":
        matrices = np.empty((3, length, width))
        return cls(matrices[0], matrices[1], matrices[2], np.empty(width + 1, np.uint32))


@helper
def _exp(x: Any) -> Any:
    """exp of a vector from FLOOR to 0: a Taylor series of x / 256, squared eight times.

    The relative error is below 1e-10 down to -25, and at most 0.003.
    """
    x, series = x * splat(1 / 256), splat(1 / 40320)
    for factorial in (5040, 720, 120, 24, 6, 2, 1, 1):
        series = multiply_add(series, x, splat(1 / factorial))
    for _ in range(8):
        series = series * series
    return series


@helper
def _mix_rows(shares: np.ndarray, labels: np.ndarray, matrix: np.ndarray, result: np.ndarray, t: int) -> None:
    """Make row `t` of the result the sum of these labels' rows of the matrix, each times its share.

    Three vectors are summed side by side. Past the end of a row, its last vector is simply made again.
    """
    last = matrix.shape[1] - LANES
    for first in range(0, matrix.shape[1], 3 * LANES):
        second, third = min(first + LANES, last), min(first + 2 * LANES, last)
        one = two = three = splat(0.0)
        for k in range(len(labels)):
            label = labels[k]
            share = splat(shares[label])
            one = one + share * load(matrix, label, first)
            two = two + share * load(matrix, label, second)
            three = three + share * load(matrix, label, third)
        store(result, t, first, one)
        store(result, t, second, two)
        store(result, t, third, three)


@kernel
def forward_backward(scores: np.ndarray, start: int, length: int, potentials: Potentials, buffers: Buffers) -> float:
    """Fill the first `length` rows of the buffers for one sentence, and return its log partition function."""
    steps, back, (complete, inner, padding), negligible = potentials
    alpha, beta, ahead, active = buffers
    count, width = len(steps) - 1, scores.shape[1]
    log_z, scale, limit = 0.0, 1.0, 0.0
    for t in range(length):
        peaks = splat(ILLEGAL)
        for lane in range(0, width, LANES):
            peaks = maximum(peaks, load(scores, start + t, lane) + load(padding, 0, lane))
        peak = np.float64(lane_max(peaks))
        log_z += peak
        for lane in range(0, width, LANES):
            own = widen(load(scores, start + t, lane) + load(padding, 0, lane))
            store(ahead, t, lane, _exp(maximum(own - splat(peak), splat(FLOOR))))
    for t in range(length):
        if t:
            before, now, actives = alpha[t - 1], alpha[t], np.uint64(0)
            for k in range(len(complete)):
                active[actives] = complete[k]
                actives += np.uint64(before[complete[k]] > limit)
            _mix_rows(before, active[:actives], steps, alpha, t)
            for step in range(len(inner)):
                i, j = inner[step, 0], inner[step, 1]
                now[j] += before[i] * steps[i, j]
        else:
            for lane in range(0, width, LANES):
                store(alpha, t, lane, load(steps, count, lane))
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
        limit, scale = negligible * lane_max(leaders) / total, scale * total
        if not 1e-30 < scale < 1e30:
            log_z, scale = log_z + math.log(scale), 1.0
    for lane in range(0, width if length else 0, LANES):
        store(beta, length - 1, lane, load(back, count, lane))
    for t in range(length - 1, -1, -1):
        for lane in range(0, width, LANES):
            store(ahead, t, lane, load(ahead, t, lane) * load(beta, t, lane))
        if t:
            forwards, backwards, actives = alpha[t], beta[t], np.uint64(0)
            for label in range(np.uint64(count)):
                active[actives] = label
                actives += np.uint64(forwards[label] * backwards[label] > negligible)
            _mix_rows(ahead[t], active[:actives], back, beta, t - 1)
    return log_z + math.log(scale)


@kernel
def fill_marginals(
    scores: np.ndarray,
    sentences: np.ndarray,
    potentials: Potentials,
    buffers: Buffers,
    class_ends: np.ndarray,
    marginals: np.ndarray,
    log_z: np.ndarray,
) -> None:
    """Fill in each sentence's log partition function, and each token's probability of each run of labels."""
    for sentence in range(len(log_z)):
        start, length = sentences[sentence], sentences[sentence + 1] - sentences[sentence]
        log_z[sentence] = forward_backward(scores, start, length, potentials, buffers)
        for t in range(length):
            forwards, backwards, label = buffers.alpha[t], buffers.beta[t], np.uint64(0)
            for number in range(len(class_ends)):
                total = 0.0
                while label < class_ends[number]:
                    total += forwards[label] * backwards[label]
                    label += np.uint64(1)
                marginals[np.uint64(start + t), number] = total


@kernel
def fill_confidences(
    scores: np.ndarray,
    sentences: np.ndarray,
    potentials: Potentials,
    buffers: Buffers,
    path: np.ndarray,
    starts: np.ndarray,
    ends: np.ndarray,
    probabilities: np.ndarray,
) -> None:
    """Fill in the probability that each span has the labels of `path`. Sentences without a span are passed over."""
    alpha, beta, ahead, _ = buffers
    sentence, first, end = 0, np.int64(0), np.int64(0)
    for span in range(len(starts)):
        if starts[span] >= end:
            while sentences[sentence + 1] <= starts[span]:
                sentence += 1
            first, end = sentences[sentence], sentences[sentence + 1]
            forward_backward(scores, first, end - first, potentials, buffers)
        t, label = starts[span] - first, path[starts[span]]
        probability = alpha[t, label] * beta[t, label]
        for t in range(starts[span] - first + 1, ends[span] - first):
            before, label = label, path[first + t]
            probability *= potentials.steps[before, label] * ahead[t, label] / beta[t - 1, before] if probability else 0
        probabilities[span] = min(probability, 1.0)
