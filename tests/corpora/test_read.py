import io
import sys
from pathlib import Path

import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knowtag.config.corpora import Layout
from knowtag.corpora import rows, tables
from knowtag.corpora.read import SCHEMA, read_blocks, read_corpus
from knowtag.errors import KnowtagError
from knowtag.io import lines
from tests.corpora.spelling import SCHEMES, sentences, spell

CLEAN = "-DOCSTART- O\n\nAnn B-PER\nLee I-PER\nleft O\n\nRome B-LOC\n\n-DOCSTART- O\n\nIt O\nrained O\n\n"


def tagged_as(tags):
    return "".join(f"w {tag}\n" for tag in tags.split())


def test_the_token_table(read):
    assert read(CLEAN).schema == SCHEMA
    assert read(CLEAN, line=True).rows() == [
        (0, 0, "Ann", None, "B-PER", 3),
        (0, 0, "Lee", None, "I-PER", 4),
        (0, 0, "left", None, "O", 5),
        (0, 1, "Rome", None, "B-LOC", 7),
        (1, 2, "It", None, "O", 11),
        (1, 2, "rained", None, "O", 12),
    ]


VARIANTS = {
    "no blank line at the end": CLEAN[:-1],
    "no newline at the end": CLEAN[:-2],
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "BOM": "\ufeff" + CLEAN,
    "trailing blanks": CLEAN.replace("\n", " \t\n"),
    "indented": CLEAN.replace("\n", "\n  "),
    "several blank lines": "\n\n" + CLEAN.replace("\n\n", "\n\n\n\n"),
    "lines of spaces": CLEAN.replace("\n\n", "\n   \n"),
    "lines of no-break spaces": CLEAN.replace("\n\n", "\n\xa0\n"),
    "tabs": CLEAN.replace(" ", "\t"),
    "aligned": CLEAN.replace(" ", "    "),
    "aligned with tabs": CLEAN.replace(" ", " \t\t"),
    "one tab among spaces": CLEAN.replace("Ann ", "Ann\t"),
    "one space among tabs": CLEAN.replace(" ", "\t").replace("Ann\t", "Ann "),
    "a comment": "# sent_id = 1\n" + CLEAN,
    "a mark after each document": CLEAN.removeprefix("-DOCSTART- O\n") + "-DOCSTART- O\n",
    "no blank line after a mark": CLEAN.replace("-DOCSTART- O\n\n", "-DOCSTART- O\n"),
    "no blank line around a mark": CLEAN.replace("\n-DOCSTART- O\n\n", "-DOCSTART- O\n"),
    **{mark: CLEAN.replace("- O", mark) for mark in ("- -X- O O", "- -X- -X- O", "- -DOCSTART- O", "-")},
}


@pytest.mark.parametrize("name", VARIANTS)
def test_a_file_as_people_save_it_reads_as_the_clean_one(read, name):
    assert read(VARIANTS[name]).equals(read(CLEAN))


@pytest.mark.parametrize("separator", [" ", "\t"])
def test_odd_tokens_are_text(read, separator):
    tokens = ["#", "#tag", "NA", "null", '"', ":", "\\", "=1+1", "<b>", "\u200b", "\x85", "\u2028", "a\x85b", "\xa0"]
    tokens += ["\xad", "\ufeff", "\u3000", "\x1c", "10\xa0000", *["New York"] * (separator == "\t")]
    table = read("".join(f"{token}{separator}O\n" for token in tokens) + f"#tag{separator}B-ORG\n")
    assert table["token"].to_list() == [*tokens, "#tag"]
    assert table["sentence"].max() == 0


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("O I-PER I-PER B-LOC I-PER", "O B-PER I-PER B-LOC B-PER"),
        ("I-PER B-PER I-PER", "B-PER B-PER I-PER"),
        ("PER PER O LOC PER", "B-PER I-PER O B-LOC B-PER"),
        ("b-per i-per o", "B-per I-per O"),
        ("B_PER I_PER B-PER\xa0", "B-PER I-PER B-PER"),
        ("PER_B PER_I - LOC_B", "B-PER I-PER O B-LOC"),
        ("B-PER 0 B-LOC", "B-PER O B-LOC"),
        ("B I O B B", "B-ENTITY I-ENTITY O B-ENTITY B-ENTITY"),
        ("B-creative-work I-creative-work B-人名", "B-creative-work I-creative-work B-人名"),
        ("creative-work 人名", "B-creative-work B-人名"),
    ],
)
def test_tags_are_read_as_meant(read, written, expected):
    assert read(tagged_as(written))["tag"].to_list() == expected.split()


@pytest.mark.parametrize(
    "written",
    [
        *(f"B-PER O {tag}" for tag in ("PER", "0", "X-PER", "B-", "B", "BPER", "B.PER", "B--PER", "O-PER", "_")),
        "B-PER O B-PER,B-LOC",
        *(f"PER O {tag}" for tag in ("0", "X-PER", "PER-B", "-")),
        "B I PER",
    ],
)
def test_a_stray_tag_is_refused_by_line(read, written):
    with pytest.raises(KnowtagError, match=r"corpus\.txt, line 3: the tag"):
        read(tagged_as(written))


def test_bare_tags_that_look_prefixed_need_the_setting(read):
    assert read(tagged_as("E-MAIL O NAME"), bare_tags=True)["tag"].to_list() == ["B-E-MAIL", "O", "B-NAME"]


def test_types_that_differ_in_case_alone_get_a_warning(read, caplog):
    read(tagged_as("B-PER B-per"))
    assert "PER and per differ only in case" in caplog.text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a DT O\nb O\nc NN O\n", "line 2: 2 column"),
        ("a O\nb DT O\nc NN O\n", "line 1: 2 column"),
        ("a O\nb\n", "line 2: 1 column"),
        ("a\tO\nNew York\nb\tLOC\n", "line 2: 1 column"),
        ("a\tDT\tO\nNew York\tB-LOC\nb\tNN\tO\n", "line 2: 2 column"),
        ("a O\nNew York B-LOC\nb O\n", "line 2: 3 column"),
        ("1 O\n2 O\n3 B-X\n\n1 O\n2 O\n", "counts up like row numbers"),
        ("a\nb\n", "expected a token and its tag"),
        ("the DT\ncat NN\n" * 30, "line 1: no tag is O.*tag_column"),
        ("\n-DOCSTART- O\n\n", "no tokens"),
        ("", "no tokens"),
    ],
)
def test_a_malformed_file_is_refused(read, text, message):
    with pytest.raises(KnowtagError, match=message):
        read(text)


@pytest.mark.parametrize(
    ("row", "layout", "pos"),
    [
        ("Rom NE I-LOC", {}, "NE"),
        ("Rom NE I-NC I-LOC", {}, "NE"),
        ("Rom rom NE I-NC I-LOC", {}, "NE"),
        ("0\tRom\tB-LOC", {"token_column": 1}, None),
        ("Rom B-LOC NE", {"tag_column": 1, "pos_column": 2}, "NE"),
    ],
)
def test_columns(read, row, layout, pos):
    assert read(row, **layout).rows() == [(0, 0, "Rom", pos, "B-LOC")]


def test_a_column_that_is_not_there_names_its_setting(read):
    with pytest.raises(KnowtagError, match="`tag_column` is 5"):
        read(CLEAN, tag_column=5)


def test_untagged_text_from_standard_input(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"In\nNew York\nnow\n\nYes\n")))
    table = read_corpus(Path("-"), tagged=False)
    assert table["sentence", "token"].rows() == [(0, "In"), (0, "New York"), (0, "now"), (1, "Yes")]
    assert table["tag"].null_count() == 4


def test_unmarked_text_is_cut_into_runs_and_marked_text_is_not(read):
    assert read("w O\n\n" * 45)["document"].to_list() == [0] * 20 + [1] * 20 + [2] * 5
    assert read("w O\n\n" * 3, sentences_per_document=1)["document"].to_list() == [0, 1, 2]
    assert read("w O\n\n" * 45 + "-DOCSTART-\nw O\n")["document"].to_list() == [0] * 45 + [1]


def conllu(*words):
    return "".join("\t".join([i, form, "_", "X", xpos, *"____", misc]) + "\n" for i, form, xpos, misc in words)


def test_conllu(read):
    first = conllu(("1-2", "Ann's", "_", "_"), ("1", "Ann", "NNP", "SpaceAfter=No|NER=S-PER"), ("2", "'s", "POS", "_"))
    second = conllu(("1", "#", "_", "NER=O"), ("1.1", "is", "VBZ", "_"), ("2", "New York", "NNP", "name=B-LOC"))
    table = read(f"# newdoc id = a\n# text = Ann's\n{first}\n# newdoc\n{second}", "a.conllu")
    assert table.rows() == [
        (0, 0, "Ann", "NNP", "B-PER"),
        (0, 0, "'s", "POS", "O"),
        (1, 1, "#", "X", "O"),
        (1, 1, "New York", "NNP", "B-LOC"),
    ]


def test_conllu_refusals(read):
    plain = conllu(("1", "Ann", "NNP", "_"))
    assert read(plain, "a.conllu", tagged=False, pos_column=3)["pos"].to_list() == ["X"]
    with pytest.raises(KnowtagError, match="no entity tags"):
        read(plain, "a.conllu")
    with pytest.raises(KnowtagError, match=r"line 2: 3 tab-separated.*format: conll"):
        read(plain + "2\tLee\tO\n", "a.conllu")


def test_parquet(read, tmp_path, monkeypatch):
    monkeypatch.setattr(tables, "BLOCK_TOKENS", 2)
    table, path = read(CLEAN), tmp_path / "a.parquet"
    # Other tools number sentences within each document, and name their documents.
    table.with_columns(document=pl.format("d{}", "document"), sentence=pl.Series([0, 0, 0, 1, 1, 1])).write_parquet(
        path
    )
    assert read_corpus(path).equals(table)
    table.select("sentence", "token").write_parquet(path)
    assert read_corpus(path, tagged=False)["sentence"].equals(table["sentence"])
    with pytest.raises(KnowtagError, match=r"none of the columns sentence, token has tags"):
        read_corpus(path)
    with pytest.raises(KnowtagError, match="not a Parquet table"):
        read("PAR1, cut short", "b.parquet")


@settings(derandomize=True, max_examples=25, deadline=None)
@given(
    documents=st.lists(st.lists(sentences, min_size=1, max_size=3), min_size=1, max_size=4),
    scheme=st.sampled_from(list(SCHEMES)),
    token=st.text(
        st.characters(exclude_categories=["Cs"], exclude_characters=" \t\r\n\0\ufeff"), min_size=1, max_size=3
    ),
    separator=st.sampled_from([" ", "\t"]),
    marked=st.booleans(),
    block=st.integers(30, 200),
)
def test_any_corpus_streams_as_whole_documents(tmp_path_factory, documents, scheme, token, separator, marked, block):
    text, expected, sentence = "", [], 0
    for number, document in enumerate(documents):
        text += "-DOCSTART-\n" * marked
        for runs in document:
            text += "".join(f"{token}{separator}{tag}\n" for tag in spell(runs, scheme)) + "\n"
            expected += [(number if marked else sentence // 2, sentence, token, None, t) for t in spell(runs, "IOB2")]
            sentence += 1
    path = tmp_path_factory.getbasetemp() / "generated.conll"
    path.write_bytes(text.encode())
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(lines, "BLOCK_BYTES", block)
        patch.setattr(rows, "BLOCK_TOKENS", 4)
        blocks = list(read_blocks(path, Layout(sentences_per_document=2)))
    assert pl.concat(blocks).rows() == expected
    assert sum(block["document"].n_unique() for block in blocks) == expected[-1][0] + 1


def test_blocks_come_before_the_file_is_read_to_its_end(tmp_path, monkeypatch):
    monkeypatch.setattr(lines, "BLOCK_BYTES", 200)
    monkeypatch.setattr(rows, "BLOCK_TOKENS", 50)
    (path := tmp_path / "a.conll").write_text("w O\n\n" * 1000 + "broken\n")
    blocks = read_blocks(path)
    assert len(next(blocks)) < 100
    with pytest.raises(KnowtagError, match="line 2001"):
        list(blocks)
