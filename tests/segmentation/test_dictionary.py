import numpy as np
import polars as pl

from knowtag.segmentation.dictionary import learnt, listed
from knowtag.segmentation.features import TAG_BITS
from knowtag.segmentation.training import as_units, out_of_fold
from knowtag.segmentation.units import split
from knowtag.text.words import pack


def table(*lines):
    rows = [(number, *word.split("/")) for number, line in enumerate(lines) for word in line.split()]
    return pl.DataFrame(rows, ["sentence", "token", "pos"], orient="row")


def look_up(dictionary, text):
    batch = split(*pack([text])).batch
    found = dictionary.find(batch.keys, batch.edges)
    payloads = (divmod(payload, 2**TAG_BITS) for payload in found.payloads.tolist())
    return dict(zip((text[a:b] for a, b in zip(found.starts, found.ends, strict=True)), payloads, strict=True))


def test_a_learnt_word_has_its_commonest_tag_and_is_weaker_if_often_no_word():
    found = look_up(learnt(*as_units(table("甲乙/b 丙/a", "甲乙/a 丁/a", "甲乙/b 丙丁/a 丙丁/a"))), "甲乙丙丁戊")
    assert {word: tag for word, (_, tag) in found.items()} == {"甲乙": 2, "丙": 1, "丙丁": 1, "丁": 1}
    assert found["丙"][0] < found["丙丁"][0] == found["甲乙"][0]


def test_a_listed_word_is_stronger_if_commoner_and_one_too_long_is_left_out():
    words = pl.DataFrame({"token": ["甲乙", "乙", "乙", "甲" * 13], "count": [900, 1, 5, 5], "pos": [None] * 4})
    found = look_up(listed(words), "甲" * 13 + "乙")
    assert found.keys() == {"甲乙", "乙"}
    assert found["甲乙"][0] > found["乙"][0]


def test_no_sentence_sees_its_own_gold_words():
    others = ("甲乙/n 丙/v", "丙/v 丁/n")
    first, second = (
        out_of_fold(*as_units(table(line, *others)), 3) for line in ("甲乙/n 丙丁戊/v", "甲/v 乙丙/n 丁/n 戊/n")
    )
    pairs = list(zip(first, second, strict=True))
    assert all(np.array_equal(one.values[:5], other.values[:5]) for one, other in pairs)
    assert not all(np.array_equal(one.values, other.values) for one, other in pairs)
