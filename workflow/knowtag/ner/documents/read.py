"""Streaming users' files as documents. Text and JSON lines are read without importing polars, which takes a while."""

import io
import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from knowtag.errors import KnowtagError
from knowtag.io.decoding import check_encoding, decoded
from knowtag.io.files import STDIN, describe, open_bytes
from knowtag.ner.documents.formats import Input, Unit, input_format
from knowtag.ner.documents.tagged import MAX_DOCUMENT, Chunk, Document

MAX_NESTING = 100
_BLOCK_BYTES, _HEAD_BYTES = 1 << 18, 1 << 12
_TOO_LONG = f"the document is longer than the limit of {MAX_DOCUMENT:,} characters"
Line = tuple[int, str]


@dataclass
class Reader:
    """`layout` has the settings for corpus files. Without a `format`, each file's is told from its name or content."""

    format: Input | None = None
    unit: Unit | None = None
    encoding: str = "utf-8"
    text_field: str = "text"
    layout: Mapping[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        check_encoding(self.encoding, "--encoding")

    def read(self, path: Path) -> Iterator[Document | Chunk | None]:
        """A file's documents, in the form that `chunks` takes."""
        name = describe(path)
        with open_bytes(path) as opened:
            stream: Any = opened
            found = self.format or input_format(path, stream.peek(_HEAD_BYTES)[:_HEAD_BYTES], self.encoding)
            lines = _lines(stream, name, self.encoding)
            if found == Input.jsonl:
                yield from (line and _record(*line, name, self.text_field) for line in lines if _filled(line))
            elif found == Input.text:
                yield from _texts(lines, name, self.unit or (Unit.line if stream.isatty() else Unit.file))
            elif path != STDIN and not path.is_file():
                raise KnowtagError(f"{name}: give a corpus as a file or on standard input, not through a named pipe")
        if found not in (Input.jsonl, Input.text):
            from knowtag.ner.documents.tables import read_tables

            settings = {**self.layout, "format": found.value, "encoding": self.encoding}
            yield from read_tables(path, settings, self.text_field)


def _filled(line: Line | None) -> bool:
    return line is None or bool(line[1].strip())


def _lines(stream: io.BufferedIOBase, name: str, encoding: str) -> Iterator[Line | None]:
    """Numbered lines, each with its end as LF, and None whenever a pipe or a terminal has no more for now."""
    number, rest, pauses = 1, "", not stream.seekable()
    for text in decoded(partial(stream.read1, _BLOCK_BYTES), name, encoding, "--encoding"):
        *ended, unfinished = text.split("\n")
        for line in ended:
            yield number, (rest + line).removeprefix("\ufeff") + "\n"
            number, rest = number + 1, ""
        rest += unfinished
        if len(rest) > MAX_DOCUMENT:
            raise KnowtagError.at(name, number, f"the line is longer than the limit of {MAX_DOCUMENT:,} characters")
        if pauses:
            yield None
    if rest:
        yield number, rest.removeprefix("\ufeff")


def _texts(lines: Iterable[Line | None], name: str, unit: Unit) -> Iterator[Document | None]:
    held: list[str] = []
    first = size = 0

    def document() -> Document:
        text = "".join(held)
        held.clear()
        if unit == Unit.file:
            return Document(text, {"id": name})
        return Document(text.removesuffix("\n"), {"id": f"{name}:{first}"})

    for line in lines:
        if line is None:
            yield None
            continue
        kept = unit == Unit.file or _filled(line)
        if kept:
            first, size = (first, size + len(line[1])) if held else (line[0], len(line[1]))
            held.append(line[1])
            if size > MAX_DOCUMENT:
                raise KnowtagError.at(name, line[0], f"{_TOO_LONG}; split it with --documents paragraph or line")
        if held and (unit == Unit.line or not kept):
            yield document()
    if held or unit == Unit.file:
        yield document()


def _record(number: int, line: str, name: str, text_field: str) -> Document:
    try:
        record = json.loads(line)
    except (ValueError, RecursionError) as error:
        cause = f"expected a JSON object on each line ({getattr(error, 'msg', 'too long or too deeply nested')})"
        raise KnowtagError.at(name, number, f"{cause}; for plain text, use --from text") from None
    if not isinstance(record, dict):
        raise KnowtagError.at(name, number, f'expected a JSON object on each line, such as {{"{text_field}": "..."}}')
    if line.count("[") + line.count("{") > MAX_NESTING and _too_deep(record):
        raise KnowtagError.at(name, number, f"the record is nested more than {MAX_NESTING} deep")
    return document_of(record, name, number, text_field)


def _too_deep(record: dict[str, Any]) -> bool:
    """Python can parse a record that is too deep for it to write out again."""
    level: list[Any] = [record]
    for _ in range(MAX_NESTING):
        inside = (item for outer in level for item in (outer.values() if isinstance(outer, dict) else outer))
        level = [item for item in inside if isinstance(item, dict | list)]
    return bool(level)


def document_of(record: dict[str, Any], name: str, number: int, text_field: str) -> Document:
    """A record's text, and its other fields. One that has no `id` gets its file and line."""
    text = record.pop(text_field, None)
    if not isinstance(text, str):
        raise KnowtagError.at(name, number, f"no string in the field {text_field!r}; --text-field names another")
    if len(text) > MAX_DOCUMENT:
        raise KnowtagError.at(name, number, _TOO_LONG)
    return Document(text, {"id": f"{name}:{number}"} | record)
