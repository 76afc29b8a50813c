"""Writing one category's features of a corpus."""

from pathlib import Path

import polars as pl

from knowtag.features.extract import Extractor
from knowtag.features.files import write_blocks
from knowtag.features.sets import FeatureSet
from knowtag.ner.pipeline import batch_of


def write_category(tokens: list[Path], index: list[Path], category: str, files: list[Path]) -> None:
    extractor = Extractor(index[0].parent)
    for table, file in zip(tokens, files, strict=True):
        batch = batch_of(pl.read_parquet(table, columns=["document", "sentence", "token"], glob=False))
        write_blocks(extractor.round_one(batch, FeatureSet((category,))), batch, file)
