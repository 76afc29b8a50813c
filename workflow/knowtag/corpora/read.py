"""One reader for tagged and untagged corpora, whatever their format."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import polars as pl

from knowtag.config.corpora import Layout
from knowtag.corpora import summary
from knowtag.corpora.conll import conll_rows, conllu_rows
from knowtag.corpora.parquet import parquet_rows
from knowtag.corpora.rows import feature_name, whole_documents
from knowtag.corpora.schemes import TagReader, as_iob2
from knowtag.errors import KnowtagError
from knowtag.io.files import describe
from knowtag.io.lines import read_lines

SCHEMA = pl.Schema({"document": pl.UInt32, "sentence": pl.UInt32} | dict.fromkeys(("token", "pos", "tag"), pl.String))
_FORMATS = {".conllu": "conllu", ".parquet": "parquet", ".sgm": "muc", ".sgml": "muc"}
_DEFAULT = Layout()


def _format_of(path: Path, settings: Layout, member: str | None) -> str:
    suffixes = Path(member or path).suffixes[-2:] if not settings.token_column else []
    return settings.format or next((_FORMATS[end.lower()] for end in suffixes if end.lower() in _FORMATS), "conll")


def _rows(path: Path, settings: Layout, member: str | None, tagged: bool) -> Iterator[pl.DataFrame]:
    name, lines = describe(path, member), read_lines(path, member, settings.encoding)
    match _format_of(path, settings, member):
        case "parquet":
            return parquet_rows(path, member, tagged)
        case "conllu":
            return conllu_rows(lines, name, settings, tagged)
        case "muc":
            from knowtag.corpora.muc import muc_rows

            return muc_rows(lines, name, tagged)
    return conll_rows(lines, name, settings, tagged)


def read_blocks(
    path: Path, settings: Layout = _DEFAULT, member: str | None = None, *, tagged: bool = True, line: bool = False
) -> Iterator[pl.DataFrame]:
    """Stream a file, or standard input for `-`, as token tables of whole documents, numbered over the whole file.

    Tags come out as IOB2; with `tagged=False` none is needed or read. `line` adds each token's line in the file
    and, for CoNLL-U, its document's `id`.
    """
    rows = _rows(Path(path), settings, member, tagged)
    if tagged:
        rows = map(TagReader(describe(path, member), settings.bare_tags), rows)
    for block in whole_documents(rows, settings.sentences_per_document):
        origin = [column for column in ("line", "id") if line and column in block]
        yield (as_iob2(block) if tagged else block).select(
            *SCHEMA, *map(feature_name, settings.feature_columns), *origin
        )


def read_corpus(
    path: Path, settings: Layout = _DEFAULT, member: str | None = None, *, tagged: bool = True, line: bool = False
) -> pl.DataFrame:
    """A whole file as one token table: see `read_blocks`. A file with no tokens is refused."""
    blocks = list(read_blocks(path, settings, member, tagged=tagged, line=line))
    if not blocks:
        raise KnowtagError(f"{describe(path, member)}: the file has no tokens")
    return pl.concat(blocks, rechunk=True)


def load_corpus(
    corpus: Any, layout: Layout = _DEFAULT, *, tagged: bool = True, report: Callable[[str], object] | None = None
) -> pl.DataFrame:
    """A corpus as a token table. `report` is called with a description of what was read."""
    table = read_corpus(Path(corpus), layout, tagged=tagged)
    if report:
        report(summary.describe(table, str(corpus)))
    return table
