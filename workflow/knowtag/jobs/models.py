"""The jobs of models.smk: training from feature files, and tagging a corpus as a user would."""

from pathlib import Path
from typing import Any

import polars as pl

from knowtag.config.training import Engine, Training
from knowtag.features.extract import Extractor
from knowtag.features.files import read_blocks, write_blocks
from knowtag.features.sets import FeatureSet
from knowtag.io.files import atomic
from knowtag.models.blocks import Examples
from knowtag.models.engines import fit
from knowtag.models.labels import Labels
from knowtag.models.linear import LinearModel
from knowtag.ner.tagger import Tagger
from knowtag.ner.training import caseless_linear_model, entity_blocks, labelled, write_model


def read_examples(
    tables: list[pl.DataFrame], files: list[list[Path]], features: FeatureSet
) -> tuple[Labels, list[Examples]]:
    labels, splits = labelled(*tables)
    for split, paths in zip(splits, files, strict=True):
        split.blocks = features.select(block for path in paths for block in read_blocks(path, split.batch))
    return labels, splits


def write_entity_features(
    tokens: list[Path],
    train: list[Path],
    dev: list[Path],
    round_one: Path,
    index: Path,
    features: str,
    algorithm: Engine,
    training: Training,
    files: list[Path],
) -> None:
    tables = [pl.read_parquet(path, glob=False) for path in tokens]
    _, splits = read_examples(tables, [train, dev], FeatureSet.parse(features))
    blocks = entity_blocks(splits, LinearModel.load(round_one / "main"), Extractor(index.parent), algorithm, training)
    for split, found, file in zip(splits, blocks, files, strict=True):
        write_blocks(found, split.batch, file)


def train_model(
    tokens: list[Path],
    train: list[Path],
    dev: list[Path],
    round_one: list[Path],
    index: list[Path],
    features: str,
    algorithm: Engine,
    training: Training,
    about: dict[str, Any],
    model: Path,
) -> None:
    chosen, folder = FeatureSet.parse(features), index[0].parent
    tables = [pl.read_parquet(path, glob=False) for path in tokens]
    labels, splits = read_examples(tables, [train, dev], chosen)
    linear_models: dict[str, LinearModel | Path] = {"main": fit(splits[0], splits[1], labels, algorithm, training)}
    if chosen.has_caseless_model and round_one:
        linear_models["caseless"] = round_one[0] / "caseless"
    elif chosen.has_caseless_model:
        linear_models["caseless"] = caseless_linear_model(
            splits, labels, Extractor(folder), chosen, algorithm, training
        )
    if round_one:
        linear_models["round_one"] = round_one[0] / "main"
    write_model(model, linear_models, chosen, folder, tables[0], about | training.record(algorithm))


def write_predictions(model: Path, tokens: list[Path], predictions: list[Path]) -> None:
    tagger = Tagger(model)
    for table, path in zip(tokens, predictions, strict=True):
        with atomic(path) as scratch:
            tagger.tag_table(pl.read_parquet(table, glob=False)).write_parquet(scratch)
