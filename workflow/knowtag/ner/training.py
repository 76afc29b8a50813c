"""From token tables to a model directory. The workflow runs these steps as jobs; `train` runs them in a row."""

import json
import logging
from collections.abc import Mapping
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl

from knowtag.config.training import Engine, Training
from knowtag.features.extract import Extractor
from knowtag.features.sets import GROUPS, FeatureSet
from knowtag.io import store
from knowtag.io.files import atomic
from knowtag.models.blocks import Block, Examples
from knowtag.models.design import Problem
from knowtag.models.engines import fit, solve
from knowtag.models.labels import Labels
from knowtag.models.linear import LinearModel
from knowtag.ner.pipeline import KIND, batch_of, first_round
from knowtag.text.batch import run_ids
from knowtag.text.conventions import learn
from knowtag.text.tags import Mentions

log = logging.getLogger(__name__)


def labelled(train: pl.DataFrame, dev: pl.DataFrame) -> tuple[Labels, list[Examples]]:
    """The labels of the training text, and both splits as examples that have no features yet."""
    batches = [batch_of(table) for table in (train, dev)]
    gold = [Mentions.from_tags(table["tag"], batch.first) for table, batch in zip((train, dev), batches, strict=True)]
    types = sorted(gold[0].types)
    return Labels.bilou(types), [
        Examples(b, [], g.bilou(len(b), types), GROUPS) for b, g in zip(batches, gold, strict=True)
    ]


def out_of_fold(
    train: Examples, dev: Examples, labels: Labels, engine: Engine, training: Training
) -> tuple[np.ndarray, np.ndarray]:
    """`first_round` on the training text, each document's by a model that was not trained on it."""
    batch = train.batch
    # With too few documents to go round, folds are of sentences.
    units = batch.documents if len(batch.documents) > training.folds else batch.sentences
    folds = run_ids(units) % training.folds
    problem, path = Problem.of(train, dev, labels), np.zeros(len(batch), np.int32)
    marginals = np.zeros((len(batch), len(labels.scheme.types) + 1), np.float32)
    for fold in range(min(training.folds, len(units) - 1)):
        log.info("round one, fold %d of %d", fold + 1, training.folds)
        held = folds == fold
        others = problem.sentences[~held[batch.sentences[problem.sentences]]]
        if len(others):
            model = solve(replace(problem, sentences=others), engine, training)
            path[held], marginals[held] = (found[held] for found in first_round(model, batch, train.blocks))
    return path, marginals


def entity_blocks(
    splits: list[Examples], round_one: LinearModel, extractor: Extractor, engine: Engine, training: Training
) -> list[list[Block]]:
    """The Entity features of the training and the dev text, from their other features."""
    (train, dev), labels = splits, round_one.labels
    found = out_of_fold(train, dev, labels, engine, training), first_round(round_one, dev.batch, dev.blocks)
    return [
        extractor.category("Entity")(split.batch, labels.scheme.mentions(path, split.batch.first), marginals)
        for split, (path, marginals) in zip(splits, found, strict=True)
    ]


def caseless_linear_model(
    splits: list[Examples],
    labels: Labels,
    extractor: Extractor,
    features: FeatureSet,
    engine: Engine,
    training: Training,
) -> LinearModel:
    """A model of the same text in lower case, for documents whose letter case says nothing."""
    train, dev = (replace(split, batch=split.batch.lowered()) for split in splits)
    for split in (train, dev):
        split.blocks = extractor.round_one(split.batch, features)
    return fit(train, dev, labels, engine, training)


def write_model(
    path: Path,
    linear_models: Mapping[str, LinearModel | Path],
    features: FeatureSet,
    index: Path | None,
    train: pl.DataFrame,
    about: Mapping[str, Any],
) -> None:
    """Store all that tagging needs. A linear_model that is already stored is given by its path."""
    listed = index.parent / "sources.json" if index and features.indexed else None
    meta = {
        "knowtag": version("knowtag"),
        "features": str(features),
        "labellers": list(linear_models),
        "tokenizer": learn(train),
        "knowledge": json.loads(listed.read_bytes()) if listed and listed.exists() else [],
        **about,
    }
    store.check_replaceable(path)
    with atomic(path) as scratch:
        store.write(scratch, KIND, meta, {})
        for name, linear_model in linear_models.items():
            store.share(linear_model, scratch / name) if isinstance(linear_model, Path) else linear_model.save(
                scratch / name
            )
        Extractor(index).export(features, scratch / "index")


def train(
    train: pl.DataFrame,
    dev: pl.DataFrame,
    out: Path,
    features: FeatureSet,
    knowledge: Path | None,
    engine: Engine,
    training: Training,
    about: Mapping[str, Any],
) -> None:
    """Train one model from token tables. `knowledge` is a language's folder of a run's knowledge.

    `about` goes into the model's manifest, and must hold the corpus's `sentences_per_document`.
    """
    store.check_replaceable(out)
    extractor = Extractor(knowledge and knowledge / "index")
    extractor.open(features)
    labels, splits = labelled(train, dev)
    for split in splits:
        split.blocks = extractor.round_one(split.batch, features)
    linear_models = {"main": fit(splits[0], splits[1], labels, engine, training)}
    if features.has_caseless_model:
        linear_models["caseless"] = caseless_linear_model(splits, labels, extractor, features, engine, training)
    if features.two_rounds:
        linear_models["round_one"] = linear_models["main"]
        for split, blocks in zip(
            splits, entity_blocks(splits, linear_models["main"], extractor, engine, training), strict=True
        ):
            split.blocks = [*split.blocks, *features.select(blocks)]
        linear_models["main"] = fit(splits[0], splits[1], labels, engine, training)
    write_model(out, linear_models, features, extractor.index, train, {**about, **training.record(engine)})
