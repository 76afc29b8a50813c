import json

import numpy as np
import polars as pl
import pytest

from knowtag.errors import KnowtagError
from knowtag.features import cluster, kb
from knowtag.io import store
from knowtag.knowledge.given_vectors import GivenVectors
from knowtag.ner.own_lists import Coverage, own_knowledge, parse_gazetteer
from knowtag.text.batch import Batch
from knowtag.text.words import Words
from tests.knowledge.built import build


@pytest.fixture(autouse=True)
def in_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def listed(own):
    return pl.read_parquet(own.folder / "names.parquet").select("name", "type").rows()


def matches(own, *sentences):
    batch = Batch.from_documents([[sentence.split() for sentence in sentences]])
    starts, ends, _, exact = kb.Features(own.folder / "index/KB").gazetteer.find(batch)
    return set(zip(starts[exact].tolist(), ends[exact].tolist(), strict=True))


@pytest.mark.parametrize(
    ("argument", "expected"),
    [
        ("a.csv", {"file": "a.csv"}),
        (
            "C:/lists/a.csv:name=Drug name,type=3",
            {"file": "C:/lists/a.csv", "name_column": "Drug name", "type_column": 3},
        ),
        ("X=a.csv:header=no", {"file": "a.csv", "type": "X", "header": "no"}),
        ("year=2020.csv", {"file": "year=2020.csv"}),
        ("year=2020.csv:name=1", {"file": "year=2020.csv", "name_column": 1}),
    ],
)
def test_the_argument_of_gazetteer(tmp_path, argument, expected):
    (tmp_path / "year=2020.csv").touch()
    assert parse_gazetteer(argument) == expected


def test_an_ambiguous_table_is_refused_with_the_flag_that_settles_it(tmp_path):
    (tmp_path / "a{1}.csv").write_text("city,country,type\nParis,France,LOC\n")
    with pytest.raises(KnowtagError, match=r"line 1: the names could be in .* --gazetteer FILE:name=2"):
        own_knowledge(None, tmp_path / "first", "a{1}.csv")
    assert listed(own_knowledge(None, tmp_path, "a{1}.csv:name=country")) == [("France", "LOC")]


def test_names_may_come_from_python(tmp_path):
    frame = pl.DataFrame({"id": [1], "name": ["Merck, Inc."], "type": ["ORG"]})
    own = own_knowledge(None, tmp_path, [{"DRUG": ["aspirín", "name"]}, frame], encoding="latin-1")
    assert listed(own) == [("aspirín", "DRUG"), ("name", "DRUG"), ("Merck, Inc.", "ORG")]


def test_a_name_matches_wherever_the_corpus_puts_a_full_stop(tmp_path):
    own = own_knowledge(None, tmp_path, {"ORG": ["VELMORA FREIGHT INC.", "St. Ives Mills", "Q"]})
    assert (0, 3) in matches(own, "VELMORA FREIGHT INC. today")
    assert (0, 4) in matches(own, "VELMORA FREIGHT INC . today")
    assert matches(own, "St . Ives Mills", "St. Ives Mills") == {(0, 4), (4, 7)}
    assert matches(own, "Q. Q q") == {(0, 1), (1, 2)}


def test_each_list_says_how_many_of_its_names_the_corpus_has(tmp_path):
    (tmp_path / "a.txt").write_text("Oskarn Mills\nHALLAM LTD.\nOskarn Mills\nUS\nAbsent\n")
    (tmp_path / "b.txt").write_text("Nobody\n")
    tokens = ["oskarn", "mills", "saw", "HALLAM", "LTD.", "and", "us"]
    corpus = pl.DataFrame({"token": tokens}).with_columns(document=0, sentence=0)
    found = own_knowledge(None, tmp_path, ["ORG=a.txt", "PER=b.txt"]).coverage(corpus)
    assert found == [Coverage("a.txt", 4, 2), Coverage("b.txt", 1, 0)]


def test_text_and_vectors_are_added_to_other_knowledge(tmp_path):
    (base := tmp_path / "base").mkdir()
    build(base, clusters=[("China", "0110", "c")], names=[("Oslo", "LOC", "a", None)])
    (base / "sources.json").write_text('[{"name": "c"}]')
    (base / "vectors.parquet").unlink()  # As knowtag 0.1 left it.
    (tmp_path / "text.txt").write_text("He took aspirin today.\nHe took heparin today.\nShe walks home.\n" * 5)
    (tmp_path / "a.vec").write_text("Cat 1 0.1 0\ndog 1 0.2 0\ncar 0 0.1 1\n")
    folder = own_knowledge(base, tmp_path, unlabelled="text.txt", vectors=[tmp_path / "a.vec"]).folder

    assert [source["name"] for source in json.loads((folder / "sources.json").read_text())] == [
        "c",
        "text.txt",
        "a.vec",
    ]
    assert store.manifest(folder / "index/KB") == store.manifest(base / "index/KB")
    features = cluster.Features(folder / "index/Cluster")
    assert len(features.clusterings) == 1
    aspirin, heparin, walks = features.vectors.get(Words.of(["aspirin", "heparin", "walks"]).keys).astype(float)
    assert aspirin @ heparin > 2 * abs(aspirin @ walks)
    given = GivenVectors.stored(store.read(folder / "index/Cluster", "Cluster index").arrays, "given0")
    cat, dog, car, unknown = given.get(Words.of(["CAT", "dog", "car", "yak"]))
    assert cat @ dog > 0.9 > 0 > cat @ car
    assert not np.any(unknown)


def test_vectors_are_utf_8_and_no_flag_is_advised_that_they_ignore(tmp_path):
    (tmp_path / "a.vec").write_bytes("café 1 0\nthé 0 1\n".encode("latin-1"))
    with pytest.raises(KnowtagError, match=r"a\.vec, line 1: the file is not utf-8 text: save it as UTF-8$"):
        own_knowledge(None, tmp_path, vectors=tmp_path / "a.vec", encoding="latin-1")
