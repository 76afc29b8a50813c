"""The names of the formats that are tagged and written."""

from enum import StrEnum
from pathlib import PurePath

from knowtag.corpora.formats import FORMATS
from knowtag.errors import KnowtagError
from knowtag.io.files import plain_suffix

_SYNONYMS = {"tsv": "csv", "json": "jsonl"}


class Output(StrEnum):
    jsonl = "jsonl"
    parquet = "parquet"
    csv = "csv"
    tsv = "tsv"
    conll = "conll"
    html = "html"


class Unit(StrEnum):
    """What part of a text file is one document."""

    file = "file"
    paragraph = "paragraph"
    line = "line"


def input_names() -> list[str]:
    """What may follow `--from`: raw text, and every corpus format, those of plug-ins included."""
    return ["text", *FORMATS, *_SYNONYMS]


def input_named(name: str) -> str:
    if name not in input_names():
        raise KnowtagError(f"there is no input format {name!r}: `format` is one of {', '.join(input_names())}")
    return _SYNONYMS.get(name, name)


def output_for(path: PurePath | None) -> Output:
    """The format that a file's suffix asks for, or else JSON lines."""
    suffix = plain_suffix(path) if path else ""
    if suffix in (".xlsx", ".xls", ".ods"):
        raise KnowtagError(f"{path}: spreadsheets are not written; a file that ends in .csv opens in one")
    by_suffix = {f".{output}": output for output in Output} | dict.fromkeys(FORMATS["conll"].suffixes, Output.conll)
    return (by_suffix | {".htm": Output.html}).get(suffix, Output.jsonl)
