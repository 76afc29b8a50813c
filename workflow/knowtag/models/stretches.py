"""Decoding only the stretches of a text that may hold a mention. All other tokens are taken to be O."""

from typing import NamedTuple

import numpy as np

from knowtag.compiled.jit import kernel
from knowtag.compiled.simd import LANES, load, store
from knowtag.models.lattice import Lattice
from knowtag.text.batch import Batch


@kernel
def _find(is_open: np.ndarray, first: np.ndarray, tokens: np.ndarray, bounds: np.ndarray) -> tuple[int, int]:
    """List the open tokens and where each stretch starts among them, and count both."""
    listed = stretches = np.uint64(0)
    follows_open = False
    for t in range(len(is_open)):
        tokens[listed], bounds[stretches] = t, listed
        stretches += np.uint64(is_open[t] & (first[t] | (not follows_open)))
        listed += np.uint64(is_open[t])
        follows_open = is_open[t]
    bounds[stretches] = listed
    return int(listed), int(stretches)


@kernel
def _add_border_steps(
    tokens: np.ndarray, bounds: np.ndarray, edges: np.ndarray, borders: np.ndarray, scores: np.ndarray
) -> None:
    for stretch in range(len(bounds) - 1):
        first, last = bounds[stretch], bounds[stretch + 1] - 1
        for lane in range(0, scores.shape[1], LANES):
            if tokens[first] > edges[tokens[first], 0]:
                store(scores, first, lane, load(scores, first, lane) + load(borders, 0, lane))
            if tokens[last] + 1 < edges[tokens[last], 1]:
                store(scores, last, lane, load(scores, last, lane) + load(borders, 1, lane))


class Stretches(NamedTuple):
    """Stretch `s` is the tokens `tokens[bounds[s]:bounds[s + 1]]`, which follow each other in one sentence."""

    tokens: np.ndarray
    bounds: np.ndarray

    @classmethod
    def of(cls, batch: Batch, is_open: np.ndarray) -> "Stretches":
        """The runs of the tokens that a mask leaves open."""
        tokens, bounds = np.empty(len(is_open) + 1, np.int64), np.empty(len(is_open) + 1, np.int64)
        listed, stretches = _find(is_open, batch.first, tokens, bounds)
        return cls(tokens[:listed], bounds[: stretches + 1])

    def as_sentences(self, scores: np.ndarray, batch: Batch, lattice: Lattice) -> np.ndarray:
        """Change these tokens' scores in place, so that the lattice can decode each stretch as a sentence."""
        _add_border_steps(self.tokens, self.bounds, batch.edges, lattice.borders, scores)
        return scores

    def spread(self, values: np.ndarray, length: int) -> np.ndarray:
        """A row for every token, from those of the stretches. The others get zeros, which as a label is O."""
        rows = np.zeros((length, *values.shape[1:]), values.dtype)
        rows[self.tokens] = values
        return rows
