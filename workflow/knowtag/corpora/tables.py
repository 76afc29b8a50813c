"""Corpora in tables and records: CSV, JSON, Parquet and data frames.

In each of them a record may be a token, a sentence with lists of tokens and tags, or a text with character spans.
"""

import ast
import io
import json
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice, zip_longest
from statistics import mode
from typing import Any

import polars as pl

from knowtag.corpora import exports
from knowtag.corpora.columns import SAMPLE_ROWS, headed, is_header, named_rows
from knowtag.corpora.rows import BLOCK_TOKENS, refuse
from knowtag.corpora.source import Source
from knowtag.errors import KnowtagError
from knowtag.io.delimited import Row, find_delimiter, read_rows
from knowtag.io.records import Record, read_records

_RECORDS_SEEN = 200
_LINE, _RECORD = "knowtag:line", "knowtag:record"

LabelNames = Mapping[str, list[str]]


def _batches(items: Iterable[Any], size: int) -> Iterator[list[Any]]:
    rest = iter(items)
    while batch := list(islice(rest, size)):
        yield batch


def _is_flat_list(kind: Any) -> bool:
    return isinstance(kind, pl.List | pl.Array) and not kind.inner.is_nested()


def _token_list(lists: list[str], source: Source) -> str | None:
    """Which of the fields that are lists has the tokens."""
    given = source.layout.token_column
    if isinstance(given, str):
        return given if given in lists else None
    named, tags = headed("token", lists), headed("tag", lists)
    others = [number for number in range(len(lists)) if tags and number not in tags]
    return next((lists[number] for number in named or others), None)


def _are_texts(records: list[dict[str, Any]], lists: list[str], source: Source) -> bool:
    """Whether records are texts with spans. Those that have lists of tokens and tags as well are read by the lists."""
    tags = source.layout.tag_column
    has_tags = not source.tagged or (tags in lists if isinstance(tags, str) else bool(headed("tag", lists)))
    tokens = _token_list(lists, source)
    return exports.has_spans(records) and not (has_tags and any(record.get(str(tokens)) for record in records))


def _exploded(frame: pl.DataFrame, lists: list[str], source: Source) -> pl.DataFrame:
    """A row for each token of records that are sentences. Lists that do not run beside the tokens are emptied."""
    lengths = {name: pl.col(name).list.len().fill_null(0) for name in lists}
    length, tags = lengths[str(_token_list(lists, source))], [lists[number] for number in headed("tag", lists)]
    for name in lists:
        needed = name in source.layout.feature_columns or (source.tagged and name in (source.layout.tag_column, *tags))
        if needed or (source.tagged and len(lists) == 2):
            cause = pl.format("{} tokens, but {} values in {}", length, lengths[name], pl.lit(name))
            refuse(frame.select(pl.all().exclude("line"), line=_LINE), lengths[name] != length, source.name, cause)
    source.count("record", "without tokens: left out", frame.select((length == 0).sum()).item())
    frame = frame.filter(length > 0)
    beside = [name for name in lists if frame.select((lengths[name] == length).all()).item()]
    return frame.with_columns(pl.lit(None).alias(name) for name in lists if name not in beside).explode(beside)


def _token_rows(frames: Iterable[pl.DataFrame], source: Source, label_names: LabelNames) -> Iterator[pl.DataFrame]:
    frames = iter(frames)
    first = next(frames)
    headings = [name for name in first.columns if name != _LINE]
    lists = [name for name in headings if _is_flat_list(first.schema[name])]
    in_lists = _token_list(lists, source) is not None

    def as_text(frame: pl.DataFrame, name: str) -> pl.Expr:
        column = pl.col(name)
        if frame.schema[name].is_nested() or frame.schema[name] in (pl.Object, pl.Binary, pl.Duration):
            column = pl.lit(None)
        elif name in label_names and not source.layout.labels:
            numbers = [str(number) for number in range(len(label_names[name]))]
            return column.cast(pl.String).replace(numbers, label_names[name])
        return column.cast(pl.String)

    def cells(frame: pl.DataFrame) -> pl.DataFrame:
        if in_lists:
            frame = frame.with_columns(pl.col(name).cast(pl.List(pl.String)) for name in lists)
            frame = _exploded(frame, lists, source)
        # Records of sentences may share a line, as in a JSON array, so they are told apart by their own numbers.
        gap = pl.col(_RECORD).is_first_distinct() if in_lists else pl.lit(False)
        texts = [as_text(frame, name).alias(str(number)) for number, name in enumerate(headings)]
        return frame.select(*texts, line=_LINE, gap=gap, mark=pl.lit(False))

    numbered = (frame.with_row_index(_RECORD) for frame in chain([first], frames))
    return named_rows(map(cells, numbered), headings, source)


def _frame_rows(frames: Iterable[pl.DataFrame], source: Source, label_names: LabelNames) -> Iterator[pl.DataFrame]:
    """Frames of any kind of record. A record's line is its number, counted from 1."""

    def numbered() -> Iterator[pl.DataFrame]:
        line = 1
        for frame in filter(len, frames):
            yield frame[:, list(map(_is_usable, frame.columns))].with_row_index(_LINE, line)
            line += len(frame)

    rest = numbered()
    if (first := next(rest, None)) is None:
        return
    lists = [name for name, kind in first.schema.items() if _is_flat_list(kind)]
    if not _are_texts(first.head(_RECORDS_SEEN).to_dicts(), lists, source):
        yield from _token_rows(chain([first], rest), source, label_names)
    else:
        records = (record for frame in chain([first], rest) for record in frame.iter_rows(named=True))
        yield from exports.export_rows(((record.pop(_LINE), record) for record in records), source)


def _as_frame(records: Iterable[Record], fields: Mapping[str, bool], source: Source) -> pl.DataFrame:
    """Records as a frame of text. `fields` says of each field whether it is a list."""
    lines, values = zip(*records, strict=True)
    columns = [pl.Series(_LINE, lines, pl.UInt32)]
    for name, is_list in fields.items():
        cells = [record.get(name) for record in values]
        for line, cell in zip(lines, cells, strict=True):
            if cell is not None and isinstance(cell, list | tuple) != is_list:
                raise KnowtagError.at(source.name, line, f"{name} is a list in some records and not in others")
        if is_list:
            texts: list[Any] = [cell and list(map(_text_of, cell)) for cell in cells]
            columns.append(pl.Series(name, texts, pl.List(pl.String)))
        else:
            columns.append(pl.Series(name, list(map(_text_of, cells)), pl.String))
    return pl.DataFrame(columns)


def _text_of(value: Any) -> str | None:
    """JSON can hold half of a surrogate pair and a frame cannot, so that becomes a question mark."""
    if value is None:
        return None
    text = str(value)
    return text if text.isascii() else text.encode(errors="replace").decode()


def _is_usable(name: str) -> bool:
    """polars cannot hold every name, and takes some for patterns."""
    return name.isprintable() and name != "*" and not name.startswith("^")


def _flat_fields(records: Iterable[Record]) -> dict[str, bool]:
    """The fields that hold plain values or lists of them, each with whether it is a list."""
    fields: dict[str, bool] = {}
    nested = set()
    for _, record in records:
        for name, value in record.items():
            is_list = isinstance(value, list | tuple)
            fields[name] = fields.get(name, False) or is_list
            if isinstance(value, Mapping) or (is_list and value and isinstance(value[0], Mapping | list | tuple)):
                nested.add(name)
    return {name: is_list for name, is_list in fields.items() if name not in nested and _is_usable(name)}


def record_rows(records: Iterable[Record], source: Source, label_names: LabelNames) -> Iterator[pl.DataFrame]:
    """The first records settle whether they are tokens, sentences or texts."""
    records = iter(records)
    if not (first := list(islice(records, _RECORDS_SEEN))):
        return
    fields, everything = _flat_fields(first), chain(first, records)
    lists = [name for name, is_list in fields.items() if is_list]
    if _are_texts([record for _, record in first], lists, source):
        yield from exports.export_rows(everything, source)
    else:
        frames = (_as_frame(batch, fields, source) for batch in _batches(everything, SAMPLE_ROWS))
        yield from _token_rows(frames, source, label_names)


def json_rows(source: Source) -> Iterator[pl.DataFrame]:
    return record_rows(read_records(source.lines(), source.name), source, {})


def _label_names(features: Any) -> LabelNames:
    """The names of numbered labels, from the features of a Hugging Face dataset in their JSON form."""
    found = {}
    for name, feature in features.items() if isinstance(features, dict) else ():
        # A list of labels is written as a JSON array, or as an object with the label's type under `feature`.
        feature = feature[0] if isinstance(feature, list) and feature else feature
        feature = feature.get("feature", feature) if isinstance(feature, dict) else None
        if isinstance(feature, dict) and isinstance(feature.get("names"), list):
            found[name] = list(map(str, feature["names"]))
    return found


def _stored_label_names(metadata: Mapping[bytes, bytes] | None) -> LabelNames:
    try:
        return _label_names(json.loads((metadata or {})[b"huggingface"])["info"]["features"])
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
        yield from _frame_rows(frames, source, _stored_label_names(file.schema_arrow.metadata))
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
    for batch in _batches(rows, SAMPLE_ROWS):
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


def csv_rows(source: Source) -> Iterator[pl.DataFrame]:
    lines = iter(source.lines())
    head = list(islice(lines, _RECORDS_SEEN))
    delimiter = find_delimiter([text for _, text in head], source.name)
    # A space at the start of a text counts in the offsets of its spans.
    has_lists = any(f'{delimiter}"[' in text or f"{delimiter}[" in text for _, text in head)
    rest = read_rows(chain(head, lines), source.name, delimiter, padded=not has_lists)
    if not (first := list(islice(rest, _RECORDS_SEEN))):
        return
    top, *below = [[cell.strip() for cell in cells] for _, cells in first]
    if lists := _list_columns(top, below):
        yield from record_rows(_csv_records(chain(first[1:], rest), top, lists, source), source, {})
    elif {"start", "end", "type"} <= set(top) and not headed("tag", top):
        cause = "a row for each mention lacks the text around the mentions: tag to .jsonl, and correct that file"
        raise KnowtagError(f"{source.name}: {cause}")
    elif is_header(top, below, source):
        rows = (row for row in chain(first[1:], rest) if row[1] != first[0][1])
        frames = _cell_frames(rows, len(top), source)
        if headed("sentence", top):  # The ids say where sentences start, so a blank row says nothing.
            frames = (frame.with_columns(gap=False) for frame in frames)
        yield from named_rows(frames, top, source)
    else:
        width = mode(len(cells) for _, cells in first)
        yield from named_rows(_cell_frames(chain(first, rest), width, source), [], source)


def _is_tagged_sentence(item: Any) -> bool:
    """Whether this is a list with a tuple for each token, from the token to its tag, as NLTK has them."""
    return isinstance(item, list) and all(isinstance(row, tuple) and len(row) > 1 for row in item)


def _as_record(item: Any, number: int, source: Source) -> dict[str, Any]:
    """Beside mappings, Python programs often hold a corpus in tuples, and hold their lists in NumPy arrays."""
    if _is_tagged_sentence(item):
        item = {"tokens": [row[0] for row in item], "tags": [row[-1] for row in item]}
    elif isinstance(item, list | tuple) and len(item) == 2 and not isinstance(item[1], str):
        if isinstance(item[0], str):
            item = {"text": item[0], **(item[1] if isinstance(item[1], Mapping) else {"entities": item[1]})}
        else:
            item = {"tokens": item[0], "tags": item[1]}
    if not isinstance(item, Mapping):
        cause = "expected a mapping, a pair of tokens and tags, or a pair of a text and its spans"
        raise KnowtagError.at(source.name, number, f"{cause}, but found {item!r:.60}")
    return {str(name): value.tolist() if hasattr(value, "tolist") else value for name, value in item.items()}


def memory_rows(corpus: Any, source: Source) -> Iterator[pl.DataFrame]:
    """The rows of a polars or pandas frame, a Hugging Face dataset, or any other iterable of records."""
    if isinstance(corpus, pl.LazyFrame | pl.DataFrame):
        return _frame_rows([corpus.lazy().collect()], source, {})
    if hasattr(corpus, "notna") and hasattr(corpus, "columns"):
        try:
            return _frame_rows([pl.from_pandas(corpus.rename(columns=str))], source, {})
        except (TypeError, ValueError):  # A column mixes types, as a span's [0, 3, "PER"] does.
            corpus = corpus.astype(object).where(corpus.notna(), None).to_dict("records")
    if isinstance(corpus, Mapping | bytes) or not isinstance(corpus, Iterable):
        raise KnowtagError(f"a corpus is a path, a data frame or a list of records, not {type(corpus).__name__}")
    features = getattr(corpus, "features", None)
    records = ((number, _as_record(item, number, source)) for number, item in enumerate(corpus, 1))
    return record_rows(records, source, _label_names(features.to_dict()) if features else {})
