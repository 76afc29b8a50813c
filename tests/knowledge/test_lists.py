"""Name lists, clusters and typed text."""

import csv
import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knowtag.config.knowledge import Clusters, NameList, TypedText
from knowtag.errors import KnowtagError
from knowtag.knowledge.readers import name_list
from knowtag.knowledge.readers.clusters import read_clusters
from knowtag.knowledge.readers.counts import TextAllowance
from knowtag.knowledge.readers.typed_text import read_typed_text

DRUGS = [("Aspirin", "DRUG"), ("Merck, Inc.", "firm"), ("NA", "DRUG")]


def saved(folder, name, content):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder / name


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
    record = {"name": "own", "format": "name-list", "files": [{}]}
    with pytest.raises(KnowtagError, match="`own` yields no names"):
        name_list.read([path], tmp_path / "part", NameList(format="name-list", file=str(path)), record)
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
    rows = read_clusters(path, None, "own", Clusters(format="clusters", file=str(path)))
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
    for table, frame in read_typed_text(path, None, "own", source, TextAllowance(1)):
        found.setdefault(table, []).extend(frame.rows())
    assert found["anchors"] == [("New York", "LOC", 1), ("York", "PER", 2)]
    assert found["tokens"] == [("New", 1, 0, 0), ("York", 3, 3, 1), ("likes", 0, 1, 1)]
    assert found["text"] == [("New York York likes York",), ("York York",), ("York",)]
