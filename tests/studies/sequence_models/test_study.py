import numpy as np
import polars as pl
import pytest

from knowtag.config.load import load
from knowtag.errors import KnowtagError
from knowtag.report.sections import Section
from knowtag.studies.sequence_models.segmenters import score
from knowtag.studies.settings import compared_features
from knowtag.text.tags import Mentions


def test_segmentation_scores_against_a_count_by_hand():
    words = pl.DataFrame({"sentence": [0] * 4, "token": ["我", "爱", "北京", "天安门"], "pos": ["r", "v", "ns", "ns"]})
    # 我/r 爱/ns 北京/ns 天安/ns 门/ns: three words are right, and two of them have the right tag.
    found = Mentions(np.array([0, 1, 2, 4, 6]), np.array([1, 2, 4, 6, 7]), np.array([0, 1, 1, 1, 1]), ["r", "ns"])
    right = Mentions(np.array([0, 1, 2, 4]), np.array([1, 2, 4, 7]), np.array([0, 1, 2, 2]), ["r", "v", "ns"])
    rows = score(words, pl.Series(["我", "爱"]), {"hmm": found, "native": right}, "words+pos")
    expected = {"precision": 40, "recall": 50, "f1": 400 / 9, "word_f1": 600 / 9, "gap": 400 / 9 - 100}
    expected |= {"unseen_share": 50, "unseen_recall": 50}
    assert {key: rows["hmm"][key] for key in expected} == pytest.approx(expected)
    assert rows["native"]["f1"] == 100


@pytest.mark.parametrize("settings", [{"features": "A+Entity"}, {"features": "Z"}, {"engines": ["crf"]}])
def test_a_bad_setting_is_named(settings):
    with pytest.raises(KnowtagError, match=f"sequence_models.{next(iter(settings))}"):
        compared_features(load({"sequence_models": settings}).sequence_models)


def test_the_sample_study(snakemake, tmp_path):
    snakemake(tmp_path, "sequence_models", cores=1)
    results = tmp_path / "results/sample"
    compared, words = (
        pl.read_csv(results / f"tables/{name}.tsv", separator="\t") for name in ("sequence_models", "segmentation")
    )
    for task in ("ner", "pos", "words"):
        assert compared.filter(task=task)["engine"].to_list() == ["hmm", "maxent", "memm", "native"]
    assert compared["score"].is_between(compared["low"], compared["high"]).all()
    assert compared["score"].min() > 30
    assert compared["tokens_per_second"].min() > 0
    assert words.filter(task="words+pos")["split"].to_list() == ["dev", "test"]
    assert (words["word_f1"] >= words["f1"]).all()
    assert "demonstration" in Section.read(results / "sections/sequence_models.json").notes[0]
