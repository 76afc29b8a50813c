"""Code points, and what the kernels need to know about each."""

import codecs
import unicodedata

import numpy as np

from knowtag.compiled.jit import helper
from knowtag.text import character_tables
from knowtag.text.character_tables import DIGIT, IDEOGRAPH, LAST, LETTER, LOWER, MARK, OTHER, SPACE, UPPER

__all__ = ["DIGIT", "IDEOGRAPH", "LETTER", "LOWER", "MARK", "OTHER", "SPACE", "UPPER"]

_LONGEST_COMPOSED = 200


def encode(text: str) -> np.ndarray:
    """The code points of `text`: an index into them is an index into the string."""
    return np.frombuffer(bytearray(codecs.utf_32_le_encode(text, "surrogatepass")[0]), np.uint32)


def decode(points: np.ndarray) -> str:
    return points.tobytes().decode("utf-32-le", "surrogatepass")


def composed(word: str) -> str:
    """A word in Unicode's composed form. That takes quadratic time, so a string too long for a word is left alone."""
    return unicodedata.normalize("NFC", word) if len(word) <= _LONGEST_COMPOSED else word


@helper
def kind(point: int) -> int:
    """The character's class."""
    return character_tables.CLASS_OF[min(point, LAST)]


@helper
def plain(point: int) -> int:
    """Typographic quotes and dashes as their ASCII forms."""
    return character_tables.PLAIN_OF[point] if point < LAST else point


@helper
def folded(point: int) -> int:
    """`plain`, in lower case and without its accent."""
    return character_tables.FOLDED_OF[point] if point < LAST else point
