"""Web and e-mail addresses in raw text. Each is one token, so that no name is found inside one."""

import re
from collections.abc import Sequence

import numpy as np

from knowtag.text.unspaced import CLUSTER_SCRIPTS

# Text in a script without spaces may follow an address directly, so it is part of one only after a slash.
_UNSPACED = f"{CLUSTER_SCRIPTS}\u3040-\u9fff"
_INSIDE = f'[^\\s<>"“”«»()\\[\\]—…\u3000-\u303f\uff00-\uffef{_UNSPACED}]'
_PATH = f"(?:{_INSIDE}|\\({_INSIDE}*+\\)|(?<=[/=])[{_UNSPACED}]++)++"
# Each choice starts at a mark in the middle of an address, because looking for a few marks is fast.
_TAIL = re.compile(
    rf"""[:@./](?:
        (?<=[A-Za-z]:)//{_PATH}
      | (?<=\w@)(?:[A-Za-z0-9-]++\.)+[A-Za-z]{{2,}}
      | (?<=(?:www|WWW)\.)(?<![A-Za-z]....)(?=\w){_PATH}
      | (?:(?<=\.(?:com|org|net|edu|gov)/)|(?<=[a-z0-9]\.(?!js)[a-z]{{2}}/)){_PATH}
    )""",
    re.VERBOSE,
)
# What precedes that mark is matched backwards from it, so "mailto:" is spelled backwards too.
_REVERSED_HEAD = re.compile(rf"(?:[^\W{_UNSPACED}]|[+%-]|\.(?=\w))*(?::otliam)?")
_REVERSED_SCHEME = re.compile("[A-Za-z]*")
_LONGEST_HEAD = 64
_AFTER_ADDRESS = ".,;:!?'’*"


def find_addresses(texts: Sequence[str], bounds: np.ndarray) -> np.ndarray:
    """A row for each address, with its start and end in the texts laid end to end at `bounds`."""
    found = []
    for text, base in zip(texts, bounds.tolist(), strict=False):
        for tail in _TAIL.finditer(text) if may_have_address(text) else ():
            mark = tail.start()
            head = _REVERSED_SCHEME if text[mark] == ":" else _REVERSED_HEAD
            before = head.match(text[max(mark - _LONGEST_HEAD, 0) : mark][::-1])
            start, end = mark - (before.end() if before else 0), mark + len(tail[0].rstrip(_AFTER_ADDRESS))
            # "Amazon.com/Apple" is two names.
            if text[mark] != "/" or text[start:mark].islower():
                found.append((base + start, base + end))
    return np.array(found, np.int64).reshape(-1, 2)


def may_have_address(text: str) -> bool:
    return "/" in text or "@" in text or "www." in text or "WWW." in text


def join_addresses(addresses: np.ndarray, starts: np.ndarray, ends: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Join the tokens that overlap each address."""
    firsts, limits = ends.searchsorted(addresses[:, 0], "right"), starts.searchsorted(addresses[:, 1])
    depth = np.bincount(firsts + 1, minlength=len(starts) + 1) - np.bincount(limits, minlength=len(starts) + 1)
    opens_token = depth.cumsum() <= 0
    return starts[opens_token[:-1]], ends[opens_token[1:]]
