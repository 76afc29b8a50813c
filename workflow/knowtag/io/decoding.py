"""Bytes as text, a block at a time, with errors that name their line."""

import codecs
import io
from collections.abc import Callable, Iterator

from knowtag.errors import KnowtagError


def check_encoding(encoding: str, setting: str) -> None:
    try:
        "".encode(encoding)
    except (LookupError, ValueError, TypeError):
        raise KnowtagError(f"unknown {setting} {encoding!r}: try utf-8, latin-1, cp1252 or utf-16") from None


def decoded(read: Callable[[], bytes], name: str, encoding: str, setting: str) -> Iterator[str]:
    """The text of each block that `read` gives, with CRLF and CR as LF. `setting` is how the user names an encoding."""
    check_encoding(encoding, setting)
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(), translate=True)
    advice = f"the file is not {encoding} text: save it as UTF-8, or name its encoding (such as latin-1) with {setting}"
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
