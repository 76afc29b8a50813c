"""Word vectors as text: a word and its numbers on each line, as word2vec, GloVe and fastText write them."""

import re
from collections.abc import Iterator
from pathlib import PurePath

import polars as pl

from knowtag.config.knowledge import Vectors
from knowtag.errors import KnowtagError
from knowtag.io.files import describe, plain_suffix
from knowtag.io.lines import read_lines
from knowtag.knowledge.formats import InputFile, Rows, Source

MAX_DIMENSIONS = 4096
_BINARY = (".bin", ".npy", ".npz", ".kv", ".model", ".pkl", ".pt")
_HEADER = re.compile(r"(\d+) (\d+)")
_NUMBERS = re.compile(r"(?: [-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)+")


def _parsed(lines: pl.DataFrame, dimensions: int, where: str) -> pl.DataFrame:
    """The last fields of a line are its vector, since some of GloVe's words hold a space."""
    fields, vector = pl.col("fields"), pl.col("vector")
    rows = lines.with_columns(fields=pl.col("text").str.split(" ")).select(
        "line",
        "text",
        word=fields.list.head((fields.list.len().cast(pl.Int64) - dimensions).clip(0)).list.join(" "),
        vector=fields.list.tail(dimensions).cast(pl.List(pl.Float32), strict=False),
    )
    numeric = (vector.list.drop_nulls().list.len() == dimensions) & vector.list.sum().is_finite()
    has_more = pl.col("word").str.contains(r" -?\d*\.\d+(?:[eE][-+]?\d+)?$")
    if len(bad := rows.filter(~numeric | has_more | (pl.col("word") == ""))):
        cause = f"expected a word and {dimensions} finite numbers, but found {bad['text'][0][:60]!r}"
        raise KnowtagError.at(where, bad["line"][0], cause)
    return rows.select("word", "vector")


def _vectors(file: InputFile, settings: Vectors) -> Iterator[pl.DataFrame]:
    where, text = describe(*file), pl.col("text")
    if plain_suffix(PurePath(file.member or file.path.name)) in _BINARY:
        raise KnowtagError(f"{where}: binary vectors are not read; give their text form, such as fastText's .vec file")
    dimensions = promised = count = 0
    for block in read_lines(*file, settings.encoding):
        lines = block.with_columns(text.str.replace_all(r"[ \t]{2,}|\t", " ").str.strip_chars(" ")).filter(text != "")
        if not dimensions and len(lines):
            line, first = lines.row(0)
            if header := _HEADER.fullmatch(first):
                promised, dimensions, lines = int(header[1]), int(header[2]), lines[1:]
            elif " " in first and _NUMBERS.fullmatch(first, first.index(" ")):
                dimensions = first.count(" ")
            if not 0 < dimensions <= MAX_DIMENSIONS:
                cause = f"expected a word and up to {MAX_DIMENSIONS:,} numbers, but found {first[:60]!r}"
                raise KnowtagError.at(where, line, cause)
        yield _parsed(lines.head(settings.max_words - count), dimensions, where)
        if (count := count + len(lines)) >= settings.max_words:
            return
    if count < promised:
        raise KnowtagError(
            f"{where}: the first line promises {promised:,} words, but {count:,} follow. "
            "If the file was shortened on purpose, delete that line."
        )


def read(source: Source[Vectors]) -> Iterator[Rows]:
    """Each file is a space of its own, so a second file's rows get a `source` of their own."""
    for number, file in enumerate(source.files, 1):
        name = source.name if number == 1 else f"{source.name} ({number})"
        yield from (("vectors", frame.with_columns(source=pl.lit(name))) for frame in _vectors(file, source.settings))
