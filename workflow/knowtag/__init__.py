"""Knowledge-rich sequence labelling with fast linear models."""

from os import PathLike
from typing import TYPE_CHECKING

from knowtag.errors import KnowtagError

if TYPE_CHECKING:
    from knowtag.tagger import Tagger

__all__ = ["KnowtagError", "load"]


def load(path: str | PathLike[str]) -> "Tagger":
    """Open a model directory."""
    from knowtag.tagger import Tagger

    return Tagger(path)
