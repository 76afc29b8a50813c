"""Collections: users' own files, which the target `tagged` tags with a model."""

import glob
import hashlib
import math
import os
import re
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import PositiveFloat

from knowtag.config.base import Section
from knowtag.io.files import files_in

MOST_PARTS = 16
"""Every part of a file reads all of it, so more parts than this would spend their time reading."""
SHARD_PATTERN = r"[A-Za-z0-9][A-Za-z0-9_-]*-[0-9a-f]{10}(?:-[0-9]+of[0-9]+)?"


class Reading(Section):
    """How a collection's files are read. These are the options of `knowtag tag`."""

    format: str | None = None
    documents: Literal["file", "paragraph", "line"] | None = None
    text_field: str = "text"
    encoding: str = "utf-8"


class Shard(NamedTuple):
    """The work of one job: part `part` of `parts`, counted from 0, of a file or a folder."""

    path: str
    part: int
    parts: int
    state: str
    """Changes when the file does, even if it is replaced by an older one."""


class Collection(Reading):
    """`files` is a pattern such as `news/**/*.jsonl.gz`, or a list of them. `model` is what `knowtag tag` takes."""

    files: str | list[str]
    model: str
    shard_mb: PositiveFloat = 200

    @property
    def reading(self) -> dict[str, str | None]:
        return self.model_dump(include=set(Reading.model_fields))

    @property
    def patterns(self) -> list[str]:
        return [self.files] if isinstance(self.files, str) else self.files

    def paths(self) -> list[Path]:
        """The files and folders that the patterns match. A folder whose files match too is left to those."""
        found: set[Path] = set()
        for pattern in map(os.path.expanduser, self.patterns):
            matches = [pattern] if Path(pattern).exists() else glob.glob(pattern, recursive=True)  # noqa: PTH207
            found.update(map(Path, matches))
        return sorted(found - {folder for path in found for folder in path.parents})

    def shards(self) -> dict[str, Shard]:
        """The shards by name. A name depends on its own file alone, so another file changes none."""
        shards = {}
        for path in self.paths():
            states = [(file, file.stat()) for file in (files_in(path) if path.is_dir() else [path])]
            state = _digest(repr([(str(file), status.st_size, status.st_mtime_ns) for file, status in states]))
            megabytes = sum(status.st_size for _, status in states) / 1e6
            # An empty file has a shard all the same, but an empty folder has none.
            parts = min(math.ceil(megabytes / self.shard_mb) or 1, MOST_PARTS) if states else 0
            readable = "_".join(re.findall("[A-Za-z0-9-]+", path.name)).lstrip("-_")[:60] or "file"
            for part in range(parts):
                name = f"{readable}-{_digest(str(path))}" + (f"-{part + 1}of{parts}" if parts > 1 else "")
                shards[name] = Shard(str(path), part, parts, state)
        return shards


def _digest(text: str) -> str:
    return hashlib.sha256(os.fsencode(text)).hexdigest()[:10]
