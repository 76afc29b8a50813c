"""A use of a word in a text, and users' files of them: TSV with a header, or JSON lines."""

import csv
import json
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from knowtag.errors import KnowtagError
from knowtag.files import describe
from knowtag.lines import read_lines

# A character that continues a word. Ideographs and kana do not: they are written without spaces.
_LETTER = r"(?:[^\W\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff]|[\u0300-\u036f])"
_WORD = re.compile(f"{_LETTER}+|\\S")
_INSIDE_WORD = re.compile(f"(?<={_LETTER}){_LETTER}")
_QUOTED = re.compile(r'"(?:[^"]++|"")*+"')
_FIELDS = ("word", "text", "sense", "start", "end")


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
        sense = _string(fields, "sense").strip() if tagged else None
        return cls(headword(word), text, *_span(word, text, _offset(fields, "start"), _offset(fields, "end")), sense)


def headword(word: str) -> str:
    """The spelling under which a model files a word."""
    return unicodedata.normalize("NFC", " ".join(word.lower().split()))


def whole_words(words: Iterable[str], endings: bool = False) -> re.Pattern[str]:
    """A pattern for any of these words, in any letter case. With `endings`, more letters may follow."""
    choices = []
    for word in sorted(words, key=lambda word: (-len(word), word)):
        spellings = sorted({unicodedata.normalize(form, word) for form in ("NFC", "NFD")})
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
            return match.span()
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


def numbered_lines(path: Path, member: str | None = None, encoding: str = "utf-8") -> Iterator[tuple[int, str]]:
    """The lines that are not blank, with their numbers."""
    for block in read_lines(path, member, encoding):
        yield from block.filter(block["text"].str.contains(r"\S")).iter_rows()


def _cells(line: str, delimiter: str) -> list[str]:
    if delimiter != "\t":
        try:
            return next(csv.reader([line], delimiter=delimiter, strict=True))
        except csv.Error as error:
            raise KnowtagError(f"the quoting cannot be read ({error}): keep each example on one line") from None
    # In TSV a quotation mark is text, unless a spreadsheet has wrapped the whole cell in them.
    return [cell[1:-1].replace('""', '"') if _QUOTED.fullmatch(cell) else cell for cell in line.split("\t")]


def header(line: str) -> tuple[str, list[str]] | None:
    """The delimiter and the column names, if the line heads a table of examples."""
    for delimiter in "\t,;":
        names = [name.strip().strip('"').lower() for name in line.split(delimiter)]
        if {"word", "text"} <= set(names):
            return delimiter, names
    return None


def _row(line: str, delimiter: str, names: list[str]) -> dict[str, Any] | None:
    cells = _cells(line, delimiter)
    if not "".join(cells).strip() or header(line) == (delimiter, names):
        return None
    if "".join(cells[len(names) :]).strip() or set(names[len(cells) :]) - {"start", "end", ""}:
        raise KnowtagError(f"{len(cells)} columns, but the header has {len(names)}")
    return dict(zip(names, cells, strict=False))


def _object(line: str) -> dict[str, Any]:
    try:
        value = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise KnowtagError(f"not a JSON object on one line ({getattr(error, 'msg', 'too deep or long')})") from None
    if not isinstance(value, dict):
        raise KnowtagError("not a JSON object")
    return {key.strip().lower(): item for key, item in value.items()}


def parse_examples(lines: Iterable[tuple[int, str]], name: str, tagged: bool) -> Iterator[Example]:
    """The first line tells a table from JSON lines."""
    needed = ["word", "sense", "text"] if tagged else ["word", "text"]
    table, started = None, False
    for number, line in lines:
        try:
            if not started and not line.lstrip().startswith("{"):
                table = header(line)
                if not table or any(table[1].count(key) > 1 for key in _FIELDS) or set(needed) - set(table[1]):
                    raise KnowtagError(
                        f"expected a JSON object, or a tab-separated header that names once each: {', '.join(needed)}"
                    )
            started = True
            fields = _row(line, *table) if table else _object(line)
            if fields is not None:
                yield Example.of(fields, tagged)
        except KnowtagError as error:
            raise KnowtagError.at(name, number, str(error)) from None


def read_examples(path: Path, member: str | None = None, encoding: str = "utf-8") -> list[Example]:
    """A file of sense-tagged examples."""
    name = describe(path, member)
    examples = list(parse_examples(numbered_lines(path, member, encoding), name, tagged=True))
    if not examples:
        raise KnowtagError(f"{name}: there are no examples")
    return examples


def check_examples(records: Iterable[Mapping[str, Any]]) -> list[Example]:
    """Sense-tagged examples from a program."""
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
