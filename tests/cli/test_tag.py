import gzip
import json
import os
import select
import shutil
import subprocess
import sys
from html.parser import HTMLParser
from pathlib import Path

import polars as pl
import pytest

import knowtag
from knowtag.config.base import WORKFLOW_ROOT
from knowtag.io import lines
from knowtag.ner.documents import read
from knowtag.ner.documents.tagged import CHUNK
from tests.cli.files import as_jsonl, saved

COMMAND = [sys.executable, "-m", "knowtag"]
CORPUS = WORKFLOW_ROOT / "resources/sample/corpus/test.conll"


def test_each_file_is_a_document(cli, model, texts):
    names = [saved(f"{i}.txt", text) for i, text in enumerate([*texts, ""])]
    tagger = knowtag.load(model)
    assert cli("tag", model, *names).records == [
        {"id": name, "text": text, "entities": [entity.as_dict() for entity in tagger.tag(text)]}
        for name, text in zip(names, [*texts, ""], strict=True)
    ]


@pytest.mark.parametrize(
    ("unit", "expected"),
    [
        ("line", {"a.txt:1": "One", "a.txt:2": "two\u2028three", "a.txt:5": "Four"}),
        ("paragraph", {"a.txt:1": "One\ntwo\u2028three", "a.txt:5": "Four"}),
    ],
)
def test_lines_and_paragraphs(cli, model, monkeypatch, unit, expected):
    monkeypatch.setattr(lines, "BLOCK_BYTES", 3)
    saved("a.txt", "\ufeffOne\r\ntwo\u2028three\r\n \r\n\r\nFour")
    assert {r["id"]: r["text"] for r in cli("tag", model, "a.txt", "--documents", unit).records} == expected


def test_packing_and_encoding_change_nothing(cli, model, texts):
    clean = cli("tag", model, saved("a.txt", texts[0])).records[0]["entities"]
    assert cli("tag", model, saved("a.gz", gzip.compress(texts[0].encode()))).records[0]["entities"] == clean
    assert (
        cli("tag", model, saved("b", texts[0].encode("utf-16")), "--encoding", "utf-16").records[0]["entities"] == clean
    )


@pytest.mark.parametrize("name", ["in.jsonl", "no-suffix"])
def test_json_lines_keep_their_fields(cli, model, texts, name):
    saved(name, as_jsonl([{"id": 7, "text": texts[0], "url": "x"}]) + "\n" + as_jsonl([{"text": "a \ud800"}]))
    first, second = cli("tag", model, name).records
    assert (first["id"], first["url"], first["text"]) == (7, "x", texts[0]) and first["entities"]
    assert (second["id"], second["text"]) == (f"{name}:3", "a \ud800")


def test_parquet_in_and_out(cli, model, texts):
    pl.DataFrame({"id": ["c", "b", "a"], "body": texts}).write_parquet("in.parquet")
    records = cli("tag", model, "in.parquet", "--text-field", "body").records
    assert [(r["id"], r["text"]) for r in records] == list(zip("cba", texts, strict=True))
    assert cli("tag", model, "in.parquet", "--text-field", "body", "--out", "out.parquet").status == 0
    assert pl.read_parquet("out.parquet").to_dicts() == records


def test_a_corpus_keeps_its_tokens_and_gets_the_workflows_tags(cli, model, results):
    expected = pl.read_parquet(results / "predictions/sample/A+Name+KB+Entity/native/test.parquet")
    tokens = results / "corpora/sample/test.parquet"
    for file in (CORPUS, shutil.copy(CORPUS, "test.txt"), tokens):
        rows = [line.split("\t") for line in cli("tag", model, file, "--to", "conll").out.splitlines() if line]
        assert [tuple(row) for row in rows if row[0] != "-DOCSTART-"] == expected.select("token", "predicted").rows()
    records = cli("tag", model, tokens).records
    assert [record["id"] for record in records] == expected["document"].unique(maintain_order=True).to_list()
    assert all(r["text"][e["start"] : e["end"]] == e["text"] for r in records for e in r["entities"])


def test_conllu(cli, model):
    rows = [("1-2", "du"), ("1", "de"), ("2", "le"), ("2.1", "x")]
    saved("a.conllu", "# text = du\n" + "".join(f"{index}\t{form}" + "\t_" * 8 + "\n" for index, form in rows))
    assert cli("tag", model, "a.conllu").records[0]["text"] == "de le"


def test_html_keeps_text_as_text(cli, model, texts):
    class Page(HTMLParser):
        text, tags = "", ()

        def handle_data(self, data):
            self.text += data

        def handle_starttag(self, tag, attributes):
            self.tags += (tag,)

    text = f"<script>&amp;</script>\n\n{texts[0]}"
    saved("a.jsonl", as_jsonl([{"id": "<b>", "text": text}]))
    page = Page()
    page.feed(cli("tag", model, "a.jsonl", "--to", "html").out)
    assert text in page.text and not {"script", "b"} & {*page.tags}
    assert page.tags.count("mark") == len(knowtag.load(model).tag(text))


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.txt", b"fine\ncaf\xe9\n", "a.txt, line 2: the file is not utf-8 text"),
        ("a.txt", "ab".encode("utf-16-le"), "a.txt, line 1: a NUL"),
        ("a.jsonl", '{"text": "a"}\n{"text": \n', "a.jsonl, line 2: expected a JSON object"),
        ("a.jsonl", "[" * 100_000, "line 1: this is not valid JSON"),
        ("a.jsonl", '{"text": "", "x": ' + "[" * 100 + "]" * 100 + "}", "line 1: the record is nested"),
        ("a.jsonl", "[1]", "line 1: expected a JSON object"),
        (
            "a.jsonl",
            '{"body": "a"}',
            "line 1: there is no field 'text' (found: 'body'); name the one with the text by --text-field",
        ),
        ("a.jsonl", '{"text": "a"}\n{"text": ["a"]}', "line 2: no string in the field 'text'"),
        ("a.csv", "id,body\n1,Ann left.\n", "line 1: there is no field 'text' (found: 'id', 'body')"),
        ("a.csv", "id,text\n1,Ann left, then Bo.\n", "line 2: 3 columns"),
        ("a.pdf", "%PDF-1.7", "this is a PDF file"),
        ("a.conll", "a X O\nb X O\nc O\n", "a.conll, line 3"),
        ("a.parquet", "text", "not a Parquet file"),
        ("a.txt.gz", "text", "damaged"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_bad_input_is_named_and_leaves_no_output(cli, model, name, content, message):
    result = cli("tag", model, saved(name, content), "--out", "out.jsonl")
    assert result.status == 1 and message in result.err
    assert [path.name for path in Path().iterdir()] == [name]


def test_limits_and_paths(cli, model, monkeypatch):
    monkeypatch.setattr(read, "MAX_DOCUMENT", 10)
    saved("a.txt", "12345\n" * 3)
    assert "a.txt, line 2: the document is longer" in cli("tag", model, "a.txt").err
    assert len(cli("tag", model, "a.txt", "--documents", "line").records) == 3
    assert "b.txt: there is no such file" in cli("tag", model, "a.txt", "b.txt").err
    assert "one of the inputs" in cli("tag", model, "a.txt", "--out", "a.txt").err


def test_a_damaged_or_newer_model_is_refused_by_name(cli, model):
    shutil.copytree(model, "copy")
    Path("copy/main/weights.npy").write_bytes(b"cut short")
    assert "copy/main is damaged" in cli("tag", "copy", saved("a.txt", "a")).err
    Path("copy/knowtag.json").write_text('{"format": 99}')
    assert "copy has format 99" in cli("tag", "copy", "a.txt").err


def test_jobs_change_nothing(cli, model, texts):
    records = as_jsonl({"id": i, "text": texts[i % 3]} for i in range(3 * CHUNK // len(texts[0])))
    piped = subprocess.run([*COMMAND, "tag", model, "-j", "2"], input=records.encode(), capture_output=True, check=True)
    assert piped.stdout.decode() == cli("tag", model, saved("a.jsonl", records)).out


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_lone_line_is_answered_without_heavy_imports(model, texts, tmp_path, jobs):
    command = [*COMMAND, "tag", model, "--documents", "line", "--jobs", jobs]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "env": os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}}
    with (tmp_path / "imports").open("w") as log, subprocess.Popen(command, stderr=log, **pipes) as process:
        for line in texts[0].splitlines()[:2]:
            process.stdin.write(f"{line}\n".encode())
            process.stdin.flush()
            assert select.select([process.stdout], [], [], 300)[0]
            assert json.loads(process.stdout.readline())["text"] == line
    assert not {"polars", "pyarrow", "knowtag.config.base"} & {*(tmp_path / "imports").read_text().split()}


def test_help_imports_nothing_heavy():
    result = subprocess.run(
        [sys.executable, "-X", "importtime", *COMMAND[1:], "--help"], capture_output=True, text=True
    )
    assert {"tag", "explain", "train", "evaluate", "score", "run", "senses", "segment"} <= {*result.stdout.split()}
    assert not {"numpy", "polars", "pydantic", "rich"} & {*result.stderr.split()}


def test_explain(cli, model, texts):
    (record,) = cli("explain", model, texts[0], "--json").records
    assert [entity["text"] for entity in record["entities"]] == [e.text for e in knowtag.load(model).tag(texts[0])]
    assert {"contributions", "rival", "against_rival", "evidence"} < record["entities"][0].keys()
    shown = cli("explain", model, texts[0]).out
    assert all(part in shown for part in ("  KB  ", "gazetteer: ", "link probability: ", "alias: "))
    assert cli("explain", model, "").out == "No entities found.\n"


def test_conllu_documents_keep_their_ids(cli, model):
    row = "1\tParis" + "\t_" * 8 + "\n\n"
    corpus = saved("a.conllu", f"# newdoc id = first\n{row}{row}# newdoc\n{row}# newdoc id = last\n{row}".encode())
    assert [record["id"] for record in cli("tag", model, corpus).records] == ["first", "a.conllu:7", "last"]
