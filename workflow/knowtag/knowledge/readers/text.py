"""Unlabelled text, from which word vectors are learnt: plain lines, or one field of a table or of JSON records."""

import logging
from collections.abc import Iterator
from pathlib import PurePath

import polars as pl

from knowtag.config.knowledge import Text
from knowtag.errors import KnowtagError
from knowtag.io import parquet
from knowtag.io.delimited import read_table
from knowtag.io.files import describe, files_in, open_zip, plain_suffix, zip_members
from knowtag.io.groups import in_groups
from knowtag.io.lines import numbered_lines, read_lines
from knowtag.io.records import read_records
from knowtag.knowledge.formats import InputFile, Rows, Source
from knowtag.knowledge.readers.counts import TextAllowance
from knowtag.knowledge.readers.strings import single_spaced

_RECORDS_AT_ONCE = 10_000
_LINE_PIECES = r"(?m).{1,2000}(?:\s|$)|.{1,2000}"
"""No piece spans lines. A long line is cut at spaces, so that a file with no breaks is not one paragraph of 100 MB."""


def _no_field(where: str, field: str, found: list[str]) -> KnowtagError:
    return KnowtagError(f"{where}: no text is under {field!r}; the fields are {', '.join(found[:20])}")


def _field_values(file: InputFile, suffix: str, settings: Text) -> Iterator[str | None]:
    where, field = describe(*file), settings.text_field
    lines = numbered_lines(*file, settings.encoding)
    if suffix in (".csv", ".tsv"):
        (_, headings), rows = read_table(lines, where)
        if field.lower() not in (lowered := [heading.lower() for heading in headings]):
            raise _no_field(where, field, headings)
        column = lowered.index(field.lower())
        yield from (cells[column] for _, cells in rows)
    else:
        for line, record in read_records(lines, where, field):
            if field not in record or not isinstance(record[field], str | None):
                raise _no_field(f"{where}, line {line}", field, list(record))
            yield record[field]


def _parquet_texts(file: InputFile, field: str) -> Iterator[pl.Series]:
    try:
        table = parquet.scan(file.path)
        if table.collect_schema().get(field) != pl.String:
            raise _no_field(str(file.path), field, table.collect_schema().names())
        yield from (batch[field] for batch in table.select(field).collect_batches(chunk_size=_RECORDS_AT_ONCE))
    except (pl.exceptions.PolarsError, OSError) as error:
        raise KnowtagError(f"{file.path}: cannot be read as Parquet ({error})") from None


def _texts(file: InputFile, settings: Text) -> Iterator[pl.Series]:
    suffix = plain_suffix(PurePath(file.member or file.path.name))
    if suffix == ".parquet":
        yield from _parquet_texts(file, settings.text_field)
    elif suffix in (".csv", ".tsv", ".json", ".jsonl", ".ndjson"):
        for batch in in_groups(_field_values(file, suffix, settings), _RECORDS_AT_ONCE):
            yield pl.Series(batch, dtype=pl.String)
    else:
        yield from (lines["text"] for lines in read_lines(*file, settings.encoding))


def _each_file(given: list[InputFile]) -> Iterator[InputFile]:
    """A folder stands for all its files, and so does a zip archive of which no member is named."""
    for path, member in given:
        for file in files_in(path) if path.is_dir() else [path]:
            if file.suffix.lower() == ".zip" and not member:
                with open_zip(file) as archive:
                    members = sorted(zip_members(archive))
                yield from (InputFile(file, name) for name in members)
            else:
                yield InputFile(file, member)


def read(source: Source[Text]) -> Iterator[Rows]:
    allowance, text = TextAllowance(source.settings.text_mb), pl.col("text")
    for file in _each_file(source.files):
        for texts in _texts(file, source.settings):
            pieces = texts.to_frame("text").select(text.str.extract_all(_LINE_PIECES).explode())
            yield "text", allowance.take(pieces.select(single_spaced(text)).filter(text != "")["text"])
            if allowance.left < 0:
                note = "%s: only the first %g MB of text are read; a source's key `text_mb` raises that"
                logging.getLogger(__name__).warning(note, source.name, source.settings.text_mb)
                return
