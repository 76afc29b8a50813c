"""Precision, recall and F1 over mentions, as conlleval computes them."""

from pathlib import Path
from typing import Any

import numpy as np
import polars as pl

from knowtag.corpora.schemes import mentions
from knowtag.files import write_json
from knowtag.tags import Mentions, precision_recall_f1


def from_counts(correct: int, predicted: int, gold: int) -> dict[str, Any]:
    scores = map(float, precision_recall_f1(correct, predicted, gold))
    counts = {"correct": int(correct), "predicted": int(predicted), "gold": int(gold)}
    return dict(zip(("precision", "recall", "f1"), scores, strict=True)) | counts


def _by_type(found: Mentions, weights: np.ndarray | None = None) -> dict[str, int]:
    return dict(zip(found.types, np.bincount(found.kinds, weights, len(found.types)).tolist(), strict=True))


def score(table: pl.DataFrame) -> dict[str, Any]:
    """Scores from 0 to 100 and their counts, overall and under `types`, from `sentence`, `tag` and `predicted`."""
    gold, predicted = mentions(table), mentions(table, "predicted")
    counts = _by_type(gold, gold.found_in(predicted)), _by_type(predicted), _by_type(gold)
    types = sorted({*gold.types, *predicted.types})
    return from_counts(*(sum(count.values()) for count in counts)) | {
        "tokens": len(table),
        "types": {name: from_counts(*(count.get(name, 0) for count in counts)) for name in types},
    }


def write_scores(predictions: Path, scores: Path) -> None:
    write_json(score(pl.read_parquet(predictions, columns=["sentence", "tag", "predicted"])), scores)
