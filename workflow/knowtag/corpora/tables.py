"""Corpora in files of tables and records: JSON, Parquet and CSV."""

import ast
import io
import json
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice, zip_longest
from statistics import mode
from typing import Any

import polars as pl

from knowtag.corpora.columns import SAMPLE_ROWS, is_header, named_rows
from knowtag.corpora.headings import headed, names_tokens
from knowtag.corpora.records import RECORDS_SEEN, LabelNames, frame_rows, label_names_of, record_rows
from knowtag.corpora.rows import BLOCK_TOKENS
from knowtag.corpora.source import Source
from knowtag.errors import KnowtagError
from knowtag.io.delimited import TITLE_ROWS, Row, find_delimiter, read_rows
from knowtag.io.groups import in_groups
from knowtag.io.records import Record, read_records


def json_rows(source: Source) -> Iterator[pl.DataFrame]:
    return record_rows(read_records(source.lines(), source.name), source, {})


def _stored_label_names(metadata: Mapping[bytes, bytes] | None) -> LabelNames:
    try:
        return label_names_of(json.loads((metadata or {})[b"huggingface"])["info"]["features"])
    except (KeyError, TypeError, ValueError, RecursionError):
        return {}


def parquet_rows(source: Source) -> Iterator[pl.DataFrame]:
    import pyarrow as pa
    import pyarrow.parquet as pq

    stream = source.bytes()
    try:
        # Parquet's index is at its end, so a pipe has to be read whole.
        file = pq.ParquetFile(stream if stream.seekable() else io.BytesIO(stream.read()))
        frames = map(pl.DataFrame, file.iter_batches(BLOCK_TOKENS))
        yield from frame_rows(frames, source, _stored_label_names(file.schema_arrow.metadata))
    except (pa.ArrowException, pl.exceptions.PolarsError) as error:
        raise KnowtagError(f"{source.name}: not a Parquet table of a corpus ({str(error).splitlines()[0]})") from None


def _list_in(cell: str, line: int, source: Source) -> Any:
    """A list in a cell of a CSV file, as JSON or as pandas writes it."""
    try:
        return json.loads(cell) if cell else None
    except (ValueError, RecursionError):
        pass
    try:
        # Python would join the strings of NumPy's ['a' 'b'] into one.
        if "' '" not in cell or "', " in cell:
            return ast.literal_eval(cell)
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        pass
    raise KnowtagError.at(source.name, line, f"expected a list with commas between its items: {cell[:60]}")


def _list_columns(headings: list[str], rows: list[list[str]]) -> set[str]:
    """The columns of a CSV file that hold lists, if one of them holds lists of strings or of spans."""
    cells = {name: [row[n] for row in rows if n < len(row) and row[n]] for n, name in enumerate(headings)}
    lists = {name for name, column in cells.items() if column and all(cell[0] + cell[-1] == "[]" for cell in column)}
    return lists if any(cell[1] in "{[('\"" for name in lists for cell in cells[name]) else set()


def _csv_records(rows: Iterable[Row], headings: list[str], lists: set[str], source: Source) -> Iterator[Record]:
    for line, cells in rows:
        record = dict(zip_longest(headings, cells[: len(headings)], fillvalue=""))
        yield line, record | {name: _list_in(record[name], line, source) for name in lists}


def _cell_frames(rows: Iterable[Row], width: int, source: Source) -> Iterator[pl.DataFrame]:
    """A blank row, which the reader of tables skips, ends a sentence."""
    latest = 0
    for batch in in_groups(rows, SAMPLE_ROWS):
        lines, cells = zip(*batch, strict=True)
        if max(map(len, cells)) > width:
            line, row = next(row for row in batch if len(row[1]) > width)
            cause = f"{len(row)} columns where other rows have {width}: put a comma that is a token in quotes"
            raise KnowtagError.at(source.name, line, cause)
        # The reader of tables drops a row's trailing blank cells.
        columns = list(zip_longest([None] * width, *cells))
        frame = pl.DataFrame({str(n): column[1:] for n, column in enumerate(columns)}).cast(pl.String)
        frame = frame.select(pl.all().str.strip_chars(" "), line=pl.Series(lines, dtype=pl.UInt32))
        gap = pl.col("line") - pl.col("line").shift(fill_value=latest) > 1
        mark, latest = frame["0"].eq_missing("-DOCSTART-"), lines[-1]
        yield frame.with_columns(gap=gap, mark=mark.shift(fill_value=False)).filter(~mark)


def _from_header(rows: list[Row], source: Source) -> list[Row]:
    """The first rows of a CSV file without any title: narrower rows above a header that names the tokens."""
    for above, (_, cells) in enumerate(rows[:TITLE_ROWS]):
        is_wider = all(len(title) < len(cells) for _, title in rows[:above])
        if is_wider and names_tokens(cells) and is_header(cells, [], source, expected=True):
            source.count("row", "above the header: left out", above)
            return rows[above:]
    return rows


def csv_rows(source: Source) -> Iterator[pl.DataFrame]:
    lines = iter(source.lines())
    head = list(islice(lines, RECORDS_SEEN))
    delimiter = find_delimiter([text for _, text in head], source.name)
    # A space at the start of a text counts in the offsets of its spans.
    has_lists = any(f'{delimiter}"[' in text or f"{delimiter}[" in text for _, text in head)
    rest = read_rows(chain(head, lines), source.name, delimiter, padded=not has_lists)
    if not (first := _from_header(list(islice(rest, RECORDS_SEEN)), source)):
        return
    top, *below = [[cell.strip() for cell in cells] for _, cells in first]
    if lists := _list_columns(top, below):
        yield from record_rows(_csv_records(chain(first[1:], rest), top, lists, source), source, {})
    elif {"start", "end", "type"} <= set(top) and not headed("tag", top):
        cause = "a row for each mention lacks the text around the mentions: tag to .jsonl, and correct that file"
        raise KnowtagError(f"{source.name}: {cause}")
    elif is_header(top, below, source, expected=not source.tagged and names_tokens(top)):
        rows = (row for row in chain(first[1:], rest) if row[1] != first[0][1])
        frames = _cell_frames(rows, len(top), source)
        if headed("sentence", top):  # The ids say where sentences start, so a blank row says nothing.
            frames = (frame.with_columns(gap=False) for frame in frames)
        yield from named_rows(frames, top, source)
    else:
        width = mode(len(cells) for _, cells in first)
        yield from named_rows(_cell_frames(chain(first, rest), width, source), [], source)
