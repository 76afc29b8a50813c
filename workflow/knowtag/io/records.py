"""JSON objects from a file: one on each line, in an array, or indented one after another."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain, dropwhile
from typing import Any

from knowtag.errors import KnowtagError
from knowtag.io.lines import MAX_LINE, Line, Lines

MAX_NESTING = 100
_TOO_DEEP = f"the record is nested more than {MAX_NESTING} deep"
_FILLED = re.compile(r"\S")
_READ_AHEAD = 1 << 16

Record = tuple[int, dict[str, Any]]
"""The number of the line on which an object starts, and the object."""


def read_records(lines: Iterable[Line], name: str, string_field: str | None = None) -> Iterator[Record]:
    """Stream the objects of the named file. With `string_field`, a string or null is an object of that one field."""
    for line, value, brackets in _values(lines, name):
        if string_field and isinstance(value, str | None):
            value = {string_field: value}
        if not isinstance(value, dict):
            raise KnowtagError.at(name, line, f'expected a JSON object, such as {{"{string_field or "text"}": "..."}}')
        if brackets > MAX_NESTING and _too_deep(value):
            raise KnowtagError.at(name, line, _TOO_DEEP)
        yield line, value


def _values(lines: Iterable[Line], name: str) -> Iterator[tuple[int, Any, int]]:
    """Each value, with its line and its count of brackets. The start of the file tells how it is laid out."""
    # Programs write an array of any size on one line.
    if isinstance(lines, Lines):
        lines.in_pieces = True
    rest = dropwhile(lambda line: not line[1].strip(), lines)
    if (first := next(rest, None)) is None:
        return iter(())
    number, text = first
    if text.lstrip().startswith("[") or text.strip() == "{":
        return _Document(chain([first], rest), number, name).values()
    if isinstance(lines, Lines):
        lines.in_pieces = False
        text += "" if lines.ended else next(rest, (number, ""))[1]
    return _line_values(chain([(number, text)], rest), name)


def _brackets(source: str) -> int:
    return source.count("[") + source.count("{")


def _cause(error: Exception) -> str:
    return getattr(error, "msg", "it is too long or too deeply nested")


def _line_values(lines: Iterable[Line], name: str) -> Iterator[tuple[int, Any, int]]:
    for number, text in lines:
        if text.strip():
            try:
                value = json.loads(text)
            except (ValueError, RecursionError) as error:
                raise KnowtagError.at(name, number, f"expected a JSON object on each line ({_cause(error)})") from None
            yield number, value, _brackets(text)


class _Document:
    """JSON whose values span lines or share one. Only the value being read has to fit in memory."""

    def __init__(self, lines: Iterator[Line], first_line: int, name: str) -> None:
        self._lines, self._line, self._name = lines, first_line, name
        self._text, self._at = "", 0
        self._last_line_read = first_line
        self._decoder = json.JSONDecoder()

    def values(self) -> Iterator[tuple[int, Any, int]]:
        """Each item of an array, or each value outside one."""
        while mark := self._next_mark():
            if mark != "[":
                yield self._value()
                continue
            self._at += 1
            while self._next_mark() != "]":
                yield self._value()
                if (mark := self._next_mark()) == ",":
                    self._at += 1
                elif mark != "]":
                    raise KnowtagError.at(self._name, self._line, "expected a comma or the end of the JSON array")
            self._at += 1

    def _read_more(self) -> bool:
        """Double the unread text, so that a long value is not parsed again for each of its lines."""
        parts = [self._text[self._at :]]
        wanted = max(len(parts[0]), _READ_AHEAD)
        while wanted > 0 and (line := next(self._lines, None)):
            parts.append("\n" * (line[0] - self._last_line_read) + line[1])
            wanted, self._last_line_read = wanted - len(parts[-1]), line[0]
        self._text, self._at = "".join(parts), 0
        return len(parts) > 1

    def _move_to(self, end: int) -> None:
        self._line += self._text.count("\n", self._at, end)
        self._at = end

    def _next_mark(self) -> str:
        """Move to the next character that is not white space, and give it; at the end, give nothing."""
        while not (found := _FILLED.search(self._text, self._at)):
            if not self._read_more():
                return ""
        self._move_to(found.start())
        return found[0]

    def _value(self) -> tuple[int, Any, int]:
        while True:
            try:
                value, end = self._decoder.raw_decode(self._text, self._at)
                break
            except (ValueError, RecursionError) as error:
                # What has been read so far may end anywhere inside the value.
                line = self._line + self._text.count("\n", self._at, getattr(error, "pos", self._at))
                if len(self._text) - self._at > MAX_LINE or not self._read_more():
                    raise KnowtagError.at(self._name, line, f"this is not valid JSON ({_cause(error)})") from None
        found = self._line, value, _brackets(self._text[self._at : end])
        self._move_to(end)
        return found


def _too_deep(record: dict[str, Any]) -> bool:
    """Python can parse a record that is too deep for it to write out again."""
    level: list[Any] = [record]
    for _ in range(MAX_NESTING):
        inside = (item for outer in level for item in (outer.values() if isinstance(outer, dict) else outer))
        level = [item for item in inside if isinstance(item, dict | list)]
    return bool(level)
