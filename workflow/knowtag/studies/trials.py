"""Models that are trained, used once and thrown away, for the studies that need many of them."""

from dataclasses import replace

import numpy as np
import polars as pl

from knowtag.corpora.splits import fold_numbers, hold_out, join
from knowtag.ner.pipeline import Pipeline
from knowtag.ner.training import Trainer


def with_predictions(pipeline: Pipeline | None, text: pl.DataFrame) -> pl.DataFrame:
    """Add the column `predicted` to a token table. With no model, no mention is predicted."""
    if pipeline is None:
        return text.with_columns(predicted=pl.lit("O"))
    return pipeline.with_tags(text)


def fit(trainer: Trainer, train: pl.DataFrame, dev: pl.DataFrame, seed_offset: int = 0) -> Pipeline | None:
    """Train a model, unless the training text has no mention to learn from."""
    if (train["tag"] == "O").all():
        return None
    training = trainer.training.model_copy(update={"seed": trainer.training.seed + seed_offset})
    return replace(trainer, training=training).fit(train, dev)


def cross_validated(trainer: Trainer, splits: list[pl.DataFrame], folds: int) -> pl.DataFrame:
    """Join the splits, and tag each fold with a model that never saw it, not even to decide when to stop."""
    text = join(splits)
    text = text.with_columns(fold=fold_numbers(text, folds)).with_row_index("row")
    tagged = []
    for fold in np.unique(text["fold"]):
        others = text.filter(pl.col("fold") != fold)
        pipeline = fit(trainer, *hold_out(others)) if len(others) else None
        tagged.append(with_predictions(pipeline, text.filter(fold=fold)))
    return pl.concat(tagged).sort("row").drop("row")
