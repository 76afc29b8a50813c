"""A model directory at work: from tokenized documents to their mentions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from knowtag.features.extract import Extractor
from knowtag.features.sets import FeatureSet
from knowtag.io import store
from knowtag.models.blocks import Block
from knowtag.models.linear import LinearModel
from knowtag.text.batch import Batch
from knowtag.text.tags import Mentions
from knowtag.text.words import LOWER_CASE, MIXED_CASE, TITLE_CASE, UPPER_CASE, offsets

if TYPE_CHECKING:
    import polars as pl

KIND = "tagger"
TOKENS_AT_ONCE = 60_000
"""Enough to share the work on each distinct word, and few enough to need little memory."""
LONGEST_DOCUMENT = 20_000
"""A longer document is read as several, cut between sentences."""


class Prediction(NamedTuple):
    """Mentions with, if asked for, the probability of each and its entity's number (0 for none)."""

    mentions: Mentions
    confidence: np.ndarray
    entities: np.ndarray


class Reading(NamedTuple):
    """What the last round works from: its model, the text as that model sees it, and the features.

    `round_one` holds the mentions behind the Entity features, if there are any.
    """

    linear_model: LinearModel
    batch: Batch
    blocks: list[Block]
    round_one: Mentions | None = None


def first_round(linear_model: LinearModel, batch: Batch, blocks: Sequence[Block]) -> tuple[np.ndarray, np.ndarray]:
    """Each token's label, and its marginals of being in no mention and in one of each type."""
    scores, lattice = linear_model.scores(batch, blocks), linear_model.lattice
    kinds = linear_model.labels.scheme.kinds + 1
    return lattice.best_path(scores, batch.sentences), lattice.marginals(scores, batch.sentences, kinds)


def bounded(batch: Batch) -> Batch:
    """The batch with its over-long documents cut."""
    if len(batch) <= LONGEST_DOCUMENT:
        return batch
    start = batch.documents[np.searchsorted(batch.documents, batch.sentences, "right") - 1]
    piece = (batch.sentences - start) // LONGEST_DOCUMENT
    return replace(batch, documents=np.union1d(batch.documents, batch.sentences[1:][piece[1:] > piece[:-1]]))


def batch_of(tokens: "pl.DataFrame") -> Batch:
    return bounded(Batch.from_table(tokens))


def without_case(batch: Batch) -> np.ndarray:
    """A mask of the tokens of documents that are all in lower case or all in capitals."""
    cases, sizes = batch.cases, np.diff(batch.documents)
    mixed = (cases == TITLE_CASE) | (cases == MIXED_CASE)
    lower, upper = (np.diff(offsets(mixed | (cases == case))[batch.documents]) > 0 for case in (LOWER_CASE, UPPER_CASE))
    return np.repeat(lower != upper, sizes)


@dataclass
class Pipeline:
    """`linear_models` has "main", and perhaps "round_one" and "caseless". `about` is the model's manifest."""

    about: dict[str, Any]
    features: FeatureSet
    extractor: Extractor
    linear_models: dict[str, LinearModel]

    @classmethod
    def load(cls, path: Path) -> "Pipeline":
        about = store.read(path, KIND).meta
        features, extractor = FeatureSet.parse(about["features"]), Extractor(path / "index")
        # Everything is opened now, so that a damaged model is refused before any text is read.
        extractor.open(features)
        return cls(about, features, extractor, {name: LinearModel.load(path / name) for name in about["labellers"]})

    @property
    def types(self) -> list[str]:
        return self.linear_models["main"].labels.scheme.types

    def read(self, batch: Batch, caseless: bool = False) -> Reading:
        """All but the last round, for documents that all do, or all do not, lack letter case."""
        batch = batch.lowered() if caseless else batch
        blocks = self.extractor.round_one(batch, self.features)
        if caseless or not self.features.two_rounds:
            return Reading(self.linear_models["caseless" if caseless else "main"], batch, blocks)
        main = self.linear_models["main"]
        path, marginals = first_round(self.linear_models["round_one"], batch, blocks)
        found = main.labels.scheme.mentions(path, batch.first)
        return Reading(main, batch, blocks + self.extractor.entity(batch, found, marginals, self.features), found)

    def readings(self, batch: Batch) -> Iterator[tuple[np.ndarray, Reading]]:
        """The batch a part at a time, each with the numbers of its tokens."""
        start = 0
        for part in bounded(batch).parts(TOKENS_AT_ONCE):
            tokens, start = np.arange(start, start + len(part)), start + len(part)
            caseless = without_case(part) if "caseless" in self.linear_models else np.zeros(len(part), np.bool_)
            for flag in (False, True):
                chosen = caseless == flag
                if chosen.any():
                    yield tokens[chosen], self.read(part if chosen.all() else part.only(chosen), flag)

    def predict(self, batch: Batch, details: bool = True) -> Prediction:
        """Without `details`, every confidence and entity is 0."""
        labels, entities = np.zeros(len(batch), np.int32), np.zeros(len(batch), np.int32)
        confidence, scheme = np.zeros(len(batch)), self.linear_models["main"].labels.scheme
        for tokens, (linear_model, part, blocks, _) in self.readings(batch):
            scores = linear_model.scores(part, blocks)
            labels[tokens] = path = linear_model.lattice.best_path(scores, part.sentences)
            if details:
                found = scheme.mentions(path, part.first)
                firsts = tokens[found.starts]
                confidence[firsts] = linear_model.lattice.confidence(
                    scores, part.sentences, path, found.starts, found.ends
                )
                if self.features.two_rounds:
                    entities[firsts] = self.extractor.category("Entity").linker.link(part, found)
        mentions = scheme.mentions(labels, batch.first)
        return Prediction(mentions, confidence[mentions.starts], entities[mentions.starts])

    def titles(self, entities: np.ndarray) -> list[str | None]:
        """The titles of a prediction's entities."""
        return self.extractor.category("Entity").linker.titles(entities) if entities.any() else [None] * len(entities)
