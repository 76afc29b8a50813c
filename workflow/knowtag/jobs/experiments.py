"""The jobs of experiments.smk: learning curves, cross-validation, knowledge by source, and other domains."""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import polars as pl

from knowtag.config.experiments import Domains
from knowtag.config.training import Engine, Training
from knowtag.io import parquet
from knowtag.io.files import atomic, write_json


def _trainer(index: list[Path], features: str, algorithm: Engine, training: Training) -> Any:
    from knowtag.features.extract import Extractor
    from knowtag.features.sets import FeatureSet
    from knowtag.ner.training import Trainer

    trainer = Trainer(FeatureSet.parse(features), Extractor(index[0].parent), algorithm, training)
    trainer.extractor.open(trainer.features)  # So that no training time includes the opening of the indexes.
    return trainer


def _write_trial(
    tag: Callable[[pl.DataFrame], pl.DataFrame], texts: list[Path], record: dict[str, Any], trial: Path
) -> None:
    """Write a folder with the predictions for each split, and with `record` and the speed on the last split."""
    from knowtag.evaluate.timing import timed, tokens_per_second

    with atomic(trial) as scratch:
        for path in texts:
            table = parquet.read(path)
            tagged, seconds = timed(partial(tag, table))
            parquet.write(tagged, scratch / path.name)
        # A pass that takes a second is timed well enough, and a slow tagger is not made to repeat it.
        speed = round(len(table) / seconds) if seconds > 1 else tokens_per_second(partial(tag, table), len(table))
        write_json(record | {"tokens_per_second": speed}, scratch / "costs.json")


def try_model(
    tokens: list[Path],
    texts: list[Path],
    index: list[Path],
    features: str,
    algorithm: Engine,
    training: Training,
    trial: Path,
) -> None:
    from knowtag.evaluate.timing import timed
    from knowtag.studies.trials import fit, with_predictions

    trainer, (train, dev) = _trainer(index, features, algorithm, training), parquet.read_each(tokens)
    pipeline, seconds = timed(lambda: fit(trainer, train, dev))
    _write_trial(lambda text: with_predictions(pipeline, text), texts, {"train_seconds": seconds}, trial)


def try_peer(tokens: list[Path], texts: list[Path], peer: str, settings: Domains, trial: Path) -> None:
    from importlib import import_module

    from knowtag.evaluate.timing import timed
    from knowtag.studies.domains.peers import PEERS

    module, tables = import_module(f"knowtag.{PEERS[peer].module}"), parquet.read_each(tokens)
    tagger, seconds = timed(lambda: module.Tagger(*tables, settings))
    record = {"train_seconds": seconds, "note": tagger.note}
    _write_trial(lambda text: text.with_columns(predicted=pl.Series(tagger.tag(text))), texts, record, trial)


def write_curve(
    tokens: list[Path],
    texts: list[Path],
    scores: list[Path],
    index: list[Path],
    corpus: str,
    features: str,
    algorithm: Engine,
    training: Training,
    sizes: list[int],
    draws: int,
    curve: Path,
) -> None:
    """`scores` are those of the grid's model on `texts`, which give the curve its last point."""
    from knowtag.studies.ablation.learning_curve import points

    train, dev = parquet.read_each(tokens)
    scored = {path.stem: parquet.read(path) for path in texts}
    found = list(points(_trainer(index, features, algorithm, training), train, dev, scored, sizes, draws))
    for path in scores:
        found.append({"split": path.stem, "tokens": len(train), "draw": 0, "f1": json.loads(path.read_bytes())["f1"]})
    write_json([{"corpus": corpus, "features": features} | point for point in found], curve)


def cross_validate(
    tokens: list[Path],
    index: list[Path],
    features: str,
    algorithm: Engine,
    training: Training,
    folds: int,
    predictions: Path,
) -> None:
    from knowtag.studies.trials import cross_validated

    tagged = cross_validated(_trainer(index, features, algorithm, training), parquet.read_each(tokens), folds)
    parquet.write(tagged, predictions)
