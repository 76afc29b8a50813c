"""What a reader leaves for the merge: a folder with its share of some tables, and a record of its files."""

import hashlib
import json
import logging
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl

from knowtag.errors import KnowtagError
from knowtag.io import parquet
from knowtag.io.files import atomic, files_in, write_json
from knowtag.knowledge.formats import Rows, Source, format_of
from knowtag.knowledge.storage import TableWriter, read_groups, writing
from knowtag.knowledge.tables import SCHEMAS
from knowtag.knowledge.variants import counts_for

YAGO, TITLE, REDIRECT, NAME = range(4)
"""The kinds of evidence for an article's type, strongest first."""

PART_SCHEMAS = SCHEMAS | {
    "titles": pl.Schema({"title": pl.String, "type": pl.String, "language": pl.String, "evidence": pl.UInt8})
}
RECORD = "part.json"
_OPTIONAL = {"names": {"type", "entity"}, "anchors": {"target", "type"}}
_COUNTS = {"anchors": ["count"], "tokens": ["inside", "outside", "unlinked_articles"]}


def write_part(
    source: Source[Any], folder: Path, origins: list[dict[str, Any]], rows: Iterable[Rows] | None = None
) -> None:
    """Read a source, and store its rows with a record of their counts and of its files' `origins` and checksums.

    With `rows`, store those as one of the source's several parts.
    """
    format_ = format_of(source.settings)
    with atomic(folder) as scratch, ExitStack() as stack:
        scratch.mkdir()
        writers: dict[str, TableWriter] = {}
        for table, frame in format_.function(source) if rows is None else rows:
            completed = _completed(table, frame, source)
            if table not in writers:
                writers[table] = stack.enter_context(writing(scratch / f"{table}.parquet", PART_SCHEMAS[table], "lz4"))
            writers[table].write(completed)
        counts = {table: writer.rows for table, writer in sorted(writers.items())}
        logging.getLogger(__name__).info("%s: rows read: %s", source.name, counts)
        # One of a wiki's many parts may hold no article, so the merge checks their sum.
        if rows is None and not counts.get(format_.fills[0]):
            raise _empty(source.name, format_.fills[0], [file.path for file in source.files])
        record = {
            "name": source.name,
            "format": source.settings.format,
            "fills": format_.fills,
            "holds": format_.holds,
            "settings": source.settings.for_reading(exclude={"files", "schema_file", "licence"}),
            "files": [
                origin | {"sha256": _sha256(file.path)} for origin, file in zip(origins, source.files, strict=False)
            ],
            "rows": counts,
        }
        write_json(record, scratch / RECORD)


def _completed(table: str, frame: pl.DataFrame, source: Source[Any]) -> pl.DataFrame:
    """A reader's rows with the columns that follow from their source. Rows that the merge would miss are refused."""
    reader = f"the reader of the knowledge format {source.settings.format!r}"
    if table not in format_of(source.settings).fills:
        raise KnowtagError(f"{reader} yields rows for {table!r}, which is not among the tables that its format `fills`")
    defaults = {"source": source.name, "language": source.settings.language, "evidence": TITLE}
    missing = [column for column in PART_SCHEMAS[table] if column not in frame]
    if needed := [column for column in missing if column not in {*defaults, *_OPTIONAL.get(table, ())}]:
        raise KnowtagError(f"{reader} yields rows for {table!r} without the column `{needed[0]}`")
    if frame[key := PART_SCHEMAS[table].names()[0]].has_nulls():
        raise KnowtagError(f"{reader} yields rows for {table!r} with an empty value in the column `{key}`")
    return frame.with_columns(pl.lit(defaults[column]).alias(column) for column in missing if column in defaults)


def _empty(source: str, table: str, files: Sequence[Path | str]) -> KnowtagError:
    return KnowtagError(
        f"the knowledge source `{source}` yields no {table}: check its files ({', '.join(map(str, files))}) "
        "and its settings"
    )


def _sha256(path: Path) -> str:
    """A folder's checksum is that of its files' checksums."""
    if path.is_dir():
        return hashlib.sha256("".join(map(_sha256, files_in(path))).encode()).hexdigest()
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def files_of(folders: Iterable[Path], table: str) -> list[Path]:
    """The files that hold these folders' rows of a table."""
    return [path for folder in folders if (path := folder / f"{table}.parquet").exists()]


@dataclass(frozen=True)
class Parts:
    """The parts that go into one knowledge folder, and the seeded share of their rows that it keeps."""

    folders: list[Path]
    language: str
    share: float = 1
    seed: int = 0

    def has(self, table: str) -> bool:
        return bool(files_of(self.folders, table))

    def has_link_targets(self) -> bool:
        """Whether any anchor leads to an article. Those of typed text do not."""
        linked = pl.col("target").is_not_null().any()
        tables = (parquet.scan(file) for file in files_of(self.folders, "anchors"))
        return any(table.select(linked).collect().item() for table in tables)

    def rows(self, table: str) -> Iterator[pl.DataFrame]:
        random = np.random.default_rng(self.seed)
        for frame in read_groups(files_of(self.folders, table)):
            own = pl.col("language").is_in(counts_for(self.language)).fill_null(True)
            rows = frame.filter(own) if "language" in frame else frame
            yield rows if self.share == 1 else self._sampled(table, rows, random)

    def _sampled(self, table: str, rows: pl.DataFrame, random: np.random.Generator) -> pl.DataFrame:
        """Counts are thinned, as if less text had been read. Other rows are kept by a hash of their first column.

        So a name stays or goes in all sources at once, and a smaller share of the names is inside a larger one.
        """
        if counts := _COUNTS.get(table):
            thinned = [pl.Series(name, random.binomial(rows[name].to_numpy(), self.share)) for name in counts]
            return rows.with_columns(thinned).filter(pl.sum_horizontal(counts) > 0)
        return rows.filter(pl.first().hash(self.seed) / 2**64 < self.share)

    def records(self) -> list[dict[str, Any]]:
        """What sources.json says of each file. `rows` and `state` are those of its source as a whole."""
        by_source: dict[str, list[dict[str, Any]]] = {}
        for folder in self.folders:
            record = json.loads((folder / RECORD).read_bytes())
            by_source.setdefault(record["name"], []).append(record)
        sampling = {"share": self.share, "seed": self.seed} if self.share < 1 else {}
        listed = []
        for name, parts in by_source.items():
            counts = sum((Counter(part["rows"]) for part in parts), Counter[str]())
            files, first = [file for part in parts for file in part["files"]], parts[0]
            if not (rows := counts[first["fills"][0]]):
                raise _empty(name, first["fills"][0], [file.get("url") or file["path"] for file in files])
            contents = [(file["sha256"], file.get("member")) for file in files]
            state = hashlib.sha256(json.dumps([first["settings"], contents, sampling]).encode()).hexdigest()[:16]
            shared = {"rows": rows, "holds": first["holds"], "fills": first["fills"], "state": state, **sampling}
            listed += [{"name": name, "format": first["format"], **file, **shared} for file in files]
        return listed
