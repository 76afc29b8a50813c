from dataclasses import replace

import numpy as np
import polars as pl
import pytest
import yaml

import knowtag
from knowtag.config.load import load
from knowtag.config.training import Training
from knowtag.corpora.read import read_corpus
from knowtag.evaluate.scores import score
from knowtag.features.extract import Extractor
from knowtag.features.sets import FeatureSet
from knowtag.models.design import Problem
from knowtag.ner import pipeline, training
from knowtag.text.batch import Batch
from tests.models.oracles import agnostic_blocks


@pytest.fixture(scope="module")
def splits(sample_run):
    return [
        pl.read_parquet(sample_run / f"results/sample/corpora/sample/{name}.parquet")
        for name in ("train", "dev", "test")
    ]


@pytest.fixture(scope="module")
def tagger(sample_run, splits, tmp_path_factory):
    path, knowledge = tmp_path_factory.mktemp("trained") / "model", sample_run / "results/sample/knowledge/en"
    trainer = training.Trainer(FeatureSet.parse("A+Name+KB+Context+Entity"), Extractor(knowledge / "index"))
    trainer.fit(*splits[:2]).save(path, {})
    return knowtag.load(path)


def test_gold_tags_and_pos_change_no_prediction(tagger, splits):
    scrambled = splits[2].with_columns(pl.col("tag").shuffle(0), pos=pl.lit("NNP"))
    assert tagger.tag_table(scrambled).drop("tag", "pos").equals(tagger.tag_table(splits[2]).drop("tag", "pos"))


def test_round_one_never_sees_the_document_that_it_tags():
    """Each name is in one document, and nothing but memory could tell it from the word beside it."""
    random = np.random.default_rng(0)
    words = ["".join(letters) for letters in random.choice(list("abcdefghijklmnopqrstuvwxyz"), (400, 9))]
    tags = [tag for _ in range(200) for tag in random.permutation(["B-X", "O"])]
    table = pl.DataFrame({"token": words, "tag": tags}).with_columns(document=pl.int_range(400) // 2)
    labels, (train, _) = training.labelled(*[table.with_columns(sentence="document")] * 2)
    train.blocks = agnostic_blocks(train.batch)
    path, marginals = training.out_of_fold(Problem.of(train, replace(train), labels), "native", Training())
    assert np.mean(path == train.gold) < 0.65
    assert np.mean((marginals[:, 1] > 0.5) == (train.gold > 0)) < 0.65
    assert marginals.sum(axis=1) == pytest.approx(1, abs=1e-5)


@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_text_without_letter_case_does_not_collapse(tagger, splits, case):
    changed = splits[1].with_columns(pl.col("token").map_elements(case, pl.String))
    assert score(tagger.tag_table(changed))["f1"] > 0.85 * score(tagger.tag_table(splits[1]))["f1"]


def test_batching_and_caseless_neighbours_change_nothing(tagger, splits, monkeypatch):
    lowered = pl.when(pl.col("document") % 3 == 0).then(pl.col("token").str.to_lowercase()).otherwise("token")
    table = splits[1].with_columns(token=lowered)
    alone = pl.concat(map(tagger.tag_table, table.partition_by("document")))
    assert tagger.tag_table(table).equals(alone)
    monkeypatch.setattr(pipeline, "TOKENS_AT_ONCE", 300)
    assert tagger.tag_table(table).equals(alone)


def test_a_long_document_is_cut_between_sentences(monkeypatch):
    monkeypatch.setattr(pipeline, "LONGEST_DOCUMENT", 5)
    batch = Batch.from_documents([[["a"] * 2], [["b"] * 3] * 4, [["c"]]])
    assert pipeline.bounded(batch).documents.tolist() == [0, 2, 8, 14, 15]


def test_tune_writes_a_config_with_the_best_trial(snakemake, tmp_path):
    tuning = {"features": ["A"], "trials": 2, "values": {"epochs": [12]}}
    (tmp_path / "mine.yaml").write_text(yaml.safe_dump({"training": {"native": {"epochs": 1}}, "tuning": tuning}))
    snakemake(tmp_path, "--configfile", "mine.yaml", "--", "tune")
    trials = pl.read_csv(tmp_path / "results/sample/tables/tuning.tsv", separator="\t")
    assert trials["epochs"].to_list() == [12, 1]
    assert trials["dev_f1"][0] > trials["dev_f1"][1]
    assert load(yaml.safe_load((tmp_path / "results/sample/tuned.yaml").read_text())).training.native.epochs == 12


def test_agnostic_features_on_real_conll(real_data, tmp_path):
    folder = next(real_data.glob("mirror/*/synalp/NER/*/corpus/CoNLL-2003"))
    dev = read_corpus(folder / "eng.testa")
    knowtag.train(folder / "eng.train", tmp_path / "model", folder / "eng.testa", features="A")
    assert score(knowtag.load(tmp_path / "model").tag_table(dev))["f1"] > 89.5


def test_a_model_without_knowledge_still_finds_names_where_most_are_new(real_data, tmp_path):
    folder = next(real_data.glob("mirror/*/leondz/emerging_entities_17/*"))
    dev = read_corpus(folder / "emerging.dev.conll")
    knowtag.train(folder / "wnut17train.conll", tmp_path / "model", folder / "emerging.dev.conll")
    assert score(knowtag.load(tmp_path / "model").tag_table(dev))["recall"] > 25


def test_a_small_corpus_loses_no_example_to_the_hold_out():
    names = ["".join(letters) for letters in np.random.default_rng(0).choice(list("abcdefghijklm"), (60, 9))]
    records = [{"tokens": ["saw", name], "ner_tags": ["O", "B-" + "XY"[n % 2]]} for n, name in enumerate(names)]
    tagger = knowtag.train(records, features="A")
    assert tagger.evaluate(records)["f1"] == 100 > tagger.pipeline.about["scores"]["dev"]["f1"]


def test_a_huge_sentence_is_read_in_parts(tagger, monkeypatch):
    monkeypatch.setattr(pipeline, "TOKENS_AT_ONCE", 10_000)
    batch = Batch.from_documents([[["We", "saw", "it"] * 20_000]])
    assert max(len(reading.batch) for _, reading in tagger.pipeline.readings(batch)) <= pipeline.LONGEST_DOCUMENT
