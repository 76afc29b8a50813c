"""The members, and their probabilities for cases that they did not learn from."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from functools import reduce

import numpy as np
import polars as pl

from knowtag.config.senses import Classifiers
from knowtag.errors import KnowtagError
from knowtag.features.encoder.model import Encoder
from knowtag.senses.crf import Crf
from knowtag.senses.encoder import EncoderClassifier
from knowtag.senses.features import Cases
from knowtag.senses.folds import deal
from knowtag.senses.members import GeneralCorpus, MaximumEntropy, NaiveBayes, NearestNeighbours, RfrSum, SenseClassifier

MAX_SENSES = 100


def members(
    settings: Classifiers, general: GeneralCorpus | None = None, encoder: Encoder | None = None
) -> dict[str, SenseClassifier]:
    """Return the ensemble's untrained members by name. The encoder, if there is one, is the last."""
    return {
        "maxent": MaximumEntropy(settings.maxent_c),
        "naive-bayes": NaiveBayes(settings.bayes_alpha),
        "crf": Crf(settings.crf_template, settings.seed),
        "knn": NearestNeighbours(settings.neighbours),
        "rfr-sum": RfrSum(settings.rfr_window, general),
    } | ({"encoder": EncoderClassifier(encoder)} if encoder else {})


def probabilities_of(fitted: Sequence[SenseClassifier], cases: Cases, width: int) -> np.ndarray:
    """Return the members' probabilities, in an array of cases by members by `width` senses."""
    probabilities = np.zeros((len(cases), len(fitted), width))
    for number, member in enumerate(fitted):
        probabilities[:, number, member.classes_] = member.predict_proba(cases)
    return probabilities


@dataclass
class Word:
    """One word's cases, their `rows` in the whole sample, and the names of its senses."""

    name: str
    names: list[str]
    rows: np.ndarray
    cases: Cases


@dataclass
class LexicalSample:
    """The cases of some words. `senses` holds each case's index into its own word's senses."""

    words: list[Word]
    senses: np.ndarray

    @classmethod
    def of(cls, table: pl.DataFrame) -> "LexicalSample":
        words, senses = [], np.empty(len(table), np.int64)
        for (name,), part in sorted(table.with_row_index().partition_by("word", as_dict=True).items()):
            rows = part["index"].to_numpy()
            names, senses[rows] = np.unique(part["sense"].to_numpy(), return_inverse=True)
            if len(names) > MAX_SENSES:
                raise KnowtagError(
                    f"{name!r} has {len(names)} senses and the limit is {MAX_SENSES}; is `sense` the right column?"
                )
            words.append(Word(name, names.tolist(), rows, Cases.of(part)))
        return cls(words, senses)

    def folds(self, train: np.ndarray, settings: Classifiers) -> np.ndarray:
        """Return the fold of each case marked `train`, and -1 for the others."""
        strata, fold = np.empty_like(self.senses), np.full_like(self.senses, -1)
        for number, word in enumerate(self.words):
            strata[word.rows] = number * MAX_SENSES + self.senses[word.rows]
        fold[train] = deal(strata[train], settings.folds, settings.seed)
        return fold

    def fit(self, word: Word, members: Sequence[SenseClassifier], train: np.ndarray) -> list[SenseClassifier]:
        own = train[word.rows]
        return [copy(member).fit(word.cases[own], self.senses[word.rows[own]]) for member in members]

    def probabilities(self, members: Sequence[SenseClassifier], train: np.ndarray, test: np.ndarray) -> np.ndarray:
        """Train on the cases marked `train`, and return probabilities for those marked `test`. Other rows are zero."""
        width = self.senses.max() + 1
        probabilities = np.zeros((len(self.senses), len(members), width))
        for word in self.words:
            if train[word.rows].any() and (asked := test[word.rows]).any():
                probabilities[word.rows[asked]] = probabilities_of(
                    self.fit(word, members, train), word.cases[asked], width
                )
        return probabilities

    def cross_validate(self, members: Sequence[SenseClassifier], fold: np.ndarray) -> np.ndarray:
        """Return the probabilities for each fold, from members that learn from the others."""
        parts = (
            self.probabilities(members, (fold >= 0) & (fold != held), fold == held) for held in range(fold.max() + 1)
        )
        return reduce(np.add, parts)
