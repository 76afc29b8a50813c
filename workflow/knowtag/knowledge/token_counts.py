"""Counting the tokens of names and anchors, by type and by position."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
import polars as pl

from knowtag.knowledge.storage import key_ranges
from knowtag.text.batch import Batch, owners
from knowtag.text.words import Words

POSITIONS = ("B", "I", "L", "U")


def word_series(words: Words) -> pl.Series:
    return pl.Series("token", words.strings(), pl.String)


def positions(batch: Batch) -> np.ndarray:
    """Each token's place in its phrase, as an index into POSITIONS."""
    last = np.roll(batch.first, -1)
    return np.where(batch.first, np.where(last, 3, 0), np.where(last, 2, 1))


def token_rows(phrases: pl.DataFrame) -> pl.DataFrame:
    """From `text`, `type` and `count` to `token`, `type`, `position` and `count`."""
    batch = Batch.from_phrases(phrases["text"])
    tokens = phrases.select("type", "count")[owners(batch.sentences)].with_columns(
        code=batch.codes, position=positions(batch)
    )
    counted = tokens.group_by("code", "type", "position").sum()
    return counted.select(
        word_series(batch.words).gather(counted["code"]),
        "type",
        pl.Series("position", POSITIONS).gather(counted["position"]),
        "count",
    )


def summed(frames: Iterable[pl.DataFrame], keys: list[str], scratch: Path) -> Iterator[pl.DataFrame]:
    """Sum the other columns over `keys`, in bounded memory. All rows of a token come in one frame."""
    return (frame.group_by(keys).sum().sort(keys) for frame in key_ranges(frames, keys[0], scratch))
