"""Checking what programs pass to a tagger."""

from collections.abc import Iterable, Iterator, Mapping, Set
from contextlib import contextmanager
from itertools import chain
from typing import TYPE_CHECKING, Any, TypeVar

from knowtag.errors import KnowtagError
from knowtag.ner.documents.tagged import MAX_DOCUMENT

if TYPE_CHECKING:
    from pydantic import BaseModel

    from knowtag.config.corpora import Layout

Settings = TypeVar("Settings", bound="BaseModel")
_NESTING = "the nesting is documents, sentences, tokens, as in [[['Paris', 'fell']]]"


def checked_text(text: Any, name: str) -> str:
    if not isinstance(text, str):
        advice = "decode it first" if isinstance(text, bytes | bytearray) else "`tag_many` takes several texts"
        raise KnowtagError(f"{name} must be a string, not {type(text).__name__}; {advice}")
    if len(text) > MAX_DOCUMENT:
        raise KnowtagError(f"{name} has {len(text):,} characters and the limit is {MAX_DOCUMENT:,}; split it")
    return text


def checked_settings(model: type[Settings], given: Mapping[str, Any], prefix: str = "") -> Settings:
    """Settings from a program's keys and values. `prefix` stands before the key in a message."""
    from pydantic import ValidationError

    try:
        return model.model_validate(given)
    except ValidationError as error:
        problem = error.errors()[0]
        cause = "there is no such option" if problem["type"] == "extra_forbidden" else problem["msg"]
        raise KnowtagError(f"{prefix}`{'.'.join(map(str, problem['loc']))}`: {cause}") from None


def checked_layout(defaults: Mapping[str, Any], options: Mapping[str, Any]) -> "Layout":
    """The layout of a corpus, from keyword arguments. One that is None is taken not to have been given."""
    from knowtag.config.corpora import Layout

    return checked_settings(Layout, {**defaults, **{key: value for key, value in options.items() if value is not None}})


def is_series(value: Any) -> bool:
    """Whether iterating gives a value's items in their order."""
    return isinstance(value, Iterable) and not isinstance(value, str | bytes | bytearray | Mapping | Set)


def _listed(value: Any, name: str, *at: int) -> list[Any]:
    if type(value) is list:
        return value
    if not is_series(value):
        where = name + "".join(f"[{index}]" for index in at)
        raise KnowtagError(f"`{where}` must be a list, not {type(value).__name__}: {_NESTING}")
    return list(value)


def checked_documents(value: Any, name: str) -> list[list[list[str]]]:
    """The documents as lists of sentences that are lists, or a message that names the first value that is no series."""
    documents = [_listed(document, name, d) for d, document in enumerate(_listed(value, name))]
    if set(map(type, chain.from_iterable(documents))) <= {list}:
        return documents
    return [[_listed(row, name, d, s) for s, row in enumerate(document)] for d, document in enumerate(documents)]


@contextmanager
def of_strings(documents: list[list[list[str]]], name: str) -> Iterator[None]:
    """Explain the failure of a block that uses the tokens, if one is no string. Checking first would be slow."""
    try:
        yield
    except TypeError:
        for found in set(map(type, chain.from_iterable(chain.from_iterable(documents)))):
            if not issubclass(found, str):
                raise KnowtagError(f"`{name}` holds a {found.__name__} where a string belongs: {_NESTING}") from None
        raise


def check_same_nesting(documents: list[list[list[str]]], pos: list[list[list[str]]]) -> None:
    if len(pos) != len(documents):
        raise KnowtagError(f"`pos` has {len(pos)} documents, but `documents` has {len(documents)}")
    for d, (sentences, tags) in enumerate(zip(documents, pos, strict=True)):
        if len(tags) != len(sentences):
            raise KnowtagError(f"`pos[{d}]` has {len(tags)} sentences, but `documents[{d}]` has {len(sentences)}")
        if list(map(len, tags)) == list(map(len, sentences)):
            continue
        for s, (tokens, row) in enumerate(zip(sentences, tags, strict=True)):
            if len(row) != len(tokens):
                raise KnowtagError(f"`pos[{d}][{s}]` has {len(row)} tags for {len(tokens)} tokens")
