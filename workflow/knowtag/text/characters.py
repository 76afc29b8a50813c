"""Code points, and what the kernels need to know about each."""

import unicodedata

import numpy as np

from knowtag.compiled.jit import helper

SPACE, OTHER, IDEOGRAPH, MARK, DIGIT, LETTER, LOWER, UPPER = range(8)
"""Character classes. Those from MARK upwards make up words; each IDEOGRAPH is a token by itself."""

_LAST = 0x20000  # This ideograph stands for all above it.
_IDEOGRAPHS = ((0x3040, 0x30FF), (0x3400, 0x9FFF), (0xF900, 0xFAFF), (_LAST, _LAST))
_CLASSES = {"Lu": UPPER, "Lt": UPPER, "Ll": LOWER, "Lm": LETTER, "Lo": LETTER, "Nd": DIGIT}
_CLASSES |= dict.fromkeys(("Mn", "Mc", "Me", "Cf"), MARK) | dict.fromkeys(("Zs", "Zl", "Zp", "Cc"), SPACE)
_PLAIN = str.maketrans("‘’‚ʼ“”„«»‐‑–—", '\'\'\'\'"""""----')


def encode(text: str) -> np.ndarray:
    """The code points of `text`: an index into them is an index into the string."""
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32).copy()


def decode(points: np.ndarray) -> str:
    return points.tobytes().decode("utf-32-le", "surrogatepass")


def _tables() -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    alphabet = decode(np.arange(_LAST + 1, dtype=np.uint32))
    classes = np.array([_CLASSES.get(name, OTHER) for name in map(unicodedata.category, alphabet)], np.uint8)
    for first, last in _IDEOGRAPHS:
        classes[first : last + 1] = IDEOGRAPH
    classes[[0x200B, 0xFEFF]] = SPACE
    plain = np.arange(_LAST + 1, dtype=np.uint32)
    plain[list(_PLAIN)] = list(_PLAIN.values())
    folded = plain.copy()
    cased = np.flatnonzero(classes >= LOWER)
    folded[cased] = [ord(unicodedata.normalize("NFD", alphabet[point].lower())[0]) for point in cased.tolist()]
    folded[ord("ς")] = ord("σ")
    return classes, plain, folded


_CLASS_OF, _PLAIN_OF, _FOLDED_OF = _tables()


@helper
def kind(point: int) -> int:
    return _CLASS_OF[min(point, _LAST)]


@helper
def plain(point: int) -> int:
    """Typographic quotes and dashes as their ASCII forms."""
    return _PLAIN_OF[point] if point < _LAST else point


@helper
def folded(point: int) -> int:
    """`plain`, in lower case and without its accent."""
    return _FOLDED_OF[point] if point < _LAST else point
