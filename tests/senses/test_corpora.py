from collections import Counter
from types import SimpleNamespace

import polars as pl
import pytest

from knowtag.errors import KnowtagError
from knowtag.studies.senses.corpora import balance, hold_out, read_senseval, read_zuozhuan, segment

SENSEVAL = """<corpus lang="en"><lexelt item="hard-a">
<instance id="1"><answer instance="1" senseid="HARD2"/><context>
<wf pos="CC">&amp;</wf> <s snum="1"/> <head> <wf pos="JJR">harder</wf></head>
<compound><wf pos="JJ">to-do</wf></compound>
</context></instance></lexelt></corpus>"""


def test_senseval(tmp_path):
    (tmp_path / "hard.pos").write_text(SENSEVAL)
    assert read_senseval(tmp_path / "hard.pos").rows() == [
        ("hard", "HARD2", ["&", "harder", "to-do"], ["CC", "JJR", "JJ"], 1, "& ", " to")
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (SENSEVAL[:-30], "line 5: not well-formed"),
        (SENSEVAL.replace("head", "b"), "instance '1'"),
        ("<a/>", "no <inst"),
    ],
)
def test_bad_senseval(tmp_path, text, message):
    (tmp_path / "hard.pos").write_text(text)
    with pytest.raises(KnowtagError, match=message):
        read_senseval(tmp_path / "hard.pos")


def test_zuozhuan_takes_the_first_occurrence_in_traditional_script(tmp_path):
    (tmp_path / "list.txt").write_bytes("\ufeff诸 告诸侯 ．「诸」 6\r\n\r\n楚\t如晋\t97".encode())
    examples = read_zuozhuan(tmp_path / "list.txt")
    assert [(e.word, e.text, e.start, e.sense) for e in examples] == [
        ("诸", "告諸侯，“諸”", 1, "6"),
        ("楚", "如晉楚", 2, "97"),
    ]

    def in_pairs(texts):
        for text in texts:
            yield [SimpleNamespace(text=text[at : at + 2], end=at + 2, pos="n") for at in range(0, len(text), 2)]

    cases = segment(examples, SimpleNamespace(segment_many=in_pairs))
    assert cases.select(pl.col("tokens").list.get("target")).to_series().to_list() == ["告諸", "楚"]


def test_bad_zuozhuan(tmp_path):
    (tmp_path / "list.txt").write_text("之 从之 3\n之 从之\n", encoding="utf-8")
    with pytest.raises(KnowtagError, match="line 2"):
        read_zuozhuan(tmp_path / "list.txt")


def test_splits_are_stratified_and_disjoint():
    cases = pl.DataFrame({"word": "w", "sense": ["a", "b", "b", "b"] * 50, "id": range(200)})
    train, test = hold_out(cases)
    assert Counter(test["sense"]) == {"a": 5, "b": 15}
    assert sorted([*train["id"], *test["id"]]) == list(range(200))
    assert Counter(balance(cases)["sense"]) == {"a": 50, "b": 50}


def test_the_real_corpora_have_their_published_sizes(real_data):
    mirror = real_data / "mirror/raw.githubusercontent.com"
    interest = read_senseval(next(mirror.glob("nltk/**/senseval.zip")), "senseval/interest.pos")
    assert sorted(Counter(interest["sense"]).values()) == [11, 66, 178, 361, 500, 1252]
    train, test = (read_zuozhuan(next(mirror.glob(f"pxm427/**/{split}_list_j.txt"))) for split in ("train", "test"))
    assert (len(train), len(test), len({example.word for example in train})) == (1966, 524, 25)
