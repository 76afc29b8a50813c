"""Streaming a text file as numbered lines: one at a time, or many at a time in frames.

LF, CRLF and CR end a line, and nothing else does. A byte-order mark is not part of the text.
"""

import codecs
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any

from knowtag.errors import KnowtagError
from knowtag.io.decoding import decoded
from knowtag.io.files import describe, open_bytes

if TYPE_CHECKING:
    import polars as pl

BLOCK_BYTES = 1 << 21
MAX_LINE = 1 << 26
_MISREAD_BOM = codecs.BOM_UTF8.decode("latin-1")
# Each part of a joined file may start with a byte-order mark. Before a blank, that mark is a token of a corpus.
_INNER_BOM = re.compile("^\ufeff(?![ \t])", re.MULTILINE)

Line = tuple[int, str]
"""A line's number, counted from 1, and its text without the line's end."""


class Lines:
    """The lines of a stream of bytes, blank ones included.

    `name` is how messages name the stream, and `encoding` is the user's setting, or None where there is none.
    """

    def __init__(self, stream: IO[bytes], name: str, encoding: str | None = None) -> None:
        self.name, self.encoding = name, encoding
        self._stream: Any = stream
        self.paused = False
        """Whether a pipe or a terminal has nothing but blank lines waiting after the line that was last given."""
        self.ended = True
        """Whether the line that was last given had a line end. Only a file's last line can lack one."""
        self.in_pieces = False
        """Whether a long line may be given in pieces, which share its number and of which only the last is `ended`."""

    def _blocks(self, eager: bool = False) -> Iterator[tuple[int, str]]:
        """Runs of whole lines joined by LF, each with its first line's number. `eager` never waits to fill a block."""
        read = partial(self._stream.read1 if eager else self._stream.read, BLOCK_BYTES)
        line, rest, started = 1, "", False
        for block in decoded(read, self.name, self.encoding):
            text = rest + block
            if line == 1 and text.startswith(_MISREAD_BOM):
                cause = f"the file starts with a UTF-8 byte-order mark, but `encoding` is {self.encoding}"
                raise KnowtagError.at(self.name, 1, cause)
            if text and not started:
                text, started = text.removeprefix("\ufeff"), True
            whole, line_end, rest = text.rpartition("\n")
            if line_end:
                yield line, _without_marks(whole)
                line += whole.count("\n") + 1
            if self.in_pieces and len(rest) >= BLOCK_BYTES:
                self.ended = False
                yield line, rest
                rest, self.ended = "", True
            if len(rest) > MAX_LINE:
                raise KnowtagError.at(self.name, line, f"the line is longer than the limit of {MAX_LINE:,} characters")
        if rest:
            self.ended = False
            yield line, _without_marks(rest)

    def __iter__(self) -> Iterator[Line]:
        live = not self._stream.seekable()
        for first, text in self._blocks(eager=live):
            lines = text.split("\n")
            last_filled = text.rstrip().count("\n")
            self.paused = False
            yield from enumerate(lines[:last_filled], first)
            self.paused = live
            yield from enumerate(lines[last_filled:], first + last_filled)

    def frames(self) -> "Iterator[pl.DataFrame]":
        """A few megabytes at a time, as frames with `line` and `text`. No frame is empty."""
        import polars as pl

        for first, text in self._blocks():
            yield pl.Series("text", [text]).str.split("\n").explode().to_frame().with_row_index("line", first)


def _without_marks(text: str) -> str:
    return _INNER_BOM.sub("", text) if "\ufeff" in text else text


@contextmanager
def open_lines(path: Path, member: str | None = None, encoding: str | None = None) -> Iterator[Lines]:
    """The lines of a plain or packed file, or of standard input."""
    with open_bytes(path, member) as stream:
        yield Lines(stream, describe(path, member), encoding)


def numbered_lines(path: Path, member: str | None = None, encoding: str | None = None) -> Iterator[Line]:
    """A file's lines, one at a time."""
    with open_lines(path, member, encoding) as lines:
        yield from lines


def read_lines(path: Path, member: str | None = None, encoding: str | None = None) -> "Iterator[pl.DataFrame]":
    """A file's lines, as frames with `line` and `text`."""
    with open_lines(path, member, encoding) as lines:
        yield from lines.frames()
