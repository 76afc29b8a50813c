"""The gradient of one sentence's loss with respect to its label scores and to the transition weights."""

import math

import numpy as np

from knowtag.compiled.jit import kernel
from knowtag.compiled.simd import LANES, load, splat, store
from knowtag.models.lattice import forward_backward


@kernel
def global_gradient(
    scores: np.ndarray,
    gold: np.ndarray,
    steps: np.ndarray,
    back: np.ndarray,
    buffers: np.ndarray,
    gradients: np.ndarray,
) -> None:
    """A CRF's negative log likelihood. Turns `scores` into their gradient, and adds the transitions' to `gradients`."""
    count, length, width = len(steps) - 1, len(gold), scores.shape[1]
    alpha, beta, ahead = buffers[0], buffers[1], buffers[2]
    forward_backward(scores, np.int64(0), length, steps, back, alpha, beta, ahead)
    for i in range(count):
        gradients[count, i] += alpha[0, i] * beta[0, i]
        for lane in range(0, width, LANES):
            total = splat(0.0)
            for t in range(1, length):
                total = total + splat(alpha[t - 1, i]) * load(ahead, t, lane)
            store(gradients, i, lane, load(gradients, i, lane) + total * load(steps, i, lane))
    for t in range(length):
        for j in range(width):
            # Squares of smaller values would be subnormal, which is very slow.
            probability = alpha[t, j] * beta[t, j]
            scores[t, j] = probability if probability > 1e-12 else 0
        scores[t, gold[t]] -= 1
        gradients[gold[t - 1] if t else count, gold[t]] -= 1


@kernel
def local_gradient(
    scores: np.ndarray,
    gold: np.ndarray,
    steps: np.ndarray,
    back: np.ndarray,
    buffers: np.ndarray,
    gradients: np.ndarray,
) -> None:
    """The same for an MEMM: each label's probability given the gold label before it."""
    count, odds = len(steps) - 1, buffers[0, 0]
    for t in range(len(gold)):
        previous = gold[t - 1] if t else count
        peak, total = scores[t, 0], 0.0
        for j in range(count):
            peak = max(peak, scores[t, j])
        for j in range(count):
            odds[j] = steps[previous, j] * math.exp(max(np.float64(scores[t, j]) - peak, -250.0))
            total += odds[j]
        for j in range(count):
            scores[t, j] = (odds[j] / total if odds[j] > 1e-12 * total else 0) - (j == gold[t])
            gradients[previous, j] += scores[t, j]
