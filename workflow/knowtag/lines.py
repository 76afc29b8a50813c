"""Streaming a text file as numbered lines."""

import codecs
import io
from collections.abc import Iterator
from pathlib import Path

import polars as pl

from knowtag.errors import KnowtagError
from knowtag.files import describe, open_bytes

BLOCK_BYTES = 1 << 21
MAX_LINE = 1 << 26
_MISREAD_BOM = codecs.BOM_UTF8.decode("latin-1")


def read_lines(path: Path, member: str | None = None, encoding: str = "utf-8") -> Iterator[pl.DataFrame]:
    """Yield a file's lines, a few megabytes at a time, as frames with `line` (from 1) and `text`.

    LF, CRLF and CR end a line, and nothing else does. Blank lines are kept. No frame is empty.
    """
    name = describe(path, member)
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(text_encoding(encoding))(), translate=True)
    advice = "save it as UTF-8, or name its encoding (such as latin-1 or utf-16) in the `encoding` setting"
    line, rest, more, started = 1, "", True, False
    with open_bytes(path, member) as stream:
        while more:
            more = bool(block := stream.read(BLOCK_BYTES))
            try:
                text = rest + decoder.decode(block, final=not more)
            except UnicodeError as error:
                if isinstance(error, UnicodeDecodeError):
                    line += error.object[: error.start].decode(error.encoding, "replace").count("\n")
                raise KnowtagError.at(name, line, f"the file is not {encoding} text: {advice}") from None
            if not started and text:
                text, started = text.removeprefix("\ufeff"), True
            if line == 1 and text.startswith(_MISREAD_BOM):
                raise KnowtagError.at(name, 1, f"a UTF-8 byte-order mark, but the `encoding` setting is {encoding}")
            if (nul := text.find("\0")) >= 0:
                cause = f"a NUL character, so the file is not {encoding} text: {advice}"
                raise KnowtagError.at(name, line + text.count("\n", 0, nul), cause)
            whole, ended, rest = text.rpartition("\n") if more else (text.removesuffix("\n"), text, "")
            if ended:
                # Each part of a joined file may start with a byte-order mark. Before a blank, that is a token.
                texts = pl.Series("text", [whole]).str.split("\n").explode()
                if "\ufeff" in whole:
                    texts = texts.str.replace(r"^\x{feff}([^ \t]|$)", "$1")
                yield texts.to_frame().with_row_index("line", line)
                line += len(texts)
            if len(rest) > MAX_LINE:
                raise KnowtagError.at(name, line, f"the line is longer than the limit of {MAX_LINE:,} characters")


def text_encoding(name: str) -> str:
    """`name`, if Python has a text encoding by that name."""
    try:
        "".encode(name)
    except (LookupError, ValueError):
        raise KnowtagError(f"unknown `encoding` {name!r}: try utf-8, latin-1, cp1252 or utf-16") from None
    return name
