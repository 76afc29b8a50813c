import numpy as np
import pycrfsuite
import pytest

from knowtag.models.design import Problem
from knowtag.models.engines import solve
from knowtag.models.engines.crfsuite import read_model, sequences, write_model
from tests.models.oracles import FREE, PLAIN, random_examples


def test_same_tags_and_marginals_as_its_own_tagger(tmp_path):
    problem, unseen = Problem.of(random_examples(0), None, FREE), random_examples(1, words=15)
    write_model(problem, PLAIN.crfsuite, tmp_path / "model")
    model = problem.vocabulary.linear_model(FREE, read_model(problem, tmp_path / "model"))
    tagger, tags, marginals = pycrfsuite.Tagger(), [], []
    with tagger.open(str(tmp_path / "model")):
        filled = np.flatnonzero(np.diff(unseen.batch.sentences))
        for items, _ in sequences(problem.vocabulary.design(unseen), filled):
            tags += map(int, tagger.tag(items))
            marginals += [[tagger.marginal(label, t) for label in "012"] for t in range(len(items))]
    assert set(tags) == {0, 1, 2}
    assert model.predict(unseen.batch, unseen.blocks).tolist() == tags
    assert model.marginals(unseen.batch, unseen.blocks) == pytest.approx(np.array(marginals), abs=1e-4)


def test_native_training_nears_the_same_optimum():
    examples = random_examples(0, sentences=1000)
    problem = Problem.of(examples, None, FREE)
    gentle = PLAIN.model_copy(update={"native": PLAIN.native.model_copy(update={"learning_rate": 0.1})})
    ours, theirs = (
        solve(problem, engine, gentle).marginals(examples.batch, examples.blocks) for engine in ("native", "crfsuite")
    )
    assert np.abs(ours - theirs).mean() < 0.02
