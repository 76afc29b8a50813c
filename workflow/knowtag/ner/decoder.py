"""From a batch to its labels, by one linear model or by those of both rounds."""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from knowtag.features.extract import Extractor
from knowtag.features.sets import FeatureSet
from knowtag.models.blocks import Block
from knowtag.models.first_pass import FirstPass
from knowtag.models.linear import LinearModel
from knowtag.models.scorer import Scorer
from knowtag.models.stretches import Stretches
from knowtag.models.word_cache import WordCache
from knowtag.text.batch import Batch
from knowtag.text.tags import OUTSIDE, Mentions

FREE = -1
"""In place of a forced label, for a token that may have any."""
_FORBIDDEN = np.float32(-1e4)


class RoundTwo(NamedTuple):
    """The stretches that the first pass left in doubt, round one's mentions, and the stretches' Entity blocks."""

    stretches: Stretches
    round_one: Mentions
    blocks: list[Block]


class Reading(NamedTuple):
    """The last round of tagging some text, as its model sees that text.

    `blocks` are those of round one that depend on context. `path` has every token's label. `scores` has a row for
    every token or, in round two, for those of its stretches.
    """

    features: FeatureSet
    linear_model: LinearModel
    batch: Batch
    blocks: list[Block]
    scores: np.ndarray
    path: np.ndarray
    round_two: RoundTwo | None = None

    def mentions(self) -> Mentions:
        return self.linear_model.labels.scheme.on_path(self.path)

    def confidence(self, found: Mentions) -> np.ndarray:
        """The probability of each of the reading's mentions."""
        lattice = self.linear_model.lattice
        if not len(found):
            return np.zeros(0)
        if self.round_two is None:
            return lattice.confidence(self.scores, self.batch.sentences, self.path, found.starts, found.ends)
        tokens, bounds = self.round_two.stretches
        starts = tokens.searchsorted(found.starts)
        return lattice.confidence(
            self.scores, bounds, self.path.take(tokens), starts, starts + found.ends - found.starts
        )


def _constrained(scores: np.ndarray, forced: np.ndarray | None) -> np.ndarray:
    """The scores, changed in place so that no path avoids a forced label."""
    if forced is not None:
        tokens = np.flatnonzero(forced != FREE)
        scores[tokens] = _FORBIDDEN
        scores[tokens, forced[tokens]] = 0
    return scores


class Decoder:
    """`models` are the linear models of a feature set: that of round one if there are two rounds, and the main one."""

    def __init__(self, extractor: Extractor, features: FeatureSet, models: Sequence[LinearModel]) -> None:
        self._extractor, self._features, self._models = extractor, features, models
        self._scorer = Scorer(models)
        self._words = WordCache(self._scorer, partial(extractor.word_blocks, features))

    def __call__(self, batch: Batch, forced: np.ndarray | None) -> Reading:
        """`forced` has each token's label where that is fixed, and elsewhere FREE."""
        main, blocks = self._models[-1], self._extractor.context_blocks(self._features, batch)
        totals = self._words.totals(batch, blocks)
        if len(self._models) == 1:
            scores = _constrained(main.for_lattice(self._scorer.scores(totals), batch), forced)
            return Reading(self._features, main, batch, blocks, scores, main.lattice.best_path(scores, batch.sentences))

        stretches = self._doubtful(totals, batch, forced)
        tokens = stretches.tokens
        if not len(tokens):
            return Reading(self._features, main, batch, blocks, totals[:0], np.zeros(len(batch), np.int32))
        totals, forced = totals.take(tokens, axis=0), None if forced is None else forced.take(tokens)
        found, marginals = self._round_one(totals, batch, stretches, forced)
        entity_blocks = self._features.select(self._extractor.entity(batch, found, marginals, tokens))
        scores, path = self._decode(1, self._scorer.add(totals, entity_blocks), batch, stretches, forced)
        return Reading(self._features, main, batch, blocks, scores, path, RoundTwo(stretches, found, entity_blocks))

    @cached_property
    def _first_passes(self) -> list[FirstPass]:
        return [FirstPass(model.lattice) for model in self._models]

    def _doubtful(self, totals: np.ndarray, batch: Batch, forced: np.ndarray | None) -> Stretches:
        """The tokens that either round's model may put in a mention, since the two need not have one engine."""
        # An MEMM's scores are normalised by those of the next token, so it cannot pass over any.
        if self._models[0].local or self._models[1].local:
            return Stretches.of(batch, np.ones(len(batch), np.bool_))
        is_doubtful = np.zeros(len(batch), np.bool_) if forced is None else forced > OUTSIDE
        for number, first_pass in enumerate(self._first_passes):
            first_pass.mark_doubtful(totals, self._scorer.column_of(number), batch.sentences, is_doubtful)
        return Stretches.of(batch, is_doubtful)

    def _decode(
        self, number: int, totals: np.ndarray, batch: Batch, stretches: Stretches, forced: np.ndarray | None
    ) -> tuple[np.ndarray, np.ndarray]:
        """One model's scores for the stretches, whose totals these are, and every token's label."""
        model = self._models[number]
        scores = _constrained(model.for_lattice(self._scorer.scores(totals, number), batch), forced)
        path = model.lattice.best_path(stretches.as_sentences(scores, batch, model.lattice), stretches.bounds)
        return scores, stretches.spread(path, len(batch))

    def _round_one(
        self, totals: np.ndarray, batch: Batch, stretches: Stretches, forced: np.ndarray | None
    ) -> tuple[Mentions, np.ndarray]:
        """Round one's mentions, and each token's probabilities of being in no mention and in one of each type."""
        model, (scores, path) = self._models[0], self._decode(0, totals, batch, stretches, forced)
        marginals = np.zeros((len(batch), len(model.labels.class_ends)), np.float32)
        marginals[:, OUTSIDE] = 1
        marginals[stretches.tokens] = model.lattice.marginals(scores, stretches.bounds, model.labels.class_ends)
        return model.labels.scheme.on_path(path), marginals
