"""How often each entity is mentioned in files of tagged documents."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO

import polars as pl
import pyarrow.parquet as pq

from knowtag.io.delimited import FORMULA

_SCHEMA = pl.Schema(
    {"type": pl.String, "name": pl.String, "linked": pl.Boolean, "mentions": pl.Int64, "documents": pl.Int64}
)
_KEYS = ["type", "name", "linked"]
_DOCUMENTS_AT_ONCE = 5000


def _counts(files: Iterable[Path]) -> Iterator[pl.DataFrame]:
    """An entity's name is its link's title, or else the mention's own words."""
    name = pl.coalesce("entity", pl.col("text").str.replace_all(r"\s+", " "))
    for file in files:
        for batch in pq.ParquetFile(file).iter_batches(_DOCUMENTS_AT_ONCE, columns=["entities"]):
            mentions = (
                pl.DataFrame(batch).with_row_index("document").explode("entities").drop_nulls().unnest("entities")
            )
            groups = mentions.group_by("type", name=name, linked=pl.col("entity").is_not_null())
            yield groups.agg(mentions=pl.len(), documents=pl.col("document").n_unique()).cast(_SCHEMA)


def count_entities(files: Iterable[Path]) -> pl.DataFrame:
    """A row for each distinct entity, the most mentioned first. Memory grows with those, not with the documents."""
    total, merged_rows = _SCHEMA.to_frame(), 0
    for counts in _counts(files):
        total = total.vstack(counts)
        if len(total) > 2 * merged_rows:
            total = total.group_by(_KEYS).sum()
            merged_rows = len(total)
    return total.group_by(_KEYS).sum().sort("mentions", *_KEYS, descending=[True, False, False, False])


def write_summary(files: Iterable[Path], stream: IO[bytes]) -> None:
    """Write the counts as TSV in which no name is a formula."""
    inert = pl.col("type", "name").str.replace(FORMULA.pattern, "'${0}")
    count_entities(files).with_columns(inert).write_csv(stream, separator="\t")
