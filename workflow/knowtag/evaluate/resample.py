"""Bootstrap intervals and a paired test, over documents."""

from collections.abc import Iterator, Sequence

import numpy as np
import polars as pl

from knowtag.text.tags import Mentions, precision_recall_f1

FEWEST_DOCUMENTS = 10
_CELLS = 1 << 22


def unit_of(table: pl.DataFrame) -> str:
    """Name the column to resample. A handful of documents would give an interval far too narrow, or none."""
    return "document" if table["document"].n_unique() >= FEWEST_DOCUMENTS else "sentence"


def unit_counts(units: np.ndarray, gold: Mentions, predicted: Mentions) -> np.ndarray:
    """Count the correct, predicted and gold mentions in each unit. `units` numbers each token's unit from 0."""
    starts = gold.starts[gold.found_in(predicted)], predicted.starts, gold.starts
    return np.stack([np.bincount(units[found], minlength=int(units.max()) + 1) for found in starts], 1).astype(float)


def f1(totals: np.ndarray) -> np.ndarray:
    """Return F1 from the three counts along the last axis."""
    return precision_recall_f1(*np.moveaxis(totals, -1, 0))[2]


def _batches(resamples: int, units: int) -> Iterator[int]:
    step = max(_CELLS // units, 1)
    return (min(step, resamples - done) for done in range(0, resamples, step))


def bootstrap(counts: np.ndarray, resamples: int) -> np.ndarray:
    """Turn counts of shape (unit, model, 3) into F1 of shape (resample, model). All models get the same draws."""
    random, units = np.random.default_rng(0), len(counts)
    found = []
    for size in _batches(resamples, units):
        drawn = random.integers(units, size=(size, units)) + units * np.arange(size)[:, None]
        weights = np.bincount(drawn.ravel(), minlength=size * units).reshape(size, units)
        found.append(f1(np.tensordot(weights, counts, 1)))
    return np.concatenate(found)


def interval(draws: np.ndarray) -> dict[str, float]:
    """Return the ends of the central 95% of the draws."""
    return dict(zip(("low", "high"), np.percentile(draws, [2.5, 97.5]).tolist(), strict=True))


def paired_p(one: np.ndarray, other: np.ndarray, resamples: int) -> float:
    """Estimate how often swapping two models' output at random, unit by unit, gives a gap in F1 at least as large."""
    random, totals = np.random.default_rng(0), (one.sum(0), other.sum(0))
    differing = (other - one)[(other != one).any(1)]
    observed, as_large = abs(f1(totals[0]) - f1(totals[1])), 0
    for size in _batches(resamples, len(differing) + 1):
        moved = random.integers(2, size=(size, len(differing))) @ differing
        as_large += int((abs(f1(totals[0] + moved) - f1(totals[1] - moved)) >= observed - 1e-9).sum())
    return (as_large + 1) / (resamples + 1)


def p_with_seeds(change: float, text_variance: float, seed_variance: float, seed_freedom: int) -> float:
    """Return the two-sided p of a change between two models when both the text and their seeds are left to chance.

    `text_variance` is that of the change over resamples of the text. `seed_variance` is that of one model's F1 over
    seeds, estimated with `seed_freedom` degrees of freedom. This is a t-test with Satterthwaite's degrees of freedom.
    """
    from scipy.special import stdtr

    from_seeds = 2 * seed_variance
    variance = text_variance + from_seeds
    if not variance:
        return float(not change)
    freedom = seed_freedom * (variance / from_seeds) ** 2 if from_seeds else np.inf
    return float(2 * stdtr(freedom, -abs(change) / np.sqrt(variance)))


def holm(p_values: Sequence[float]) -> list[float]:
    """Adjust p-values for the number of tests, by Holm's step-down method."""
    order = np.argsort(p_values, kind="stable")
    adjusted = np.empty(len(order))
    adjusted[order] = np.maximum.accumulate(np.take(p_values, order) * np.arange(len(order), 0, -1))
    return np.minimum(adjusted, 1).tolist()
