"""The entries of a name list: lines of text, or a table as a spreadsheet saves it."""

from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path, PurePath
from unicodedata import normalize

import polars as pl

from knowtag.config.knowledge import NameList
from knowtag.errors import KnowtagError
from knowtag.io.delimited import DELIMITERS, Row, find_delimiter, read_rows
from knowtag.io.files import describe, plain_suffix
from knowtag.io.groups import in_groups
from knowtag.io.lines import read_lines
from knowtag.knowledge.readers.name_columns import Columns, find_columns

_PREVIEW_ROWS, _BATCH_ROWS = 200, 200_000


def read_entries(path: Path, member: str | None, settings: NameList) -> Iterator[pl.DataFrame]:
    """Frames of `line`, `entry` and `type`."""
    where, blocks = describe(path, member), read_lines(path, member, settings.encoding)
    if (first := next(blocks, None)) is None:
        return
    blocks = chain([first], blocks)
    preview, name = first["text"].head(_PREVIEW_ROWS), member or path.name
    has_columns = settings.name_column or settings.header or (settings.typed and not settings.type)
    tabbed = preview.str.strip_chars().str.contains("\t").any()
    if has_columns or tabbed or plain_suffix(PurePath(name)) in (".csv", ".tsv"):
        lines = (line for block in blocks for line in block.iter_rows())
        yield from _table_entries(read_rows(lines, where, find_delimiter(preview.to_list(), name)), settings, where)
    else:
        yield from (block.select("line", entry="text", type=pl.lit(settings.type, pl.String)) for block in blocks)


def _cell(column: int) -> pl.Expr:
    return pl.col("cells").list.get(column, null_on_oob=True).str.strip_chars().fill_null("")


def _checked(rows: list[Row], layout: Columns, settings: NameList, where: str) -> pl.DataFrame:
    table = pl.DataFrame(rows, {"line": pl.UInt32, "cells": pl.List(pl.String)}, orient="row")
    kind = pl.lit(settings.type, pl.String) if layout.type is None else _cell(layout.type)
    table = table.with_columns(entry=_cell(layout.name), type=kind)
    faults = {
        "too many cells: put a name that holds the delimiter in quotes": pl.col("cells").list.len() > layout.width,
        "a row with no name": pl.col("entry") == "",
        "a row with no type: add a column of types, or set `type` for the whole list": pl.col("type") == "",
        "a quote that is not closed on its line": pl.col("entry").str.contains(f"[{DELIMITERS}].*\n"),
    }
    for cause, test in faults.items():
        if len(bad := table.filter(test)):
            raise KnowtagError.at(where, bad["line"][0], f"{cause} (found {str(bad['cells'][0].to_list())[:120]})")
    return table.select("line", "entry", "type")


def _table_entries(rows: Iterator[Row], settings: NameList, where: str) -> Iterator[pl.DataFrame]:
    if not (preview := list(islice(rows, _PREVIEW_ROWS))):
        return
    layout = find_columns(preview, settings, where)
    rows = chain(preview[layout.skipped :], rows)
    spellings: dict[str, str] = {}
    for batch in in_groups(rows, _BATCH_ROWS):
        table = _checked(batch, layout, settings, where)
        if layout.type is not None:
            # Types that differ only in letter case or a final full stop are one type, spelled as it is first.
            types = table["type"].unique(maintain_order=True)
            same = {name: spellings.setdefault(normalize("NFKC", name).lower().rstrip("."), name) for name in types}
            table = table.with_columns(pl.col("type").replace(same))
        yield table
