"""What a reader leaves for the merge: a folder with its share of some tables, and a record of its files."""

import hashlib
import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import polars as pl

from knowtag.errors import KnowtagError
from knowtag.io.files import atomic, write_json
from knowtag.knowledge.storage import TableWriter, writing
from knowtag.knowledge.tables import SCHEMAS

Rows = tuple[str, pl.DataFrame]
"""The name of a table, and rows for it. Every reader is an iterator of these."""

YAGO, TITLE, REDIRECT, NAME = range(4)
"""The kinds of evidence for an article's type, strongest first."""

PART_SCHEMAS = SCHEMAS | {
    "titles": pl.Schema({"title": pl.String, "type": pl.String, "language": pl.String, "evidence": pl.UInt8})
}
RECORD = "part.json"


def read_each(reader: Callable[..., Iterator[Rows]], files: list[Path], source: str, settings: Any) -> Iterator[Rows]:
    """The rows of each of a source's files in turn."""
    for path, ref in zip(files, settings.files, strict=True):
        yield from reader(path, ref.member, source, settings)


def write_part(
    rows: Iterable[Rows], folder: Path, record: dict[str, Any], files: Sequence[Path], *, whole: bool = True
) -> None:
    """Store a reader's rows, and `record` with their counts and the SHA-256 of each of its `files`.

    `whole` says that this is its source's only part.
    """
    with atomic(folder) as scratch, ExitStack() as stack:
        scratch.mkdir()
        writers: dict[str, TableWriter] = {}
        for table, frame in rows:
            if table not in writers:
                writers[table] = stack.enter_context(writing(scratch / f"{table}.parquet", PART_SCHEMAS[table], "lz4"))
            writers[table].write(frame)
        counts = {table: writer.rows for table, writer in sorted(writers.items())}
        logging.getLogger(__name__).info("%s: rows read: %s", record["name"], counts)
        # One of a wiki's many parts may hold no article, so the merge checks their sum.
        if whole:
            require_names(record["name"], counts, files)
        listed = [file | {"sha256": _sha256(path)} for file, path in zip(record["files"], files, strict=True)]
        write_json(record | {"files": listed, "rows": counts}, scratch / RECORD)


def require_names(source: str, counts: dict[str, int], files: Sequence[Path | str]) -> None:
    if not any(counts.get(table) for table in ("names", "anchors", "clusters")):
        raise KnowtagError(
            f"the knowledge source `{source}` yields no names: check its files ({', '.join(map(str, files))}) "
            f"and its settings under `knowledge.{source}`"
        )


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def files_of(parts: Iterable[Path], table: str) -> list[Path]:
    """The files that hold these parts' rows of a table."""
    return [path for part in parts if (path := part / f"{table}.parquet").exists()]
