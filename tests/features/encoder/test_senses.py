import pickle

import numpy as np
import polars as pl
import pytest

from knowtag import senses
from knowtag.config.base import WORKFLOW_ROOT
from knowtag.config.senses import Classifiers, SenseCorpus
from knowtag.features.encoder.model import Encoder
from knowtag.senses.cases import Contexts, tokenize
from knowtag.senses.encoder import REACH, target_vectors
from knowtag.senses.examples import Example
from knowtag.studies.senses.cases import read_cases
from knowtag.studies.senses.scores import WITHOUT_ENCODER, encoder_gains
from knowtag.studies.senses.study import run
from knowtag.text.batch import Batch

SAMPLE = WORKFLOW_ROOT / "resources/sample/senses.tsv"


def test_a_targets_vector_comes_from_its_own_context(index):
    long = "far " * 30 + "bank holiday"
    cases = tokenize([Example("bank", "a river bank", 8, 12), Example("bank", long, 120, 124)])
    expected = Encoder(index)(Batch.from_documents([[["a", "river", "bank"]], [[*["far"] * REACH, "bank", "holiday"]]]))
    assert np.array_equal(target_vectors(Contexts.of(cases), Encoder(index)), expected[[2, -2]])


def test_the_study_scores_the_ensemble_with_and_without_the_encoder(index):
    cases = read_cases(SenseCorpus(train="unused"), SAMPLE, None, None).filter(word="bank")
    five, six = (run(cases, Classifiers(folds=3), {}, None, encoder) for encoder in (None, Encoder(index)))
    assert six[WITHOUT_ENCODER].to_list() == five["ensemble"].to_list()
    assert encoder_gains(five) == []
    right = six.filter(split="cv").select((pl.col("ensemble", WITHOUT_ENCODER) == pl.col("sense")).mean()).row(0)
    assert encoder_gains(six)[0]["change"] == pytest.approx(100 * (right[0] - right[1]))


def test_a_sense_model_that_was_never_stored_can_be_sent_to_another_process(tiny):
    model = senses.train(SAMPLE, encoder=tiny)
    assert pickle.loads(pickle.dumps(model)).label("We swam to the bank.") == model.label("We swam to the bank.") != []


def test_a_stored_sense_model_holds_its_encoder(tiny, tmp_path):
    trained = senses.train(SAMPLE, tmp_path / "model", encoder=tiny)
    loaded = senses.load(tmp_path / "model")
    assert len(loaded.words["bank"].members) == 6
    assert loaded.label("We swam to the bank.") == trained.label("We swam to the bank.") != []
