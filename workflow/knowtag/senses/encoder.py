"""The member that reads the target's vector from a frozen encoder. It needs the `encoder` extra."""

from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from sklearn.linear_model import LogisticRegression

from knowtag.features.encoder import build
from knowtag.features.encoder.model import Encoder
from knowtag.senses.cases import Contexts
from knowtag.senses.features import Cases
from knowtag.senses.members import SenseClassifier, logistic_probabilities

REACH = 15
"""The encoder reads this many tokens on either side of a target."""
_INVERSE_PENALTY = 0.02


def converted(model: str) -> Encoder:
    """Convert a pretrained encoder for a model that is not stored yet."""
    # The arrays are mapped into memory, and so outlast their files.
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        build(model, Path(scratch, "Encoder"))
        return Encoder(Path(scratch, "Encoder"))


def target_vectors(contexts: Contexts, encoder: Encoder) -> np.ndarray:
    """Return the vector of each case's target. Each case is a document of its own."""
    near = np.abs(contexts.distance) <= REACH
    return encoder(contexts.batch.only(near))[contexts.distance[near] == 0].astype(np.float32)


class EncoderClassifier(SenseClassifier):
    """Logistic regression on the standardised vector of the target."""

    def __init__(self, encoder: Encoder) -> None:
        self.encoder = encoder

    def _vectors(self, cases: Cases) -> np.ndarray:
        return cases.shared(target_vectors, self.encoder)[cases.rows]

    def _fit(self, cases: Cases, senses: np.ndarray) -> None:
        vectors = self._vectors(cases)
        mean, spread = vectors.mean(axis=0), np.maximum(vectors.std(axis=0), 1e-3)
        model = LogisticRegression(C=_INVERSE_PENALTY, solver="newton-cg").fit((vectors - mean) / spread, senses)
        self.weights_ = model.coef_.T / spread[:, None]
        self.bias_ = model.intercept_ - mean @ self.weights_

    def _probabilities(self, cases: Cases) -> np.ndarray:
        return logistic_probabilities(self._vectors(cases) @ self.weights_ + self.bias_)
