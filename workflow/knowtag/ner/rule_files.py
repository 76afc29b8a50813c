"""Reading a user's rules: a table of names, types and perhaps entities, from a file or from Python."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from knowtag.errors import KnowtagError
from knowtag.io.delimited import find_delimiter, read_rows
from knowtag.io.files import describe
from knowtag.io.lines import numbered_lines

_COLUMNS = ("name", "type", "entity")
_HEADINGS = {"name": "name", "text": "name", "pattern": "name", "type": "type", "label": "type", "entity": "entity"}
_LINES_SEEN = 50
_FORM = "a rule is a name, its type or O, and perhaps its entity"


class Rule(NamedTuple):
    """`place` says where the rule is written, for messages."""

    name: str
    type: str
    entity: str | None
    place: str


def _rule(cells: list[Any], place: str) -> Rule:
    name, kind, entity = (cell.strip() if isinstance(cell, str) else cell for cell in [*cells, None, None, None][:3])
    if len(cells) > len(_COLUMNS) or not all(isinstance(cell, str) for cell in (name, kind, entity or "")):
        raise KnowtagError(f"{place}: {_FORM}, but this has {', '.join(map(repr, cells))[:100]}")
    if not (name and kind):
        raise KnowtagError(f"{place}: the {'type' if name else 'name'} is empty; {_FORM}")
    return Rule(name, kind, entity or None, place)


def _from_file(path: Path) -> Iterator[Rule]:
    file = describe(path)
    lines = list(numbered_lines(path))
    rows = read_rows(lines, file, find_delimiter([text for _, text in lines[:_LINES_SEEN]], file))
    head = list(islice(rows, _LINES_SEEN))
    for number, (_, header) in enumerate(head):
        headings = [_HEADINGS.get(cell.strip().lower()) for cell in header]
        if "name" in headings and "type" in headings:
            columns = [headings.index(column) for column in _COLUMNS if column in headings]
            for line, cells in chain(head[number + 1 :], rows):
                if len(cells) > len(header):
                    raise KnowtagError.at(file, line, "more cells than headings: put a name with a comma in quotes")
                if cells != header:
                    yield _rule([cells[at] if at < len(cells) else "" for at in columns], f"{file}, line {line}")
            return
        if len(header) > 1:
            break  # Only a title, which has one cell, may stand above the header.
    for line, cells in chain(head, rows):
        yield _rule(cells, f"{file}, line {line}")


def read_rules(given: Any) -> list[Rule]:
    """From a file, a mapping of names to types, a data frame, or rows that are sequences or mappings."""
    if isinstance(given, str | PathLike):
        return list(_from_file(Path(given)))
    if isinstance(given, Mapping):
        given = given.items()
    elif hasattr(given, "columns"):
        given = given.to_dicts() if hasattr(given, "to_dicts") else given.fillna("").to_dict("records")
    if not isinstance(given, Iterable):
        raise KnowtagError(f"`rules` must be a file, a mapping or a list of rows, not {type(given).__name__}")
    rules = []
    for number, row in enumerate(given):
        if isinstance(row, Rule):
            rules.append(row)
            continue
        cells = list(map(row.get, _COLUMNS)) if isinstance(row, Mapping) else row
        rules.append(_rule(list(cells) if isinstance(cells, list | tuple) else [cells], f"`rules[{number}]`"))
    return rules
