"""The jobs of tuning.smk: searching the native engine's settings on dev data."""

from pathlib import Path
from typing import Any

import polars as pl
import yaml

from knowtag.config.training import Native, Training
from knowtag.features.sets import FeatureSet
from knowtag.io import parquet
from knowtag.io.files import atomic
from knowtag.models.design import Problem
from knowtag.models.engines import solve
from knowtag.ner.training import Trainer


def try_settings(
    tokens: list[Path],
    train: list[Path],
    dev: list[Path],
    corpus: str,
    features: str,
    candidates: list[Native],
    trials: Path,
) -> None:
    trainer = Trainer.from_files(FeatureSet.parse(features), None, "native", Training(), train, dev)
    splits = trainer.splits(*parquet.read_each(tokens))
    splits = trainer.with_entity_features(splits) if trainer.features.two_rounds else splits
    problem, held_out, labels, rows = Problem.of(*splits), splits.dev, splits.labels, []
    for number, native in enumerate(candidates):
        path = solve(problem, "native", Training(native=native)).predict(held_out.batch, held_out.blocks)
        f1 = round(labels.quality(held_out.gold, path, held_out.batch.first), 2)
        rows.append({"trial": number, "corpus": corpus, "features": features, "dev_f1": f1, **native.model_dump()})
    with atomic(trials) as scratch:
        pl.DataFrame(rows).write_parquet(scratch)


def choose(trials: list[Path], given: dict[str, Any], table: Path, tuned: Path) -> None:
    """Write all trials, and the user's configuration with the settings that rank best on average.

    Ranks, because F1 swings far more on some corpora than on others.
    """
    tried = pl.concat(parquet.read_each(trials))
    ranked = tried.with_columns(mean_rank=pl.col("dev_f1").rank(descending=True).over("corpus", "features"))
    ranked = ranked.with_columns(pl.mean("mean_rank").over("trial").round(3)).sort(
        "mean_rank", "trial", "corpus", "features"
    )
    best = ranked.select(list(Native.model_fields)).row(0, named=True)
    with atomic(table) as scratch:
        ranked.write_csv(scratch, separator="\t")
    with atomic(tuned) as scratch:
        config = given | {"training": given.get("training", {}) | {"native": best}}
        scratch.write_text(yaml.safe_dump(config, sort_keys=False, allow_unicode=True), encoding="utf-8")
