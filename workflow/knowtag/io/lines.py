"""Streaming a text file as numbered lines."""

import codecs
from collections.abc import Iterator
from functools import partial
from itertools import chain
from pathlib import Path

import polars as pl

from knowtag.errors import KnowtagError
from knowtag.io.decoding import decoded
from knowtag.io.files import describe, open_bytes

BLOCK_BYTES = 1 << 21
MAX_LINE = 1 << 26
_MISREAD_BOM = codecs.BOM_UTF8.decode("latin-1")


def read_lines(path: Path, member: str | None = None, encoding: str = "utf-8") -> Iterator[pl.DataFrame]:
    """Yield a file's lines, a few megabytes at a time, as frames with `line` (from 1) and `text`.

    LF, CRLF and CR end a line, and nothing else does. Blank lines are kept. No frame is empty.
    """
    name = describe(path, member)
    line, rest, started = 1, "", False
    with open_bytes(path, member) as stream:
        for block in chain(decoded(partial(stream.read, BLOCK_BYTES), name, encoding, "`encoding`"), [None]):
            text = rest + (block or "")
            if line == 1 and text.startswith(_MISREAD_BOM):
                raise KnowtagError.at(name, 1, f"a UTF-8 byte-order mark, but the `encoding` setting is {encoding}")
            if block and not started:
                text, started = text.removeprefix("\ufeff"), True
            whole, ended, rest = (text, text, "") if block is None else text.rpartition("\n")
            if ended:
                # Each part of a joined file may start with a byte-order mark. Before a blank, that is a token.
                texts = pl.Series("text", [whole]).str.split("\n").explode()
                if "\ufeff" in whole:
                    texts = texts.str.replace(r"^\x{feff}([^ \t]|$)", "$1")
                yield texts.to_frame().with_row_index("line", line)
                line += len(texts)
            if len(rest) > MAX_LINE:
                raise KnowtagError.at(name, line, f"the line is longer than the limit of {MAX_LINE:,} characters")
