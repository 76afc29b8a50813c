"""The files behind a path that a user gives: the file itself, or those in a folder or a zip archive."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePath
from typing import Any

from knowtag.corpora.formats import FORMATS
from knowtag.corpora.signs import HEAD_BYTES, Head, binary_kind
from knowtag.errors import KnowtagError
from knowtag.io.files import (
    STDIN,
    describe,
    files_in,
    open_bytes,
    open_member,
    open_zip,
    plain_suffix,
    zip_members,
)


@dataclass
class Input:
    """An open file, of which nothing has been read yet."""

    path: Path
    member: str | None
    name: str
    """How ids and messages name it."""
    stream: Any

    def __post_init__(self) -> None:
        self.is_file = self.path != STDIN and self.path.is_file()
        if self.is_file:
            self.head = self.stream.read(HEAD_BYTES)
            self.stream.seek(0)
        else:
            # A pipe gives only what has come so far, so that a first line is answered without waiting for more.
            self.head = self.stream.peek(HEAD_BYTES)[:HEAD_BYTES]

    @property
    def file_name(self) -> PurePath:
        """The name whose suffix says what it holds. An archive's only file goes by the archive's, if it has none."""
        return PurePath(self.member) if self.member and plain_suffix(PurePath(self.member)) else self.path


def _opened(path: Path) -> Iterator[Input]:
    if path.suffix.lower() == ".zip":
        with open_zip(path) as archive:
            members = sorted(zip_members(archive))
            for member in _without_annotations(members):
                with open_member(archive, path, member) as stream:
                    yield Input(path, member, describe(path, member if len(members) > 1 else None), stream)
    else:
        with open_bytes(path) as stream:
            yield Input(path, None, describe(path), stream)


def _without_annotations(names: list[str]) -> list[str]:
    """brat keeps a text's annotations in a file beside it, which is no second document."""
    annotations = {name.removesuffix(".txt") + ".ann" for name in names if name.endswith(".txt")}
    return [name for name in names if name not in annotations]


def inputs(path: Path) -> Iterator[Input]:
    """Each file in turn. In a folder or an archive, images and the like are passed over with a warning."""
    files = map(Path, _without_annotations(list(map(str, files_in(path))))) if path.is_dir() else [path]
    readable = {suffix for record in FORMATS.values() if record.binary for suffix in record.suffixes}
    found = False
    for opened in (opened for file in files for opened in _opened(file)):
        kind = plain_suffix(opened.file_name) not in readable and binary_kind(Head(opened.head))
        if kind and opened.name == describe(path):
            raise KnowtagError(f"{opened.name} holds no text that knowtag reads: this is {kind}")
        if kind:
            logging.getLogger(__name__).warning("%s is not tagged: this is %s", opened.name, kind)
        else:
            found = True
            yield opened
    if not found:
        raise KnowtagError(f"{path} holds no file of text")
