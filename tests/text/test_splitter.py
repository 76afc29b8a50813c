import textwrap
import unicodedata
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
        ("It rained. we left. I met bob.", ["It rained .", "we left .", "I met bob ."]),
        ("Hey there\nnot much\ni met mr. obama", ["Hey there", "not much", "i met mr. obama"]),
        ("Ann Lee met Bo Chen.\nit rained. we left.", ["Ann Lee met Bo Chen .", "it rained .", "we left ."]),
        ("Ann Lee paid approx. five pounds.", ["Ann Lee paid approx . five pounds ."]),
        ("Marla Quenby\tTobias Renwick\tOslo", ["Marla Quenby", "Tobias Renwick", "Oslo"]),
        ("Ann\tOslo,\nvan Dam\t\nde Wit", ["Ann", "Oslo ,", "van Dam", "de Wit"]),
        ("He met Ann and\n\tthe mayor.", ["He met Ann and the mayor ."]),
        ("To \u202aOslo\u200e\u202c, then \u200fBonn\u200e.", ["To Oslo , then Bonn ."]),
        ("मीरा गई। वह लौटेगी॥ ठीक है।", ["मीरा गई ।", "वह लौटेगी ॥", "ठीक है ।"]),
        ("Hi 👩🏽\u200d🚀🇵🇹🇳🇴👍🏿👍", ["Hi 👩🏽\u200d🚀 🇵🇹 🇳🇴 👍🏿 👍"]),
        ("เดินทางไปBonnแล้ว", ["เดิ น ทา ง ไป Bonn แล้ ว"]),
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


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize(
    "long", ["https://example.org/" + "a-b/" * 40, "The rest was never wrapped at all. " * 9, "=" * 150]
)
def test_a_long_line_does_not_move_the_margin(long, gap):
    paragraph = "The minister said that the talks would go on in New York, where she will meet Barack Obama. " * 4
    for width in range(40, 80):
        wrapped = sentences(textwrap.fill(paragraph, width) + gap + long)
        assert wrapped[:3] == sentences(paragraph)[:3], width


@pytest.mark.parametrize(
    "address",
    [
        "https://photos.example.org/albums/Lisbon/2031?q=New+York&x=1#Top",
        "http://en.example.org/wiki/Paris_(Texas)",
        "www.Example.org/Paris",
        "example.org/albums/Lisbon",
        "Marla.Quenby+Oslo@Example.Co.uk",
        "mailto:ann@example.org",
    ],
)
@pytest.mark.parametrize("frame", ["{}", "See {}.", "Ann ({}), Bo", '"{}" and/or @ann', "见{}北京"])
def test_an_address_is_one_token_outside_mentions(address, frame):
    texts = ["Ann", frame.format(address), "Amazon.com/Apple"]
    batch, starts, ends = Splitter(hyphens=True).split(texts)
    assert [
        "".join(texts)[start:end] for start, end in zip(starts[batch.outside], ends[batch.outside], strict=True)
    ] == [address]


def test_a_corpus_that_tags_addresses_may_go_on_doing_so():
    def style(tokens, tags):
        return learn(pl.DataFrame({"document": 0, "sentence": 0, "token": tokens * 5, "tag": tags * 5}))["addresses"]

    assert style(["See", "http://a.org"], ["O", "O"]) == "outside"
    assert style(["See", "a@b.org"], ["O", "B-CONTACT"]) == "whole"
    assert style(["http", "://", "a"], ["B-X", "I-X", "I-X"]) == "cut"
    assert Splitter(addresses="whole").split(["a@b.org"]).batch.outside is None
    assert [Splitter.stored({}, [name]).addresses for name in ("EMAIL_ADDRESS", "CURLING")] == ["cut", "outside"]


def test_a_new_thai_name_is_one_token():
    assert sentences("วันนี้สมพรเดินทาง", learnt(["วันนี้ มาลิน เดินทาง"])) == ["วันนี้ สมพร เดินทาง"]


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.lists(st.text("Éé.'-aệ が한أ\n", max_size=12), max_size=3))
def test_decomposed_accents_and_direction_marks_change_no_token(texts):
    changed = ["".join(unicodedata.normalize("NFD", letter) + "\u200e" for letter in text) for text in texts]
    splitter = Splitter(elisions=True, hyphens=True)
    (plain, starts, ends), (batch, new_starts, new_ends) = splitter.split(texts), splitter.split(changed)
    assert batch.words.keys[batch.codes].tolist() == plain.words.keys[plain.codes].tolist()
    assert batch.sentences.tolist() == plain.sentences.tolist()
    for start, end, new_start, new_end in zip(starts, ends, new_starts, new_ends, strict=True):
        token = "\u200e".join(unicodedata.normalize("NFD", letter) for letter in "".join(texts)[start:end])
        assert "".join(changed)[new_start:new_end] == token


def test_a_million_combining_marks_are_one_token():
    text = "a" + "\u0301\u0323" * 500_000
    assert sentences(text) == [text]


def test_an_endless_sentence_is_cut():
    assert [len(part.split()) for part in sentences("la " * (2 * LONGEST_SENTENCE + 1))] == [LONGEST_SENTENCE] * 2 + [1]


@pytest.mark.parametrize(
    ("corpus", "text"),
    [
        (["Am 28. August kam bzw. ging er ."], "Am 28. August kam bzw. ging er."),
        (["Hij ziet foto's en auto's ."], "Hij ziet foto's en auto's."),
        (["Il aime l' Italie aujourd'hui ."], "Il aime l'Italie aujourd'hui."),
        (
            ["Selin Velmora 'da ve O'Brien ABD 'nin 1990 'lı evinde ."],
            "Selin Velmora'da ve O'Brien ABD'nin 1990'lı evinde.",
        ),
        (["Selin Velmora ' da kaldı ."], "Selin Velmora'da kaldı."),
        (["Selin Velmora'da kaldı ."], "Selin Velmora'da kaldı."),
        (["วันนี้ มาลิน เดินทาง ไป ลำนาว พ.ศ. 2560"], "วันนี้มาลินเดินทางไปลำนาว พ.ศ.2560"),
        (["เดิ น ทา ง ไป"], "เดินทางไป"),
        (["ខ្ញុំ ទៅ ភ្នំពេញ ។", "ខ្ញុំ ទៅ"], "ខ្ញុំទៅភ្នំពេញ។ខ្ញុំទៅ"),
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


TEXTS = st.lists(st.text("aB1 .\n\r\t'\"$@+-,)。字\u200e😀ไป/", max_size=40) | st.text(max_size=10), max_size=5)
FLAGS = (
    "clitics",
    "characters",
    "elisions",
    "hyphens",
    "ordinals",
    "handles",
    "dollars",
    "final_stops",
    "suffixes",
    "apostrophes",
)


@settings(derandomize=True, deadline=None, max_examples=400)
@given(TEXTS, st.sets(st.sampled_from(FLAGS)))
def test_tokens_cover_the_text_and_no_document_affects_another(texts, flags):
    conventions = {flag: flag in flags for flag in FLAGS}
    splitter = Splitter(
        **conventions, abbreviations=["Ba.", "a."], openers=["B"], words=["字字", "ไป"], breaks=[{"62": True}]
    )
    batch, starts, ends = splitter.split(texts)
    whole = "".join(texts)
    assert (starts < ends).all() and (ends[:-1] <= starts[1:]).all()
    assert set(batch.documents) <= set(batch.sentences)
    tokens = [whole[start:end] for start, end in zip(starts, ends, strict=True)]
    assert sum(c in "aB1.$字😀" for c in whole) == sum(c in "aB1.$字😀" for c in "".join(tokens))
    together = [" ".join(tokens[start:end]) for start, end in pairwise(batch.sentences)]
    assert together == [sentence for text in texts for sentence in sentences(text, splitter)]
