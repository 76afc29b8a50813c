"""Knowledge-rich sequence labelling with fast linear models."""

from importlib import import_module
from os import PathLike
from typing import TYPE_CHECKING, Any

from knowtag.errors import KnowtagError

if TYPE_CHECKING:
    from knowtag.ner.documents.tagged import Entity
    from knowtag.ner.explain import Explanation
    from knowtag.ner.tagger import Tagger

__all__ = ["Entity", "Explanation", "KnowtagError", "Tagger", "load"]


def load(path: str | PathLike[str]) -> "Tagger":
    """Open a model directory."""
    from knowtag.ner.tagger import Tagger

    return Tagger(path)


def __getattr__(name: str) -> Any:
    """The classes are imported on first use: the command line and the Snakefile should not wait for numba."""
    if name in __all__:
        return getattr(import_module("knowtag.ner.tagger"), name)
    raise AttributeError(f"module 'knowtag' has no attribute {name!r}")
