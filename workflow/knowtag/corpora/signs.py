"""The signs by which the first bytes of a file show its format."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from knowtag.io.decoding import check_encoding

HEAD_BYTES = 1 << 14
PREFIXED_TAG = r"[BILUESMbiluesm][-_][^\W\d_]"
"""How a tag such as B-PER starts. Unlike a type, the rest of "I-95" does not start with a letter."""
COMMENT = r"^(?:#|%%|//|;;|</?[A-Za-z][^<>]*>$)"
"""How a line that may be a comment starts."""

_LINES_SEEN = 200
_MENTION_TAG = re.compile(PREFIXED_TAG)
_BARE_TYPE = re.compile(r"[A-Z][A-Z_-]*")
_CONLLU_ROW = re.compile(r"\d[\d.-]*(?:\t[^\t]+){9,}")
_JSON = re.compile(r'\s*(?:\[\s*)?\{\s*"[^"\n]*"\s*:')
_MUC = re.compile(r"\s*(?:<[^<>]*>\s*){0,3}<DOC[\s>].*<(?:b_)?ENAMEX\s", re.IGNORECASE | re.DOTALL)
_BINARY_KINDS = {
    (b"%PDF-",): "a PDF file",
    (b"PK\x03\x04",): "a zip archive or an Office file (a spreadsheet can be saved as CSV)",
    (b"\xd0\xcf\x11\xe0",): "an Office file (a spreadsheet can be saved as CSV)",
    (b"\x80\x02", b"\x80\x03", b"\x80\x04", b"\x80\x05"): "a Python pickle, which is never loaded",
    (b"SQLite format 3\0",): "an SQLite database (export its annotations as JSON)",
    (b"ARROW1\0\0", b"\xff\xff\xff\xff"): "an Arrow file (save it as Parquet)",
    (b"\x93NUMPY",): "a NumPy array",
    (b"\x89HDF",): "an HDF5 file",
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"): "an image",
    (b"\x1f\x8b",): "packed with gzip (its name has to end in .gz)",
    (b"\xfd7zXZ",): "packed with xz (its name has to end in .xz)",
    (b"\x28\xb5\x2f\xfd", b"7z\xbc\xaf", b"Rar!\x1a"): "an archive that has to be unpacked first",
    (b"x\x9c",): "packed with zlib (the name of a spaCy DocBin has to end in .spacy)",
}
_TAR_SIGN = slice(257, 263)


@dataclass
class Head:
    """The first few thousand bytes of a file."""

    data: bytes
    encoding: str = "utf-8"

    @cached_property
    def text(self) -> str:
        check_encoding(self.encoding)
        return self.data.decode(self.encoding, "replace").lstrip("\ufeff")

    @cached_property
    def lines(self) -> list[str]:
        """The first lines that are neither blank nor comments."""
        lines = (found[0].strip() for found in re.finditer(r"[^\r\n]+", self.text))
        return list(islice((line for line in lines if line and not re.match(COMMENT, line)), _LINES_SEEN))


def binary_kind(head: Head) -> str | None:
    """What a binary file that cannot be a corpus is, in words that follow "this is"."""
    if head.data[_TAR_SIGN] in (b"ustar\0", b"ustar "):
        return "a tar archive that has to be unpacked first"
    return next((kind for starts, kind in _BINARY_KINDS.items() if head.data.startswith(starts)), None)


def _has_tag_column(rows: list[list[str]]) -> bool:
    """Whether nearly all rows have one width and a tag in one place. A line of prose can end in "O" or "U-boat"."""
    if len(rows) < 2:
        return False
    [(width, _)] = Counter(map(len, rows)).most_common(1)
    regular = [row for row in rows if len(row) == width]
    words = [row for row in regular if all(cell.count(" ") < 3 for cell in row)]
    if width < 2 or len(words) < 0.6 * len(rows):
        return False
    for column in zip(*words, strict=True):
        outside, inside = column.count("O") + column.count("o"), list(filter(_MENTION_TAG.match, column))
        bare = [cell for cell in column if _BARE_TYPE.fullmatch(cell) and cell != "O"]
        continued = any(cell.startswith("I-") and f"B{cell[1:]}" in inside for cell in inside)
        if outside + len(inside) >= max(0.8 * len(column) - 1, 2):
            if (inside and (outside or continued)) or (outside and (width == 2 or len(column) >= 10)):
                return True
        elif outside >= max(len(column) / 2, 2) and outside + len(bare) >= len(column) - 1:
            return True
    return False


def is_conll(head: Head) -> bool:
    if head.lines and head.lines[0].startswith("-DOCSTART-"):
        return True
    tabbed = 2 * sum("\t" in line for line in head.lines) >= len(head.lines)
    return _has_tag_column([re.split(r" *\t[ \t]*" if tabbed else r"[ \t]+", line) for line in head.lines])


def is_tagged_csv(head: Head) -> bool:
    """With tabs, a file is read as a table only if its tags are in quotes. Otherwise a quotation mark is a token."""
    marks = ",;|\t" if '"O"' in head.text else ",;|"
    return any(_has_tag_column([line.replace('"', "").split(mark) for line in head.lines]) for mark in marks)


def is_conllu(head: Head) -> bool:
    """Ten columns that start with a number, none of which is a plain column of entity tags."""
    rows = [line.split("\t")[:10] for line in head.lines if _CONLLU_ROW.fullmatch(line)]
    return len(rows) >= max(0.7 * len(head.lines), 1) and not _has_tag_column(rows)


def is_json(head: Head) -> bool:
    return bool(_JSON.match(head.text))


def is_parquet(head: Head) -> bool:
    return head.data.startswith(b"PAR1")


def is_muc(head: Head) -> bool:
    return bool(_MUC.match(head.text))
