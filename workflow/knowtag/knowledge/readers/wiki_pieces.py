"""Cutting one export into pieces for independent jobs. Each piece is an export too: the header, and some pages.

A page's text has its `<` escaped, so pages can be found without parsing the XML.
"""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from pathlib import Path

from knowtag.errors import KnowtagError
from knowtag.io.files import describe, open_bytes
from knowtag.knowledge.readers.bzip2 import read_blocks

CHUNK_BYTES = 1 << 20
_PAGE, _CLOSING = b"<page>", b"</mediawiki>"


def read_piece(path: Path, member: str | None, piece: int, pieces: int) -> Iterator[bytes]:
    """The XML of one piece, from 0. A bzip2 file is cut into ranges; the chunks of any other are dealt out in turn."""
    with open_bytes(path, member) as file:
        chunks = iter(partial(file.read, CHUNK_BYTES), b"")
        if pieces == 1:
            yield from chunks
            return
        first = next(chunks, b"")
        header, found, _ = first.partition(_PAGE)
        if not found:
            raise KnowtagError(f"{describe(path, member)}: found no <page> in UTF-8 to cut at: set `pieces: 1`")
        yield header
        if path.suffix.lower() != ".bz2":
            dealt = ((number % pieces == piece, chunk) for number, chunk in enumerate(chain([first], chunks)))
            yield from _own_pages(dealt, once=False)
            return
        size = path.stat().st_size
        start, end = size * piece // pieces, size * (piece + 1) // pieces
        with path.open("rb") as packed:
            yield from _own_pages(((offset < end, block) for offset, block in read_blocks(packed, start)), once=True)


def _own_pages(chunks: Iterable[tuple[bool, bytes]], *, once: bool) -> Iterator[bytes]:
    """From the first whole `<page>` in a chunk that is ours to the first in one that is not, `once` or each time."""
    inside = False
    for ours, chunk in chunks:
        if ours != inside and (at := chunk.find(_PAGE)) >= 0:
            yield chunk[at:] if ours else chunk[:at]
            inside = ours
        elif inside:
            yield chunk
        if once and not ours and not inside:
            break
    # The piece that reaches the end has the file's own closing tag, unless the file is cut short.
    if not inside:
        yield _CLOSING
