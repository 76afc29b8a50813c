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
from knowtag.files import describe
from knowtag.lines import read_lines

_NAME_HEADINGS = {"name", "names", "entity", "text", "term", "mention", "phrase", "pattern"}
_TYPE_HEADINGS = {"type", "label", "tag", "category", "class", "kind", "entity type"}
_DELIMITERS = "\t;,|"
_PREVIEW_ROWS, _BATCH_ROWS = 200, 200_000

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
            if cells:
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        cause = f'misplaced quotes ({error}): a cell with quotes is written "The ""Big"" One"'
        raise KnowtagError.at(where, line, cause) from None


def _column(cells: list[str], setting: int | str | None, usual: set[str]) -> int | None:
    """Which of a row's cells is the heading that the setting gives, or else a usual one."""
    wanted = {setting.lower()} if isinstance(setting, str) else usual
    found = [
        i
        for i, cell in enumerate(cells)
        if cell.strip("# ").lower().replace("_", " ") in wanted or cell.strip().lower() in wanted
    ]
    return found[0] if found else None


def _layout(rows: list[Row], settings: NameList, where: str) -> _Layout:
    needs_type = settings.typed and not settings.type
    name = kind = header = None
    for index, (_, cells) in enumerate(rows[:10] if settings.header is not False else []):
        name = _column(cells, settings.name_column, _NAME_HEADINGS)
        kind = _column(cells, settings.type_column, _TYPE_HEADINGS)
        # A list may have a type called NAME or LABEL, but then it recurs below.
        headings = [
            i
            for i in (name, kind)
            if i is not None and not any(row[i : i + 1] == [cells[i]] for _, row in rows[index + 1 :])
        ]
        # Only a title, which is narrower than the table, may stand above a header.
        if headings and len(cells) > needs_type and all(len(row) < len(cells) for _, row in rows[:index]):
            header = index
            break
    if header is None:
        name, kind, header = None, None, 0 if settings.header else -1
    name = settings.name_column - 1 if isinstance(settings.name_column, int) else name
    kind = settings.type_column - 1 if isinstance(settings.type_column, int) else kind
    for key, found in (("name_column", name), ("type_column", kind)):
        if found is None and getattr(settings, key):
            raise KnowtagError.at(where, rows[0][0], f"no column is headed {getattr(settings, key)!r}, as `{key}` says")
    first = min(next(i for i, cell in enumerate(cells) if cell.strip()) for _, cells in rows)
    name = first + (kind == first) if name is None else name
    kind = first + (name == first) if kind is None else kind
    width = len(rows[header][1]) if header >= 0 else Counter(len(cells) for _, cells in rows).most_common(1)[0][0]
    return _Layout(name, kind if needs_type else None, header + 1, max(width, name + 1, (kind + 1) * needs_type))


def _table_entries(rows: Iterator[Row], settings: NameList, where: str) -> Iterator[pl.DataFrame]:
    if not (preview := list(islice(rows, _PREVIEW_ROWS))):
        return
    layout = _layout(preview, settings, where)
    rows = chain(preview[layout.skipped :], rows)
    spellings: dict[str, str] = {}
    cells = pl.col("cells")
    while batch := list(islice(rows, _BATCH_ROWS)):
        table = pl.DataFrame(batch, {"line": pl.UInt32, "cells": pl.List(pl.String)}, orient="row")
        kind = pl.lit(settings.type, pl.String) if layout.type is None else _cell(layout.type)
        table = table.with_columns(entry=_cell(layout.name), type=kind)
        faults = {
            "too many cells: put a name that holds the delimiter in quotes": cells.list.len() > layout.width,
            "a row with no name": pl.col("entry") == "",
            "a row with no type: add a column of types, or set `type` for the whole list": pl.col("type") == "",
            "a quote that is not closed on its line": pl.col("entry").str.contains(f"[{_DELIMITERS}].*\n"),
        }
        for cause, test in faults.items():
            if len(bad := table.filter(test)):
                raise KnowtagError.at(where, bad["line"][0], f"{cause} (found {str(bad['cells'][0].to_list())[:120]})")
        if layout.type is not None:
            types = table["type"]
            if not spellings and not layout.skipped and settings.header is None and (types == types[0]).sum() == 1:
                logging.getLogger(__name__).warning(
                    "%s: reading %r as a name of type %r; if that row is a header, set `header: true`",
                    *(where, table["entry"][0], types[0]),
                )
            # Types that differ in letter case alone are one type, spelled as it is first.
            same = {name: spellings.setdefault(name.lower(), name) for name in types.unique(maintain_order=True)}
            table = table.with_columns(types.replace(same))
        yield table.select("line", "entry", "type")


def _cell(column: int) -> pl.Expr:
    return pl.col("cells").list.get(column, null_on_oob=True).str.strip_chars().fill_null("")
