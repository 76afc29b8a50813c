"""Stratified folds."""

import numpy as np


def deal(senses: np.ndarray, folds: int, seed: int) -> np.ndarray:
    """Return each case's fold. The cases are shuffled, sorted by sense, and dealt in turn.

    Unlike scikit-learn's StratifiedKFold, this takes a word that has fewer cases than there are folds.
    """
    shuffled = np.random.default_rng(seed).permutation(len(senses))
    fold = np.empty(len(senses), np.int64)
    fold[shuffled[np.argsort(senses[shuffled], kind="stable")]] = np.arange(len(senses)) % folds
    return fold
