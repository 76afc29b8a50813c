"""Records, whatever holds them. Each is a token, a sentence with lists of tokens and tags, or a text with spans."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice
from typing import Any

import polars as pl

from knowtag.corpora import exports
from knowtag.corpora.columns import SAMPLE_ROWS, named_rows
from knowtag.corpora.headings import headed
from knowtag.corpora.rows import refuse
from knowtag.corpora.source import Source
from knowtag.errors import KnowtagError
from knowtag.io.groups import in_groups
from knowtag.io.records import Record

RECORDS_SEEN = 200
_LINE, _RECORD = "knowtag:line", "knowtag:record"

LabelNames = Mapping[str, list[str]]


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
    has_tokens = source.layout.token_column in lists or bool(headed("token", lists))
    return exports.has_spans(records) and not (has_tokens and has_tags)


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


def frame_rows(frames: Iterable[pl.DataFrame], source: Source, label_names: LabelNames) -> Iterator[pl.DataFrame]:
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
    if not _are_texts(first.head(RECORDS_SEEN).to_dicts(), lists, source):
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
    if not (first := list(islice(records, RECORDS_SEEN))):
        return
    fields, everything = _flat_fields(first), chain(first, records)
    lists = [name for name, is_list in fields.items() if is_list]
    if _are_texts([record for _, record in first], lists, source):
        yield from exports.export_rows(everything, source)
    else:
        frames = (_as_frame(batch, fields, source) for batch in in_groups(everything, SAMPLE_ROWS))
        yield from _token_rows(frames, source, label_names)


def label_names_of(features: Any) -> LabelNames:
    """The names of numbered labels, from the features of a Hugging Face dataset in their JSON form."""
    found = {}
    for name, feature in features.items() if isinstance(features, dict) else ():
        # A list of labels is written as a JSON array, or as an object with the label's type under `feature`.
        feature = feature[0] if isinstance(feature, list) and feature else feature
        feature = feature.get("feature", feature) if isinstance(feature, dict) else None
        if isinstance(feature, dict) and isinstance(feature.get("names"), list):
            found[name] = list(map(str, feature["names"]))
    return found
