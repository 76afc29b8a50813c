"""Users' own feature categories. Plug-ins import this while the Snakefile is read, so it stays light."""

import hashlib
import inspect
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from knowtag.errors import KnowtagError
from knowtag.features.categories import Category, register
from knowtag.io.files import Files, as_paths
from knowtag.io.fingerprint import definition_digest

MAX_WINDOW = 10
_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_]{0,39}")
Function = TypeVar("Function", bound=Callable[..., Any])


def category(name: str, *, window: int = 0, files: Files = ()) -> Callable[[Function], Function]:
    """Make a feature category of a function from a token table to columns.

    The function gets a polars frame of whole documents with `document`, `sentence`, `token` and any feature columns
    of the corpus. It returns a frame, a series or expressions, with a row for each token. A column of floats is a
    real-valued feature. In any other column each distinct value is a feature, and null means none.

    Args:
        name: What the category is called in a feature set, as in `A+Length`.
        window: How many tokens to either side a token also sees.
        files: Data that the function reads, relative to its own file. An edit to one counts as an edit to the code.

    Returns:
        A decorator, which registers the function and leaves it unchanged.

    Example:
        >>> import knowtag, polars as pl
        >>> @knowtag.category("Length", window=1)
        ... def length(tokens):
        ...     return tokens.select(characters=pl.col("token").str.len_chars())
    """
    if not isinstance(window, int) or not 0 <= window <= MAX_WINDOW:
        raise KnowtagError(f"the window of the category {name} must be a whole number from 0 to {MAX_WINDOW}")
    return _registering(name, window, files)


def block_category(name: str, *, files: Files = ()) -> Callable[[Function], Function]:
    """Make a feature category of a function from a `Batch` to a list of `Block`s, which is the fast form.

    The arguments and the result are those of `category`. Each block has a window of its own.
    """
    return _registering(name, None, files)


def _registering(name: str, window: int | None, files: Files) -> Callable[[Function], Function]:
    if not isinstance(name, str) or not _NAME.fullmatch(name):
        raise KnowtagError(
            f'a category needs a name of letters and digits, as in @knowtag.category("Length"): {name!r}'
        )

    def decorator(function: Function) -> Function:
        try:
            code = definition_digest(function)
        except (OSError, TypeError):
            raise KnowtagError(
                f"the category {name} must be a function in a file, whose code a model records"
            ) from None
        source = Path(inspect.getfile(inspect.unwrap(function)))
        digest = hashlib.sha256(f"{code} {window}".encode())
        for file in as_paths(files):
            digest.update((source.parent / file).read_bytes())
        blocks = partial(_blocks, name, function, source, window)
        register(Category(name, {name: None}, function=blocks, plugin=str(source), digest=digest.hexdigest()[:16]))
        return function

    return decorator


def _blocks(*arguments: Any) -> Any:
    from knowtag.features.own_blocks import checked_blocks

    return checked_blocks(*arguments)
