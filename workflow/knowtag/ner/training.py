"""From token tables to a pipeline. The workflow's jobs and `knowtag.train` both train through `Trainer`."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import polars as pl

from knowtag.config.training import Training
from knowtag.evaluate.scores import score
from knowtag.features.extract import Extractor
from knowtag.features.sets import FeatureSet
from knowtag.models.blocks import Block, Examples
from knowtag.models.design import Problem
from knowtag.models.engines import engine_named, find_weights, solve
from knowtag.models.labels import Labels
from knowtag.models.lattice import Lattice
from knowtag.models.linear import DevChoices, LinearModel
from knowtag.ner.letter_case import names_have_capitals
from knowtag.ner.pipeline import Pipeline, batch_of
from knowtag.text.batch import FEATURE_PREFIX, run_ids
from knowtag.text.conventions import learn
from knowtag.text.tags import Mentions

log = logging.getLogger(__name__)
_FOLD_TOKENS, _FEWEST_FOLD_EPOCHS = 800_000, 4
"""A fold's model stops once it has seen this many tokens and epochs: training it to the end gains round two nothing."""


def labelled(train: pl.DataFrame, dev: pl.DataFrame) -> tuple[Labels, list[Examples]]:
    """The labels of the training text, and both splits as examples that have no features yet."""
    batches = [batch_of(table) for table in (train, dev)]
    gold = [Mentions.from_tags(table["tag"], batch.first) for table, batch in zip((train, dev), batches, strict=True)]
    types = sorted(gold[0].types)
    splits = [Examples(batch, [], found.bilou(len(batch), types)) for batch, found in zip(batches, gold, strict=True)]
    return Labels.bilou(types), splits


class Splits(NamedTuple):
    """The training and the dev text with their features, in the order in which `Problem.of` takes them."""

    train: Examples
    dev: Examples
    labels: Labels

    def with_blocks(self, train: Sequence[Block], dev: Sequence[Block]) -> "Splits":
        return Splits(
            replace(self.train, blocks=[*self.train.blocks, *train]),
            replace(self.dev, blocks=[*self.dev.blocks, *dev]),
            self.labels,
        )


def first_round(
    lattice: Lattice, labels: Labels, scores: np.ndarray, sentences: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Each token's label, and its probabilities of being in no mention and in one of each type."""
    return lattice.best_path(scores, sentences), lattice.marginals(scores, sentences, labels.class_ends)


def out_of_fold(problem: Problem, engine: str, training: Training) -> tuple[np.ndarray, np.ndarray]:
    """`first_round` on the training text, each document's by a model that was not trained on it."""
    batch, labels = problem.examples.batch, problem.labels
    # With too few documents to go round, folds are of sentences.
    units = batch.documents if len(batch.documents) > training.folds else batch.sentences
    fold_of_token = run_ids(units) % training.folds
    fold_of_sentence = fold_of_token[batch.sentences[problem.sentences]]
    most_epochs = max(_FEWEST_FOLD_EPOCHS, _FOLD_TOKENS // len(batch))
    path = np.zeros(len(batch), np.int32)
    marginals = np.zeros((len(batch), len(labels.scheme.types) + 1), np.float32)
    for fold in np.unique(fold_of_sentence):
        log.info("round one, fold %d of %d", fold + 1, training.folds)
        if len(others := problem.sentences[fold_of_sentence != fold]):
            weights = find_weights(replace(problem, sentences=others), engine, training, most_epochs)
            is_held = fold_of_token == fold
            held, lattice = problem.train.only(is_held), Lattice(weights.transitions, labels.legal)
            scores = held.scores(weights.features)
            scores = lattice.normalise_locally(scores, held.sentences) if weights.local else scores
            path[is_held], marginals[is_held] = first_round(lattice, labels, scores, held.sentences)
    return path, marginals


def dev_scores(pipeline: Pipeline, dev: pl.DataFrame) -> dict[str, Any]:
    """The scores that a model's manifest records."""
    return score(pipeline.with_tags(dev))


@dataclass
class Trainer:
    """Trains every linear model that a feature set needs.

    The workflow splits the work among jobs by handing over what earlier jobs have made: `feature_files`, which has
    a category's files for the training and the dev text, and the models of round one.
    """

    features: FeatureSet
    extractor: Extractor
    engine: str = "native"
    training: Training = field(default_factory=Training)
    feature_files: Mapping[str, Sequence[Path]] = field(default_factory=dict)
    choices: Mapping[str, DevChoices | None] = field(default_factory=dict)
    """For each linear model by name, what an earlier training on part of the text chose on the rest."""

    @classmethod
    def from_files(
        cls,
        features: FeatureSet,
        index: Path | None,
        engine: str,
        training: Training,
        train: list[Path],
        dev: list[Path],
    ) -> "Trainer":
        """A trainer that reads all its features: `train` and `dev` have a file for each category, in order."""
        files = dict(zip(features.categories, zip(train, dev, strict=True), strict=True))
        return cls(features, Extractor(index), engine, training, files)

    def _stored_blocks(self, category: str, splits: Splits) -> list[list[Block]]:
        from knowtag.features.files import read_blocks

        files = zip(self.feature_files[category], splits[:2], strict=True)
        return [self.features.select(read_blocks(file, examples.batch)) for file, examples in files]

    def _unfeatured(self, train: Examples, dev: Examples, labels: Labels) -> Splits:
        groups = self.features.dropout_groups
        return Splits(replace(train, blocks=[], groups=groups), replace(dev, blocks=[]), labels)

    def splits(self, train: pl.DataFrame, dev: pl.DataFrame) -> Splits:
        """Both texts with the features of round one."""
        labels, (train_examples, dev_examples) = labelled(train, dev)
        splits = self._unfeatured(train_examples, dev_examples, labels)
        for category in self.features.round_one.categories:
            if category in self.feature_files:
                blocks = self._stored_blocks(category, splits)
            else:
                alone = FeatureSet((category,), self.features.left_out)
                blocks = [self.extractor.round_one(examples.batch, alone) for examples in splits[:2]]
            splits = splits.with_blocks(*blocks)
        return splits

    def entity_blocks(
        self, splits: Splits, round_one: LinearModel, problem: Problem | None = None
    ) -> list[list[Block]]:
        """The Entity features of the training and the dev text. `problem` spares making that of `splits` again."""
        labels, dev = splits.labels, splits.dev
        findings = (
            out_of_fold(problem or Problem.of(*splits), self.engine, self.training),
            first_round(round_one.lattice, labels, round_one.scores(dev.batch, dev.blocks), dev.batch.sentences),
        )
        blocks = []
        for examples, (path, marginals) in zip(splits[:2], findings, strict=True):
            mentions = labels.scheme.mentions(path, examples.batch.first)
            blocks.append(self.extractor.entity(examples.batch, mentions, marginals))
        return blocks

    def with_entity_features(self, splits: Splits, blocks: list[list[Block]] | None = None) -> Splits:
        """The splits with these Entity features, or else with those of `feature_files`."""
        return splits.with_blocks(*map(self.features.select, blocks or self._stored_blocks("Entity", splits)))

    def _problem(self, splits: Splits, model: str) -> Problem:
        return Problem.of(*splits, self.choices.get(model))

    def _solve(self, problem: Problem) -> LinearModel:
        return solve(problem, self.engine, self.training)

    def _caseless_model(self, splits: Splits) -> LinearModel:
        """A model of the same text in lower case, for text whose letter case says nothing."""
        train, dev = (replace(examples, batch=examples.batch.lowered()) for examples in splits[:2])
        blocks = [self.extractor.round_one(examples.batch, self.features.caseless) for examples in (train, dev)]
        return self._solve(self._problem(self._unfeatured(train, dev, splits.labels).with_blocks(*blocks), "caseless"))

    def fit(
        self,
        train: pl.DataFrame,
        dev: pl.DataFrame,
        round_one: Mapping[str, LinearModel] | None = None,
        caseless: bool = True,
    ) -> Pipeline:
        """Train on two token tables. The result is in memory until it is saved.

        `round_one` has the linear models of the same set without Entity, if those are already trained.
        Without `caseless`, no model is trained for text that lacks letter case.
        """
        splits = self.splits(train, dev)
        models = dict(round_one or {})
        if caseless and self.features.has_caseless_model and "caseless" not in models:
            models["caseless"] = self._caseless_model(splits)
        problem = None if round_one else self._problem(splits, "round_one" if self.features.two_rounds else "main")
        if problem:
            models["main"] = self._solve(problem)
        if self.features.two_rounds:
            models["round_one"] = models["main"]
            is_stored = "Entity" in self.feature_files
            blocks = None if is_stored else self.entity_blocks(splits, models["round_one"], problem)
            del problem  # Its matrices are as large as those that round two is about to make.
            models["main"] = self._solve(self._problem(self.with_entity_features(splits, blocks), "main"))
        return Pipeline(self._about(train, splits), self.features, self.extractor, dict(sorted(models.items())))

    def refit(self, pipeline: Pipeline, text: pl.DataFrame, dev: pl.DataFrame) -> Pipeline:
        """Train a pipeline again on `text`, which includes its dev text, with the choices that it made on that."""
        choices = {name: model.choices for name, model in pipeline.linear_models.items()}
        return replace(self, choices=choices).fit(text, dev)

    def _about(self, train: pl.DataFrame, splits: Splits) -> dict[str, Any]:
        """What the model's manifest says of its training."""
        reads_columns = any(category.name == "Columns" or category.plugin for category in self.features.records)
        columns = [name.removeprefix(FEATURE_PREFIX) for name in train.columns if name.startswith(FEATURE_PREFIX)]
        return {
            "tokenizer": learn(train),
            "names_have_capitals": names_have_capitals(splits.train.batch, splits.train.gold),
            "feature_columns": [
                int(name) if name.lstrip("-").isdecimal() else name for name in columns if reads_columns
            ],
            **engine_named(self.engine).record(self.training),
        }
