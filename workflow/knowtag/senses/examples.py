"""A use of a word in a text, and finding where it stands."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from knowtag.errors import KnowtagError
from knowtag.text.characters import composed
from knowtag.text.unspaced import CLUSTER_SCRIPTS

# These characters continue a word: letters, accents, and the vowel signs of Indian scripts. Those of scripts that are
# written without spaces do not.
_UNSPACED = rf"{CLUSTER_SCRIPTS}\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
_LETTER = rf"(?:[^\W{_UNSPACED}]|[\u0300-\u036f\u0900-\u0963\u0981-\u0dff])"
_LONGEST_WORD = 200
_SMALL_DOTTED_I = "İ".lower()
"""Python writes this as two characters, which a pattern that ignores case does not match with the capital."""
_WORD = re.compile(f"{_LETTER}+|\\S")
_INSIDE_WORD = re.compile(f"(?<={_LETTER}){_LETTER}")


@dataclass(frozen=True)
class Example:
    """`text[start:end]` is a form of `word`. The sense is None where it is to be found."""

    word: str
    text: str
    start: int
    end: int
    sense: str | None = None

    @classmethod
    def of(cls, fields: Mapping[str, Any], tagged: bool) -> "Example":
        """Check a record with `word`, `text`, perhaps `start` and `end`, and if `tagged` a `sense`."""
        word, text = _string(fields, "word").strip(), _string(fields, "text")
        if len(word) > _LONGEST_WORD:
            raise KnowtagError(f"`word` is longer than the limit of {_LONGEST_WORD} characters")
        sense = _string(fields, "sense").strip() if tagged else None
        return cls(headword(word), text, *_span(word, text, _offset(fields, "start"), _offset(fields, "end")), sense)


def headword(word: str) -> str:
    """Return the spelling under which a model files a word."""
    return composed(" ".join(word.lower().split()))


def form_key(form: str) -> str:
    """Return a key that a form has in any letter case. A capital dotted I counts as a plain one."""
    return headword(form).replace(_SMALL_DOTTED_I, "i")


def whole_words(words: Iterable[str], endings: bool = False) -> re.Pattern[str]:
    """Compile a pattern for any of these words, in any letter case. With `endings`, more letters may follow."""
    choices = []
    for word in sorted(words, key=lambda word: (-len(word), word)):
        variants = word, word.replace(_SMALL_DOTTED_I, "i")
        spellings = sorted({unicodedata.normalize(form, each) for form in ("NFC", "NFD") for each in variants})
        choices += [r"\s+".join(map(re.escape, spelling.split())) for spelling in spellings]
    edge = f"(?!{_INSIDE_WORD.pattern})"
    ending = f"(?:{_INSIDE_WORD.pattern})*+" if endings else edge
    return re.compile(f"{edge}(?:{'|'.join(choices)}){ending}", re.IGNORECASE)


@lru_cache(maxsize=4096)
def _patterns(word: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    return whole_words([word]), whole_words([word], endings=True)


def _span(word: str, text: str, start: int | None, end: int | None) -> tuple[int, int]:
    exact, inflected = _patterns(word)
    if start is None:
        if end is not None:
            raise KnowtagError("`end` is given without `start`")
        if match := exact.search(text) or inflected.search(text):
            return match.start(), min(match.end(), match.start() + _LONGEST_WORD)
        raise KnowtagError(f"{word!r} is not in the text: give the offset of its form as `start`, counted from 0")
    if start >= len(text) or text[start].isspace() or (end is None and _INSIDE_WORD.match(text, start)):
        raise KnowtagError(f"no word begins at `start` {start}: offsets count characters from 0")
    if end is None:
        match = inflected.match(text, start)
        if not match and (inflected.match(text, max(start - 1, 0)) or inflected.match(text, start + 1)):
            raise KnowtagError(f"{word!r} begins next to `start` {start}: offsets count characters from 0")
        match = match or _WORD.match(text, start)
        end = match.end() if match else start
    if not start < end <= len(text):
        raise KnowtagError(f"`end` {end} must be above `start` {start}, and at most the text's length, {len(text)}")
    if end - start > _LONGEST_WORD:
        raise KnowtagError(f"the word at `start` {start} is longer than the limit of {_LONGEST_WORD} characters")
    return start, end


def _string(fields: Mapping[str, Any], name: str) -> str:
    value = fields.get(name)
    if name == "sense" and type(value) is int:
        return str(value)
    if not isinstance(value, str | None):
        raise KnowtagError(f"`{name}` must be a string, not {type(value).__name__}")
    if not value or value.isspace():
        raise KnowtagError(f"`{name}` is missing or empty")
    if re.search("[\ud800-\udfff]", value):
        raise KnowtagError(f"`{name}` holds half of a surrogate pair, which is not a character")
    return value


def _offset(fields: Mapping[str, Any], name: str) -> int | None:
    value = "" if fields.get(name) is None else str(fields[name]).strip()
    # Spreadsheets and data frames write whole numbers as 12.0 in a column that has gaps.
    if match := re.fullmatch(r"([0-9]{1,12})(?:\.0*)?", value):
        return int(match[1])
    if value:
        raise KnowtagError(f"`{name}` must be a whole number from 0, not {value[:40]!r}")
    return None


def check_examples(records: Iterable[Mapping[str, Any]]) -> list[Example]:
    """Check the sense-tagged examples that a program gives."""
    if not isinstance(records, Iterable):
        raise KnowtagError(f"examples are given as a path or a list of mappings, not as {type(records).__name__}")
    examples = []
    for index, record in enumerate(records):
        try:
            if not isinstance(record, Mapping):
                raise KnowtagError("expected a mapping with `word`, `sense` and `text`")
            examples.append(Example.of(record, tagged=True))
        except KnowtagError as error:
            raise KnowtagError(f"example {index}: {error}") from None
    if not examples:
        raise KnowtagError("there are no examples")
    return examples
