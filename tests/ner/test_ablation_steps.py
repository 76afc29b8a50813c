"""A step of the ablation measures its category alone."""

import numpy as np
import pytest

import knowtag
from knowtag.config.training import Training
from knowtag.corpora.read import read_corpus
from knowtag.features.extract import Extractor
from knowtag.features.sets import FeatureSet
from knowtag.ner.training import Trainer
from knowtag.text.batch import Batch
from tests.conftest import ROOT

CORPUS = ROOT / "resources/sample/corpus"


@pytest.fixture(scope="module")
def empty_knowledge(snakemake, tmp_path_factory):
    folder = tmp_path_factory.mktemp("empty")
    (folder / "own.yaml").write_text(f"preset: own\ncorpora: {{own: {{language: xx, train: {CORPUS}/train.conll}}}}")
    snakemake(folder, "--configfile", "own.yaml", "--", "knowledge")
    return Extractor(folder / "results/own/knowledge/xx/index")


def test_an_empty_category_changes_no_tag_and_no_confidence(empty_knowledge):
    train, dev = (read_corpus(CORPUS / f"{split}.conll") for split in ("train", "dev"))

    def predicted(features):
        pipeline = Trainer(FeatureSet.parse(features), empty_knowledge, training=Training()).fit(train, dev)
        mentions, confidence = pipeline.predict(Batch.from_table(dev))
        return mentions.iob2(len(dev)), confidence.tolist()

    alone = predicted("A")
    assert [name for name in ("A+Name", "A+KB", "A+Cluster", "A+Name+KB+Cluster") if predicted(name) != alone] == []


def test_irrelevant_names_change_nothing_beyond_seed_noise(real_data):
    folder = next(real_data.glob("mirror/*/masakhane-io/*/*/data/swa"))
    letters = np.random.default_rng(0).choice(list("abcdefghijklmnopqrstuvwxyz"), (20_000, 5))
    names = ["".join(name).title() for name in letters]

    def mean_f1(features, **knowledge):
        splits = {"corpus": folder / "train.txt", "dev": folder / "dev.txt", "features": features}
        taggers = (knowtag.train(**splits, seed=seed, **knowledge) for seed in range(3))
        return np.mean([tagger.pipeline.about["scores"]["dev"]["f1"] for tagger in taggers])

    assert mean_f1("A+KB", gazetteer={"PER": names[::2], "LOC": names[1::2]}) == pytest.approx(mean_f1("A"), abs=0.7)


def test_a_model_is_refused_with_another_runs_index(tmp_path):
    for name in ("Oslo", "Lima"):
        knowtag.train(CORPUS / "dev.conll", tmp_path / name, features="A+KB", gazetteer={"LOC": [name]})
    (tmp_path / "Oslo/index/KB").rename(tmp_path / "old")
    (tmp_path / "Lima/index/KB").rename(tmp_path / "Oslo/index/KB")
    with pytest.raises(knowtag.KnowtagError, match="index/KB is not the one that"):
        knowtag.load(tmp_path / "Oslo")
