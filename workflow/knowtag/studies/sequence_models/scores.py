"""Scoring several engines on one text. A POS tag counts as a mention of one token, so its F1 is accuracy."""

from collections.abc import Mapping

import numpy as np

from knowtag.evaluate.resample import bootstrap, interval, unit_counts
from knowtag.text.tags import Mentions, precision_recall_f1

REFERENCE = "native"
_RESAMPLES = 1000


def compare(units: np.ndarray, gold: Mentions, predicted: Mapping[str, Mentions]) -> dict[str, dict[str, float]]:
    """Score each engine, with its paired gap to the CRF. `units` numbers each token's document or sentence."""
    counts = np.stack([unit_counts(units, gold, found) for found in predicted.values()], axis=1)
    draws = dict(zip(predicted, bootstrap(counts, _RESAMPLES).T, strict=True))
    rows = {
        engine: dict(zip(("precision", "recall", "f1"), precision_recall_f1(*totals), strict=True))
        | interval(draws[engine])
        for engine, totals in zip(predicted, counts.sum(axis=0), strict=True)
    }
    for engine, row in rows.items():
        if REFERENCE in rows and engine != REFERENCE:
            row["gap"] = row["f1"] - rows[REFERENCE]["f1"]
            row |= {f"gap_{end}": value for end, value in interval(draws[engine] - draws[REFERENCE]).items()}
    return rows
