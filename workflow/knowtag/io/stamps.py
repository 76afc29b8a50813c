"""Telling that an input has changed, whatever its date says."""

import hashlib
from functools import cache
from pathlib import Path

from knowtag.io.files import files_in

MAX_HASHED_BYTES = 50_000_000


@cache
def stamp(path: Path) -> str:
    """A digest that changes when a file, or any file in a folder, is replaced by another.

    Files are hashed up to MAX_HASHED_BYTES in all. One that would pass that limit counts by its size and its exact
    date, so that starting a run does not mean reading a whole Wikipedia.
    """
    digest, left = hashlib.sha256(), MAX_HASHED_BYTES
    for file in files_in(path) if path.is_dir() else filter(Path.is_file, [path]):
        status = file.stat()
        digest.update(f"{file.relative_to(path)!r} {status.st_size} ".encode())
        if status.st_size <= left:
            left -= status.st_size
            digest.update(file.read_bytes())
        else:
            digest.update(str(status.st_mtime_ns).encode())
    return digest.hexdigest()[:12]
