"""Precision, recall and F1 over mentions, as conlleval computes them."""

from typing import Any

import numpy as np
import polars as pl

from knowtag.corpora.schemes import mentions
from knowtag.text.tags import Mentions, precision_recall_f1


def from_counts(correct: int, predicted: int, gold: int) -> dict[str, Any]:
    """Return precision, recall and F1 from 0 to 100, beside the counts of mentions that they come from."""
    scores = map(float, precision_recall_f1(correct, predicted, gold))
    counts = {"correct": int(correct), "predicted": int(predicted), "gold": int(gold)}
    return dict(zip(("precision", "recall", "f1"), scores, strict=True)) | counts


def _count(found: Mentions, weights: np.ndarray | None = None) -> dict[str, int]:
    return dict(zip(found.types, np.bincount(found.kinds, weights, len(found.types)).tolist(), strict=True))


def by_type(gold: Mentions, predicted: Mentions) -> dict[str, dict[str, Any]]:
    """Score each type. A predicted mention is correct if its tokens and its type are a gold mention's."""
    counts = _count(gold, gold.found_in(predicted)), _count(predicted), _count(gold)
    types = sorted({*gold.types, *predicted.types})
    return {name: from_counts(*(count.get(name, 0) for count in counts)) for name in types}


def score(table: pl.DataFrame) -> dict[str, Any]:
    """Score the column `predicted` of a token table against its column `tag`.

    The result has `precision`, `recall` and `f1` from 0 to 100, the counts of `correct`, `predicted` and `gold`
    mentions, the number of `tokens`, and the same scores for each type under `types`.

    >>> table = pl.DataFrame({"sentence": 0, "tag": ["B-PER", "B-LOC"], "predicted": ["B-PER", "O"]})
    >>> score(table)["recall"], score(table)["types"]["PER"]["f1"]
    (50.0, 100.0)
    """
    types = by_type(mentions(table), mentions(table, "predicted"))
    totals = (sum(scores[count] for scores in types.values()) for count in ("correct", "predicted", "gold"))
    return from_counts(*totals) | {"tokens": len(table), "types": types}
