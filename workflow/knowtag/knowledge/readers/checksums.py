"""The checksum list that names the files of a Wikimedia content export."""

import re
from pathlib import Path

from knowtag.errors import KnowtagError
from knowtag.io.lines import read_lines

MAX_FILES = 10_000
_ROW = re.compile(r"([0-9a-fA-F]{64})\s+\*?(?:\./)?(.+)")
_PLAIN_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.-]{0,199}")


def read_checksums(path: Path) -> dict[str, str]:
    """The SHA-256 of each XML file, by name."""
    listed: dict[str, str] = {}
    for lines in read_lines(path):
        for line, text in lines.iter_rows():
            if not text.strip():
                continue
            if not (row := _ROW.fullmatch(text.strip())):
                raise KnowtagError.at(path, line, f"expected a SHA-256 and a file name, but found {text[:80]!r}")
            digest, name = row[1].lower(), row[2]
            if not _PLAIN_NAME.fullmatch(name):
                raise KnowtagError.at(path, line, f"{name[:80]!r} is not the plain name of a file beside the list")
            if ".xml" in name and listed.setdefault(name, digest) != digest:
                raise KnowtagError.at(path, line, f"{name} is listed again, with another checksum")
            if len(listed) > MAX_FILES:
                raise KnowtagError.at(path, line, f"an export may have at most {MAX_FILES:,} files")
    if not listed:
        raise KnowtagError(
            f"{path}: the list names no XML file; the export may be unfinished, so try an earlier `date`"
        )
    return listed
