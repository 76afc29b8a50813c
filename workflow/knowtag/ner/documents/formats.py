"""The names of input and output formats, and telling which a file has."""

import re
from enum import StrEnum
from pathlib import Path


class Input(StrEnum):
    text = "text"
    jsonl = "jsonl"
    conll = "conll"
    conllu = "conllu"
    muc = "muc"
    parquet = "parquet"


class Output(StrEnum):
    jsonl = "jsonl"
    conll = "conll"
    parquet = "parquet"
    html = "html"


class Unit(StrEnum):
    """What part of a text file is one document."""

    file = "file"
    paragraph = "paragraph"
    line = "line"


_SUFFIXES = {"json": "jsonl", "ndjson": "jsonl", "iob": "conll", "iob2": "conll", "bio": "conll", "htm": "html"}
_SUFFIXES |= {"sgm": "muc", "sgml": "muc"}
PACKED = (".gz", ".bz2", ".xz", ".zip")
_SIGNS = {
    Input.jsonl: re.compile(r'\{\s*".*'),
    Input.conllu: re.compile(r"\d[\d.-]*(\t[^\t]+){9,}"),
    Input.conll: re.compile(r"(\S+ +){1,9}(O|[BILUES]-\S+)|[^\t]+(\t+[^\t]+){0,8}\t+ *(?i:O|[BILUES]-\S+)"),
}
_LINES_SEEN = 50


def suffix_format(path: Path) -> str:
    """The format that a file's name suggests, if any: the result may be no format's name."""
    suffix = (path.with_suffix("") if path.suffix.lower() in PACKED else path).suffix[1:].lower()
    return _SUFFIXES.get(suffix, suffix)


def input_format(path: Path, head: bytes, encoding: str) -> Input:
    """By the file's name, or else by its first lines: corpora go by names such as eng.testa and train.txt."""
    if (named := suffix_format(path)) in list(Input):
        return Input(named)
    if head.startswith(b"PAR1"):
        return Input.parquet
    lines = [line.strip() for line in head.decode(encoding, "replace").lstrip("\ufeff").splitlines()]
    lines = [line for line in lines if line and not line.startswith("# ")][:_LINES_SEEN]
    if lines and lines[0].startswith("-DOCSTART-"):
        return Input.conll
    for found, sign in _SIGNS.items():
        # One sentence can end in "O" or "U-boat".
        needed = max(0.7 * len(lines), 2 if found == Input.conll else 1)
        if sum(bool(sign.fullmatch(line)) for line in lines) >= needed:
            return found
    return Input.text
