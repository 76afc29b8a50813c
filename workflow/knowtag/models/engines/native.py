"""Training by AdaGrad, with feature dropout, a softmax margin, weight averaging and early stopping."""

import logging
import math

import numpy as np
from tqdm import tqdm

from knowtag.compiled.hashing import mix
from knowtag.compiled.jit import kernel
from knowtag.compiled.simd import LANES, load, padded, splat, sqrt, store
from knowtag.config.training import Training
from knowtag.models.design import Design, Problem, Weights
from knowtag.models.engines.gradient import global_gradient, local_gradient
from knowtag.models.lattice import Lattice, longest
from knowtag.models.trial import Trial

log = logging.getLogger(__name__)

_EPSILON = np.float32(0.3)
"""Where AdaGrad's sums of squares start, so that a tiny first gradient does not make a full step."""
_SETTLED = 0.01
"""A token whose gold label is this close to certain updates no feature. Soon that is nine tokens in ten."""
_USUAL_FEATURES = 30
"""With more features a token than this, which is about what A has, the learning rate falls."""
_REFRESH = 8
"""Transitions are updated once in this many sentences."""


@kernel
def _sum_weights(
    bounds: np.ndarray, rows: np.ndarray, real: np.ndarray, weights: np.ndarray, scale: np.float32, scores: np.ndarray
) -> None:
    for t in range(len(real)):
        for lane in range(0, weights.shape[1], LANES):
            total, other = splat(np.float32(0)), splat(np.float32(0))
            for i in range(np.uint64(bounds[t]), np.uint64(bounds[t + 1])):
                total = total + load(weights, rows[i], lane)
            for column in range(real.shape[1]):
                other = other + splat(real[t, column]) * load(weights, column + 1, lane)
            store(scores, t, lane, total * splat(scale) + other)


@kernel
def _drop(
    design: Design, start: int, end: int, groups: np.ndarray, silent: int, dropout: float, noise: np.uint64, kept: tuple
) -> None:
    """Copy a sentence's features, without the `silent` groups and without a random part of the other categories."""
    bounds, rows, real = kept
    limit, count = np.uint64(dropout * 2**32), np.uint64(0)
    for t in range(start, end):
        for i in range(np.uint64(design.bounds[t]), np.uint64(design.bounds[t + 1])):
            noise = noise * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
            rows[count] = design.rows[i]
            count += np.uint64((noise >> np.uint64(32) >= limit) & (groups[np.uint32(design.rows[i])] & silent == 0))
        bounds[t - start + 1] = count
        for column in range(real.shape[1]):
            real[t - start, column] = np.float32(0) if groups[column + 1] & silent else design.real[t, column]


@kernel
def _update(
    bounds: np.ndarray,
    rows: np.ndarray,
    real: np.ndarray,
    gradients: np.ndarray,
    gold: np.ndarray,
    weights: np.ndarray,
    squares: np.ndarray,
    rate: np.float32,
    l2: np.float32,
) -> None:
    for t in range(len(gold)):
        if gradients[t, gold[t]] > -_SETTLED:
            continue
        for i in range(bounds[t] - real.shape[1], bounds[t + 1]):
            row, value = (rows[i], np.float32(1)) if i >= bounds[t] else (bounds[t] - i, real[t, bounds[t] - i - 1])
            if value:
                for lane in range(0, weights.shape[1], LANES):
                    weight = load(weights, row, lane)
                    gradient = splat(value) * load(gradients, t, lane) + splat(l2) * weight
                    square = load(squares, row, lane) + gradient * gradient
                    store(squares, row, lane, square)
                    store(weights, row, lane, weight - splat(rate) * gradient / sqrt(square))


@kernel
def _update_transitions(state: np.ndarray, steps: np.ndarray, back: np.ndarray, rate: float) -> None:
    transitions, squares, gradients = state[0], state[1], state[2]
    count = len(steps) - 1
    for i in range(count + 1):
        for j in range(count):
            if steps[i, j] and gradients[i, j]:
                squares[i, j] += gradients[i, j] ** 2
                transitions[i, j] -= rate * gradients[i, j] / math.sqrt(squares[i, j] + _EPSILON)
                gradients[i, j], steps[i, j] = 0, math.exp(transitions[i, j])
                if i < count:
                    back[j, i] = steps[i, j]


@kernel
def _epoch(
    design: Design,
    order: np.ndarray,
    silent: np.ndarray,
    groups: np.ndarray,
    weights: np.ndarray,
    squares: np.ndarray,
    chain: np.ndarray,
    steps: np.ndarray,
    back: np.ndarray,
    buffers: np.ndarray,
    rates: tuple[float, float],
    l2: float,
    dropout: float,
    margins: np.ndarray,
    local: bool,
    seed: int,
) -> None:
    scores = np.empty((buffers.shape[1], weights.shape[1]), np.float32)
    bounds, rows = np.zeros(len(scores) + 1, np.int64), np.empty(len(design.rows) + 1, np.int32)
    kept = (bounds, rows, np.empty((len(scores), design.real.shape[1]), np.float32))
    for turn in range(len(order)):
        start, end = design.sentences[order[turn]], design.sentences[order[turn] + 1]
        real, gold = kept[2][: end - start], design.gold[start:end]
        _drop(design, start, end, groups, silent[turn], dropout, mix(seed, turn), kept)
        _sum_weights(bounds, rows, real, weights, np.float32(1 / (1 - dropout)), scores)
        for t in range(end - start):
            scores[t, gold[t]] -= margins[gold[t]]
        if local:
            local_gradient(scores, gold, steps, back, buffers, chain[2])
        else:
            global_gradient(scores, gold, steps, back, buffers, chain[2])
        _update(bounds, rows, real, scores, gold, weights, squares, np.float32(rates[0]), np.float32(l2))
        if turn % _REFRESH == 0:
            _update_transitions(chain, steps, back, rates[1])


def _scores(design: Design, weights: np.ndarray) -> np.ndarray:
    scores = np.empty((len(design.gold), weights.shape[1]), np.float32)
    _sum_weights(design.bounds, design.rows, design.real, weights, np.float32(1), scores)
    return scores


def _train(problem: Problem, training: Training, local: bool, chained: bool = True) -> Weights:
    settings, count = training.native, len(problem.labels)
    width = padded(count)
    weights = np.zeros((len(problem.vocabulary), width), np.float32)
    squares, mean = np.full_like(weights, _EPSILON), np.zeros_like(weights)
    chain, mean_chain = np.zeros((3, count + 1, width)), np.zeros((count + 1, count + 1))
    steps, back = Lattice(mean_chain, problem.labels.legal | (not chained)).potentials
    buffers = np.zeros((3, longest(problem.train.sentences), width))
    # Every feature of a token takes a step, so the more there are, the further its scores move.
    per_token = len(problem.train.rows) / max(len(problem.train.gold), 1)
    rate = settings.learning_rate * math.sqrt(_USUAL_FEATURES / max(per_token, _USUAL_FEATURES))
    rates = (rate, rate * chained)
    margins = np.full(count, settings.margin)
    if problem.labels.spans and "O" in problem.labels.names:
        margins[problem.labels.names.index("O")] *= settings.outside_margin
    random = np.random.default_rng(training.seed)
    best, best_quality, best_epoch = Weights(mean, mean_chain, local and chained), -1.0, 0
    with tqdm(range(1, settings.epochs + 1), "training", unit="epoch", leave=False, disable=None) as epochs:
        for epoch in epochs:
            order, seed = random.permutation(problem.sentences), int(random.integers(2**62))
            options = (rates, settings.l2, settings.dropout, margins, local, seed)
            silent = np.packbits(random.random((len(order), 8)) < settings.group_dropout, axis=1)[:, 0].copy()
            _epoch(
                problem.train,
                order,
                silent,
                problem.vocabulary.groups,
                weights,
                squares,
                chain,
                steps,
                back,
                buffers,
                *options,
            )
            # A running mean in which later epochs count for more.
            share = 3 / (epoch + 2)
            _blend(mean, weights, np.float32(share))
            mean_chain[:, :-1] += share * (chain[0, :, :count] - mean_chain[:, :-1])
            if problem.dev is None:
                continue
            quality = Trial(problem.labels, problem.dev, _scores(problem.dev, mean), best.local).quality(mean_chain)
            epochs.set_postfix(dev=f"{quality:.2f}", refresh=False)
            log.info("epoch %d: dev %.2f", epoch, quality)
            if quality >= best_quality:
                best_quality, best_epoch = quality, epoch
                best = best._replace(features=mean.copy(), transitions=mean_chain.copy())
            elif epoch - best_epoch >= settings.patience:
                break
    best.features[~(np.abs(best.features) >= settings.prune).any(axis=1)] = 0
    if problem.dev and problem.labels.spans and not local:
        best = Trial(problem.labels, problem.dev, _scores(problem.dev, best.features)).adjusted(best)
    # Half precision is far finer than the noise of training, and halves the stored model.
    return best._replace(features=best.features.astype(np.float16).astype(np.float32))


@kernel
def _blend(mean: np.ndarray, weights: np.ndarray, share: np.float32) -> None:
    for row in range(len(mean)):
        for lane in range(0, mean.shape[1], LANES):
            old = load(mean, row, lane)
            store(mean, row, lane, old + splat(share) * (load(weights, row, lane) - old))


def crf(problem: Problem, training: Training) -> Weights:
    """Normalised over the whole sentence."""
    return _train(problem, training, local=False)


def memm(problem: Problem, training: Training) -> Weights:
    """Normalised at each step, given the label before."""
    return _train(problem, training, local=True)


def maxent(problem: Problem, training: Training) -> Weights:
    """Each token by itself. Decoding still keeps to legal sequences."""
    return _train(problem, training, local=True, chained=False)
