import json
import shutil

import pytest
from typer.testing import CliRunner

from knowtag.cli.senses import app
from knowtag.errors import KnowtagError
from knowtag.senses import load, train

TEXT = "😀 Banks lend money, but we swam to the muddy bank of the river and struck a match to light the fire."


def test_a_stored_model_labels_new_text(stored):
    model, path = stored
    found = load(path).label(TEXT)
    assert [(s.word, s.text, s.sense) for s in found] == [
        ("bank", "Banks", found[0].sense),
        ("bank", "bank", "river"),
        ("match", "match", "flame"),
    ]
    assert all(TEXT[s.start : s.end] == s.text and 0 < s.confidence <= 1 for s in found)
    assert found == model.label(TEXT)
    assert model.label(TEXT, "bank", 2) == found[:1]
    assert list(model.label_many(["", TEXT, "an embankment", TEXT])) == [[], found, [], found]
    assert model.label("The bank gave her a loan.")[0].sense == "finance"


def test_training_gives_the_same_bytes(stored, sample_file, tmp_path):
    train(sample_file, tmp_path / "again")
    assert {file.name: file.read_bytes() for file in (tmp_path / "again").iterdir()} == {
        file.name: file.read_bytes() for file in stored[1].iterdir()
    }


@pytest.mark.parametrize(
    ("examples", "sense"),
    [
        ([("a", "打")], "a"),
        ([("a", "打球"), ("a", "打人")], "a"),
        ([("a", "他打球"), ("b", "她打电话")], "b"),
    ],
)
def test_one_example_one_sense_and_an_unknown_word(examples, sense, tmp_path):
    records = [{"word": "打", "sense": name, "text": text} for name, text in examples]
    train([*records, {"word": "水", "sense": "c", "text": "水"}][: len(examples) * 2 - 1], tmp_path / "model")
    model = load(tmp_path / "model")
    assert [found.sense for found in model.label("我打电话")] == [sense]
    (unknown,) = model.label("我打电话", word="电话")
    assert (unknown.text, unknown.sense, unknown.confidence) == ("电话", None, 0)


def test_bad_training_data_and_paths(tmp_path, sample_file):
    with pytest.raises(KnowtagError, match="example 1: `sense` is missing"):
        train([{"word": "a", "sense": "b", "text": "a"}, {"word": "a", "text": "a"}])
    with pytest.raises(KnowtagError, match="101 senses"):
        train({"word": "a", "sense": number, "text": "a"} for number in range(101))
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(KnowtagError, match="not a knowtag model"):
        train(sample_file, tmp_path)
    assert (tmp_path / "notes.txt").read_text() == "mine"


def test_a_damaged_model_or_another_format_is_refused(stored, tmp_path, monkeypatch):
    shutil.copytree(stored[1], tmp_path / "copy")
    (tmp_path / "copy/maxent.weights_.npy").write_bytes(b"")
    with pytest.raises(KnowtagError, match="damaged"):
        load(tmp_path / "copy")
    monkeypatch.setattr("knowtag.senses.model.FORMAT", 0)
    with pytest.raises(KnowtagError, match="train it again"):
        load(stored[1])


@pytest.mark.parametrize(
    ("given", "options", "senses"),
    [
        ("He lit a match.\n\nNothing here.\n", [], [["flame"], []]),
        ("word\ttext\nmatch\tHe lit a match in spring.\ncat\tA cat.\n", [], [["flame"], [None]]),
        ('{"word": "match", "text": "He lit a match."}\n', [], [["flame"]]),
        ("{He lit a match.}\n", ["--plain"], [["flame"]]),
        ("", [], []),
    ],
)
def test_the_command_line_labels(stored, given, options, senses):
    result = CliRunner().invoke(app, ["label", str(stored[1]), *options], given, catch_exceptions=False)
    assert [[found["sense"] for found in json.loads(line)["senses"]] for line in result.stdout.splitlines()] == senses


def test_the_command_line_trains_and_wants_a_header_in_a_table(tmp_path):
    (tmp_path / "a.tsv").write_text("word\tsense\ttext\ncafé\tplace\tun café\n", encoding="latin-1")
    (tmp_path / "b.tsv").write_text("bank\ta bank\n")
    model = str(tmp_path / "model")
    CliRunner().invoke(app, ["train", str(tmp_path / "a.tsv"), "--out", model, "--encoding", "latin-1"])
    assert load(model).label("CAFÉ")[0].sense == "place"
    assert "b.tsv, line 1" in str(CliRunner().invoke(app, ["label", model, str(tmp_path / "b.tsv")]).exception)
