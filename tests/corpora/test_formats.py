import gzip
import io
import pickle
import runpy
import subprocess
import sys
import zipfile
from pathlib import Path

import polars as pl
import pytest

from knowtag.corpora import formats
from knowtag.corpora.formats import CorpusFormat, detect, register
from knowtag.corpora.read import read_corpus
from knowtag.errors import KnowtagError
from tests.corpora.spelling import mentions_of
from tests.corpora.test_columns import LAYOUTS
from tests.docs.test_extending import FILES


@pytest.fixture
def own_formats(monkeypatch):
    monkeypatch.setattr(formats, "FORMATS", dict(formats.FORMATS))


def test_a_format_of_spans_is_added_from_outside(own_formats, read, tmp_path):
    (plugin := tmp_path / "inline_format.py").write_text(FILES[plugin.name])
    runpy.run_path(str(plugin))
    text = "[Ann Lee](PER) flew to [Oslo](LOC).\n"
    assert mentions_of(read(text)) == [("Ann Lee", "PER"), ("Oslo", "LOC")]
    assert read("Nobody.\n" + text, "a.inline").equals(read("Nobody.\n" + text, format="inline"))


def test_a_reader_needs_to_give_tokens_and_tags_alone(own_formats, read):
    def slashes(source):
        for _, line in source.lines():
            tokens, tags = zip(*(word.split("/") for word in line.split()), strict=True)
            yield pl.DataFrame({"token": tokens, "tag": tags, "gap": [i == 0 for i in range(len(tags))]})

    register(CorpusFormat("slashes", slashes, (".slashes",)))
    table = read("Ann/PER Lee/PER\nleft/O\n", "a.SLASHES")
    assert table.rows() == [(0, 0, "Ann", None, "B-PER"), (0, 0, "Lee", None, "I-PER"), (0, 1, "left", None, "O")]
    with pytest.raises(KnowtagError, match=r"the corpus format slashes failed at .*test_formats.py, line"):
        read("Ann left", "a.slashes")
    with pytest.raises(KnowtagError, match=r"no corpus format 'xml'.*slashes"):
        read("", format="xml")


@pytest.mark.parametrize(
    "text",
    [
        "Obama got vitamin B-12\nMerkel drove on I-95\n",
        "They sank a U-boat\nShe took the A-train\nWe saw an I-beam\n",
        "My blood group is O\nHer blood group is O\n",
        "Vitamin B-complex\nGerman U-boat\n",
        "Ann B-PER\n",
        "apples\npears\n",
        "[1] See the note.\n{sic} and so on\n",
        "id\ttext\tgroup\n1\tAnn left for Oslo today\tO\n2\tBo stayed at home again\tO\n",
        "id,text\n1,Ann left\n2,Bo stayed\n",
        "<p>Ann left.</p>\n",
        "",
    ],
)
def test_ordinary_text_is_no_corpus(text):
    assert detect(Path("a.txt"), text.encode()) is None


@pytest.mark.parametrize("name", LAYOUTS)
def test_every_layout_is_recognised(name):
    assert detect(Path("train.txt"), LAYOUTS[name].encode()) == ("csv" if name.startswith("CSV") else "conll")


def test_recognising_a_file_imports_no_table_library():
    program = "import sys, knowtag.corpora.formats; sys.exit('polars' in sys.modules or 'numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", program], check=True)


def office_file():
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr("[Content_Types].xml", "")
    return data.getvalue()


@pytest.mark.parametrize(
    ("name", "data", "kind"),
    [
        ("a.xlsx", office_file(), "an Office file"),
        ("a.conll", b"%PDF-1.7\n", "a PDF"),
        ("a.pkl", pickle.dumps([1]), "a Python pickle"),
        ("a.jsonl", gzip.compress(b"{}"), "packed with gzip"),
        ("a.db", b"SQLite format 3\0", "an SQLite database"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_binary_file_is_refused_by_name(read, name, data, kind):
    with pytest.raises(KnowtagError, match=f"{name}: .*{kind}"):
        read(data, name)


def test_a_pipe_is_recognised_too(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b'{"tokens": ["Ann"], "tags": ["B-PER"]}')))
    assert mentions_of(read_corpus(Path("-"))) == [("Ann", "PER")]
    assert not sys.stdin.closed
