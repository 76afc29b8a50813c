"""A quick pass that finds the tokens which are surely outside any mention, so that the lattice can leave them out.

It runs a lattice of just two states, outside and inside a mention, in which each of B, I, L and U scores as its best
type does. A token is settled if the best path on which it is outside is far ahead of the best on which it is not.
"""

import numpy as np

from knowtag.compiled.jit import kernel
from knowtag.compiled.simd import LANES, load, maximum, padded, splat, store
from knowtag.models.labels import ILLEGAL
from knowtag.models.lattice import Lattice
from knowtag.text.tags import OUTSIDE

MARGIN = 6.0
"""How far ahead that is, in nats."""
_B, _I, _L, _U, _PREFIXES = range(5)


@kernel
def _mark_doubtful(
    totals: np.ndarray,
    column: int,
    bonuses: np.ndarray,
    sentences: np.ndarray,
    best: np.ndarray,
    forward: np.ndarray,
    is_doubtful: np.ndarray,
) -> None:
    """`best` gets each token's score for each prefix, whose types share the lanes of a vector in two groups of four.

    `inside` is the lead of the best path that is inside a mention at a gap between tokens, over the best that is not.
    """
    for token in range(len(totals)):
        top = splat(ILLEGAL)
        for lane in range(0, bonuses.shape[1], LANES):
            top = maximum(load(totals, token, column + lane) + load(bonuses, 0, lane), top)
        store(best, token, 0, top)
    for sentence in range(len(sentences) - 1):
        start, end = sentences[sentence], sentences[sentence + 1]
        inside = ILLEGAL
        for t in range(start, end):
            for prefix in range(_PREFIXES):
                best[t, prefix] = max(best[t, prefix], best[t, prefix + _PREFIXES])
            forward[t] = inside
            closed = max(max(np.float32(0), best[t, _U]), inside + best[t, _L])
            inside = max(best[t, _B], inside + best[t, _I]) - closed
        inside = ILLEGAL
        for t in range(end - 1, start - 1, -1):
            opening, going_on = max(best[t, _U], best[t, _B] + inside), max(best[t, _L], best[t, _I] + inside)
            is_doubtful[t] |= max(opening, forward[t] + going_on) > -MARGIN
            inside = going_on - max(np.float32(0), opening)


class FirstPass:
    """For a lattice whose labels are O, and then B, I, L and U of each type."""

    def __init__(self, lattice: Lattice) -> None:
        # Each label gets the most that the transitions can give it, when a mention has O or an edge on both sides.
        steps = lattice.steps[:, : lattice.count].astype(float)
        stays_outside, prefixes = steps[OUTSIDE, OUTSIDE], np.arange(lattice.count - 1) % _PREFIXES
        opening = np.maximum(steps[OUTSIDE, 1:] - stays_outside, steps[-1, 1:] - steps[-1, OUTSIDE])
        entering = np.where(np.isin(prefixes, (_B, _U)), opening, steps[:-1, 1:].max(axis=0) - stays_outside)
        leaving = np.maximum(steps[1:-1, OUTSIDE] - stays_outside, 0)
        self._bonuses = np.full((1, padded(lattice.count - 1)), ILLEGAL)
        self._bonuses[0, : lattice.count - 1] = entering + leaving

    def mark_doubtful(self, totals: np.ndarray, column: int, sentences: np.ndarray, is_doubtful: np.ndarray) -> None:
        """Add the unsettled tokens to a mask. From this column on, `totals` has the scores relative to that of O."""
        best, forward = np.empty((len(totals), LANES), np.float32), np.empty(len(totals), np.float32)
        _mark_doubtful(totals, column, self._bonuses, sentences, best, forward, is_doubtful)
