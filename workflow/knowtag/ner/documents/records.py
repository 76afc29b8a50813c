"""A record of JSON, or a row of a table, as a document. None of its values is lost."""

import math
from collections.abc import Collection, Iterable
from typing import Any

from knowtag.errors import KnowtagError
from knowtag.ner.documents.tagged import MAX_DOCUMENT, Document

TOO_LONG = f"the document is longer than the limit of {MAX_DOCUMENT:,} characters"


def renamed(fields: dict[str, Any], taken: Collection[str]) -> dict[str, Any]:
    """The fields, with `input_` before each name that the output needs for something else.

    >>> renamed({"url": 1, "entities": 2, "input_entities": 3}, {"entities"})
    {'url': 1, 'input_input_entities': 2, 'input_entities': 3}
    """
    if fields.keys().isdisjoint(taken):
        return fields

    def free(name: str) -> str:
        return free(f"input_{name}") if name in fields else name

    return {free(name) if name in taken else name: value for name, value in fields.items()}


def kept_fields(record: dict[str, Any], text_field: str) -> dict[str, Any]:
    """A record's fields, under the names that they have in the output."""
    return renamed(record, ("entities",) if text_field == "text" else ("text", "entities"))


def field_named(wanted: str, names: Iterable[str]) -> str | None:
    """The field with this name, or else with this name in another letter case."""
    alike = [name for name in names if name.lower() == wanted.lower()]
    return wanted if wanted in alike else next(iter(alike), None)


def no_text_field(wanted: str, names: Iterable[str]) -> str:
    """Why records cannot be tagged."""
    listed = ", ".join(map(repr, list(names)[:20]))[:300] or "none"
    return f"there is no field {wanted!r} (found: {listed}); name the one with the text by `text_field`"


def document_of(record: dict[str, Any], name: str, number: int, text_field: str) -> Document:
    """The document of a record. One that has no `id` gets its file and line, and a null text counts as empty."""
    text = record.setdefault(text_field, None)
    # Data frames write a missing text as NaN, and a text of digits as a number.
    if text is None or (isinstance(text, float) and math.isnan(text)):
        text, record[text_field] = "", None
    elif type(text) in (int, float):
        text = str(text)
    if not isinstance(text, str):
        raise KnowtagError.at(name, number, f"no string in the field {text_field!r}; `text_field` names another")
    if len(text) > MAX_DOCUMENT:
        raise KnowtagError.at(name, number, TOO_LONG)
    fields = {"id": f"{name}:{number}"} | kept_fields(record, text_field)
    return Document(text, fields, "input_entities" if text_field == "entities" else text_field)


def output_record(document: Document) -> dict[str, Any]:
    """A document's fields with its `text`, which is null if the input's was."""
    is_null = document.fields.get(document.text_field, "") is None
    fields = {name: value for name, value in document.fields.items() if name != "text"}
    return fields | {"text": None if is_null else document.text}
