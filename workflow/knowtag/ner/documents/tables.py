"""Corpus files and Parquet tables as documents."""

import shutil
from collections.abc import Iterator, Mapping
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import polars as pl

from knowtag.config.corpora import Layout
from knowtag.corpora.headings import names_tokens
from knowtag.corpora.read import read_blocks
from knowtag.errors import KnowtagError
from knowtag.io.files import STDIN, open_bytes
from knowtag.ner.documents.inputs import Input
from knowtag.ner.documents.records import document_of, field_named, kept_fields, no_text_field
from knowtag.ner.documents.tagged import Chunk, Document, document_groups
from knowtag.text.batch import Batch
from knowtag.text.splitter import Tokens
from knowtag.text.words import offsets

_BYTES_AT_ONCE, _MOST_ROWS_AT_ONCE = 1 << 20, 2048


def read_tables(opened: Input, settings: Mapping[str, Any], text_field: str) -> Iterator[Chunk]:
    """The documents of a corpus in any format, or of a Parquet file."""
    layout = Layout(**settings)
    if layout.format == "parquet" and not opened.is_file:
        # Parquet's index is at its end.
        with TemporaryDirectory() as scratch:
            with (copy := Path(scratch, Path(opened.name).name)).open("wb") as file:
                shutil.copyfileobj(opened.stream, file)
            with open_bytes(copy) as stream:
                yield from _read_parquet(Input(copy, None, opened.name, stream), layout, text_field)
    elif layout.format == "parquet":
        yield from _read_parquet(opened, layout, text_field)
    elif opened.is_file or opened.path == STDIN:
        yield from _read_corpus(opened, layout)
    else:
        raise KnowtagError(f"{opened.name}: give a corpus as a file or on standard input, not through a named pipe")


def _read_corpus(opened: Input, layout: Layout, row_ids: pl.Series | None = None) -> Iterator[Chunk]:
    """`row_ids` has the document's id for each row of a token table."""
    for block in read_blocks(opened.path, layout, opened.member, tagged=False, line=True):
        firsts = block.filter(pl.col("document").is_first_distinct())
        ids = [row.get("id") or f"{opened.name}:{row['line']}" for row in firsts.to_dicts()]
        yield _chunk(block, ids if row_ids is None else row_ids.gather(firsts["line"] - 1).to_list())


def _chunk(block: pl.DataFrame, ids: list[Any]) -> Chunk:
    """A document's text is its tokens, with a space between them and a line break between sentences."""
    batch = Batch.from_table(block)
    gaps = np.full(len(batch), " ", object)
    gaps[batch.sentences[1:] - 1] = "\n"
    gaps[batch.documents[1:] - 1] = ""
    typed = block["token"] + pl.Series(gaps.tolist())
    bounds, text = offsets(typed.str.len_chars().to_numpy()), typed.str.join("").item()
    texts = [text[start:end] for start, end in pairwise(bounds[batch.documents].tolist())]
    tokens = Tokens(batch, bounds[:-1], bounds[:-1] + block["token"].str.len_chars().to_numpy())
    return Chunk([Document(text, {"id": key}) for text, key in zip(texts, ids, strict=True)], tokens)


def _read_parquet(opened: Input, layout: Layout, wanted: str) -> Iterator[Chunk]:
    """A table with a document in each row, or else a corpus."""
    import pyarrow as pa
    import pyarrow.parquet as pq

    try:
        file = pq.ParquetFile(opened.stream, buffer_size=_BYTES_AT_ONCE, pre_buffer=False)
        names = file.schema_arrow.names
        text_field = field_named(wanted, names)
        if text_field and not {"token", "sentence"} <= set(names):
            yield from _read_rows(file, opened.name, text_field)
        elif names_tokens(names):
            row_ids = pl.DataFrame(file.read(["document"])).to_series() if "document" in names else None
            yield from _read_corpus(opened, layout, row_ids)
        else:
            raise KnowtagError(f"{opened.name}: {no_text_field(wanted, names)}")
    except (pa.ArrowException, UnicodeError) as error:
        raise KnowtagError(f"{opened.name}: not a Parquet file ({str(error).splitlines()[0]})") from None


def _values(column: Any) -> list[Any]:
    """An Arrow column as Python's values. A time that Python cannot hold, as in nanoseconds, becomes text."""
    try:
        return column.to_pylist()
    except (ValueError, OverflowError):
        return column.cast("string").to_pylist()


def _read_rows(file: Any, name: str, text_field: str) -> Iterator[Chunk]:
    size = sum(file.metadata.row_group(group).total_byte_size for group in range(file.num_row_groups))
    rows_at_once = min(1 + _BYTES_AT_ONCE * file.metadata.num_rows // max(size, 1), _MOST_ROWS_AT_ONCE)
    done = 0
    for batch in file.iter_batches(rows_at_once, use_threads=False):
        names, rows = batch.schema.names, zip(*map(_values, batch.columns), strict=True)
        records = (dict(zip(names, row, strict=True)) for row in rows)
        documents = (document_of(record, name, number, text_field) for number, record in enumerate(records, done + 1))
        start = 0
        for group in document_groups(documents):
            # A slice would take the whole batch with it to a worker.
            part = batch.take(np.arange(start, start + len(group)))
            yield Chunk(group, columns=kept_fields(dict(zip(names, part.columns, strict=True)), text_field))
            start += len(group)
        done += start
