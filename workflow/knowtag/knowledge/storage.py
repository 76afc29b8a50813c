"""Writing, reading and sorting tables that need not fit in memory."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

import polars as pl
import pyarrow.parquet as pq

from knowtag.io import parquet
from knowtag.io.files import atomic

ROW_GROUP = 250_000
ROWS_IN_MEMORY = 3_000_000
_SAMPLES_PER_RUN = 200
_REPETITIVE = ["type", "language", "source", "page", "path"]


class TableWriter:
    """Appends frames to one Parquet file."""

    def __init__(self, path: Path, schema: pl.Schema, compression: str) -> None:
        self.schema, self.rows = schema, 0
        self._file = pq.ParquetWriter(
            path,
            schema.to_frame().to_arrow().schema,
            compression=compression,
            use_dictionary=_REPETITIVE,
            store_schema=False,
        )

    def write(self, frame: pl.DataFrame) -> None:
        """Columns that the frame lacks are null."""
        columns = [
            (pl.col(name) if name in frame else pl.lit(None)).cast(kind).alias(name)
            for name, kind in self.schema.items()
        ]
        # The file's bytes would otherwise depend on how threads happened to cut the frame into chunks.
        for rows in frame.with_columns(columns).select(self.schema.names()).iter_slices(ROW_GROUP):
            self._file.write_table(rows.rechunk().to_arrow())
        self.rows += len(frame)

    def annotate(self, key: str, value: object) -> None:
        """Store a value in the file's metadata, as JSON."""
        self._file.add_key_value_metadata({key: json.dumps(value)})

    def close(self) -> None:
        self._file.close()


@contextmanager
def writing(path: Path, schema: pl.Schema, compression: str = "zstd") -> Iterator[TableWriter]:
    with atomic(path) as scratch:
        writer = TableWriter(scratch, schema, compression)
        try:
            yield writer
        finally:
            writer.close()


def read_groups(paths: Iterable[Path]) -> Iterator[pl.DataFrame]:
    """The rows of these files, a row group's worth at a time."""
    for path in paths:
        table = parquet.scan(path)
        for start in range(0, table.select(pl.len()).collect().item(), ROW_GROUP):
            yield table.slice(start, ROW_GROUP).collect()


def key_ranges(frames: Iterable[pl.DataFrame], key: str, scratch: Path | None) -> Iterator[pl.DataFrame]:
    """The same rows in frames of bounded size that hold rising ranges of `key`, so equal keys come together.

    Rows that do not fit in memory wait in sorted runs in a folder under `scratch`. The key is never null.
    """
    with TemporaryDirectory(prefix=".runs-", dir=scratch) as folder:
        held: list[pl.DataFrame] = []
        runs: list[Path] = []
        samples: list[pl.Series] = []
        stride = max(ROWS_IN_MEMORY // _SAMPLES_PER_RUN, 1)

        def spill() -> None:
            run = pl.concat(held).sort(key, maintain_order=True)
            held.clear()
            runs.append(Path(folder, f"{len(runs)}.parquet"))
            # Small row groups let each range skip nearly all of a run.
            run.write_parquet(runs[-1], compression="lz4", row_group_size=max(stride, 1000))
            samples.append(pl.Series(run[key].gather_every(stride).to_list(), dtype=run[key].dtype))

        rows = 0
        for frame in frames:
            if rows >= ROWS_IN_MEMORY:
                spill()
                rows = 0
            held.append(frame)
            rows += len(frame)
        if not runs:
            yield from [pl.concat(held)] if held else []
            return
        spill()
        bounds = pl.concat(samples).sort().gather_every(_SAMPLES_PER_RUN).unique(maintain_order=True)
        for low, high in pairwise([*bounds.to_list(), None]):
            inside = (pl.col(key) >= low) & (True if high is None else pl.col(key) < high)
            yield parquet.scan(runs).filter(inside).collect()


def summed(frames: Iterable[pl.DataFrame], keys: list[str], scratch: Path) -> Iterator[pl.DataFrame]:
    """Sum the other columns over `keys`, in bounded memory. Rows with the same first key come in one frame."""
    return (
        frame.lazy().group_by(keys).sum().collect(engine="streaming").sort(keys)
        for frame in key_ranges(frames, keys[0], scratch)
    )
