"""The best path through a lattice, in time that is about linear in the number of labels."""

import numpy as np

from knowtag.compiled.jit import helper, kernel
from knowtag.compiled.simd import (
    LANES,
    at_least,
    lane_max,
    load,
    lowest_bit,
    maximum,
    splat,
    store,
)
from knowtag.models.labels import ILLEGAL

LEAST, MOST = range(2)
_BITS = 64


@helper
def _list_contenders(values: np.ndarray, gains: np.ndarray, t: int, limit: np.float32, labels: np.ndarray) -> np.uint64:
    """List the labels whose value at `t` can reach the limit with their next step, and count them."""
    listed = np.uint64(0)
    for first in range(0, values.shape[1], _BITS):
        bits = np.uint64(0)
        for lane in range(first, min(first + _BITS, values.shape[1]), LANES):
            bits |= at_least(load(values, t, lane) + load(gains, MOST, lane), splat(limit)) << np.uint64(lane - first)
        while bits:
            labels[listed] = np.uint64(first) + lowest_bit(bits)
            listed, bits = listed + np.uint64(1), bits & (bits - np.uint64(1))
    return listed


@helper
def _best_before(best: np.ndarray, steps: np.ndarray, labels: np.ndarray) -> tuple[np.uint32, np.float32]:
    """Of these labels, the first from which a row of steps leads on with the highest score, and that score."""
    winner, peak = np.uint32(0), np.float32(-np.inf)
    for label in labels:
        score = best[label] + steps[label]
        winner, peak = label if score > peak else winner, score if score > peak else peak
    return winner, peak


@kernel
def viterbi(
    scores: np.ndarray,
    sentences: np.ndarray,
    steps: np.ndarray,
    back: np.ndarray,
    gains: np.ndarray,
    inner: np.ndarray,
    unfinished: np.ndarray,
    best: np.ndarray,
    contenders: np.ndarray,
    path: np.ndarray,
) -> None:
    """`gains` has the least and the most that each complete label gains on the others by its next step.

    A label that cannot catch up is passed over. The others are the token's row of `contenders`, which ends with their
    count. That and `best` have a row for each token of the longest sentence.
    """
    count, width = len(steps) - 1, scores.shape[1]
    for sentence in range(len(sentences) - 1):
        start, length = sentences[sentence], sentences[sentence + 1] - sentences[sentence]
        lead, listed = np.float32(0), np.uint64(0)
        for t in range(length):
            # The leader's score is taken off, which keeps the sums small enough for single precision.
            now, before, leaders = np.uint64(t), np.uint64(t - 1), splat(ILLEGAL)
            for lane in range(0, width, LANES):
                top = splat(ILLEGAL) if t else load(steps, count, lane)
                for k in range(listed):
                    i = contenders[before, k]
                    top = maximum(splat(best[before, i] - lead) + load(steps, i, lane), top)
                top = top + load(scores, start + t, lane)
                store(best, t, lane, top)
                leaders = maximum(leaders, top + load(gains, LEAST, lane))
            new_lead = lane_max(leaders)
            for step in range(len(inner) if t else 0):
                i, j = inner[step, 0], inner[step, 1]
                best[now, j] = max(best[now, j], best[before, i] - lead + steps[i, j] + scores[np.uint64(start + t), j])
                new_lead = max(new_lead, best[now, j] + gains[LEAST, j])
            lead = new_lead if new_lead > ILLEGAL / 2 else np.float32(0)
            limit = lead if new_lead > ILLEGAL / 2 else ILLEGAL / np.float32(2)
            listed = contenders[now, width] = _list_contenders(best, gains, t, limit, contenders[t])
        # Finding each predecessor again on the way back is cheaper than recording all of them on the way forward.
        label = np.uint32(count)
        for t in range(length - 1, -1, -1):
            before_label, peak = _best_before(best[t], back[label], contenders[t, : contenders[t, width]])
            if peak < ILLEGAL / 2 and len(unfinished):
                before_label, peak = _best_before(best[t], back[label], unfinished)
            path[start + t] = label = before_label if peak > ILLEGAL / 2 else np.uint32(0)
