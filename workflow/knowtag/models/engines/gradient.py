"""The gradient of one sentence's loss with respect to its label scores and to the transition weights."""

import math

import numpy as np

from knowtag.compiled.jit import kernel
from knowtag.compiled.simd import LANES, load, splat, store
from knowtag.models.forward_backward import FLOOR, Buffers, Potentials, forward_backward


@kernel
def global_gradient(
    scores: np.ndarray, gold: np.ndarray, potentials: Potentials, buffers: Buffers, gradients: np.ndarray
) -> None:
    """A CRF's negative log likelihood. Turns `scores` into their gradient, and adds the transitions' to `gradients`."""
    steps, negligible = potentials.steps, potentials.negligible
    count, length, width = len(steps) - 1, len(gold), scores.shape[1]
    alpha, beta, ahead = buffers.alpha, buffers.beta, buffers.ahead
    forward_backward(scores, np.int64(0), length, potentials, buffers)
    for i in range(count):
        gradients[count, i] += alpha[0, i] * beta[0, i]
    for t in range(length):
        for lane in range(0, width, LANES):
            store(scores, t, lane, splat(np.float32(0)))
        for i in range(count):
            probability = alpha[t, i] * beta[t, i]
            if probability > negligible:
                scores[t, i] = probability
                for lane in range(0, width if t < length - 1 else 0, LANES):
                    step = splat(alpha[t, i]) * load(steps, i, lane) * load(ahead, t + 1, lane)
                    store(gradients, i, lane, load(gradients, i, lane) + step)
        scores[t, gold[t]] -= 1
        gradients[gold[t - 1] if t else count, gold[t]] -= 1


@kernel
def local_gradient(
    scores: np.ndarray, gold: np.ndarray, potentials: Potentials, buffers: Buffers, gradients: np.ndarray
) -> None:
    """The same for an MEMM: each label's probability given the gold label before it."""
    steps, odds = potentials.steps, buffers.alpha[0]
    count = len(steps) - 1
    for t in range(len(gold)):
        previous = gold[t - 1] if t else count
        peak, total = scores[t, 0], 0.0
        for j in range(count):
            peak = max(peak, scores[t, j])
        for j in range(count):
            odds[j] = steps[previous, j] * math.exp(max(np.float64(scores[t, j]) - peak, FLOOR))
            total += odds[j]
        for j in range(count):
            scores[t, j] = (odds[j] / total if odds[j] > 1e-12 * total else 0) - (j == gold[t])
            gradients[previous, j] += scores[t, j]
