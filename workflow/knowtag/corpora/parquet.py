"""Token tables that are already in Parquet."""

import io
from collections.abc import Iterator
from pathlib import Path

import polars as pl

from knowtag.corpora.rows import BLOCK_TOKENS, NULL, refuse
from knowtag.errors import KnowtagError
from knowtag.io.files import describe, open_bytes


def parquet_rows(path: Path, member: str | None, tagged: bool) -> Iterator[pl.DataFrame]:
    """`document` and `pos` may be missing. A row's `line` is its number, from 1."""
    import pyarrow as pa
    import pyarrow.parquet as pq

    name = describe(path, member)
    needed = ["sentence", "token", *(["tag"] if tagged else [])]
    line, last = 1, None
    with open_bytes(path, member) as stream:
        try:
            # Parquet's index is at its end, so a pipe has to be read whole.
            file = pq.ParquetFile(stream if stream.seekable() else io.BytesIO(stream.read()))
            columns = file.schema_arrow.names
            if missing := [column for column in needed if column not in columns]:
                raise KnowtagError(f"{name}: a token table needs the column(s) {', '.join(missing)}")
            optional = [column for column in ("document", "pos") if column in columns]
            for batch in file.iter_batches(BLOCK_TOKENS, columns=needed + optional):
                rows = pl.DataFrame(batch).cast(pl.String).with_row_index("line", line)
                rows = rows.with_columns(**{key: NULL for key in ("document", "pos", "tag") if key not in rows})
                for column in needed:
                    refuse(rows, pl.col(column).fill_null("") == "", name, f"`{column}` is empty in this row")
                before = last or {"document": None, "sentence": None}
                gap, mark = (
                    pl.col(key).ne_missing(pl.col(key).shift(fill_value=pl.lit(before[key], pl.String)))
                    for key in ("sentence", "document")
                )
                line, last = line + len(rows), rows.row(-1, named=True)
                yield rows.select("line", "token", "pos", "tag", gap=gap, mark=mark)
        except (pa.ArrowException, pl.exceptions.PolarsError) as error:
            raise KnowtagError(f"{name}: not a Parquet token table ({str(error).splitlines()[0]})") from None
