"""With free labels, maximum entropy is logistic regression, and so is an MEMM given the label before."""

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression

from knowtag.models.blocks import Block, Examples
from knowtag.models.engines import fit
from tests.models import oracles
from tests.models.oracles import FREE, PLAIN


@pytest.fixture(scope="module")
def examples():
    found = oracles.random_examples(0, sentences=1500)
    return Examples(found.batch, [Block("word", found.batch.words.keys, per_word=True)], found.gold)


def regression(columns, gold):
    return LogisticRegression(C=1e4, fit_intercept=False, max_iter=1000, tol=1e-6).fit(columns, gold)


def test_maxent_is_logistic_regression(examples):
    words = np.eye(len(examples.batch.words))[examples.batch.codes]
    found = fit(examples, None, FREE, "maxent", PLAIN).marginals(examples.batch, examples.blocks)
    assert found == pytest.approx(regression(words, examples.gold).predict_proba(words), abs=0.03)


def test_memm_is_a_chain_of_logistic_regressions(examples):
    batch = examples.batch
    words = np.eye(len(batch.words))[batch.codes]
    before = np.eye(4)[np.where(batch.first, 3, np.roll(examples.gold, 1))]
    oracle = regression(np.hstack([words, before]), examples.gold)
    steps = np.stack([oracle.predict_proba(np.hstack([words, np.tile(row, (len(batch), 1))])) for row in np.eye(4)], 1)
    expected = []
    for step, first in zip(steps, batch.first, strict=True):
        expected.append(step[3] if first else expected[-1] @ step[:3])
    found = fit(examples, None, FREE, "memm", PLAIN).marginals(batch, examples.blocks)
    assert found == pytest.approx(np.array(expected), abs=0.04)
