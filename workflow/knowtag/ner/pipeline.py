"""A trained model at work: from tokenized documents, through one or two rounds, to their mentions."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from knowtag.errors import KnowtagError
from knowtag.features.extract import Extractor
from knowtag.features.sets import FeatureSet
from knowtag.io import store
from knowtag.models.blocks import Block
from knowtag.models.labels import Labels
from knowtag.models.lattice import Lattice
from knowtag.models.linear import LinearModel
from knowtag.ner import manifest
from knowtag.text.batch import FEATURE_PREFIX, Batch, run_ids
from knowtag.text.tags import OUTSIDE, Mentions
from knowtag.text.words import LOWER_CASE, MIXED_CASE, TITLE_CASE, UPPER_CASE, offsets

if TYPE_CHECKING:
    import polars as pl

KIND = "tagger"
TOKENS_AT_ONCE = 60_000
"""Enough to share the work on each distinct word, and few enough to need little memory."""
LONGEST_DOCUMENT = 20_000
"""A longer document is read as several, cut between sentences."""
LONGEST_SENTENCE = 10_000
"""A longer sentence, which only a corpus or a list of tokens can have, is read as several."""
FREE = -1
"""In place of a forced label, for a token that may have any."""
_FORBIDDEN = np.float32(-1e4)


class Prediction(NamedTuple):
    """Mentions with, if asked for, the probability of each and its entity's number (0 for none)."""

    mentions: Mentions
    confidence: np.ndarray
    entities: np.ndarray


class Reading(NamedTuple):
    """The last round of tagging some text: its model, the text as that model sees it, its features and its scores.

    `round_one` holds the mentions behind the Entity features, if there are any.
    """

    linear_model: LinearModel
    batch: Batch
    blocks: list[Block]
    scores: np.ndarray
    round_one: Mentions | None = None


def first_round(
    lattice: Lattice, labels: Labels, scores: np.ndarray, sentences: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Each token's label, and its probabilities of being in no mention and in one of each type."""
    return lattice.best_path(scores, sentences), lattice.marginals(scores, sentences, labels.scheme.kinds + 1)


def bounded(batch: Batch) -> Batch:
    """The batch with its over-long sentences and documents cut."""
    if len(batch) <= min(LONGEST_SENTENCE, LONGEST_DOCUMENT):
        return batch
    sentences = batch.sentences
    if np.diff(sentences).max() > LONGEST_SENTENCE:
        place_in_sentence = np.arange(len(batch)) - sentences[run_ids(sentences)]
        cuts = np.flatnonzero((place_in_sentence > 0) & (place_in_sentence % LONGEST_SENTENCE == 0))
        sentences = np.sort(np.append(sentences, cuts))
    document_start = batch.documents[np.searchsorted(batch.documents, sentences, "right") - 1]
    piece = (sentences - document_start) // LONGEST_DOCUMENT
    documents = np.union1d(batch.documents, sentences[1:][piece[1:] > piece[:-1]])
    return replace(batch, sentences=sentences, documents=documents)


def batch_of(tokens: "pl.DataFrame") -> Batch:
    return bounded(Batch.from_table(tokens))


def without_case(batch: Batch) -> np.ndarray:
    """A mask of the tokens of documents that are all in lower case or all in capitals."""
    cases, sizes = batch.cases, np.diff(batch.documents)
    mixed = (cases == TITLE_CASE) | (cases == MIXED_CASE)
    lower, upper = (np.diff(offsets(mixed | (cases == case))[batch.documents]) > 0 for case in (LOWER_CASE, UPPER_CASE))
    return np.repeat(lower != upper, sizes)


def _constrained(scores: np.ndarray, forced: np.ndarray | None) -> np.ndarray:
    """The scores, changed in place so that no path avoids a forced label."""
    if forced is not None:
        tokens = np.flatnonzero(forced != FREE)
        scores[tokens] = _FORBIDDEN
        scores[tokens, forced[tokens]] = 0
    return scores


def load_linear_models(path: Path) -> dict[str, LinearModel]:
    """A stored pipeline's linear models, by name."""
    return {name: LinearModel.load(path / name) for name in store.read(path, KIND).meta["labellers"]}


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
        manifest.check_plugins(path, about.get("plugins", {}))
        manifest.check_parts(path, about.get("checksums", {}))
        features, extractor = FeatureSet.parse(about["features"]), Extractor(path / "index")
        # Everything is opened now, so that a damaged model is refused before any text is read.
        extractor.open(features)
        return cls(about, features, extractor, load_linear_models(path))

    def save(self, path: Path, about: Mapping[str, Any], parts: Mapping[str, Path] | None = None) -> None:
        """Store all that tagging needs, and any further `parts`, which are stores.

        `about` goes into the manifest, and must hold the corpus's `sentences_per_document`.
        """
        from importlib.metadata import version

        meta = {
            "knowtag": version("knowtag"),
            "features": str(self.features),
            "labellers": list(self.linear_models),
            "plugins": manifest.plugin_records(self.features),
            "knowledge": manifest.knowledge_sources(self.extractor.index, self.features),
            **self.about,
            **about,
        }
        with store.writing(path, KIND, meta) as folder:
            for name, linear_model in self.linear_models.items():
                linear_model.save(folder / name)
            self.extractor.export(self.features, folder / "index")
            for name, part in (parts or {}).items():
                store.share(part, folder / name)
            indexes = [f"index/{name}" for name in ("pos", *self.features.indexed)]
            meta["checksums"] = manifest.part_checksums(folder, [*self.linear_models, *indexes, *(parts or {})])

    @property
    def types(self) -> list[str]:
        return self.linear_models["main"].labels.scheme.types

    def _with_needed_columns(self, batch: Batch) -> Batch:
        needed = [f"{FEATURE_PREFIX}{column}" for column in self.about.get("feature_columns", ())]
        if needed == list(batch.columns):
            return batch
        if missing := [name.removeprefix(FEATURE_PREFIX) for name in needed if name not in batch.columns]:
            raise KnowtagError(
                f"this model was trained with the feature column(s) {', '.join(missing)}, so it tags only a corpus "
                "that has them, and no raw text or bare tokens"
            )
        return replace(batch, columns={name: batch.columns[name] for name in needed})

    def _read_caseless(self, batch: Batch, forced: np.ndarray | None) -> Reading:
        batch, model = batch.lowered(), self.linear_models["caseless"]
        blocks = self.extractor.round_one(batch, self.features.caseless)
        return Reading(model, batch, blocks, _constrained(model.scores(batch, blocks), forced))

    def _read_cased(self, batch: Batch, forced: np.ndarray | None) -> Reading:
        main, blocks, found = self.linear_models["main"], self.extractor.round_one(batch, self.features), None
        if self.features.two_rounds:
            first = self.linear_models["round_one"]
            scores = _constrained(first.scores(batch, blocks), forced)
            path, marginals = first_round(first.lattice, first.labels, scores, batch.sentences)
            found = main.labels.scheme.mentions(path, batch.first)
            blocks = blocks + self.extractor.entity(batch, found, marginals, self.features)
        return Reading(main, batch, blocks, _constrained(main.scores(batch, blocks), forced), found)

    def readings(self, batch: Batch) -> Iterator[tuple[np.ndarray, Reading]]:
        """The batch a part at a time, each with the numbers of its tokens."""
        forced = None if batch.outside is None else np.where(batch.outside, OUTSIDE, FREE)
        start = 0
        for part in bounded(self._with_needed_columns(batch)).parts(TOKENS_AT_ONCE):
            tokens, start = np.arange(start, start + len(part)), start + len(part)
            caseless = without_case(part) if "caseless" in self.linear_models else np.zeros(len(part), np.bool_)
            for read, chosen in ((self._read_cased, ~caseless), (self._read_caseless, caseless)):
                if chosen.any():
                    kept = tokens[chosen]
                    yield (
                        kept,
                        read(part if chosen.all() else part.only(chosen), None if forced is None else forced[kept]),
                    )

    def predict(self, batch: Batch, details: bool = True) -> Prediction:
        """Without `details`, every confidence and entity is 0."""
        labels, entities = np.zeros(len(batch), np.int32), np.zeros(len(batch), np.int32)
        confidence, scheme = np.zeros(len(batch)), self.linear_models["main"].labels.scheme
        for tokens, (linear_model, part, _, scores, _) in self.readings(batch):
            lattice = linear_model.lattice
            labels[tokens] = path = lattice.best_path(scores, part.sentences)
            if details:
                found = scheme.mentions(path, part.first)
                firsts = tokens[found.starts]
                confidence[firsts] = lattice.confidence(scores, part.sentences, path, found.starts, found.ends)
                if self.features.two_rounds:
                    entities[firsts] = self.extractor.category("Entity").linker.link(part, found)
        mentions = scheme.mentions(labels, batch.first)
        return Prediction(mentions, confidence[mentions.starts], entities[mentions.starts])

    def titles(self, entities: np.ndarray) -> list[str | None]:
        """The titles of a prediction's entities."""
        return self.extractor.category("Entity").linker.titles(entities) if entities.any() else [None] * len(entities)
