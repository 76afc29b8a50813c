"""Users' files of examples: TSV with a header, or JSON lines."""

import csv
import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from knowtag.errors import KnowtagError
from knowtag.io.files import describe
from knowtag.io.lines import read_lines
from knowtag.senses.examples import Example

_QUOTED = re.compile(r'"(?:[^"]++|"")*+"')
_FIELDS = ("word", "text", "sense", "start", "end")


def numbered_lines(path: Path, member: str | None = None, encoding: str = "utf-8") -> Iterator[tuple[int, str]]:
    """The lines that are not blank, with their numbers."""
    for block in read_lines(path, member, encoding):
        yield from block.filter(block["text"].str.contains(r"\S")).iter_rows()


def _cells(line: str, delimiter: str) -> list[str]:
    if delimiter != "\t":
        try:
            return next(csv.reader([line], delimiter=delimiter, strict=True))
        except csv.Error as error:
            raise KnowtagError(f"the quoting cannot be read ({error}): keep each example on one line") from None
    # In TSV a quotation mark is text, unless a spreadsheet has wrapped the whole cell in them.
    return [cell[1:-1].replace('""', '"') if _QUOTED.fullmatch(cell) else cell for cell in line.split("\t")]


def header(line: str) -> tuple[str, list[str]] | None:
    """The delimiter and the column names, if the line heads a table of examples."""
    for delimiter in "\t,;":
        names = [name.strip().strip('"').lower() for name in line.split(delimiter)]
        if {"word", "text"} <= set(names):
            return delimiter, names
    return None


def _row(line: str, delimiter: str, names: list[str]) -> dict[str, Any] | None:
    cells = _cells(line, delimiter)
    if not "".join(cells).strip() or header(line) == (delimiter, names):
        return None
    if "".join(cells[len(names) :]).strip() or set(names[len(cells) :]) - {"start", "end", ""}:
        raise KnowtagError(f"{len(cells)} columns, but the header has {len(names)}")
    return dict(zip(names, cells, strict=False))


def _object(line: str) -> dict[str, Any]:
    try:
        value = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise KnowtagError(f"not a JSON object on one line ({getattr(error, 'msg', 'too deep or long')})") from None
    if not isinstance(value, dict):
        raise KnowtagError("not a JSON object")
    return {key.strip().lower(): item for key, item in value.items()}


def parse_examples(lines: Iterable[tuple[int, str]], name: str, tagged: bool) -> Iterator[Example]:
    """The first line tells a table from JSON lines."""
    needed = ["word", "sense", "text"] if tagged else ["word", "text"]
    table, started = None, False
    for number, line in lines:
        try:
            if not started and not line.lstrip().startswith("{"):
                table = header(line)
                if not table or any(table[1].count(key) > 1 for key in _FIELDS) or set(needed) - set(table[1]):
                    raise KnowtagError(
                        f"expected a JSON object, or a tab-separated header that names once each: {', '.join(needed)}"
                    )
            started = True
            fields = _row(line, *table) if table else _object(line)
            if fields is not None:
                yield Example.of(fields, tagged)
        except KnowtagError as error:
            raise KnowtagError.at(name, number, str(error)) from None


def read_examples(path: Path, member: str | None = None, encoding: str = "utf-8") -> list[Example]:
    """A file of sense-tagged examples."""
    name = describe(path, member)
    examples = list(parse_examples(numbered_lines(path, member, encoding), name, tagged=True))
    if not examples:
        raise KnowtagError(f"{name}: there are no examples")
    return examples
