from itertools import pairwise

import numpy as np
import pytest

from knowtag.compiled.simd import padded
from knowtag.errors import KnowtagError
from knowtag.models.design import Vocabulary, Weights
from knowtag.models.labels import MAX_LABELS, Labels
from knowtag.models.linear import LinearModel
from tests.models.oracles import random_examples

# More labels than one vector holds.
LABELS = Labels.bilou(list("VWXYZ"))


def relative(scores):
    return (scores - scores[:, :1]) * (np.arange(scores.shape[1]) < len(LABELS))


@pytest.fixture(scope="module")
def trained():
    """Random weights, with some features all zero, which a model drops."""
    vocabulary, random = Vocabulary(random_examples(0).blocks), np.random.default_rng(0)
    weights = np.zeros((len(vocabulary), padded(len(LABELS))), np.float32)
    weights[1:, : len(LABELS)] = random.normal(size=(len(vocabulary) - 1, len(LABELS)))
    weights[vocabulary.bounds[2] : vocabulary.bounds[4]] = 0
    transitions = random.normal(size=(len(LABELS) + 1,) * 2)
    return vocabulary, weights, vocabulary.linear_model(LABELS, Weights(weights, transitions))


def test_scores_are_the_plain_sum(trained):
    (vocabulary, weights, model), text = trained, random_examples(1, words=15)
    batch, first_rows = text.batch, dict(zip(vocabulary.keys.tolist(), vocabulary.bounds.tolist(), strict=False))
    expected = np.zeros((len(batch), weights.shape[1]))
    for block in text.blocks:
        values = block.values if block.real else block.keys()
        values = (values[batch.codes] if block.per_word else values).tolist()
        seen = [
            (t, slot, source)
            for start, end in pairwise(batch.sentences)
            for t in range(start, end)
            for slot, (first, last) in enumerate(block.window)
            for source in range(max(t + first, start), min(t + last + 1, end))
        ]
        for t, slot, source in seen:
            for column, value in enumerate(values[source]):
                if block.real:
                    expected[t] += value * weights[vocabulary.real_rows[block.name] + slot * len(values[0]) + column]
                elif value in first_rows:
                    expected[t] += weights[first_rows[value] + slot]
    assert model.linear_scores(batch, text.blocks) == pytest.approx(relative(expected), abs=1e-4)


def test_scores_are_those_that_training_sees(trained):
    (vocabulary, weights, model), text = trained, random_examples(1, words=15)
    design = vocabulary.design(text)
    expected = np.array([weights[design.rows[first:last]].sum(axis=0) for first, last in pairwise(design.bounds)])
    expected += design.real @ weights[1 : 1 + design.real.shape[1]]
    assert model.linear_scores(text.batch, text.blocks) == pytest.approx(relative(expected), abs=1e-4)


def test_a_damaged_model_is_refused_by_name(trained, tmp_path):
    trained[2].save(tmp_path / "model")
    file = tmp_path / "model/weights.npy"
    file.write_bytes(file.read_bytes()[:-4])
    with pytest.raises(KnowtagError, match=r"damaged: weights\.npy"):
        LinearModel.load(tmp_path / "model")


def test_too_many_labels_are_refused():
    with pytest.raises(KnowtagError, match="the limit is"):
        Labels.bilou(list(map(str, range(MAX_LABELS // 4))))
