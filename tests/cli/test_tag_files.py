"""What `tag` reads and writes. A stored model serves, so that these tests need no run of the workflow."""

import csv
import datetime
import decimal
import json
import pickle
import signal
import subprocess
import sys
import time
import zipfile
import zlib
from pathlib import Path

import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import knowtag
from knowtag.corpora.formats import FORMATS, CorpusFormat
from knowtag.ner.documents import tagged
from knowtag.ner.documents.html import highlighted
from tests.cli.files import as_jsonl, saved

RELEASED = Path(__file__).parents[1] / "released/format-1.zip"


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    zipfile.ZipFile(RELEASED).extractall(folder)
    return folder / "tagger"


@pytest.fixture(scope="module")
def text(model):
    """A text with several entities, a comma, quotes and a line break."""
    cases = json.loads((model.parent / "expected.json").read_bytes())
    return next(text for kind, text, found in cases if kind == "tagger" and len(found) > 1) + '\n"So, no."'


def found_in(model, text):
    return [entity.as_dict() for entity in knowtag.load(model).tag(text)]


@pytest.mark.parametrize(
    ("name", "delimiter", "above"),
    [("a.csv", ",", ""), ("a.CSV", ";", "\ufeffsep=;\r\n"), ("a.tsv", "\t", "Export\n\n"), ("a.txt", "\t", "")],
)
def test_a_table_has_a_document_in_each_row(cli, model, text, name, delimiter, above):
    with Path(name).open("w", newline="", encoding="utf-8") as file:
        file.write(above)
        csv.writer(file, delimiter=delimiter).writerows([["", "id", "text", "id"], [0, "007", text, "x"], [1, "8"]])
    assert cli("tag", model, name).records == [
        {"id": "007", "column_1": "0", "id_2": "x", "text": text, "entities": found_in(model, text)},
        {"id": "8", "column_1": "1", "id_2": "", "text": "", "entities": []},
    ]


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("as_records", [True, False])
def test_a_json_array_with_a_null_text(cli, model, text, indent, as_records):
    values = [{"text": text}, {"text": None}, {}] if as_records else [text, None, None]
    records = cli("tag", model, saved("a.json", json.dumps(values, indent=indent))).records
    assert [(r["text"], r["entities"]) for r in records] == [(text, found_in(model, text)), (None, []), (None, [])]
    assert len({record["id"] for record in records}) == 3


def test_a_folder_and_a_zip(cli, model, text, caplog):
    files = {"b.txt": text, "b.ann": "T1", "sub/a.jsonl": '{"text": "x"}', ".DS_Store": b"\0", "c.png": b"\x89PNG\0"}
    with zipfile.ZipFile("all.zip", "w") as archive:
        for name, content in files.items():
            archive.write(saved(f"in/{name}", content), name)
        archive.writestr("__MACOSX/._b.txt", b"\0")
    for path, prefix in (("in", "in/"), ("all.zip", "all.zip:")):
        records = cli("tag", model, path).records
        assert [(r["id"], r["text"]) for r in records] == [(f"{prefix}b.txt", text), (f"{prefix}sub/a.jsonl:1", "x")]
        assert f"{prefix}c.png is not tagged" in caplog.text
    assert "one of the inputs" in cli("tag", model, "in", "--out", "in/b.txt").err


def test_a_binary_format_of_a_plugin_is_tagged(cli, model, monkeypatch):
    def read(source):
        yield pl.DataFrame({"token": zlib.decompress(source.bytes().read()).decode().split()})

    monkeypatch.setitem(FORMATS, "packed", CorpusFormat("packed", read, (".packed",), binary=True))
    assert cli("tag", model, saved("a.packed", zlib.compress(b"Ann left"))).records[0]["text"] == "Ann left"


def test_prose_is_not_taken_for_a_corpus_or_a_table(cli, model):
    for content in ("Obama got vitamin B-12\nMerkel drove on I-95\n", "Text, or call\nnow\n", "[1] Ann\n[2] Bo\n"):
        assert cli("tag", model, saved("a.txt", content)).records[0]["text"] == content


@pytest.mark.parametrize(
    ("name", "content"), [("a.jsonl", '{"tokens": ["Ann", "left"]}'), ("a.csv", "word,tag\nAnn,B-PER\nleft,O\n")]
)
def test_records_of_tokens_are_a_corpus(cli, model, name, content):
    assert [record["text"] for record in cli("tag", model, saved(name, content)).records] == ["Ann left"]


@pytest.mark.parametrize("suffix", ["csv", "ndjson", "parquet"])
def test_the_same_headings_mean_tokens_in_every_format(cli, model, suffix):
    def tag(**columns):
        getattr(pl.DataFrame(columns), f"write_{suffix}")(f"a.{suffix}")
        return cli("tag", model, f"a.{suffix}")

    for heading in ("token", "Word", "word_form"):
        assert [record["text"] for record in tag(id=[7, 9], **{heading: ["Ann", "left"]}).records] == ["Ann left"]
    for heading, cells in (("words", [4, 9]), ("form", ["10-K", "8-K"])):
        result = tag(body=["Ann left for Oslo", "Bo stayed at home"], **{heading: cells})
        assert result.status == 1 and "--text-field" in result.err


def test_a_records_own_text_and_entities_survive(cli, model, text):
    record = {"text": "my title", "body": text, "entities": [{"gold": "x"}], "url": "u", "id": None}
    arguments = "tag", model, saved("a.jsonl", as_jsonl([record])), "--text-field", "body"
    expected = {"id": None, "input_text": "my title", "body": text, "input_entities": [{"gold": "x"}], "url": "u"}
    expected |= {"text": text, "entities": found_in(model, text)}
    assert cli(*arguments).records == [expected]
    assert cli(*arguments, "--out", "out.parquet").status == 0
    assert pl.read_parquet("out.parquet").to_dicts() == [expected]


@pytest.mark.parametrize("chunk", [1, 10_000])
def test_parquet_holds_fields_that_change_from_record_to_record(cli, model, monkeypatch, chunk):
    monkeypatch.setattr(tagged, "CHUNK", chunk)
    records = [
        {"n": 1, "mixed": 1, "big": 2**60 + 1, "meta": {"a": 1}, "empty": {}, "flag": 1.5, "none": None},
        {"n": 2.5, "mixed": "a", "big": 0.5, "meta": {"b": "x"}, "empty": {}, "flag": True, "late": [1]},
    ]
    saved("a.jsonl", as_jsonl(record | {"text": "a \ud800"} for record in records))
    assert cli("tag", model, "a.jsonl", "--out", "out.parquet").status == 0
    assert pl.read_parquet("out.parquet").drop("id", "entities").to_dict(as_series=False) == {
        "text": ["a ?", "a ?"],
        "n": [1, 2.5],
        "mixed": ["1", "a"],
        "big": [str(2**60 + 1), "0.5"],
        "meta": [{"a": 1, "b": None}, {"a": None, "b": "x"}],
        "empty": ["{}", "{}"],
        "flag": ["1.5", "true"],
        "none": [None, None],
        "late": [None, [1]],
    }


def test_parquet_columns_keep_their_types(cli, model, text):
    columns = {
        "when": pa.array([1, None], pa.timestamp("ns", "UTC")),
        "day": pa.array([datetime.date(2031, 1, 2), None]),
        "price": pa.array([decimal.Decimal("1.10"), None]),
        "hash": pa.array([2**64 - 1, 0], pa.uint64()),
        "blob": pa.array([b"\xff", None]),
    }
    pq.write_table(pa.table(columns | {"text": [text, None]}), "in.parquet")
    assert cli("tag", model, "in.parquet", "--out", "out.parquet").status == 0
    out = pq.read_table("out.parquet")
    assert out.select(list(columns)).equals(pa.table(columns))
    assert out["entities"].to_pylist() == [found_in(model, text), []]
    first = cli("tag", model, "in.parquet").records[0]
    assert [first[name] for name in ("day", "price", "hash", "blob")] == ["2031-01-02", "1.10", 2**64 - 1, "/w=="]


def test_csv_has_a_row_for_each_mention_and_no_formula(cli, model, text):
    records = [{"id": "=1+1", "text": text, "type": "@news", "n": -5}, {"id": "b", "text": "", "=late": 1}]
    assert cli("tag", model, saved("a.jsonl", as_jsonl(records)), "--out", "out.csv").status == 0
    with Path("out.csv").open(newline="", encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    mentions = [{key: "" if value is None else str(value) for key, value in e.items()} for e in found_in(model, text)]
    assert rows == [{"id": "'=1+1", **mention, "input_type": "'@news", "n": "-5", "'=late": ""} for mention in mentions]


def test_rules_apply_in_tag_and_explain(cli, model):
    text, rules = "They sell zorbix here.", saved("rules.csv", "name,type\nzorbix,DRUG\n")
    (record,) = cli("tag", model, saved("a.txt", text), "--rules", rules).records
    assert [(entity["text"], entity["type"]) for entity in record["entities"]] == [("zorbix", "DRUG")]
    assert "rule: 'zorbix' is DRUG, by rules.csv, line 2" in cli("explain", model, text, "--rules", rules).out
    assert "is the file of rules" in cli("tag", model, "a.txt", "--rules", rules, "--out", rules).err


def test_out_through_a_link_is_replaced_whole_or_not_at_all(cli, model):
    target = Path(saved("kept/results", "earlier"))
    target.chmod(0o600)
    Path("link").symlink_to(target)
    assert cli("tag", model, saved("bad.jsonl", '{"text": "a"}\n{'), "--out", "link").status == 1
    assert (target.read_text(), list(Path("kept").iterdir())) == ("earlier", [target])
    assert cli("tag", model, saved("a.txt", "a"), "--out", "link").status == 0
    assert Path("link").is_symlink() and json.loads(target.read_text())["text"] == "a"
    assert target.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("part", ["knowtag.json", "main/weights.npy"])
def test_out_never_overwrites_a_part_of_a_model(cli, model, part):
    Path("link").symlink_to(model / part)
    for out in (model / part, "link"):
        assert "is a part of the model" in cli("tag", model, saved("a.txt", "a"), "--out", out).err


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL])
def test_a_stopped_run_leaves_no_worker(model, tmp_path, stop):
    command = [sys.executable, "-m", "knowtag", "tag", model, "-j", "2", "--documents", "line", "-o", tmp_path / "out"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(b"Ann left.\n")
        process.stdin.flush()
        while process.poll() is None and not any(file.stat().st_size for file in tmp_path.iterdir()):
            time.sleep(0.05)
        process.send_signal(stop)
        # The workers share this pipe, so it ends only when they all have.
        assert process.stdout.read() == b""
    assert abs(process.returncode) % 128 == stop
    assert stop == signal.SIGKILL or not list(tmp_path.iterdir())


def test_an_entity_is_six_fields_with_a_link_probability_beside_them():
    entity = knowtag.Entity(1, 4, "<b>", "A&B", 0.5, 'x"y')
    entity.link_probability = 0.9
    assert len(entity) == 6 and pickle.loads(pickle.dumps(entity)).link_probability == 0.9
    assert pl.DataFrame([entity]).columns == list(entity._fields)
    page = highlighted("<<b>>", [entity])
    assert "&lt;<mark" in page and "&lt;b&gt;</mark>&gt;" in page and "x&quot;y 90%" in page
