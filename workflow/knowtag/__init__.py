"""Knowledge-rich sequence labelling with fast linear models."""

from collections.abc import Sequence
from importlib import import_module
from os import PathLike
from typing import TYPE_CHECKING, Any

from knowtag.errors import KnowtagError

if TYPE_CHECKING:
    from knowtag.features.own import block_category, category
    from knowtag.ner.documents.tagged import Entity
    from knowtag.ner.explain import Explanation
    from knowtag.ner.tagger import Tagger
    from knowtag.ner.train import train

__all__ = ["Entity", "Explanation", "KnowtagError", "Tagger", "block_category", "category", "load", "train"]

_MODULES = {
    "Entity": "ner.documents.tagged",
    "Explanation": "ner.explain",
    "Tagger": "ner.tagger",
    "block_category": "features.own",
    "category": "features.own",
    "train": "ner.train",
}
_File = str | PathLike[str]


def load(
    path: _File, rules: Any = None, *, plugins: Sequence[_File] | _File = (), link_threshold: float | None = None
) -> "Tagger":
    """Open a stored model.

    Args:
        path: The name of a built model such as `"en"`, a model's directory, or its zip file.
        rules: Names whose type is fixed: a table with the columns name, type and perhaps entity, as a file, a data
            frame or rows; or a mapping from names to types. The type O forbids a mention.
        plugins: The Python files of any categories of your own that the model uses, unless they are installed.
        link_threshold: A link is given only if it is at least this probable. By default the model's own is used.

    Returns:
        A tagger, whose `tag(text)` gives the entities of a text.
    """
    from knowtag.io.plugins import load_files
    from knowtag.ner.tagger import Tagger

    load_files(plugins)
    return Tagger(path, rules=rules, link_threshold=link_threshold)


def __getattr__(name: str) -> Any:
    """Most names are imported on first use: the command line and the Snakefile should not wait for numba."""
    if name in _MODULES:
        return getattr(import_module(f"knowtag.{_MODULES[name]}"), name)
    if name == "__version__":
        return import_module("importlib.metadata").version("knowtag")
    raise AttributeError(f"module 'knowtag' has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
