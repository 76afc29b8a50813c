"""Name lists, clusters, typed text, unlabelled text and word vectors."""

import csv
import gzip
import io
import json
import zipfile

import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knowtag.config.knowledge import Clusters, NameList, Text, TypedText, Vectors
from knowtag.errors import KnowtagError
from knowtag.knowledge.formats import InputFile, Source, format_of
from knowtag.knowledge.parts import write_part
from knowtag.knowledge.readers import name_list

DRUGS = [("Aspirin", "DRUG"), ("Merck, Inc.", "firm"), ("NA", "DRUG")]


def saved(folder, name, content):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder / name


def read(path, settings):
    return format_of(settings).function(Source("own", settings, [InputFile(path)]))


def names(path, table="names", columns=("name", "type"), **options):
    rows = name_list.read_names(path, None, "own", NameList(format="name-list", file=str(path), **options))
    return [row for name, frame in rows if name == table for row in frame.select(columns).rows()]


@pytest.mark.parametrize(
    ("name", "content", "options"),
    [
        ("a.tsv", "Aspirin\tDRUG\nMerck, Inc.\tfirm\nNA\tDRUG", {}),
        ("a.txt", "name\ttype\nAspirin \t DRUG\nMerck,\u00a0 Inc.\tfirm\t\nNA\tdrug\n", {}),
        ("a.csv", '\ufeffName,Type\r\nAspirin,DRUG\r\n,\r\n"Merck, Inc.",firm\r\n\r\nNA,DRUG\r\n', {}),
        ("a.csv", "Aspirin;DRUG\nMerck, Inc.;firm\nNA;DRUG\n", {}),
        ("a.csv", "sep=;\nAspirin;DRUG\nMerck, Inc.;firm\nNA;DRUG\n", {}),
        ("a.csv", "My list;;\n;;\nid;Label;Term\n1;DRUG;Aspirin\n2;firm;Merck, Inc.\n3;DRUG;NA\n", {}),
        ("a.csv", ',Drug,Category\n,Aspirin,DRUG\n,"Merck, Inc.\n",firm\n,NA,DRUG\n', {}),
        ("a.csv", "Wort;Art\nAspirin;DRUG\nMerck, Inc.;firm\nNA;DRUG\n", {"header": True}),
        ("a.csv", "Art;Wort\nDRUG;Aspirin\nfirm;Merck, Inc.\nDRUG;NA\n", {"name_column": "wort", "type_column": "Art"}),
        ("a.tsv", "DRUG\tAspirin\nfirm\tMerck, Inc.\nDRUG\tNA\n", {"name_column": 2}),
        ("a.txt", "Aspirin\tDRUG\nMerck, Inc.\tfirm\nNA\tDRUG".encode("utf-16"), {"encoding": "utf-16"}),
    ],
)
def test_tables_as_people_save_them(tmp_path, name, content, options):
    assert names(saved(tmp_path, name, content), **options) == DRUGS


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "\ufeffAspirin\r\n\r\n Merck, Inc.\t\r\nNA"),
        ("a.csv", 'name\nAspirin\n"Merck, Inc."\nNA\n'),
        ("a.tsv", "Aspirin\t12\nMerck, Inc.\t3\nNA\t1\n"),
    ],
)
def test_one_type_for_a_whole_list(tmp_path, name, content):
    assert names(saved(tmp_path, name, content), type="X") == [(name, "X") for name, _ in DRUGS]
    assert names(tmp_path / name, typed=False) == [(name, None) for name, _ in DRUGS]


@pytest.mark.parametrize(
    "content",
    [
        "id,city_name,type\n1,Paris,LOC\n2,Oslo,LOC\n",
        "id,label,type\nQ1,Paris,LOC\nQ2,Oslo,LOC\n",
        ",city,type\n0,Paris,LOC\n1,Oslo,LOC\n",
        "Unnamed: 0,Stadt,Art\n0,Paris,LOC\n1,Oslo,LOC\n",
        "1,Paris,LOC\n2,Oslo,LOC\n",
        "Q90,Paris,LOC,2100000\nQ585,Oslo,LOC,700000\n",
        "code;city;population;category\nPAR;Paris;2100000;LOC\nOSL;Oslo;700000;LOC\n",
        "entity,entityLabel,type\nhttp://example.org/1,Paris,LOC\nhttp://example.org/2,Oslo,LOC\n",
        "type,geoname_id,name,country_name\nLOC,7,Paris,France\nLOC,8,Oslo,Norway\n",
    ],
)
def test_identifiers_are_not_names(tmp_path, content):
    path = saved(tmp_path, "a.csv", content)
    assert names(path) == [("Paris", "LOC"), ("Oslo", "LOC")]
    if not content.startswith("Unnamed"):
        assert names(path, type="X") == [("Paris", "X"), ("Oslo", "X")]


def test_names_may_look_like_identifiers(tmp_path):
    assert names(saved(tmp_path, "a.csv", "TP53,GENE\nCD4,GENE\n")) == [("TP53", "GENE"), ("CD4", "GENE")]
    assert names(saved(tmp_path, "a.csv", "name,type\n747,PLANE\n")) == [("747", "PLANE")]
    assert names(saved(tmp_path, "a.csv", "747\n737\n"), type="PLANE") == [("747", "PLANE"), ("737", "PLANE")]


def test_types_come_first_in_a_long_table_with_no_header(tmp_path):
    rows = [(f"name {letter}", "AB"[ord(letter) % 2]) for letter in "abcdefghijklmnopqrstuvwxyz"]
    assert names(saved(tmp_path, "a.txt", "".join(f"{kind}\t{name}\n" for name, kind in rows))) == rows


def test_a_type_may_be_spelled_like_a_heading(tmp_path):
    path = saved(tmp_path, "a.csv", "Motown,LABEL\nStax,LABEL\n")
    assert names(path) == [("Motown", "LABEL"), ("Stax", "LABEL")]


def test_a_header_in_doubt_gets_a_warning(tmp_path, caplog):
    names(saved(tmp_path, "a.csv", "Wort,Art\nAspirin,DRUG\nCodeine,DRUG\n"))
    assert "`header: true`" in caplog.text


NAME = st.text("aÉ人\"',;|=#\\ ", min_size=1, max_size=8).map(lambda text: " ".join(text.split())).filter(bool)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.tuples(NAME, st.sampled_from(["A", "人名"])), min_size=1, max_size=6), st.sampled_from("\t,;"))
def test_whatever_the_csv_module_writes_comes_back(tmp_path_factory, rows, delimiter):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows([("name", "type"), *rows])
    assert names(saved(tmp_path_factory.getbasetemp(), "written.csv", text.getvalue())) == rows


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        ("Aspirin,DRUG\nCodeine\nOpium,DRUG\n", {}, "line 2: a row with no type"),
        ("Aspirin DRUG\n", {}, "line 1: .*set `type`"),
        ("DRUG,Aspirin\nDRUG,Codeine\nDRUG,Opium\n", {}, "line 1: .*set `name_column`"),
        ("city,country,type\nParis,France,LOC\n", {}, "line 1: the names could be in 'city' or 'country'"),
        ("first_name,last_name\nAda,King\n", {"type": "PER"}, "line 1: the names could be in"),
        ("id,type\n1,LOC\n", {}, "line 1: .*no names"),
        ("DRUG,Aspirin\nDRUG,Opium\nLOC,Oslo\nLOC,Lima\n", {}, "line 1: .*set `name_column`"),
        ("1,Paris\n2,Oslo\n", {}, "line 1: .*no types"),
        ("name,type\n\n,DRUG\n", {}, "line 3: a row with no name"),
        ("name,type\nMerck, Inc.,firm\n", {}, "line 2: too many cells"),
        ('A,X\n"B,X\nC,X\n', {}, "line 2: misplaced quotes"),
        ("name,type\nA,X\n", {"type_column": "sort"}, "no column is headed 'sort'"),
        ("x" * 2000, {"type": "X"}, "over 1000 characters"),
        ("Caf\xe9,X\n".encode("latin-1"), {}, "line 1: .*`encoding`"),
        ("A,X\n", {"skip": "("}, "knowledge.own"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_lists_are_refused(tmp_path, content, options, message):
    with pytest.raises(KnowtagError, match=message):
        names(saved(tmp_path, "a.csv", content), **options)


@pytest.mark.parametrize("content", ["", "\n \n", "name,type\n"])
def test_a_list_with_no_names_stops_the_run_and_leaves_nothing(tmp_path, content):
    path = saved(tmp_path, "a.csv", content)
    source = Source("own", NameList(format="name-list", file=str(path)), [InputFile(path)])
    with pytest.raises(KnowtagError, match="`own` yields no names"):
        write_part(source, tmp_path / "part", [{}])
    assert list(tmp_path.iterdir()) == [path]


def test_titles(tmp_path):
    path = saved(tmp_path, "a.txt", "Paris,_Texas\nCategory:Towns\nJos%C3%A9_(town)\nA &amp; B\nC &AMP ; D\nRome\n")
    options = {"type": "LOC", "html_entities": True, "skip": "^Category:", "remove": ",.*"}
    assert names(path, columns=["name", "entity"], holds="titles", **options) == [
        ("Paris", "Paris, Texas"),
        ("José", "José (town)"),
        ("A & B", "A & B"),
        ("C & D", "C & D"),
        ("Rome", "Rome"),
    ]
    assert set(names(path, columns=["entity"], holds="redirects", **options)) == {(None,)}
    assert ("Rome",) in names(path, "titles", ["title"], holds="titles", **options)
    assert names(path, "titles", ["title"], **options) == [("A & B",), ("C & D",)]


def clusters(path):
    rows = read(path, Clusters(format="clusters", file=str(path)))
    return [row for _, frame in rows for row in frame.select("word", "path").rows()]


def test_clusters(tmp_path):
    assert clusters(saved(tmp_path, "a.tsv", '0010\t"\t5\r\n\r\n11 7\n')) == [('"', "0010"), ("7", "11")]
    assert clusters(saved(tmp_path, "a.tsv", "01\tNew York\t1,024\n")) == [("New York", "01")]
    with pytest.raises(KnowtagError, match="line 1"):
        clusters(saved(tmp_path, "a.tsv", "01\t\t5\n"))
    numbers = json.dumps({"a": 0b1011, "none": 0, "b": 0b10})
    assert clusters(saved(tmp_path, "a.json", numbers)) == [("a", "1101"), ("b", "0100")]
    with pytest.raises(KnowtagError, match="line 2: expected a string of 0 and 1"):
        clusters(saved(tmp_path, "a.tsv", "01\ta\nb\t01\n"))
    for content in ('{"a": "x"}', '{"a": -1}', '{"a": 1', "[1]"):
        with pytest.raises(KnowtagError, match="expected a JSON object"):
            clusters(saved(tmp_path, "a.json", content))


def test_typed_text(tmp_path):
    lines = "0 New B-LOC\n1 York I-LOC\n2 York B-PER\n3 likes O\n4 York O\n\n0 York O\n1 York O\n\n0 York B-PER\n"
    path = saved(tmp_path, "a.conllu", lines)
    source = TypedText(format="typed-text", file=str(path), token_column=1)
    found = {}
    for table, frame in read(path, source):
        found.setdefault(table, []).extend(frame.rows())
    assert found["anchors"] == [("New York", "LOC", 1), ("York", "PER", 2)]
    assert found["tokens"] == [("New", 1, 0, 0), ("York", 3, 3, 1), ("likes", 0, 1, 1)]
    assert found["text"] == [("New York York likes York",), ("York York",), ("York",)]


def paragraphs(path, **options):
    return [text for _, frame in read(path, Text(format="text", file=str(path), **options)) for text in frame["text"]]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "\ufeffOne, two.\r\n\r\n  Three\tfour \r\n"),
        ("a.txt.gz", gzip.compress(b"One, two.\nThree four")),
        ("a.jsonl", '{"id": 1, "text": "One, two.\\nThree four"}\n{"text": null}\n'),
        ("a.csv", 'id,Text\n1,"One, two."\n2,Three four\n'),
    ],
    ids=["plain", "packed", "jsonl", "csv"],
)
def test_unlabelled_text(tmp_path, name, content):
    assert paragraphs(saved(tmp_path, name, content)) == ["One, two.", "Three four"]


def test_text_in_a_folder_with_an_archive(tmp_path):
    saved(tmp_path, "a.txt", "One")
    saved(tmp_path, ".DS_Store", b"\0")
    with zipfile.ZipFile(tmp_path / "b.zip", "w") as archive:
        archive.writestr("c.jsonl", '{"text": "Two"}')
        archive.writestr("d.txt", "Three")
    assert paragraphs(tmp_path) == ["One", "Two", "Three"]


def test_text_in_parquet_and_under_another_field(tmp_path):
    pl.DataFrame({"body": ["One\r\n\nTwo", None, "Three\nFour"]}).write_parquet(path := tmp_path / "a.parquet")
    assert paragraphs(path, text_field="body") == ["One", "Two", "Three", "Four"]
    with pytest.raises(KnowtagError, match="no text is under 'text'; the fields are body"):
        paragraphs(path)


def test_one_long_line_is_kept_up_to_the_allowance(tmp_path, caplog):
    path = saved(tmp_path, "a.txt", "word " * 4000)
    assert " ".join(paragraphs(path)).split() == ["word"] * 4000
    assert 1500 < len(" ".join(paragraphs(path, text_mb=0.01)).split()) <= 2000
    assert "only the first 0.01 MB" in caplog.text


def vectors(path, **options):
    return [
        row for _, frame in read(path, Vectors(format="vectors", file=str(path), **options)) for row in frame.rows()
    ]


@pytest.mark.parametrize(
    "content",
    [
        "3 2\nthe 0.5 -1 \n1996 2e0 0.25 \n. . 1 0 \n",
        "\ufeffthe 0.5 -1.0\r\n1996 2 .25\r\n\r\n. . 1 0",
        "the\t0.5\t-1\n1996\t2\t0.25\n. .\t1\t0\n",
    ],
)
def test_vectors(tmp_path, content):
    expected = [("the", [0.5, -1], "own"), ("1996", [2, 0.25], "own"), (". .", [1, 0], "own")]
    assert vectors(path := saved(tmp_path, "a.vec", content)) == expected
    assert vectors(path, max_words=2) == expected[:2]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.vec", "a 1 2\nb 1\n", "line 2: expected a word and 2 finite numbers"),
        ("a.vec", "a 1 2\nb 0.5 1 2\n", "line 2: expected a word and 2"),
        ("a.vec", "a 1 2\nb 1 nan\n", "line 2: expected a word and 2"),
        ("a.vec", "a 1 2\nb 0,5 1\n", "line 2: expected a word and 2"),
        ("a.vec", "3 2\na 1 2\n", "promises 3 words, but 1 follow"),
        ("a.vec", "Some running text.\n", "line 1: expected a word and up to"),
        ("a.bin.gz", "", "binary vectors are not read"),
    ],
)
def test_bad_vectors_are_refused(tmp_path, name, content, message):
    with pytest.raises(KnowtagError, match=message):
        vectors(saved(tmp_path, name, content))
