"""Reading and writing Parquet files by their paths.

Left to itself, polars takes a path for a pattern, and finds nothing in a folder such as `results [old]`.
"""

from collections.abc import Iterable
from pathlib import Path

import polars as pl

from knowtag.io.files import atomic


def scan(files: Path | list[Path]) -> pl.LazyFrame:
    """Open one file, or several with the same columns, as one lazy table."""
    return pl.scan_parquet(files, glob=False)


def read(path: Path, columns: list[str] | None = None) -> pl.DataFrame:
    return pl.read_parquet(path, columns=columns, glob=False)


def read_each(paths: Iterable[Path]) -> list[pl.DataFrame]:
    return [read(path) for path in paths]


def write(table: pl.DataFrame, path: Path) -> None:
    """Write a file that appears whole or not at all."""
    with atomic(path) as scratch:
        table.write_parquet(scratch)
