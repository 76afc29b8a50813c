"""Training by AdaGrad, with feature dropout, a softmax margin and weight averaging."""

import math
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from tqdm import tqdm

from knowtag.compiled.hashing import mix
from knowtag.compiled.jit import helper, kernel
from knowtag.compiled.simd import LANES, LINE, lane_max, load, padded, prefetch, splat, sqrt, store
from knowtag.config.training import Native
from knowtag.models.design import Design, Problem, Weights, sum_weights
from knowtag.models.engines.gradient import global_gradient, local_gradient
from knowtag.models.forward_backward import Buffers, Potentials
from knowtag.models.lattice import Lattice
from knowtag.text.batch import longest

_EPSILON = np.float32(0.3)
"""Where AdaGrad's sums of squares start, so that a tiny first gradient does not make a full step."""
_SETTLED = 0.01
"""A token whose gold label is this close to certain updates no feature. Soon that is nine tokens in ten."""
_USUAL_FEATURES = 30
"""With more features a token than this, which is about what A has, the learning rate falls."""
_NEGLIGIBLE = 1e-3
"""Training passes over a label that is less likely than this, which is nearly every label at nearly every token."""
_SENTENCES_PER_TRANSITION_UPDATE = 8
"""At least this many, and more with many labels, because an update goes through every pair of them."""
_MASKS = 1021
"""How many dropout masks for the real-valued columns are drawn for an epoch. Each token takes one of them."""
_MULTIPLIER, _INCREMENT = np.uint64(6364136223846793005), np.uint64(1442695040888963407)
"""Knuth's linear congruential generator, whose upper 32 bits decide which features are dropped."""


class _Parameters(NamedTuple):
    """What training changes. The `squares` are AdaGrad's sums."""

    weights: np.ndarray
    squares: np.ndarray
    transitions: np.ndarray
    transition_squares: np.ndarray
    transition_gradients: np.ndarray
    potentials: Potentials


class _Rates(NamedTuple):
    features: np.float32
    transitions: float
    l2: np.float32


class _Dropout(NamedTuple):
    """What one epoch hides.

    `groups` has the bits of each weight row's dropout groups, and `hidden_groups` those that each sentence loses.
    `rate` is the share of the other categorical features to hide. A row of `masks` multiplies the real values.
    """

    groups: np.ndarray
    hidden_groups: np.ndarray
    rate: float
    masks: np.ndarray
    seed: int


class _Sentence(NamedTuple):
    """The features that dropout has left of one sentence, laid out as in a `Design`."""

    bounds: np.ndarray
    rows: np.ndarray
    real: np.ndarray


@kernel
def _drop(design: Design, start: int, end: int, dropout: _Dropout, turn: int, kept: _Sentence) -> None:
    """Copy a sentence's features, without its hidden groups and without a random part of the others."""
    groups, hidden, masks = dropout.groups, dropout.hidden_groups[turn], dropout.masks
    all_bounds, all_rows, all_real = design.bounds, design.rows, design.real
    bounds, rows, real = kept
    noise, limit, count = mix(dropout.seed, turn), np.uint64(dropout.rate * 2**32), np.uint64(0)
    for t in range(start, end):
        for i in range(np.uint64(all_bounds[t]), np.uint64(all_bounds[t + 1])):
            noise = noise * _MULTIPLIER + _INCREMENT
            rows[count] = all_rows[i]
            count += np.uint64((noise >> np.uint64(32) >= limit) & (groups[np.uint32(all_rows[i])] & hidden == 0))
        bounds[t - start + 1] = count
        mask = (noise >> np.uint64(32)) % np.uint64(len(masks))
        for column in range(real.shape[1]):
            is_shown = np.float32(groups[np.uint64(column + 1)] & hidden == 0)
            real[t - start, column] = all_real[t, column] * masks[mask, column] * is_shown


@helper
def _prefetch_sentence(design: Design, sentence: int) -> None:
    start, end = design.sentences[sentence], design.sentences[sentence + 1]
    for i in range(design.bounds[start], design.bounds[end], LINE):
        prefetch(design.rows, i, 0)
    for i in range(0, (end - start) * design.real.shape[1], LINE):
        prefetch(design.real, start, i)


@helper
def _step(weights: np.ndarray, squares: np.ndarray, row: int, lane: int, loss_gradient: Any, rates: _Rates) -> None:
    """One AdaGrad step on a vector of weights."""
    weight = load(weights, row, lane)
    gradient = loss_gradient + splat(rates.l2) * weight
    square = load(squares, row, lane) + gradient * gradient
    store(squares, row, lane, square)
    store(weights, row, lane, weight - splat(rates.features) * gradient / sqrt(square))


@kernel
def _update_features(
    kept: _Sentence, gradients: np.ndarray, gold: np.ndarray, weights: np.ndarray, squares: np.ndarray, rates: _Rates
) -> None:
    bounds, rows, real = kept
    for t in range(len(gold)):
        if gradients[t, gold[t]] > -_SETTLED:
            continue
        for lane in range(0, weights.shape[1], LANES):
            gradient = load(gradients, t, lane)
            if lane_max(gradient * gradient) == 0:
                continue  # All of these labels are negligible here.
            for i in range(bounds[t], bounds[t + 1]):
                prefetch(squares, rows[i], lane)
            for column in range(real.shape[1]):
                if real[t, column]:
                    _step(weights, squares, column + 1, lane, splat(real[t, column]) * gradient, rates)
            for i in range(bounds[t], bounds[t + 1]):
                _step(weights, squares, rows[i], lane, gradient, rates)


@kernel
def _update_transitions(parameters: _Parameters, rate: float) -> None:
    _, _, transitions, squares, gradients, (steps, back, _, _) = parameters
    count = len(steps) - 1
    for i in range(count + 1):
        for j in range(count):
            if gradients[i, j] and steps[i, j]:
                squares[i, j] += gradients[i, j] ** 2
                transitions[i, j] -= rate * gradients[i, j] / math.sqrt(squares[i, j] + _EPSILON)
                gradients[i, j], steps[i, j] = 0, math.exp(transitions[i, j])
                if i < count:
                    back[j, i] = steps[i, j]


@kernel
def _epoch(
    design: Design,
    order: np.ndarray,
    parameters: _Parameters,
    rates: _Rates,
    dropout: _Dropout,
    margins: np.ndarray,
    kept: _Sentence,
    scores: np.ndarray,
    buffers: Buffers,
    local: bool,
) -> None:
    """Visit the sentences of `order`. `kept`, `scores` and `buffers` have room for the longest of them."""
    weights, squares, _, _, transition_gradients, potentials = parameters
    bounds, rows, real = kept
    for turn in range(len(order)):
        start, end = design.sentences[order[turn]], design.sentences[order[turn] + 1]
        gold = design.gold[start:end]
        _drop(design, start, end, dropout, turn, kept)
        sum_weights(bounds, rows, real[: end - start], weights, np.float32(1 / (1 - dropout.rate)), scores)
        for t in range(end - start):
            scores[t, gold[t]] -= margins[gold[t]]
        _prefetch_sentence(design, order[min(turn + 1, len(order) - 1)])
        if local:
            local_gradient(scores, gold, potentials, buffers, transition_gradients)
        else:
            global_gradient(scores, gold, potentials, buffers, transition_gradients)
        _update_features(kept, scores, gold, weights, squares, rates)
        if turn % max(_SENTENCES_PER_TRANSITION_UPDATE, weights.shape[1] // LANES) == 0:
            _update_transitions(parameters, rates.transitions)


@kernel
def _blend(mean: np.ndarray, weights: np.ndarray, share: np.float32) -> None:
    for row in range(len(mean)):
        for lane in range(0, mean.shape[1], LANES):
            old = load(mean, row, lane)
            store(mean, row, lane, old + splat(share) * (load(weights, row, lane) - old))


def _initial_parameters(problem: Problem, chained: bool) -> _Parameters:
    count = len(problem.labels)
    weights = np.zeros((len(problem.vocabulary), padded(count)), np.float32)
    transitions, squares, gradients = np.zeros((3, count + 1, padded(count)))
    potentials = Lattice(np.zeros((count + 1, count + 1)), problem.labels.legal | (not chained)).potentials
    potentials = potentials._replace(negligible=_NEGLIGIBLE)
    return _Parameters(
        weights,
        np.full_like(weights, _EPSILON),
        transitions,
        squares,
        gradients,
        potentials,
    )


def _rates(problem: Problem, settings: Native, chained: bool) -> _Rates:
    # Every feature of a token takes a step, so the more there are, the further its scores move.
    per_token = len(problem.train.rows) / max(len(problem.train.gold), 1)
    rate = settings.learning_rate * math.sqrt(_USUAL_FEATURES / max(per_token, _USUAL_FEATURES))
    return _Rates(np.float32(rate), rate * chained, np.float32(settings.l2))


def _margins(problem: Problem, settings: Native) -> np.ndarray:
    margins = np.full(len(problem.labels), settings.margin)
    if problem.labels.spans and "O" in problem.labels.names:
        margins[problem.labels.names.index("O")] *= settings.outside_margin
    return margins


def _dense_scales(problem: Problem, settings: Native) -> np.ndarray:
    """What training multiplies each real-valued column by. A dense block gets a fixed length, however wide it is."""
    vocabulary = problem.vocabulary
    scales = np.ones(vocabulary.real_count, np.float32)
    bounds = [*vocabulary.real_rows.values(), vocabulary.real_count + 1]
    for name, first, end in zip(vocabulary.real_rows, bounds, bounds[1:], strict=False):
        if name in vocabulary.standardisers:
            scales[first - 1 : end - 1] = min(settings.dense_scale / math.sqrt(end - first), 1)
    return scales


def _draw_dropout(problem: Problem, settings: Native, scales: np.ndarray, random: np.random.Generator) -> _Dropout:
    seed, sentences = int(random.integers(2**62)), len(problem.sentences)
    hidden_groups = np.packbits(random.random((sentences, 8)) < settings.group_dropout, axis=1)[:, 0].copy()
    rates = settings.dense_dropout * problem.vocabulary.is_dense[1 : len(scales) + 1]
    # The masks have a generator of their own, so that the number of columns changes no other draw.
    shown = np.random.default_rng(seed).random((_MASKS if rates.any() else 1, len(scales))) >= rates
    masks = (shown * scales / (1 - rates)).astype(np.float32)
    return _Dropout(problem.vocabulary.groups, hidden_groups, settings.dropout, masks, seed)


def _epochs(problem: Problem, settings: Native, seed: int, local: bool, chained: bool = True) -> Iterator[Weights]:
    """After each epoch, a running mean of the weights in which later epochs count for more."""
    count, parameters = len(problem.labels), _initial_parameters(problem, chained)
    rates, margins, scales = (
        _rates(problem, settings, chained),
        _margins(problem, settings),
        _dense_scales(problem, settings),
    )
    mean = Weights(np.zeros_like(parameters.weights), np.zeros((count + 1, count + 1)), local and chained)
    real_rows = slice(1, len(scales) + 1)
    length = longest(problem.train.sentences)
    kept = _Sentence(
        np.zeros(length + 1, np.int64),
        np.empty(length * np.diff(problem.train.bounds).max(initial=0) + 1, np.int32),
        np.empty((length, len(scales)), np.float32),
    )
    scores, buffers = np.empty((length, padded(count)), np.float32), Buffers.of(length, padded(count))
    random = np.random.default_rng(seed)
    for epoch in tqdm(range(1, settings.epochs + 1), "training", unit="epoch", leave=False, disable=None):
        order = random.permutation(problem.sentences)
        dropout = _draw_dropout(problem, settings, scales, random)
        _epoch(problem.train, order, parameters, rates, dropout, margins, kept, scores, buffers, local)
        share = 3 / (epoch + 2)
        # The mean's weights are for the real values as they are, without the scales that training gives them.
        mean.features[real_rows] /= scales[:, None]
        _blend(mean.features, parameters.weights, np.float32(share))
        mean.features[real_rows] *= scales[:, None]
        mean.transitions[:, :-1] += share * (parameters.transitions[:, :count] - mean.transitions[:, :-1])
        yield mean


def crf(problem: Problem, settings: Native, seed: int) -> Iterator[Weights]:
    """A conditional random field, which is normalised over the whole sentence."""
    return _epochs(problem, settings, seed, local=False)


def memm(problem: Problem, settings: Native, seed: int) -> Iterator[Weights]:
    """A maximum-entropy Markov model, which is normalised at each step, given the label before."""
    return _epochs(problem, settings, seed, local=True)


def maxent(problem: Problem, settings: Native, seed: int) -> Iterator[Weights]:
    """A classifier of each token by itself. Decoding still keeps to legal sequences."""
    return _epochs(problem, settings, seed, local=True, chained=False)
