"""The classifiers other than the CRF, as scikit-learn estimators over the `Cases` of one word.

What each learns is plain arrays, in attributes that end in an underscore, so that it is stored without a pickle.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy import sparse
from scipy.special import softmax
from sklearn import config_context
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import MultinomialNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import normalize

from knowtag.senses.features import Cases, Features, collocations, named, sides


class SenseClassifier(ClassifierMixin, BaseEstimator):
    """The base class, which answers for a word with one sense. A subclass sees two or more, numbered from 0."""

    def fit(self, X: Cases, y: np.ndarray) -> Self:
        self.classes_, senses = np.unique(y, return_inverse=True)
        if len(self.classes_) > 1:
            self._fit(X, senses)
        return self

    def predict_proba(self, X: Cases) -> np.ndarray:
        return self._probabilities(X) if len(self.classes_) > 1 else np.ones((len(X), 1))

    def predict(self, X: Cases) -> np.ndarray:
        return self.classes_[self.predict_proba(X).argmax(1)]

    def arrays(self) -> dict[str, np.ndarray]:
        """Return all that was learnt."""
        return {name: value for name, value in vars(self).items() if name.endswith("_")}

    def restore(self, arrays: dict[str, np.ndarray]) -> Self:
        for name, array in arrays.items():
            setattr(self, name, array)
        return self

    def _fit(self, cases: Cases, senses: np.ndarray) -> None:
        raise NotImplementedError

    def _probabilities(self, cases: Cases) -> np.ndarray:
        raise NotImplementedError


class MostFrequent(SenseClassifier):
    def _fit(self, cases: Cases, senses: np.ndarray) -> None:
        self.prior_ = np.bincount(senses) / len(senses)

    def _probabilities(self, cases: Cases) -> np.ndarray:
        return np.tile(self.prior_, (len(cases), 1))


def _collocations(cases: Cases) -> Features:
    return cases.shared(collocations)[cases.rows]


def logistic_probabilities(scores: np.ndarray) -> np.ndarray:
    """Turn the scores of scikit-learn's logistic regression into a probability for each sense."""
    if scores.shape[1] == 1:  # For two senses it keeps only the second one's log-odds.
        scores = np.hstack([np.zeros_like(scores), scores])
    return softmax(scores, axis=1)


class _TfIdf(SenseClassifier):
    def _fit_vectors(self, cases: Cases) -> sparse.csr_array:
        seen = _collocations(cases).seen()
        self.keys_ = seen.keys
        self.idf_ = 1 + np.log((1 + len(cases)) / (1 + np.bincount(seen.matrix.indices)))
        return self._weigh(seen.matrix)

    def _vectors(self, cases: Cases) -> sparse.csr_array:
        return self._weigh(_collocations(cases).aligned(self.keys_))

    def _weigh(self, matrix: sparse.csr_array) -> sparse.csr_array:
        matrix.data *= self.idf_[matrix.indices]
        return normalize(matrix, copy=False)


class MaximumEntropy(_TfIdf):
    def __init__(self, c: float) -> None:
        self.c = c

    def _fit(self, cases: Cases, senses: np.ndarray) -> None:
        model = LogisticRegression(C=self.c, solver="newton-cg").fit(self._fit_vectors(cases), senses)
        self.weights_, self.bias_ = model.coef_.T, model.intercept_

    def _probabilities(self, cases: Cases) -> np.ndarray:
        return logistic_probabilities(self._vectors(cases) @ self.weights_ + self.bias_)


class NaiveBayes(SenseClassifier):
    def __init__(self, alpha: float) -> None:
        self.alpha = alpha

    def _fit(self, cases: Cases, senses: np.ndarray) -> None:
        seen = _collocations(cases).seen()
        model = MultinomialNB(alpha=self.alpha).fit(seen.matrix, senses)
        self.keys_, self.weights_, self.bias_ = seen.keys, model.feature_log_prob_.T, model.class_log_prior_

    def _probabilities(self, cases: Cases) -> np.ndarray:
        return softmax(_collocations(cases).aligned(self.keys_) @ self.weights_ + self.bias_, axis=1)


class NearestNeighbours(_TfIdf):
    def __init__(self, k: int) -> None:
        self.k = k

    def _fit(self, cases: Cases, senses: np.ndarray) -> None:
        vectors = self._fit_vectors(cases)
        self.data_, self.indices_, self.indptr_, self.senses_ = vectors.data, vectors.indices, vectors.indptr, senses

    def _probabilities(self, cases: Cases) -> np.ndarray:
        known = sparse.csr_array((self.data_, self.indices_, self.indptr_), (len(self.senses_), len(self.keys_)))
        model = KNeighborsClassifier(min(self.k, len(self.senses_)), metric="cosine", weights=_closeness)
        with config_context(working_memory=64):
            return model.fit(known, self.senses_).predict_proba(self._vectors(cases))


def _closeness(distances: np.ndarray) -> np.ndarray:
    return (1 - distances) ** 2 + 1e-9


@dataclass
class GeneralCorpus:
    """How often words occur at large. Each word is here under its two keys in `sides`, and the keys are sorted."""

    keys: np.ndarray
    counts: np.ndarray

    @classmethod
    def of(cls, words: np.ndarray, counts: np.ndarray | None = None) -> "GeneralCorpus":
        """Count the keys of words, which may repeat. Each stands for `counts` uses, or for one."""
        words, which = np.unique(words, return_inverse=True)
        keys = np.concatenate([named("left", words), named("right", words)])
        order = np.argsort(keys)
        return cls(keys[order], np.tile(np.bincount(which, counts), 2)[order])

    def frequency(self, keys: np.ndarray) -> np.ndarray:
        """Return relative frequencies. One is added to each count, as the corpus may lack a word."""
        if not len(self.keys):
            return np.ones(len(keys))
        at = np.minimum(np.searchsorted(self.keys, keys), len(self.keys) - 1)
        return (np.where(self.keys[at] == keys, self.counts[at], 0) + 1) / (self.counts.sum() / 2)


class RfrSum(SenseClassifier):
    """Qu Weiguang's sum of relative frequency ratios. Without a `general` corpus, the training contexts serve."""

    def __init__(self, window: int, general: GeneralCorpus | None = None) -> None:
        self.window, self.general = window, general

    def _fit(self, cases: Cases, senses: np.ndarray) -> None:
        contexts, seen = cases.contexts, cases.shared(sides, self.window)[cases.rows].seen()
        general = self.general or GeneralCorpus.of(contexts.words[np.isin(contexts.case, cases.rows)])
        sizes = np.bincount(senses)
        counts = seen.matrix.T @ np.eye(len(sizes))[senses]
        self.keys_, self.prior_ = seen.keys, sizes / len(senses)
        self.ratios_ = counts / (sizes * self.window) / general.frequency(seen.keys)[:, None]

    def _probabilities(self, cases: Cases) -> np.ndarray:
        sums = cases.shared(sides, self.window)[cases.rows].aligned(self.keys_) @ self.ratios_
        return normalize(np.where(sums.any(1, keepdims=True), sums, self.prior_), "l1")
