import pytest

from knowtag.corpora.read import read_corpus
from knowtag.errors import KnowtagError
from knowtag.io import lines

MUC = """<DOC>
<DOCID> nyt960101.0001 </DOCID>
<SLUG fv=abc> <ENAMEX TYPE="LOCATION">OSLO</ENAMEX> TALKS </SLUG>
<DATE> <TIMEX TYPE="DATE">01-01</TIMEX> </DATE>
<PREAMBLE> &UR; By <ENAMEX TYPE="PERSON" STATUS="OPT">ANN LEE</ENAMEX> &LR; </PREAMBLE>
<TEXT>
<p>
<ENAMEX TYPE="ORGANIZATION" ALT="Ash">Ash & Oak
   Co.</ENAMEX>, a <ENAMEX TYPE=LOCATION>Boston</ENAMEX>-based firm, paid <NUMEX TYPE="MONEY">$5</NUMEX>. ``So
<enamex type='organization'>A&AMP;B</enamex>'s bid < ours.'' It won
<p>
<b_enamex type="SHIP"><b_enamex type="LOCATION">Yes! Rome<e_enamex><e_enamex> <ENAMEX
TYPE="PERSON"> Bo </ENAMEX><ENAMEX TYPE="PERSON">Al</ENAMEX>
</TEXT>
</DOC>
<DOC><TEXT>Nothing</TEXT></DOC>
"""


def read(tmp_path, text):
    (path := tmp_path / "a.sgml").write_bytes(text.encode())
    return read_corpus(path, line=True)


@pytest.mark.parametrize(("end", "block"), [("\n", 1 << 20), ("\r\n", 50)])
def test_sgml(tmp_path, monkeypatch, end, block):
    monkeypatch.setattr(lines, "BLOCK_BYTES", block)
    table = read(tmp_path, MUC.replace("\n", end))
    assert [
        (
            rows["document"][0],
            " ".join(f"{token}/{tag}".removesuffix("/O") for token, tag in rows["token", "tag"].rows()),
        )
        for rows in table.partition_by("sentence")
    ] == [
        (0, "OSLO/B-LOC TALKS"),
        (0, "By ANN/B-PER LEE/I-PER"),
        (0, "Ash/B-ORG &/I-ORG Oak/I-ORG Co./I-ORG , a Boston/B-LOC -based firm , paid $ 5 ."),
        (0, '" So A&B/B-ORG \'s bid < ours . "'),
        (0, "It won"),
        (0, "Yes/B-SHIP !/I-SHIP Rome/I-SHIP Bo/B-PER Al/B-PER"),
        (1, "Nothing"),
    ]
    line = dict(table["token", "line"].rows())
    assert [line[token] for token in ("OSLO", "Oak", "Co.", "won", "Bo", "Nothing")] == [3, 8, 9, 10, 13, 16]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('<DOC>\n<ENAMEX TYPE="PERSON">Ann\n<p>left</ENAMEX></DOC>', "line 2: this ENAMEX is not closed"),
        ('<DOC>\n<ENAMEX TYPE="PERSON">Ann', "line 2: this ENAMEX is not closed"),
        ("<DOC>\nAnn</ENAMEX></DOC>", "line 2: .*none is open"),
        ("<DOC>\n<ENAMEX>Ann</ENAMEX></DOC>", "line 2: .*no TYPE"),
        ("\nAnn B-PER\n", "line 2: text outside <DOC>"),
        ("<DOC></DOC>", "no tokens"),
    ],
)
def test_broken_markup_is_refused(tmp_path, text, message):
    with pytest.raises(KnowtagError, match=message):
        read(tmp_path, text)
