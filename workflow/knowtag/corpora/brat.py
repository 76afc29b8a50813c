"""brat's standoff format: each document is a .txt file, with its spans in the .ann file of the same name."""

import re
import zipfile
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import polars as pl

from knowtag.corpora.source import Source
from knowtag.corpora.spans import Annotated, Span, span_rows
from knowtag.corpora.summary import counted
from knowtag.errors import KnowtagError
from knowtag.io.decoding import check_encoding
from knowtag.io.files import STDIN, describe, files_in, open_bytes, zip_members
from knowtag.io.lines import numbered_lines

_TEXT_BOUND = re.compile(r"T\S*\s+(\S+) +(\d{1,12} +\d{1,12}(?: *; *\d{1,12} +\d{1,12})*)(?:\s(.*))?")
_OTHER_ANNOTATION = re.compile(r"(?:[REAMN#]\S*\d\S*|\*)\s.*")

_File = tuple[Path, str | None]
"""A path, and the member to read if it is a zip archive."""


def _files_of(path: Path) -> list[_File]:
    """The files of a folder or a zip archive, in the order of their names. Any other path has none."""
    if path.is_dir():
        return [(file, None) for file in files_in(path)]
    if path.suffix.lower() == ".zip" and zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            return [(path, name) for name in sorted(zip_members(archive))]
    return []


def _suffix(file: _File) -> str:
    return Path(file[1] or file[0]).suffix.lower()


def holds_brat(path: Path) -> bool:
    return any(_suffix(file) == ".ann" for file in _files_of(path))


def _beside(file: _File, suffix: str) -> _File:
    """The file of the same name that has this suffix."""
    path, member = file
    return (path, member.removesuffix(Path(member).suffix) + suffix) if member else (path.with_suffix(suffix), None)


def _text(file: _File, encoding: str) -> str:
    """The offsets count the text as it is stored, so its line ends must stay as they are."""
    check_encoding(encoding)
    with open_bytes(*file) as stream:
        try:
            return stream.read().decode(encoding)
        except UnicodeError:
            raise KnowtagError(f"{describe(*file)}: the file is not {encoding} text: set its `encoding`") from None


def _fragments(text: str, offsets: str, kind: str, quoted: str | None, source: Source) -> list[Span]:
    """brat cuts a span at each line break, so fragments with only white space between them are one mention."""
    fragments = sorted((int(start), int(end)) for start, end in map(str.split, offsets.split(";")))
    if not any(text[end:start].strip() for (_, end), (start, _) in pairwise(fragments)):
        return [Span(fragments[0][0], fragments[-1][1], kind, quoted)]
    source.count("discontinuous span", "read as one mention for each fragment")
    return [Span(start, end, kind) for start, end in fragments]


def _spans(file: _File, text: str, source: Source) -> Iterator[Span]:
    for number, line in numbered_lines(*file, source.layout.encoding):
        if found := _TEXT_BOUND.fullmatch(line.strip(" ")):
            yield from _fragments(text, found[2], found[1], found[3] or None, source)
        elif _OTHER_ANNOTATION.fullmatch(line):
            source.count("annotation", "other than a span, such as a relation or a note: left out")
        elif line.strip():
            cause = "expected an annotation such as T1, a tab, PER 0 3, a tab and the text"
            raise KnowtagError.at(describe(*file), number, cause)


def _documents(path: Path, source: Source) -> Iterator[Annotated]:
    named = path, source.member
    files = (not source.member and _files_of(path)) or [_beside(named, ".ann"), _beside(named, ".txt")]
    texts = {file for file in files if _suffix(file) == ".txt"}
    pairs = {file: _beside(file, ".txt") for file in files if _suffix(file) == ".ann"}
    source.note(f"Found brat's annotations in {counted(len(pairs), 'file')}.")
    source.count("text", "without an .ann file: left out", len(texts - set(pairs.values())))
    for number, (file, text_file) in enumerate(pairs.items(), 1):
        if text_file not in texts:
            raise KnowtagError(f"{describe(*file)}: its text {describe(*text_file)} is missing")
        text = _text(text_file, source.layout.encoding)
        yield Annotated(text, list(_spans(file, text, source)) if source.tagged else [], number, file=describe(*file))


def brat_rows(source: Source) -> Iterator[pl.DataFrame]:
    """The corpus is a folder, a zip archive or one .ann file. A document's line is its number."""
    if source.path is None or source.path == STDIN:
        raise KnowtagError(f"{source.name}: brat's files come in pairs, so name their folder")
    return span_rows(_documents(source.path, source), source)
