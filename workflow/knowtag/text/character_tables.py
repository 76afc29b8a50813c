"""What Unicode says of each code point, as arrays that kernels index.

Compiled kernels hold their own copies, so the arrays are built on first use, which only a compilation makes.
"""

import unicodedata
from functools import cache

import numpy as np

SPACE, OTHER, IDEOGRAPH, MARK, DIGIT, LETTER, LOWER, UPPER = range(8)
"""Character classes. Those from MARK upwards make up words; each IDEOGRAPH is a token by itself."""
LAST = 0x20000
"""The tables end with this ideograph, which stands for all code points above it."""

_IDEOGRAPHS = ((0x3040, 0x30FF), (0x3400, 0x9FFF), (0xF900, 0xFAFF), (LAST, LAST))
_CLASSES = {"Lu": UPPER, "Lt": UPPER, "Ll": LOWER, "Lm": LETTER, "Lo": LETTER, "Nd": DIGIT}
_CLASSES |= dict.fromkeys(("Mn", "Mc", "Me", "Cf"), MARK) | dict.fromkeys(("Zs", "Zl", "Zp", "Cc"), SPACE)
_PLAIN = str.maketrans("‘’‚ʼ“”„«»‐‑–—", '\'\'\'\'"""""----')
_ZERO_WIDTH_SPACES = [0x200B, 0xFEFF]


@cache
def _tables() -> dict[str, np.ndarray]:
    categories = map(unicodedata.category, map(chr, range(LAST + 1)))
    classes = np.array([_CLASSES.get(name, OTHER) for name in categories], np.uint8)
    for first, last in _IDEOGRAPHS:
        classes[first : last + 1] = IDEOGRAPH
    classes[_ZERO_WIDTH_SPACES] = SPACE
    plain = np.arange(LAST + 1, dtype=np.uint32)
    plain[list(_PLAIN)] = list(_PLAIN.values())
    folded = plain.copy()
    cased = np.flatnonzero(classes >= LOWER)
    folded[cased] = [ord(unicodedata.normalize("NFD", chr(point).lower())[0]) for point in cased.tolist()]
    folded[ord("ς")] = ord("σ")
    return {"CLASS_OF": classes, "PLAIN_OF": plain, "FOLDED_OF": folded}


def __getattr__(name: str) -> np.ndarray:
    if name not in ("CLASS_OF", "PLAIN_OF", "FOLDED_OF"):
        raise AttributeError(name)
    return _tables()[name]
