"""Texts that look alike are read alike: accents are joined to their letters, and invisible marks are left out."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from knowtag.text.characters import composed
from knowtag.text.words import offsets

# The soft hyphen, the word joiner, and the marks that set the direction of writing.
_INVISIBLE = "\xad\u2060\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069"
# Accents, the Arabic hamza and madda, the vowels and finals of Korean syllables, and the voicing marks of kana.
_COMBINING = "\u0300-\u036f\u0653-\u0655\u1161-\u1175\u11a8-\u11c2\u3099\u309a"
_UNCLEAN = re.compile(f"[{_INVISIBLE}{_COMBINING}]")
_REPLACED = re.compile(f"([{_INVISIBLE}]+|.[{_COMBINING}]{{1,30}})")


class Cleaned(NamedTuple):
    """Clean texts. Laid end to end, their piece that starts at `new[i]` started at `old[i]` in the originals."""

    texts: list[str]
    old: np.ndarray
    new: np.ndarray

    def original(self, starts: np.ndarray, ends: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Where these spans stood before cleaning. No span starts or ends with a mark that was left out."""
        first, after = self.new.searchsorted(starts, "right") - 1, self.new.searchsorted(ends)
        return self.old[first] + starts - self.new[first], self.old[after] + ends - self.new[after]


@lru_cache(maxsize=1 << 14)
def _replacement(piece: str) -> str:
    if re.match(f"[{_INVISIBLE}]", piece):
        return ""
    return min(piece, composed(piece), key=len)


def clean(texts: Sequence[str]) -> Cleaned | None:
    """The texts cleaned, or None if there is nothing to clean."""
    whole = "".join(texts)
    if whole.isascii() or not _UNCLEAN.search(whole):
        return None
    cleaned: list[str] = []
    old: list[int] = []
    new: list[int] = []
    for text in texts:
        pieces = _REPLACED.split(text) if _UNCLEAN.search(text) else [text]
        old += map(len, pieces)
        pieces[1::2] = map(_replacement, pieces[1::2])
        new += map(len, pieces)
        cleaned.append("".join(pieces))
    return Cleaned(cleaned, offsets(old), offsets(new))
