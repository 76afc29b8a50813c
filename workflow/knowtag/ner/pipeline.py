"""A trained model at work: from tokenized documents, through one or two rounds, to their mentions."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from knowtag.compiled.phrases import covered, distinct
from knowtag.errors import KnowtagError
from knowtag.features.extract import Extractor
from knowtag.features.sets import FeatureSet
from knowtag.io import store
from knowtag.models.linear import LinearModel
from knowtag.ner import letter_case, manifest
from knowtag.ner.decoder import FREE, Decoder, Reading
from knowtag.text.batch import FEATURE_PREFIX, Batch, longest, run_ids
from knowtag.text.tags import OUTSIDE, Mentions, Scheme, bilou_names

if TYPE_CHECKING:
    import polars as pl

    from knowtag.ner.rules import Rules

KIND = "tagger"
TOKENS_AT_ONCE = 60_000
"""Enough to share the work on each distinct word, and few enough to need little memory."""
LONGEST_DOCUMENT = 20_000
"""A longer document is read as several, cut between sentences."""
LONGEST_SENTENCE = 10_000
"""A longer sentence, which only a corpus or a list of tokens can have, is read as several."""


class Prediction(NamedTuple):
    """Mentions with, if asked for, the probability of each."""

    mentions: Mentions
    confidence: np.ndarray


def bounded(batch: Batch) -> Batch:
    """The batch with its over-long sentences and documents cut."""
    if len(batch) <= min(LONGEST_SENTENCE, LONGEST_DOCUMENT):
        return batch
    sentences = batch.sentences
    if longest(sentences) > LONGEST_SENTENCE:
        place_in_sentence = np.arange(len(batch)) - sentences[run_ids(sentences)]
        cuts = np.flatnonzero((place_in_sentence > 0) & (place_in_sentence % LONGEST_SENTENCE == 0))
        sentences = np.sort(np.append(sentences, cuts))
    document_start = batch.documents[np.searchsorted(batch.documents, sentences, "right") - 1]
    piece = (sentences - document_start) // LONGEST_DOCUMENT
    documents = distinct(np.append(batch.documents, sentences[1:][piece[1:] > piece[:-1]]))
    return replace(batch, sentences=sentences, documents=documents)


def batch_of(tokens: "pl.DataFrame") -> Batch:
    return bounded(Batch.from_table(tokens))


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
    rules: "Rules | None" = None

    @classmethod
    def load(cls, path: Path, rules: Any = None) -> "Pipeline":
        """A stored pipeline. `rules` may be anything that `read_rules` takes."""
        about = store.read(path, KIND).meta
        manifest.check_plugins(path, about.get("plugins", {}))
        manifest.check_parts(path, about.get("checksums", {}))
        features, extractor = FeatureSet.parse(about["features"]), Extractor(path / "index")
        # Everything is opened now, so that a damaged model is refused before any text is read.
        extractor.open(features)
        pipeline = cls(about, features, extractor, load_linear_models(path))
        if rules is None:
            return pipeline
        from knowtag.ner.rule_files import read_rules
        from knowtag.ner.rules import Rules
        from knowtag.text.splitter import Splitter

        splitter = Splitter.stored(about["tokenizer"], pipeline.types)
        return replace(pipeline, rules=Rules(read_rules(rules), pipeline.types, splitter))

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
        """The model's types, and then any that only its rules have."""
        return self.rules.types if self.rules else self.linear_models["main"].labels.scheme.types

    @property
    def corpus_layout(self) -> dict[str, Any]:
        """The settings with which a corpus has to be read for this model."""
        return {key: self.about[key] for key in ("sentences_per_document", "feature_columns") if self.about.get(key)}

    @cached_property
    def _scheme(self) -> Scheme:
        return Scheme(bilou_names(self.types))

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

    @cached_property
    def _read_cased(self) -> Decoder:
        names = ("round_one", "main") if self.features.two_rounds else ("main",)
        return Decoder(self.extractor, self.features, [self.linear_models[name] for name in names])

    @cached_property
    def _caseless_decoder(self) -> Decoder:
        return Decoder(self.extractor, self.features.caseless, [self.linear_models["caseless"]])

    def _read_caseless(self, batch: Batch, forced: np.ndarray | None) -> Reading:
        return self._caseless_decoder(batch.lowered(), forced)

    def _read_part(self, batch: Batch, forced: np.ndarray | None) -> Iterator[tuple[np.ndarray, Reading]]:
        def read(how: Callable[[Batch, np.ndarray | None], Reading], mask: np.ndarray) -> tuple[np.ndarray, Reading]:
            tokens = mask.nonzero()[0]
            part = batch if len(tokens) == len(batch) else batch.only(mask)
            return tokens, how(part, None if forced is None else forced[tokens])

        if "caseless" not in self.linear_models:
            yield np.arange(len(batch)), self._read_cased(batch, forced)
            return
        passages = letter_case.passages(batch)
        if passages.caseless.any():
            yield read(self._read_caseless, passages.caseless)
            if passages.caseless.all():
                return
        tokens, cased = read(self._read_cased, ~passages.caseless)
        yield tokens, cased
        if len(passages.starts) and self.about.get("names_have_capitals", True):
            missed = np.zeros(len(batch), np.bool_)
            missed[tokens] = cased.path == OUTSIDE
            suspect = covered(passages.starts, passages.ends, len(batch))
            tokens, caseless = read(self._read_caseless, suspect)
            found = caseless.mentions()
            confirmed = letter_case.confirmed(
                passages, batch, tokens[found.ends - 1], caseless.confidence(found), missed
            )
            if confirmed.any():
                yield (tokens, caseless) if (confirmed == suspect).all() else read(self._read_caseless, confirmed)

    def _fixed_labels(self, batch: Batch) -> np.ndarray | None:
        """Each token's label among `types` where a rule or a web address fixes it, and elsewhere FREE."""
        fixed = None if batch.outside is None else np.where(batch.outside, OUTSIDE, FREE)
        if self.rules and len((matches := self.rules.find(batch)).rules):
            by_rule = covered(matches.starts, matches.ends, len(batch))
            fixed = np.where(by_rule, self.rules.labels(matches, len(batch)), FREE if fixed is None else fixed)
        return fixed

    def _readings(self, batch: Batch, fixed: np.ndarray | None) -> Iterator[tuple[np.ndarray, Reading]]:
        if fixed is not None:
            # The lattice has no labels for a type that only the rules have, so there such a name is outside.
            fixed = np.where(fixed < len(self.linear_models["main"].labels), fixed, OUTSIDE)
        start = 0
        for part in batch.parts(TOKENS_AT_ONCE) if len(batch) else ():
            forced = None if fixed is None else fixed[start : start + len(part)]
            for tokens, reading in self._read_part(part, forced):
                yield start + tokens, reading
            start += len(part)

    def readings(self, batch: Batch) -> Iterator[tuple[np.ndarray, Reading]]:
        """Readings of parts of the batch, each with the numbers of its tokens. A later one overrules an earlier one."""
        batch = bounded(self._with_needed_columns(batch))
        return self._readings(batch, self._fixed_labels(batch))

    def predict(self, batch: Batch, details: bool = True) -> Prediction:
        """Without `details`, no confidence is computed, and each is 0."""
        batch = bounded(self._with_needed_columns(batch))
        labels, confidence = np.zeros(len(batch), np.int32), np.zeros(len(batch))
        fixed = self._fixed_labels(batch)
        for tokens, reading in self._readings(batch, fixed):
            labels[tokens] = reading.path
            if details:
                found = reading.mentions()
                confidence[tokens[found.starts]] = reading.confidence(found)
        if fixed is not None:
            by_rule = fixed > OUTSIDE
            labels[by_rule], confidence[by_rule] = fixed[by_rule], details
        mentions = self._scheme.on_path(labels)
        return Prediction(mentions, confidence[mentions.starts])

    def with_tags(self, tokens: "pl.DataFrame", column: str = "predicted") -> "pl.DataFrame":
        """A token table with the model's IOB2 tags in this column."""
        import polars as pl

        mentions = self.predict(Batch.from_table(tokens), details=False).mentions
        return tokens.with_columns(pl.Series(column, mentions.iob2(len(tokens)), pl.String))
