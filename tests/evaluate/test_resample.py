from itertools import product

import numpy as np
import pytest
from scipy import stats

from knowtag.evaluate import resample
from knowtag.evaluate.resample import bootstrap, holm, interval, p_with_seeds, paired_p


def counts(seed, units, accuracy):
    random = np.random.default_rng(seed)
    gold = np.random.default_rng(0).integers(1, 30, units)
    correct = random.binomial(gold, accuracy)
    return np.stack([correct, correct + random.integers(0, 4, units), gold], 1).astype(float)


def f1(rows):
    correct, predicted, gold = rows.sum(0)
    return 200 * correct / (predicted + gold)


def test_intervals_agree_with_scipy(monkeypatch):
    monkeypatch.setattr(resample, "_CELLS", 7000)
    one, other = counts(1, 60, 0.8), counts(2, 60, 0.85)
    draws = bootstrap(np.stack([one, other], 1), 4000)
    assert draws.shape == (4000, 2)
    statistics = {0: lambda i: f1(one[i]), 1: lambda i: f1(other[i]) - f1(one[i])}
    for key, ours in enumerate([draws[:, 0], draws[:, 1] - draws[:, 0]]):
        theirs = stats.bootstrap([np.arange(60)], statistics[key], n_resamples=4000, method="percentile", rng=1)
        assert list(interval(ours).values()) == pytest.approx(list(theirs.confidence_interval), abs=0.25)


def test_the_paired_test_agrees_with_trying_every_swap():
    one, other = counts(1, 9, 0.7), counts(2, 9, 0.8)
    swaps = [np.array(swap)[:, None] for swap in product([False, True], repeat=9)]
    gaps = np.array([abs(f1(np.where(swap, one, other)) - f1(np.where(swap, other, one))) for swap in swaps])
    assert paired_p(one, other, 20_000) == pytest.approx(np.mean(gaps >= gaps[0] - 1e-9), abs=0.01)


def test_identical_models_and_single_documents_prove_nothing():
    assert paired_p(counts(1, 20, 0.8), counts(1, 20, 0.8), 200) == 1
    assert paired_p(counts(1, 1, 0.1), counts(1, 1, 1.0), 200) == 1


def test_holm_s_adjustment_against_a_count_by_hand():
    # In rising order the factors are 5, 4, 3, 2 and 1, and no value may fall below the one before it.
    assert holm([0.01, 0.04, 0.03, 0.005, 0.9]) == pytest.approx([0.04, 0.09, 0.09, 0.025, 0.9])
    assert holm([0.6, 0.7]) == [1, 1]
    assert holm([]) == []


def test_the_test_with_seeds_agrees_with_scipy():
    assert p_with_seeds(1.0, 0.25, 0, 0) == pytest.approx(2 * stats.norm.sf(2))
    # Welch's test is the same if one sample stands for the seeds, and a very large one for the text.
    many = 10**9
    welch = stats.ttest_ind_from_stats(1.0, (2 * 0.09 * 5) ** 0.5, 5, 0, (0.25 * many) ** 0.5, many, equal_var=False)
    assert p_with_seeds(1.0, 0.25, 0.09, 4) == pytest.approx(welch.pvalue)
