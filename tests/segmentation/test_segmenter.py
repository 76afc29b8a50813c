import json
import re
from itertools import islice, pairwise, repeat

import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from knowtag.cli.segment import app
from knowtag.config.studies import SequenceModels
from knowtag.errors import KnowtagError
from knowtag.models.engines import ENGINES
from knowtag.segmentation import load
from knowtag.segmentation.segmenter import LONGEST_TEXT, Word
from knowtag.segmentation.training import train
from knowtag.segmentation.units import split
from knowtag.text.words import pack

TEXT = "晉侯使司馬伐鄭。"


@pytest.mark.parametrize("engine", ENGINES)
def test_every_engine_segments(trained, engine):
    words = trained("words", engine).segment(TEXT)
    assert [word.text for word in words] == ["晉侯", "使", "司馬", "伐", "鄭", "。"]
    assert {word.pos for word in words} == {None}


def test_offsets_and_tags(joint):
    assert joint.segment(" 晉侯\n卒。") == [Word("晉侯", 1, 3, "nr"), Word("卒", 4, 5, "v"), Word("。", 5, 6, "w")]
    assert [Word(text, 0, 0, None).tags for text in ("我", "北京", "天安门")] == ["s", "be", "bce"]


def test_units():
    text = "在2024年Cafe\u0301s𠀀。。 a"
    units = split(*pack([text]))
    found = [text[start:end] for start, end in zip(units.starts, units.ends, strict=True)]
    assert found == ["在", "2024", "年", "Cafe\u0301s", "𠀀", "。", "。", "a"]
    assert units.batch.sentences.tolist() == [0, 7, 8]


@settings(derandomize=True, deadline=None, max_examples=150, database=None)
@given(st.lists(st.text(TEXT + " \t\u3000\u200b\u200d\u0301\0aZ9😀𠀀\ud800", max_size=12), max_size=4))
def test_words_cover_any_text_whatever_stands_beside_it(joint, texts):
    for text, words in zip(texts, joint.segment_many(texts), strict=True):
        assert "".join(word.text for word in words) == re.sub("[ \t\u3000\u200b\0]", "", text)
        assert all(word.text and text[word.start : word.end] == word.text for word in words)
        assert all(one.end <= other.start for one, other in pairwise(words))
        assert words == joint.segment(text)


def test_it_streams(joint):
    assert list(islice(joint.segment_many(repeat(TEXT)), 3000)) == [joint.segment(TEXT)] * 3000


@pytest.mark.parametrize(
    ("texts", "message"),
    [(TEXT, "several texts"), ([None], "NoneType"), (["也" * (LONGEST_TEXT + 1)], "the limit")],
    ids=["string", "none", "long"],
)
def test_bad_texts_are_refused(joint, texts, message):
    with pytest.raises(KnowtagError, match=message):
        list(joint.segment_many(texts))


def test_pos_tags_are_needed_to_learn_them():
    words = pl.DataFrame({"sentence": [0, 0], "token": ["齊侯", "卒"], "pos": pl.Series([None] * 2, dtype=pl.String)})
    with pytest.raises(KnowtagError, match="needs POS tags"):
        train(words, words, None, "words+pos", "native", SequenceModels().training)
    found = train(words, words, None, "words", "native", SequenceModels().training).segment("齊侯卒")
    assert [word.text for word in found] == ["齊侯", "卒"]


def test_stored_and_trained_again_it_is_the_same(trained, joint, stored, tmp_path):
    assert load(stored).segment(TEXT) == joint.segment(TEXT)
    trained("words+pos").save(tmp_path / "again")
    for file in stored.rglob("*.*"):
        assert file.read_bytes() == (tmp_path / "again" / file.relative_to(stored)).read_bytes()
    with pytest.raises(KnowtagError, match="not a segmenter"):
        load(stored / "main")


def test_command_line(stored):
    def run(*options):
        return CliRunner().invoke(app, [str(stored), *options], "\ufeff晉侯卒。\r\n\r\n伐鄭").stdout.splitlines()

    assert run() == ["晉侯/nr 卒/v 。/w", "", "伐/v 鄭/ns"]
    assert run("--to", "tags") == ["b e s s", "", "s s"]
    assert json.loads(run("--to", "jsonl")[2])["words"][1] == {"text": "鄭", "start": 1, "end": 2, "pos": "ns"}
