"""Counting the tokens of names and anchors, by type and by position."""

import numpy as np
import polars as pl

from knowtag.text.batch import Batch, run_ids
from knowtag.text.characters import decode
from knowtag.text.words import Words, offsets

POSITIONS = ("B", "I", "L", "U")
_BEGIN, _INSIDE, _LAST, _UNIT = range(len(POSITIONS))


def word_series(words: Words) -> pl.Series:
    """`Words.strings`, without a Python string for each. No token holds a line break."""
    bounds = offsets(words.ends - words.starts + 1)
    points = np.full(bounds[-1], ord("\n"), np.uint32)
    if len(words.points):
        places = np.repeat(words.starts - bounds[:-1], np.diff(bounds)) + np.arange(bounds[-1])
        points = words.points.take(places, mode="clip")
        points[bounds[1:] - 1] = ord("\n")
    return pl.Series("token", [decode(points)]).str.split("\n").explode().head(len(words))


def positions(batch: Batch) -> np.ndarray:
    """Each token's place in its phrase, as an index into POSITIONS."""
    last = np.roll(batch.first, -1)
    return np.where(batch.first, np.where(last, _UNIT, _BEGIN), np.where(last, _LAST, _INSIDE))


def token_rows(phrases: pl.DataFrame) -> pl.DataFrame:
    """From `text`, `type` and `count` to `token`, `type`, `position` and `count`."""
    batch = Batch.from_phrases(phrases["text"])
    tokens = phrases.select("type", "count")[run_ids(batch.sentences)].with_columns(
        code=batch.codes, position=positions(batch)
    )
    counted = tokens.group_by("code", "type", "position").sum()
    return counted.select(
        word_series(batch.words).gather(counted["code"]),
        "type",
        pl.Series("position", POSITIONS).gather(counted["position"]),
        "count",
    )
