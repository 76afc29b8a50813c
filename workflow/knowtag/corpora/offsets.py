"""The ways in which annotation tools count characters, and finding out which one a text's spans follow."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

import numpy as np

from knowtag.text.characters import encode

_COUNTED_VARIOUSLY = re.compile("[\U00010000-\U0010ffff\n\ufeff]")
# Label Studio squeezes the white space in a span's text, and writes a line break as a backslash and an n.
_BLANKS = re.compile(r"\s|\\[nr]")
_LAST_OF_16_BITS = 0xFFFF


class Span(NamedTuple):
    """A mention of this type at `text[start:end]`. `quoted` is what the file says stands there, if it does."""

    start: int
    end: int
    type: str
    quoted: str | None = None


@dataclass(frozen=True)
class Counting:
    """A way to count characters. The default is Python's, which counts code points."""

    utf16: bool = False
    """Whether a character beyond 16 bits, such as an emoji, counts as two, as in JavaScript."""
    line_end: int | None = None
    """What each line end counts as, where the text has been saved with other line ends than it was annotated with."""
    skips_mark: bool = False
    """Whether a byte-order mark at the start is left out."""

    def __str__(self) -> str:
        parts = {
            "in UTF-16 units": self.utf16,
            f"with {'CRLF' if self.line_end == 2 else 'LF'} line ends": self.line_end,
            "without the byte-order mark": self.skips_mark,
        }
        return " and ".join(part for part, applies in parts.items() if applies) or "in code points"

    def as_code_points(self, text: str, spans: Sequence[Span]) -> list[Span]:
        """The spans as Python counts. An offset that is past the end of the text stays past it."""
        if self == Counting():
            return list(spans)
        points = encode(text)
        widths = 1 + (self.utf16 & (points > _LAST_OF_16_BITS)).astype(np.int64)
        if self.line_end:
            widths[points == ord("\r")], widths[points == ord("\n")] = 0, self.line_end
        if self.skips_mark and text.startswith("\ufeff"):
            widths[0] = 0
        offsets = np.concatenate([[0], np.cumsum(widths)])
        return [
            span._replace(start=int(offsets.searchsorted(span.start)), end=int(offsets.searchsorted(span.end)))
            for span in spans
        ]


UTF16 = Counting(utf16=True)
_COUNTINGS = [Counting(utf16, end, mark) for end, mark, utf16 in product((None, 1, 2), (False, True), (False, True))]


def is_wrong(text: str, span: Span) -> bool:
    """Whether a span is outside the text, or is not at the characters that it quotes."""
    if not 0 <= span.start <= span.end <= len(text):
        return True
    found = text[span.start : span.end].lstrip("\ufeff")
    return span.quoted not in (None, found) and _BLANKS.sub("", span.quoted or "") != _BLANKS.sub("", found)


def _is_ragged(text: str, span: Span) -> bool:
    """Whether a span starts or ends inside a word, or on a blank. People seldom mark text so."""
    found = text[span.start : span.end]
    cuts_word = any(0 < edge < len(text) and text[edge - 1 : edge + 1].isalnum() for edge in (span.start, span.end))
    return cuts_word or found != found.strip()


def best_counting(text: str, spans: Sequence[Span], expected: Counting) -> Counting:
    """The counting that the tool is known for, unless another one fits these spans better.

    Another one has to leave fewer spans wrong, or put every span on whole words where the known one does not.
    """
    if not spans or min(min(span.start, span.end) for span in spans) < 0 or not _COUNTED_VARIOUSLY.search(text):
        return Counting()

    def faults(counting: Counting) -> tuple[int, bool]:
        placed = counting.as_code_points(text, spans)
        ragged = any(span.quoted is None and _is_ragged(text, span) for span in placed)
        return sum(is_wrong(text, span) for span in placed), ragged

    # Only the quoted text is evidence enough that line ends have been changed to LF since.
    quoted = all(span.quoted is not None for span in spans)
    tried = {}
    for counting in (expected, *(other for other in _COUNTINGS if quoted or other.line_end != 2)):
        tried[counting] = faults(counting)
        if tried[counting] == (0, False):
            break
    return min(tried, key=tried.__getitem__)
