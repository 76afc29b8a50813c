import textwrap
from itertools import pairwise

import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knowtag.text.conventions import learn
from knowtag.text.sentences import LONGEST_SENTENCE
from knowtag.text.splitter import Splitter


def sentences(text, splitter=None):
    """Each sentence as its tokens with spaces between them."""
    batch, starts, ends = (splitter or Splitter(openers=["The", "He"])).split([text])
    tokens = [text[start:end] for start, end in zip(starts, ends, strict=True)]
    return [" ".join(tokens[start:end]) for start, end in pairwise(batch.sentences)]


def learnt(corpus):
    rows = [(0, number, token) for number, sentence in enumerate(corpus) for token in sentence.split()]
    return Splitter(**learn(pl.DataFrame(rows, ["document", "sentence", "token"], orient="row")))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Obama's aide didn't go.", ["Obama 's aide did n't go ."]),
        ("Obama’s “U.S.-led” plan. Why?! Nobody knows…", ["Obama ’s “ U.S.-led ” plan .", "Why ? !", "Nobody knows …"]),
        ("Mr. J. Smith left the U.S. on Monday.", ["Mr. J. Smith left the U.S. on Monday ."]),
        ("He left the U.S. The others stayed.", ["He left the U.S.", "The others stayed ."]),
        ("Dr. He spoke.", ["Dr. He spoke ."]),
        ('He said "No." "Why?" she asked.', ['He said " No . "', '" Why ? " she asked .']),
        ("It cost 1,200.50 at 10:30, up .5 or +4.", ["It cost 1,200.50 at 10:30 , up .5 or +4 ."]),
        ("Talks fail\nParis, Monday\n\nthe end", ["Talks fail", "Paris , Monday", "the end"]),
        ("1. Ann Lee 3\r\n2. Bo Chen 1", ["1. Ann Lee 3", "2. Bo Chen 1"]),
        ("He met\nthe mayor,\nAnn Lee.", ["He met the mayor , Ann Lee ."]),
        ("it rained. we left.", ["it rained .", "we left ."]),
        ("¿Vino Ana? ¡Sí!", ["¿ Vino Ana ?", "¡ Sí !"]),
        ("他说：“好。”她走了。“谁？”", ["他 说 ： “ 好 。 ”", "她 走 了 。", "“ 谁 ？ ”"]),
        (" \n\t", []),
    ],
)
def test_tokens_and_sentences(text, expected):
    assert sentences(text) == expected


@pytest.mark.parametrize("width", range(40, 100, 7))
@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_wrapping_changes_nothing(width, end):
    paragraph = "The envoy of the United Arab Emirates met Maria Lopez Garcia in New York City on Monday. " * 6
    wrapped = "Envoy arrives\n" + textwrap.fill(paragraph, width)
    assert sentences(wrapped.replace("\n", end)) == ["Envoy arrives", *sentences(paragraph)]


def test_an_endless_sentence_is_cut():
    assert [len(part.split()) for part in sentences("la " * (2 * LONGEST_SENTENCE + 1))] == [LONGEST_SENTENCE] * 2 + [1]


@pytest.mark.parametrize(
    ("corpus", "text"),
    [
        (["Am 28. August kam bzw. ging er ."], "Am 28. August kam bzw. ging er."),
        (["Hij ziet foto's en auto's ."], "Hij ziet foto's en auto's."),
        (["Il aime l' Italie aujourd'hui ."], "Il aime l'Italie aujourd'hui."),
        (["A Bonn - based firm ."], "A Bonn-based firm."),
        (["RT @ann loves #paris"], "RT @ann loves #paris"),
        (["It paid US$ 5 ."], "It paid US$5."),
        (["It bought Acme Inc .", "Acme Inc. fell ."], "It bought Acme Inc.\nAcme Inc. fell."),
        (["张 三 在 1 9 9 7 年 加 入 I B M 。"], "张三在1997年加入IBM。"),
        (["张 三 在 1997 年 加 入 IBM 。"], "张三在1997年加入IBM。"),
        (["张三 在 北京 大学 ， 不 在 北京市 。"], "张三在北京大学，不在北京市。"),
        (["LONDON 1996-08-30", "Shares fell by 3 percent ."], "LONDON 1996-08-30 Shares fell by 3 percent."),
    ],
)
def test_raw_text_is_cut_as_the_corpus_was(corpus, text):
    assert sentences(text, learnt(corpus * 20)) == corpus


def test_a_stray_full_stop_makes_no_abbreviation():
    splitter = learnt(["Vive en España ."] * 9 + ["Vive en España. Hoy no ."])
    assert sentences("Vive en España. Hoy no.", splitter) == ["Vive en España .", "Hoy no ."]


TEXTS = st.lists(st.text("aB1 .\n\r'\"$@+-,)。字\u0301😀", max_size=40) | st.text(max_size=10), max_size=5)
FLAGS = ("clitics", "characters", "elisions", "hyphens", "ordinals", "handles", "dollars", "final_stops")


@settings(derandomize=True, deadline=None, max_examples=400)
@given(TEXTS, st.sets(st.sampled_from(FLAGS)))
def test_tokens_cover_the_text_and_no_document_affects_another(texts, flags):
    conventions = {flag: flag in flags for flag in FLAGS}
    splitter = Splitter(
        **conventions, abbreviations=["Ba.", "a."], openers=["B"], words=["字字"], breaks=[{"62": True}]
    )
    batch, starts, ends = splitter.split(texts)
    whole = "".join(texts)
    assert (starts < ends).all() and (ends[:-1] <= starts[1:]).all()
    assert set(batch.documents) <= set(batch.sentences)
    tokens = [whole[start:end] for start, end in zip(starts, ends, strict=True)]
    assert sum(c in "aB1.$字😀" for c in whole) == sum(c in "aB1.$字😀" for c in "".join(tokens))
    together = [" ".join(tokens[start:end]) for start, end in pairwise(batch.sentences)]
    assert together == [sentence for text in texts for sentence in sentences(text, splitter)]
