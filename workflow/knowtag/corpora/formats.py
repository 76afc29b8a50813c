"""The table of corpus formats, and telling which one a file has.

`knowtag --help` and the tagging of plain text import this module, so each reader is imported only when it is called.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path, PurePath
from typing import TYPE_CHECKING

from knowtag.corpora import signs
from knowtag.corpora.signs import Head
from knowtag.errors import KnowtagError
from knowtag.io.files import plain_suffix
from knowtag.io.fingerprint import definition_digest

if TYPE_CHECKING:
    import polars as pl

    from knowtag.corpora.source import Source

Rows = Iterable["pl.DataFrame"]


@dataclass(frozen=True)
class CorpusFormat:
    """All that knowtag needs to know of a corpus format. docs/extending.md has a recipe for adding one."""

    name: str
    """What users write after `--from` or `format:`."""
    read: Callable[["Source"], Rows]
    """Yields the corpus as frames of rows, which `knowtag.corpora.rows` describes."""
    suffixes: tuple[str, ...] = ()
    """The endings of its files' names, in lower case and with the dot."""
    recognise: Callable[[Head], bool] | None = None
    """Whether the start of a file shows this format. It must say no to ordinary text."""
    binary: bool = False
    """Whether its files may start like an archive or another binary file, which is otherwise refused by name."""

    @property
    def plugin(self) -> Path | None:
        """The file that holds the reader, if it is not knowtag's own."""
        code = getattr(self.read, "__code__", None)
        return Path(code.co_filename) if code and code.co_filename != __file__ else None

    @property
    def code_digest(self) -> str:
        """A digest of a plug-in's code, so that the workflow reads its corpora again after an edit."""
        return "".join(definition_digest(function) for function in (self.read, self.recognise) if function)


FORMATS: dict[str, CorpusFormat] = {}


def register(record: CorpusFormat) -> None:
    """Add a format to the table, or replace the one of the same name. Later formats are tried before earlier ones."""
    FORMATS[record.name] = record


def format_named(name: str) -> CorpusFormat:
    if name not in FORMATS:
        raise KnowtagError(f"there is no corpus format {name!r}: `format` is one of {', '.join(FORMATS)}")
    return FORMATS[name]


def detect(path: PurePath, head: bytes, encoding: str = "utf-8") -> str | None:
    """The name of the format that a file has, judged by its path and its first bytes, or None for ordinary text.

    A format that both the suffix and the content point to comes first. After that the content counts for more than
    the suffix, because corpora go by names such as eng.testa, and many a file called .conllu has two columns.

    >>> detect(PurePath("eng.testa"), b"Ann B-PER\\nleft O\\n"), detect(PurePath("a.txt"), b"Ann left on I-95\\n")
    ('conll', None)
    """
    start, records = Head(head, encoding), list(reversed(FORMATS.values()))
    by_suffix = [record for record in records if plain_suffix(path) in record.suffixes]
    for record in (*by_suffix, *records):
        if record.recognise(start) if record.recognise else record in by_suffix:
            return record.name
    return by_suffix[0].name if by_suffix else None


def _read_conll(source: "Source") -> Rows:
    from knowtag.corpora.conll import conll_rows

    return conll_rows(source)


def _read_conllu(source: "Source") -> Rows:
    from knowtag.corpora.conllu import conllu_rows

    return conllu_rows(source)


def _read_csv(source: "Source") -> Rows:
    from knowtag.corpora.tables import csv_rows

    return csv_rows(source)


def _read_json(source: "Source") -> Rows:
    from knowtag.corpora.tables import json_rows

    return json_rows(source)


def _read_parquet(source: "Source") -> Rows:
    from knowtag.corpora.tables import parquet_rows

    return parquet_rows(source)


def _read_muc(source: "Source") -> Rows:
    from knowtag.corpora.muc import muc_rows

    return muc_rows(source)


def _read_brat(source: "Source") -> Rows:
    from knowtag.corpora.brat import brat_rows

    return brat_rows(source)


def _read_docbin(source: "Source") -> Rows:
    from knowtag.corpora.docbin import docbin_rows

    return docbin_rows(source)


register(CorpusFormat("csv", _read_csv, (".csv",), signs.is_tagged_csv))
register(CorpusFormat("conll", _read_conll, (".conll", ".iob", ".iob2", ".bio"), signs.is_conll))
register(CorpusFormat("conllu", _read_conllu, (".conllu",), signs.is_conllu))
register(CorpusFormat("jsonl", _read_json, (".jsonl", ".ndjson", ".json"), signs.is_json))
register(CorpusFormat("parquet", _read_parquet, (".parquet",), signs.is_parquet))
register(CorpusFormat("muc", _read_muc, (".sgm", ".sgml"), signs.is_muc))
register(CorpusFormat("brat", _read_brat, (".ann",)))
register(CorpusFormat("spacy", _read_docbin, (".spacy",), binary=True))
