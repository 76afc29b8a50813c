"""Calling a user's feature function, and checking what it returns before a kernel sees it."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from knowtag.errors import KnowtagError
from knowtag.io.plugins import blamed_on
from knowtag.models.blocks import Block, around
from knowtag.text.batch import Batch
from knowtag.text.words import Words

if TYPE_CHECKING:
    import polars as pl


def _as_block(category: str, column: "pl.Series", window: int) -> Block:
    if column.dtype.is_nested() or column.dtype.is_object():
        advice = "give a column of strings, integers, booleans or floats for each feature"
        raise KnowtagError(f"the column {column.name!r} of the category {category} holds {column.dtype}; {advice}")
    if column.dtype.is_float():
        return Block(column.name, column.fill_null(0).to_numpy(), around(window))
    keys = Words.of(column.cast(str).fill_null("")).keys
    return Block(column.name, keys * column.is_not_null().to_numpy(), around(window))


def _from_table(category: str, function: Callable[..., Any], batch: Batch, window: int) -> list[Block]:
    import polars as pl

    tokens = batch.to_table()
    result = function(tokens)
    if isinstance(result, pl.LazyFrame):
        result = result.collect()
    elif isinstance(result, dict):
        result = tokens.select(
            **{name: pl.Series(each) if isinstance(each, list) else each for name, each in result.items()}
        )
    elif isinstance(result, pl.Expr | pl.Series | list | tuple):
        result = tokens.select(result)
    if not isinstance(result, pl.DataFrame):
        raise KnowtagError(f"the category {category} returned a {type(result).__name__}, and not a polars frame")
    # A function may return the token table with its own columns added. The table's own are no features.
    columns = [column for column in result if not (column.name in tokens and column.equals(tokens[column.name]))]
    return [_as_block(category, column, window) for column in columns]


def _check(category: str, block: Block, batch: Batch) -> None:
    where = f"the feature {block.name!r} of the category {category}"
    rows, unit = (len(batch.words), "distinct words") if block.per_word else (len(batch), "tokens")
    if block.values.ndim != 2 or len(block.values) != rows:
        raise KnowtagError(f"{where} has {len(block.values):,} rows for {rows:,} {unit}; it needs one for each")
    if not block.window or any(first > last for first, last in block.window):
        raise KnowtagError(f"{where} has the window {block.window}, which needs slots such as (-1, -1) or (1, 4)")
    if block.real and len(wrong := np.argwhere(~np.isfinite(block.values))):
        row, column = wrong[0]
        word = batch.words.take(np.array([row if block.per_word else batch.codes[row]])).strings()[0]
        raise KnowtagError(f"{where} is {block.values[row, column]} for the token {word[:60]!r}; values must be finite")


def checked_blocks(
    category: str, function: Callable[..., Any], source: Path, window: int | None, batch: Batch
) -> list[Block]:
    """The blocks of a user's category, named after it. Without a `window`, the function makes blocks itself."""
    with blamed_on(f"the category {category}", source), np.errstate(all="ignore"):
        blocks = function(batch) if window is None else _from_table(category, function, batch, window)
    if not isinstance(blocks, list | tuple) or not all(isinstance(block, Block) for block in blocks):
        raise KnowtagError(f"the category {category} must return a list of blocks")
    if not blocks or len({block.name for block in blocks}) < len(blocks):
        raise KnowtagError(f"the category {category} must give at least one feature, and each a name of its own")
    blocks = [block.unshared() for block in blocks]
    for block in blocks:
        _check(category, block, batch)
    # Real values are standardised, so that their scale does not matter.
    return [replace(block, name=f"{category}.{block.name}", dense=block.real) for block in blocks]
