"""A stored encoder at work: from a batch to a vector for each token."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from knowtag.compiled.jit import kernel
from knowtag.io import store
from knowtag.io.extras import require_encoder
from knowtag.text.batch import Batch

if TYPE_CHECKING:
    from knowtag.features.encoder.network import Network
    from knowtag.features.encoder.pieces import PieceTokenizer

KIND = "Encoder index"
WINDOW, OVERLAP = 254, 16
"""The most pieces that are run together, and how many of them on either side may serve as context alone."""


def _means(states: np.ndarray, bounds: np.ndarray) -> np.ndarray:
    """For each token, the mean of its pieces' states."""
    means = np.zeros((len(bounds) - 1, states.shape[1]), np.float32)
    _add_pieces(states, bounds, means)
    return means


@kernel
def _add_pieces(states: np.ndarray, bounds: np.ndarray, means: np.ndarray) -> None:
    for token in range(len(means)):
        share = np.float32(1 / (bounds[token + 1] - bounds[token]))
        for piece in range(bounds[token], bounds[token + 1]):
            for column in range(states.shape[1]):
                means[token, column] += share * states[piece, column]


class Encoder:
    """The encoder in an index folder. Its runtime is started when the first text has to be encoded."""

    def __init__(self, index: Path) -> None:
        require_encoder()
        self.about, self._arrays = store.read(index, KIND)
        self.width: int = len(self.about["layers"]) * self._arrays["positions"].shape[1]

    def __getstate__(self) -> dict[str, Any]:
        """Leave the runtime behind when a model is sent to another process, which starts its own."""
        return {name: value for name, value in vars(self).items() if name not in ("_tokenizer", "_network")}

    def save(self, index: Path) -> None:
        store.write(index, KIND, self.about, self._arrays)

    @cached_property
    def _tokenizer(self) -> "PieceTokenizer":
        from knowtag.features.encoder.pieces import PieceTokenizer

        return PieceTokenizer(self._arrays["tokenizer"].tobytes().decode())

    @cached_property
    def _network(self) -> "Network":
        from knowtag.features.encoder.network import Network, hidden_state

        layers, heads, epsilon = (self.about[key] for key in ("layers", "heads", "epsilon"))
        return Network(self._arrays, layers[-1], heads, epsilon, list(map(hidden_state, layers)))

    def states(self, pieces: np.ndarray) -> np.ndarray:
        """Return the hidden states of one window's pieces, with those of the chosen layers side by side."""
        ids = np.concatenate([[self._tokenizer.opening], pieces, [self._tokenizer.closing]])
        embedded = self._arrays["embeddings"][ids] * self._arrays["embeddings.scale"][ids, None]
        return np.hstack(self._network(embedded + self._arrays["positions"][: len(ids)]))[1:-1]

    def __call__(self, batch: Batch, progress: Callable[[int], object] = int) -> np.ndarray:
        """Return each token's vector, which is the mean of its pieces' states, in half precision.

        After each window, `progress` is called with the number of tokens that it finished.
        """
        vectors = np.empty((len(batch), self.width), np.float16)
        if not len(batch):
            return vectors
        from knowtag.features.encoder.pieces import Pieces, windows

        pieces, size = Pieces.of(batch, self._tokenizer), min(WINDOW, len(self._arrays["positions"]) - 2)
        for window in windows(batch, pieces.bounds, size, OVERLAP):
            bounds = pieces.bounds[window.tokens.start : window.tokens.stop + 1] - window.pieces.start
            vectors[window.tokens] = _means(self.states(pieces.ids[window.pieces]), bounds)
            progress(len(bounds) - 1)
        return vectors
