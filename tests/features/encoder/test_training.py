import json
import pickle
import shutil
import subprocess
import sys

import polars as pl
import pytest

import knowtag
from knowtag.errors import KnowtagError
from knowtag.features.encoder.model import Encoder

QUICK = {"training": {"native": {"epochs": 3}}}
TEXT = "Ann Smith flew to Oslo on Monday. She met the board of Acme Corp."


def records(names, kind):
    return [{"tokens": ["We", "saw", name, "today"], "ner_tags": ["O", "O", f"B-{kind}", "O"]} for name in names]


@pytest.fixture(scope="module")
def model(tiny, corpus, tmp_path_factory):
    """A model whose encoder's own folder is gone."""
    folder = tmp_path_factory.mktemp("trained")
    encoder = shutil.copytree(tiny, folder / "encoder")
    knowtag.train(corpus / "dev.conll", folder / "model", encoder=encoder, features="A+Encoder", **QUICK)
    shutil.rmtree(encoder)
    return folder / "model"


def test_a_stored_model_holds_its_encoder_and_explains_its_share(model):
    tagger = knowtag.load(model)
    assert {file.suffix for file in model.rglob("*") if file.is_file()} == {".npy", ".json"}
    explanations = tagger.explain(TEXT)
    assert [each.mention for each in explanations] == tagger.tag(TEXT) != []
    assert all(each.contributions["Encoder"] for each in explanations)
    texts = ["", TEXT, "x" * 10_000, TEXT.upper()]
    assert list(tagger.tag_many(texts)) == [tagger.tag(text) for text in texts]


def test_the_encoder_alone_generalises_to_unseen_words(tiny):
    """The tiny encoder's pieces are letters, so a word's vector shows which letters it has."""
    words = {
        kind: [a + b + c for a in letters for b in letters for c in letters]
        for kind, letters in (("X", "abcd"), ("Y", "wxyz"))
    }
    tagger = knowtag.train(
        records(words["X"][::2], "X") + records(words["Y"][::2], "Y"), encoder=tiny, features="Encoder"
    )
    assert tagger.evaluate(records(words["X"][1::2], "X") + records(words["Y"][1::2], "Y"))["f1"] == 100


def test_a_tagger_that_was_never_stored_can_be_sent_to_another_process(tiny):
    tagger = knowtag.train(records(["Ann", "Bo", "Cy"], "X"), encoder=tiny, features="A+Encoder")
    expected = tagger.tag("We saw Di today")
    assert pickle.loads(pickle.dumps(tagger)).tag("We saw Di today") == expected != []


def test_training_encodes_each_document_once(tiny, monkeypatch):
    encoded, encode = [], Encoder.__call__
    monkeypatch.setattr(
        Encoder, "__call__", lambda self, batch, *rest: encoded.append(len(batch)) or encode(self, batch, *rest)
    )
    knowtag.train(records(["Ann", "Bo"], "X"), dev=records(["Cy"], "X"), encoder=tiny, features="A+Encoder", **QUICK)
    assert sum(encoded) == 12


def test_a_student_learns_its_teachers_names_and_needs_no_extra(tiny, tmp_path):
    names = {"X": ["abab", "baba", "aabb", "bbaa", "abba"], "Y": ["yzyz", "zyzy", "yyzz", "zzyy", "yzzy"]}
    gold = records(names["X"], "X") + records(names["Y"], "Y")
    (tmp_path / "own.txt").write_text("We saw bbbbb today\n\nWe saw zzzzz today\n\n" * 20)
    options = {"dev": gold * 2, "encoder": tiny, "features": "A+Encoder-affixes"}
    student = knowtag.train(gold * 5, tmp_path / "student", distil=True, unlabelled=tmp_path / "own.txt", **options)
    assert str(student.pipeline.features) == "A-affixes"
    assert [student.tag(f"We saw {name} today")[0].type for name in ("bbbbb", "zzzzz")] == ["X", "Y"]
    assert student.pipeline.about["distilled"]["unlabelled_tokens"] == 160
    script = "import knowtag, sys; knowtag.load(sys.argv[1]).tag('Oslo')\n"
    script += "assert not {'onnx', 'onnxruntime', 'tokenizers'} & {*sys.modules}"
    subprocess.run([sys.executable, "-c", script, tmp_path / "student"], check=True)


def test_what_cannot_be_distilled_is_refused(tiny, tmp_path):
    (empty := tmp_path / "empty.txt").write_text("\n")
    for options, message in (
        ({"unlabelled": empty}, "needs --encoder"),
        ({"encoder": tiny}, "needs --unlabelled"),
        ({"encoder": tiny, "unlabelled": empty, "features": "Encoder"}, "no features are left"),
        ({"encoder": tiny, "unlabelled": empty}, "empty.txt: there is no text"),
    ):
        with pytest.raises(KnowtagError, match=message):
            knowtag.train(records(["Ann", "Bo"], "X"), distil=True, **options)


def test_the_workflows_targets(tiny, snakemake, tmp_path):
    config = {
        "encoders": {"en": {"model": str(tiny), "shards": 1}},
        "encoder_study": {"features": ["Context"], "distillation": {"features": "Context"}},
        "treebanks": {"en": None},
        "training": {"native": {"epochs": 2}},
    }
    (tmp_path / "config.json").write_text(json.dumps(config))
    snakemake(tmp_path, "--configfile", "config.json", "--", "encoder", "distil")
    table = pl.read_csv(tmp_path / "results/sample/tables/encoder.tsv", separator="\t")
    row = table.filter(split="test", features="Context").row(0, named=True)
    scores = tmp_path / "results/sample/scores" / row["corpus"] / "Context+Encoder/native/test.json"
    assert row["f1_with"] == pytest.approx(json.loads(scores.read_text())["f1"], abs=0.01)
    assert row["low"] <= row["change"] == pytest.approx(row["f1_with"] - row["f1_without"], abs=0.02)
    for suffix in ("md", "tex"):
        notes = (tmp_path / f"results/sample/tables/encoder.{suffix}").read_text()
        assert "The encoder behind" in notes and "Each model is trained once" in notes
    distilled = pl.read_csv(tmp_path / "results/sample/tables/distil.tsv", separator="\t")
    assert distilled["model"].to_list() == ["alone", "teacher", "student"]
