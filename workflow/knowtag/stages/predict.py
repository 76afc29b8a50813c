"""Tagging a corpus with a stored model, just as a user would."""

from pathlib import Path

import polars as pl

from knowtag.files import atomic
from knowtag.tagger import Tagger


def write_predictions(model: Path, tokens: list[Path], predictions: list[Path]) -> None:
    tagger = Tagger(model)
    for table, path in zip(tokens, predictions, strict=True):
        with atomic(path) as scratch:
            tagger.tag_table(pl.read_parquet(table, glob=False)).write_parquet(scratch)
