import json

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from knowtag.config.corpora import Layout
from knowtag.corpora.read import load_corpus
from knowtag.errors import KnowtagError

LABELS = ["O", "B-PER", "I-PER", "B-LOC"]
NUMBERED = [
    {"id": "0", "tokens": ["Ann", "Lee", "left"], "chunk_tags": [1, 1, 0], "ner_tags": [1, 2, 0]},
    {"id": "1", "tokens": [], "chunk_tags": [], "ner_tags": []},
    {"id": "2", "tokens": ["NA", "Oslo"], "chunk_tags": [1, 0], "ner_tags": [0, 3]},
]
LISTS = [{"tokens": record["tokens"], "ner_tags": [LABELS[n] for n in record["ner_tags"]]} for record in NUMBERED]
EXPECTED = [(0, "Ann", "B-PER"), (0, "Lee", "I-PER"), (0, "left", "O"), (1, "NA", "O"), (1, "Oslo", "B-LOC")]
ROWS = [dict(zip(("sentence", "token", "tag"), row, strict=True)) for row in EXPECTED]
SPANS = [{"text": "Ann Lee left", "entities": [[0, 7, "PER"]]}, {"text": "NA Oslo", "entities": [[3, 7, "LOC"]]}]
OBJECTS = [
    {"text": record["text"], "spans": [dict(zip(("start", "end", "label"), record["entities"][0], strict=True))]}
    for record in SPANS
]


def contents(table):
    return table["sentence", "token", "tag"].rows()


@pytest.mark.parametrize("records", [LISTS, ROWS, OBJECTS])
def test_each_kind_of_record_in_each_container(read, tmp_path, records):
    for text in (records, json.dumps(records), json.dumps(records, indent=1), pd.DataFrame(records).to_csv()):
        assert contents(read(text, "a.csv" if text[0] == "," else "a.txt")) == EXPECTED
    pl.DataFrame(records).write_parquet(tmp_path / "a.parquet")
    frames = (
        pl.DataFrame(records),
        pl.LazyFrame(records),
        pd.DataFrame(records),
        pd.read_parquet(tmp_path / "a.parquet"),
    )
    for corpus in (records, iter(records), str(tmp_path / "a.parquet"), *frames):
        assert contents(load_corpus(corpus)) == EXPECTED


@pytest.mark.parametrize(
    "corpus",
    [
        [(record["tokens"], np.array(record["ner_tags"])) for record in LISTS],
        [list(zip(record["tokens"], record["ner_tags"], strict=True)) for record in LISTS],
        pd.DataFrame(SPANS),
        [{"tags": ["news"], "authors": ["a", "b"], **record} for record in SPANS],
        pl.DataFrame(ROWS).with_columns(pl.col("tag").cast(pl.Categorical)),
        [{"^a.*$": ["a"], "\ud83d": 1, **record} for record in LISTS],
        [(record["text"], {"entities": list(map(tuple, record["entities"]))}) for record in SPANS],
        [{"sentence": record["tokens"], "labels": record["ner_tags"], "meta": {"a": 1}} for record in LISTS],
        [{"text": " ".join(record["tokens"]), "spans": ["PER: Ann"], **record} for record in LISTS],
    ],
)
def test_other_shapes_in_memory(corpus):
    assert contents(load_corpus(corpus)) == EXPECTED


@pytest.mark.parametrize("wrap", [lambda label: {"feature": label, "_type": "List"}, lambda label: [label]])
def test_numbered_tags_are_named_from_the_metadata(tmp_path, wrap):
    names = {"ner_tags": LABELS, "chunk_tags": ["O", "B-NP"]}
    features = {key: wrap({"names": value, "_type": "ClassLabel"}) for key, value in names.items()}
    metadata = {"huggingface": json.dumps({"info": {"features": features}})}
    pq.write_table(pa.Table.from_pylist(NUMBERED, metadata=metadata), path := tmp_path / "a.parquet")
    table = load_corpus(path, Layout(feature_columns=["chunk_tags"]))
    assert contents(table) == EXPECTED and table["feature:chunk_tags"][0] == "B-NP"


def test_numbered_tags_are_named_by_the_setting(read, said):
    assert contents(read(NUMBERED, labels=LABELS)) == EXPECTED
    assert "1 record without tokens: left out" in said[0]
    assert read("Ann 1\nleft 0\n", labels=LABELS)["tag"].to_list() == ["B-PER", "O"]
    with pytest.raises(KnowtagError, match=r"line 1: the tag is the number 1.*`labels`"):
        read(NUMBERED)
    with pytest.raises(KnowtagError, match="line 3: the tag is the number 3"):
        read(NUMBERED, labels=LABELS[:3])


@pytest.mark.parametrize(
    ("corpus", "message"),
    [
        ([LISTS[0], {"tokens": ["a", "b"], "ner_tags": ["O"]}], "line 2: 2 tokens, but 1 values in ner_tags"),
        ([LISTS[0], {"tokens": ["a"]}], "line 2: 1 tokens, but 0 values"),
        ([LISTS[0], {"tokens": "a", "ner_tags": ["O"]}], "line 2: tokens is a list in some records"),
        ([{"tokens": ["a"], "ner_tags": [None]}], "line 1: the tag is missing"),
        ([{"tokens": ["a"]}], "has tags"),
        ([{"text": "Ann left town"}], "whole texts"),
        ([{"text": "Ann left town", "label": "positive"}], "whole texts"),
        ([{}], "no tokens"),
        (["Ann left"], "line 1: expected a mapping"),
        ([], "no tokens"),
        (pl.DataFrame(), "no tokens"),
        (7, "not int"),
    ],
)
def test_records_that_are_no_corpus(corpus, message):
    with pytest.raises(KnowtagError, match=message):
        load_corpus(corpus)
