"""Corpus files and Parquet tables as documents."""

import shutil
import sys
from collections.abc import Iterator, Mapping
from itertools import count, pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import polars as pl

from knowtag.config.corpora import Layout
from knowtag.corpora.read import read_blocks
from knowtag.errors import KnowtagError
from knowtag.io.files import STDIN, describe, open_bytes
from knowtag.ner.documents.read import document_of
from knowtag.ner.documents.tagged import Chunk, Document
from knowtag.text.batch import Batch
from knowtag.text.splitter import Tokens
from knowtag.text.words import offsets

_ROWS_AT_ONCE = 256


def read_tables(path: Path, settings: Mapping[str, Any], text_field: str) -> Iterator[Document | Chunk]:
    name, layout = describe(path), Layout(**settings)
    if layout.format != "parquet":
        for block in read_blocks(path, layout, tagged=False, line=True):
            yield _chunk(block, [row.get("id") or f"{name}:{row['line']}" for row in _first_rows(block).to_dicts()])
    elif path == STDIN:
        # Parquet's index is at its end.
        with TemporaryDirectory() as scratch:
            with (copy := Path(scratch, "standard input")).open("wb") as file:
                shutil.copyfileobj(sys.stdin.buffer, file)
            yield from _read_parquet(copy, name, layout, text_field)
    else:
        yield from _read_parquet(path, name, layout, text_field)


def _first_rows(block: pl.DataFrame) -> pl.DataFrame:
    return block.filter(pl.col("document").is_first_distinct())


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


def _read_parquet(path: Path, name: str, layout: Layout, text_field: str) -> Iterator[Document | Chunk]:
    """A token table, or else a table with a document in each row."""
    import pyarrow as pa
    import pyarrow.parquet as pq

    with open_bytes(path) as stream:
        try:
            file = pq.ParquetFile(stream)
            columns = file.schema_arrow.names
            if "token" in columns:
                given = pl.DataFrame(file.read(["document"])).to_series() if "document" in columns else None
                for block in read_blocks(path, layout, tagged=False, line=True):
                    rows = _first_rows(block)["line"]
                    ids = [f"{name}:{row}" if given is None else given[row - 1] for row in rows]
                    yield _chunk(block, ids)
            elif text_field in columns:
                numbers = count(1)
                for batch in file.iter_batches(_ROWS_AT_ONCE):
                    yield from (document_of(row, name, next(numbers), text_field) for row in batch.to_pylist())
            else:
                raise KnowtagError(f"{name}: no column {text_field!r} (see --text-field), and no `token` column")
        except pa.ArrowException as error:
            raise KnowtagError(f"{name}: not a Parquet file ({str(error).splitlines()[0]})") from None
