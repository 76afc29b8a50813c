"""The text that learning curves and cross-validation train on."""

from itertools import pairwise

import numpy as np
import polars as pl
import pytest

from knowtag.features.extract import Extractor
from knowtag.features.sets import FeatureSet
from knowtag.ner.training import Trainer
from knowtag.studies.ablation.learning_curve import draw_text, points
from knowtag.studies.ablation.letter_case import CASES
from knowtag.studies.trials import cross_validated

TRAINER = Trainer(FeatureSet.parse("A"), Extractor(None))


def text(documents, tag="B-PER"):
    """Documents of two sentences of three tokens. Each sentence has a name of its own."""
    rows = [
        (sentence // 2, sentence, *token)
        for sentence in range(2 * documents)
        for token in (("Dear", "O"), (f"Ann{sentence}", tag), (".", "O"))
    ]
    return pl.DataFrame(rows, {"document": pl.UInt32, "sentence": pl.UInt32, "token": str, "tag": str}, orient="row")


def test_draws_are_nested_whole_sentences_that_depend_on_the_seed():
    draws = [draw_text(text(50), tokens, 0)["token"].to_list() for tokens in (1, 31, 100, 10**6)]
    assert list(map(len, draws)) == [3, 33, 102, 300]
    assert all(larger[: len(smaller)] == smaller for smaller, larger in pairwise(draws))
    assert sorted(draws[-1]) == sorted(text(50)["token"])
    assert draws[2] != draw_text(text(50), 100, 1)["token"].to_list()


def test_a_draw_without_mentions_scores_nothing():
    found = points(TRAINER, text(5, "O"), text(5), {"test": text(5)}, [6, 1000], 2)
    assert [(point["tokens"], point["draw"], point["f1"]) for point in found] == [(6, 0, 0), (6, 1, 0)]


@pytest.mark.parametrize("folds", [3, 1000])
def test_no_fold_is_tagged_by_a_model_that_saw_it(monkeypatch, folds):
    seen, fit = [], Trainer.fit

    def spy(self, train, dev):
        seen.append({*train["token"], *dev["token"]})
        return fit(self, train, dev)

    monkeypatch.setattr(Trainer, "fit", spy)
    tagged = cross_validated(TRAINER, [text(6).head(24), text(6).tail(12)], folds)
    assert tagged["token"].to_list() == text(6)["token"].to_list()
    assert tagged["predicted"].to_list() == tagged["tag"].to_list()
    for fold, words in zip(np.unique(tagged["fold"]), seen, strict=True):
        assert words.isdisjoint(tagged.filter(fold=fold, tag="B-PER")["token"])


def test_sentence_case_has_a_capital_on_each_first_word():
    table = pl.DataFrame({"sentence": [0, 0, 0, 1, 1, 2], "token": ['"', "ÉMILE", "Zola", "3", "EU", "iPhone"]})
    assert table.select(CASES["sentence_case"]).to_series().to_list() == ['"', "Émile", "zola", "3", "eu", "Iphone"]
