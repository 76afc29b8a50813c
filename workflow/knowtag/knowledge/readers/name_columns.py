"""Deciding which columns of a table hold the names and their types."""

import logging
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from knowtag.config.knowledge import NameList
from knowtag.errors import KnowtagError
from knowtag.io.delimited import Row

log = logging.getLogger(__name__)

# Of each kind of heading, one that matches an earlier pattern wins: beside `type`, a `label` is the name.
_NAME_HEADINGS = (r"names?", r"text|term|mention|phrase|pattern", r"entity", r".+[ _-]name|title|alias|synonym|word")
_TYPE_HEADINGS = (r"(entity[ _-]?)?type", r"tag|category|class|kind", r"label", r".+[ _-](type|category|class)")
_ID_HEADING = re.compile(r"(.*[ _.-])?(id|qid|uuid|uri|url|idx)|index|nr\.?|no\.|code|key|unnamed: \d+")
_ID = re.compile(r"[-+]?\d[\d.,]*|Q\d+|[A-Za-z]{1,12}[:_-]?[A-Z]?\d{4,}|https?://\S+|[0-9a-fA-F-]{32,36}")
_TITLE_ROWS = 10
_CLEARLY_MORE = 10
"""A column with this many times the distinct values of another holds the names, whichever comes first."""


@dataclass
class Columns:
    """The columns of names and of types, from 0; the rows before the data; and how many cells a row may have."""

    name: int
    type: int | None
    skipped: int
    width: int


def _headings(cells: list[str]) -> list[str]:
    return [cell.strip("# ").lower() for cell in cells]


def _headed(headings: list[str], setting: int | str | None, usual: Sequence[str]) -> list[int]:
    """The columns with the heading that the setting gives, or else with the likeliest of the usual ones."""
    for pattern in [re.escape(setting.strip().lower())] if isinstance(setting, str) else usual:
        if found := [column for column, heading in enumerate(headings) if re.fullmatch(pattern, heading)]:
            return found
    return []


def _values(rows: list[list[str]], column: int) -> list[str]:
    return [cell for cells in rows if column < len(cells) and (cell := cells[column].strip())]


def _holds_ids(values: list[str]) -> bool:
    return bool(values) and all(map(_ID.fullmatch, values))


def _rows_before_data(rows: list[list[str]], settings: NameList, needed: int) -> int:
    """A header is known by a usual heading, or by a word above a column of numbers."""
    for index, cells in enumerate(rows[:_TITLE_ROWS] if settings.header is not False else []):
        headings, below = _headings(cells), rows[index + 1 :]
        # A single column under "Title" or "Word" may as well start with that name.
        name_headings = _NAME_HEADINGS if len(cells) > 1 else (*_NAME_HEADINGS[:-1], r".+_name")
        known = _headed(headings, settings.name_column, name_headings)
        known += _headed(headings, settings.type_column, _TYPE_HEADINGS)
        # A list may have a type called NAME or LABEL, but then it recurs below.
        headed = any(cells[column].strip() not in _values(below, column) for column in known)
        above_ids = len(cells) > 1 and any(
            not _ID.fullmatch(cell.strip())
            and ((not cell.strip() and column == 0) or _ID_HEADING.fullmatch(headings[column]))
            and _values(below, column)
            for column, cell in enumerate(cells)
        )
        # Only a title, which is narrower than the table, may stand above a header.
        if (headed or above_ids) and len(cells) >= needed and all(len(row) < len(cells) for row in rows[:index]):
            return index + 1
    return int(bool(settings.header))


@dataclass
class _Table:
    """The first rows of a table, which start on `line`."""

    headings: list[str]
    rows: list[list[str]]
    where: str
    line: int

    def refusal(self, cause: str) -> KnowtagError:
        return KnowtagError.at(self.where, self.line, cause)

    def ambiguous(self, columns: list[int], what: str) -> KnowtagError:
        shown = [repr(self.headings[column]) if self.headings else f"column {column + 1}" for column in columns]
        return self.refusal(f"the {what}s could be in {' or '.join(shown)}: set `{what}_column`")

    def given(self, setting: int | str | None, key: str) -> int | None:
        if not isinstance(setting, str):
            return setting and setting - 1
        if not (found := _headed(self.headings, setting, ())):
            raise self.refusal(f"no column is headed {setting!r}, as `{key}` says")
        return found[0]

    def by_heading(self, usual: Sequence[str], what: str, taken: int | None) -> int | None:
        found = _headed(["" if column == taken else text for column, text in enumerate(self.headings)], None, usual)
        # A column called `entity` often holds identifiers.
        found = [column for column in found if what == "type" or not self._all_ids(column) or not self.text_columns()]
        if len(found) > 1:
            raise self.ambiguous(found, what)
        return found[0] if found else None

    def _all_ids(self, column: int) -> bool:
        return _holds_ids(_values(self.rows, column)) and self.headings[column : column + 1] != ["name"]

    def filled_columns(self) -> list[int]:
        return [column for column in range(max(map(len, self.rows), default=0)) if _values(self.rows, column)]

    def text_columns(self) -> list[int]:
        """The columns that hold neither identifiers nor numbers."""
        identifying = {column for column, heading in enumerate(self.headings) if _ID_HEADING.fullmatch(heading)}
        return [column for column in self.filled_columns() if column not in identifying and not self._all_ids(column)]

    def distinct(self, column: int) -> int:
        return len(set(_values(self.rows, column)))


def _unnamed_columns(table: _Table, name: int | None, kind: int | None, needs_type: bool) -> tuple[int, int | None]:
    """Fill in the columns that neither a setting nor a heading names. Names come first, and then types."""
    free = [column for column in table.text_columns() if column not in (name, kind)]
    guessed = name is None
    wanted = guessed + (needs_type and kind is None)
    if table.headings and 0 < wanted < len(free):
        raise table.ambiguous(free, "name" if guessed else "type")
    if guessed and not free and table.rows and any(map(_ID_HEADING.fullmatch, table.headings)):
        raise table.refusal(
            "the table has identifiers, but no names: if the identifiers are the names, set `name_column`"
        )
    if name is None:
        name = next(iter(free or [column for column in table.filled_columns() if column != kind]), int(kind == 0))
    others = [column for column in free if column != name]
    if guessed and kind is None and others and table.distinct(others[0]) > max(1.5 * table.distinct(name), 2):
        if table.distinct(others[0]) < _CLEARLY_MORE * table.distinct(name):
            raise table.refusal("the types seem to come before the names: set `name_column`")
        name, others = others[0], [name]
    if not needs_type or kind is not None:
        return name, kind if needs_type else None
    if not others and guessed and name > table.filled_columns()[0]:
        raise table.refusal("the table has identifiers and names, but no types: set `type`, or else `name_column`")
    return name, others[0] if others else name + 1


def find_columns(preview: list[Row], settings: NameList, where: str) -> Columns:
    """The layout of a table with these first rows. Where two readings are plausible, it is refused."""
    rows, needs_type = [cells for _, cells in preview], settings.typed and not settings.type
    skipped = _rows_before_data(rows, settings, 1 + needs_type)
    headings = _headings(rows[skipped - 1]) if skipped else []
    table = _Table(headings, rows[skipped:], where, preview[max(skipped - 1, 0)][0])
    name, kind = table.given(settings.name_column, "name_column"), table.given(settings.type_column, "type_column")
    if name is None:
        name = table.by_heading(_NAME_HEADINGS, "name", kind)
    # With one type for the whole list, a column of types is still no column of names, unless it is all there is.
    if kind is None and (needs_type or (name is None and len(table.text_columns()) > 1)):
        kind = table.by_heading(_TYPE_HEADINGS if needs_type else _TYPE_HEADINGS[:2], "type", name)
    name, kind = _unnamed_columns(table, name, kind, needs_type and bool(table.rows))

    if kind is not None and not skipped and settings.header is None and not settings.name_column:
        types = _values(rows, kind)
        if types and types.count(types[0]) == 1:
            advice = "%s: reading %r as a name of type %r; if that row is a header, set `header: true`"
            log.warning(advice, where, _values(rows, name)[0], types[0])
    width = len(headings) or Counter(map(len, rows)).most_common(1)[0][0]
    return Columns(name, kind, skipped, max(width, name + 1, (kind or 0) + 1))
