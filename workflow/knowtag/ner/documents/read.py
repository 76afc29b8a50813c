"""Streaming users' files as documents. Text, JSON and CSV are read without importing polars, which takes a while."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import dropwhile, islice
from pathlib import Path
from typing import Any

from knowtag.corpora.formats import detect
from knowtag.corpora.headings import names_tokens
from knowtag.corpora.signs import Head, is_tagged_csv
from knowtag.errors import KnowtagError
from knowtag.io.decoding import check_encoding
from knowtag.io.delimited import find_header, possible_headers, read_table
from knowtag.io.files import plain_suffix
from knowtag.io.lines import Line, Lines, open_lines
from knowtag.io.records import Record, read_records
from knowtag.ner.documents.formats import Unit, input_named
from knowtag.ner.documents.inputs import Input, inputs
from knowtag.ner.documents.records import TOO_LONG, document_of, field_named, no_text_field
from knowtag.ner.documents.tagged import MAX_DOCUMENT, Chunk, Document

_ARRAY_OF_STRINGS = re.compile(r'\s*\[\s*"(?:[^"\\\n]|\\.)*"\s*(?:,\s*(?:"|null)|\]\s*$)')
_CORPUS_FIELDS = {"data", "ner_tags", "tags"}
"""Records with no text are a corpus if they have tokens, or one of these fields."""
_RECORDS_SEEN = 100


@dataclass
class Reader:
    """How files are read. Without a `format`, each file's is told from its name and its content.

    `layout` has the further settings of corpus files, with the keys of `Layout`.
    """

    format: str | None = None
    unit: Unit | None = None
    encoding: str = "utf-8"
    text_field: str = "text"
    layout: Mapping[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        check_encoding(self.encoding)
        self.format = self.format and input_named(self.format)

    def read(self, path: Path) -> Iterator[Document | Chunk | None]:
        """The documents of a file, a folder or a zip archive, in the form that `chunks` takes."""
        for opened in inputs(path):
            yield from self._documents(opened)

    def _documents(self, opened: Input) -> Iterator[Document | Chunk | None]:
        head, lines = Head(opened.head, self.encoding), Lines(opened.stream, opened.name, self.encoding)
        found = self.format or self._format(opened, head)
        if found == "text":
            return _texts(lines, self.unit or (Unit.line if opened.stream.isatty() else Unit.file))
        if found == "jsonl" and (text_field := self._json_text_field(opened, head)):
            return _records(read_records(lines, opened.name, text_field), lines, text_field)
        if found == "csv" and not self._is_corpus_table(head):
            return self._rows(lines, find_header(_numbered(head), {self.text_field.lower()}) or 1)
        from knowtag.ner.documents.tables import read_tables

        settings = {**self.layout, "format": found, "encoding": self.encoding}
        return read_tables(opened, settings, self.text_field)

    def _format(self, opened: Input, head: Head) -> str:
        if found := detect(opened.file_name, head.data, self.encoding):
            return found
        if plain_suffix(opened.file_name) in (".tsv", ".tab"):
            return "csv"
        if self.unit is None and _ARRAY_OF_STRINGS.match(head.text):
            return "jsonl"
        # A table from a pipe has no suffix. Unlike a line of prose, its header has no spaces beside its delimiters.
        headings = re.split('"?[\t;,]"?', next(iter(head.lines), "").strip('"').lower())
        is_header = len(headings) > 1 and self.text_field.lower() in headings
        return "csv" if self.unit is None and is_header and not any(h.startswith(" ") for h in headings) else "text"

    def _json_text_field(self, opened: Input, head: Head) -> str | None:
        """The field that has the text in the first records, or None if they are a corpus of tokens."""
        first: list[Record] = []
        # The head may end inside a record. A fault of the file itself is reported when it is read.
        with suppress(KnowtagError):
            first.extend(islice(read_records(_numbered(head), opened.name, self.text_field), _RECORDS_SEEN))
        if not first and opened.is_file:
            with open_lines(opened.path, opened.member, self.encoding) as lines:
                first.extend(islice(read_records(lines, opened.name, self.text_field), 1))
        names = dict.fromkeys(name for _, record in first for name in record)
        if found := field_named(self.text_field, names if first else [self.text_field]):
            return found
        like_corpus = names_tokens(names) or not _CORPUS_FIELDS.isdisjoint(map(str.lower, names))
        if not like_corpus or any(map(_holds_prose, first)):
            raise KnowtagError.at(opened.name, first[0][0], no_text_field(self.text_field, names))
        return None

    def _is_corpus_table(self, head: Head) -> bool:
        has_text = find_header(_numbered(head), {self.text_field.lower()})
        has_tokens = any(names_tokens(cells) for _, cells in possible_headers(_numbered(head)))
        if has_text:
            return self.text_field == "text" and not has_tokens and is_tagged_csv(head) and " " not in head.text.strip()
        return has_tokens or is_tagged_csv(head) or self.layout.get("token_column") is not None

    def _rows(self, lines: Lines, header_line: int) -> Iterator[Document | None]:
        (line, headings), rows = read_table(dropwhile(lambda line: line[0] < header_line, lines), lines.name, None)
        if not (text_field := field_named(self.text_field, headings)):
            if headings:
                cause = f"{no_text_field(self.text_field, headings)}, or read plain text with `format: text`"
                raise KnowtagError.at(lines.name, line, cause)
            return
        names = _distinct(headings)
        yield from _records(((line, dict(zip(names, cells, strict=True))) for line, cells in rows), lines, text_field)


def _numbered(head: Head) -> Iterator[Line]:
    return enumerate(re.split("\r\n?|\n", head.text), 1)


def _holds_prose(record: Record) -> bool:
    """Whether a record seems to have a text under another name, with only a list of topics beside it."""
    values = record[1]
    has_tokens = names_tokens(name for name, value in values.items() if isinstance(value, list))
    return not has_tokens and any(isinstance(value, str) and value.count(" ") > 2 for value in values.values())


def _distinct(headings: list[str]) -> list[str]:
    """A name for every column: a blank heading gives the column's number, and a repeated one gets a count."""
    names: dict[str, None] = {}
    counts: Counter[str] = Counter()
    for number, heading in enumerate(headings, 1):
        name = stem = heading or f"column_{number}"
        while name in names:
            counts[stem] += 1
            name = f"{stem}_{counts[stem] + 1}"
        names[name] = None
    return list(names)


def _records(records: Iterable[Record], lines: Lines, text_field: str) -> Iterator[Document | None]:
    previous = None
    for count, (number, record) in enumerate(records, 1):
        # The items of a JSON array may share a line, which then does not tell them apart.
        if number == previous and "id" not in record:
            record = {"id": f"{lines.name}:{number}:{count}"} | record
        previous = number
        yield document_of(record, lines.name, number, text_field)
        if lines.paused:
            yield None


def _texts(lines: Lines, unit: Unit) -> Iterator[Document | None]:
    held: list[str] = []
    first = size = 0

    def document() -> Document:
        text = "\n".join(held) + ("\n" if unit == Unit.file and held and lines.ended else "")
        held.clear()
        return Document(text, {"id": lines.name if unit == Unit.file else f"{lines.name}:{first}"})

    for number, text in lines:
        if kept := unit == Unit.file or bool(text.strip()):
            first, size = (first, size + 1 + len(text)) if held else (number, len(text))
            held.append(text)
            if size > MAX_DOCUMENT:
                advice = "" if unit == Unit.line else "; split it with --documents paragraph or line"
                raise KnowtagError.at(lines.name, number, TOO_LONG + advice)
        if held and (unit == Unit.line or not kept):
            yield document()
        if lines.paused:
            yield None
    if held or unit == Unit.file:
        yield document()
