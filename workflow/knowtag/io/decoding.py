"""Bytes as text, a block at a time, with errors that name their line."""

import codecs
import io
from collections.abc import Callable, Iterator

from knowtag.errors import KnowtagError


def check_encoding(encoding: str) -> None:
    try:
        "".encode(encoding)
    except (LookupError, ValueError, TypeError):
        raise KnowtagError(f"unknown `encoding` {encoding!r}: try utf-8, latin-1, cp1252 or utf-16") from None


def decoded(read: Callable[[], bytes], name: str, encoding: str | None) -> Iterator[str]:
    """The text of each block that `read` gives, with CRLF and CR as LF.

    The encoding is None for a kind of file that has no setting for it, and has to be UTF-8.
    """
    remedy = ", or name its encoding (such as latin-1) with `encoding`" if encoding else ""
    check_encoding(encoding := "utf-8" if encoding is None else encoding)
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(), translate=True)
    advice = f"the file is not {encoding} text: save it as UTF-8{remedy}"
    line, more = 1, True
    while more:
        more = bool(block := read())
        try:
            text = decoder.decode(block, final=not more)
        except UnicodeError as error:
            if isinstance(error, UnicodeDecodeError):
                line += error.object[: error.start].decode(error.encoding, "replace").count("\n")
            raise KnowtagError.at(name, line, advice) from None
        if (nul := text.find("\0")) >= 0:
            raise KnowtagError.at(name, line + text.count("\n", 0, nul), f"a NUL character, so {advice}")
        line += text.count("\n")
        yield text
