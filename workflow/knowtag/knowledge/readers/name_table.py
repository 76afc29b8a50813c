"""The entries of a name list: lines of text, or a table as a spreadsheet saves it."""

import csv
import logging
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path

import polars as pl

from knowtag.config.knowledge import NameList
from knowtag.errors import KnowtagError
from knowtag.io.files import describe
from knowtag.io.lines import read_lines

_NAME_HEADINGS = {"name", "names", "entity", "text", "term", "mention", "phrase", "pattern"}
_TYPE_HEADINGS = {"type", "label", "tag", "category", "class", "kind", "entity type", "entity_type"}
_DELIMITERS = "\t;,|"
_TITLE_ROWS, _PREVIEW_ROWS, _BATCH_ROWS = 10, 200, 200_000

Row = tuple[int, list[str]]


@dataclass
class _Layout:
    """The columns of names and of types, from 0; the rows before the data; and how many cells a row may have."""

    name: int
    type: int | None
    skipped: int
    width: int


def read_entries(path: Path, member: str | None, settings: NameList) -> Iterator[pl.DataFrame]:
    """Frames of `line`, `entry` and `type`."""
    where, blocks = describe(path, member), read_lines(path, member, settings.encoding)
    if (first := next(blocks, None)) is None:
        return
    blocks = chain([first], blocks)
    preview = first["text"].head(_PREVIEW_ROWS)
    suffixes = Path((member or path.name).lower()).suffixes
    has_columns = settings.name_column or settings.header or (settings.typed and not settings.type)
    tabbed = preview.str.strip_chars().str.contains("\t").any()
    if has_columns or tabbed or ".csv" in suffixes or ".tsv" in suffixes:
        lines = (f"{line}\n" for block in blocks for line in block["text"].to_list())
        yield from _table_entries(_rows(lines, _delimiter(preview.to_list(), suffixes), where), settings, where)
    else:
        yield from (block.select("line", entry="text", type=pl.lit(settings.type, pl.String)) for block in blocks)


def _delimiter(lines: list[str], suffixes: list[str]) -> str:
    """The delimiter that nearly all lines have, since names hold commas too; or else the one that the suffix says."""
    lines = [line for line in lines if line.strip()]
    counts = {mark: sum(mark in line for line in lines) for mark in _DELIMITERS}
    usual = "," if ".csv" in suffixes else "\t"
    best = max(counts.values())
    return next((mark for mark in _DELIMITERS if counts[mark] >= max(0.8 * best, len(lines) / 2, 1)), usual)


def _rows(lines: Iterator[str], delimiter: str, where: str) -> Iterator[Row]:
    """The rows that are not blank, with their line numbers."""
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            while cells and not cells[-1].strip():
                cells.pop()
            # Excel's note on the delimiter is no row.
            if cells and not (line == 1 and cells[0].startswith("sep=")):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        cause = f'misplaced quotes ({error}): a cell with quotes is written "The ""Big"" One"'
        raise KnowtagError.at(where, line, cause) from None


def _column(cells: list[str], setting: int | str | None, usual: set[str]) -> int | None:
    """Which of a row's cells is the heading that the setting gives, or else a usual one."""
    wanted = {setting.lower()} if isinstance(setting, str) else usual
    return next((i for i, cell in enumerate(cells) if cell.strip("# ").lower() in wanted), None)


def _header(rows: list[list[str]], settings: NameList, columns: int) -> tuple[int, int | None, int | None]:
    """How many rows precede the data, and the columns whose headings say that they hold names and types."""
    for index, cells in enumerate(rows[:_TITLE_ROWS] if settings.header is not False else []):
        name = _column(cells, settings.name_column, _NAME_HEADINGS)
        kind = _column(cells, settings.type_column, _TYPE_HEADINGS)
        # A list may have a type called NAME or LABEL, but then it recurs below.
        below = rows[index + 1 :]
        headed = any(i is not None and all(row[i : i + 1] != [cells[i]] for row in below) for i in (name, kind))
        # Only a title, which is narrower than the table, may stand above a header.
        if headed and len(cells) >= columns and all(len(row) < len(cells) for row in rows[:index]):
            return index + 1, name, kind
    return int(bool(settings.header)), None, None


def _layout(preview: list[Row], settings: NameList, where: str) -> _Layout:
    rows, needs_type = [cells for _, cells in preview], settings.typed and not settings.type
    skipped, name, kind = _header(rows, settings, 1 + needs_type)
    name = settings.name_column - 1 if isinstance(settings.name_column, int) else name
    kind = settings.type_column - 1 if isinstance(settings.type_column, int) else kind
    for key, found in (("name_column", name), ("type_column", kind)):
        if found is None and (heading := getattr(settings, key)):
            raise KnowtagError.at(where, preview[0][0], f"no column is headed {heading!r}, as `{key}` says")
    first = min(next(i for i, cell in enumerate(cells) if cell.strip()) for cells in rows)
    name = first + (kind == first) if name is None else name
    kind = first + (name == first) if kind is None else kind
    width = len(rows[skipped - 1]) if skipped else Counter(map(len, rows)).most_common(1)[0][0]
    return _Layout(name, kind if needs_type else None, skipped, max(width, name + 1, (kind + 1) * needs_type))


def _cell(column: int) -> pl.Expr:
    return pl.col("cells").list.get(column, null_on_oob=True).str.strip_chars().fill_null("")


def _checked(rows: list[Row], layout: _Layout, settings: NameList, where: str) -> pl.DataFrame:
    table = pl.DataFrame(rows, {"line": pl.UInt32, "cells": pl.List(pl.String)}, orient="row")
    kind = pl.lit(settings.type, pl.String) if layout.type is None else _cell(layout.type)
    table = table.with_columns(entry=_cell(layout.name), type=kind)
    faults = {
        "too many cells: put a name that holds the delimiter in quotes": pl.col("cells").list.len() > layout.width,
        "a row with no name": pl.col("entry") == "",
        "a row with no type: add a column of types, or set `type` for the whole list": pl.col("type") == "",
        "a quote that is not closed on its line": pl.col("entry").str.contains(f"[{_DELIMITERS}].*\n"),
    }
    for cause, test in faults.items():
        if len(bad := table.filter(test)):
            raise KnowtagError.at(where, bad["line"][0], f"{cause} (found {str(bad['cells'][0].to_list())[:120]})")
    return table.select("line", "entry", "type")


def _question_columns(table: pl.DataFrame, where: str) -> None:
    """With no header to go by, say so if the first row looks like one, or the columns look swapped."""
    line, name, kind = table.row(0)
    if table["type"].n_unique() == len(table) > table["entry"].n_unique() + 1:
        raise KnowtagError.at(where, line, "the types seem to come before the names: set `name_column`")
    if (table["type"] == kind).sum() == 1:
        advice = "%s: reading %r as a name of type %r; if that row is a header, set `header: true`"
        logging.getLogger(__name__).warning(advice, where, name, kind)


def _table_entries(rows: Iterator[Row], settings: NameList, where: str) -> Iterator[pl.DataFrame]:
    if not (preview := list(islice(rows, _PREVIEW_ROWS))):
        return
    layout = _layout(preview, settings, where)
    rows = chain(preview[layout.skipped :], rows)
    spellings: dict[str, str] = {}
    while batch := list(islice(rows, _BATCH_ROWS)):
        table = _checked(batch, layout, settings, where)
        if layout.type is not None:
            if not (spellings or layout.skipped or settings.name_column) and settings.header is None:
                _question_columns(table, where)
            # Types that differ only in letter case or a final full stop are one type, spelled as it is first.
            types = table["type"].unique(maintain_order=True)
            same = {name: spellings.setdefault(name.lower().rstrip("."), name) for name in types}
            table = table.with_columns(pl.col("type").replace(same))
        yield table
