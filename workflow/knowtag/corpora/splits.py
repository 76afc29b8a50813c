"""Joining token tables, and holding out part of one."""

import logging
from collections.abc import Sequence
from pathlib import Path

import polars as pl

from knowtag.corpora.rows import renumber
from knowtag.errors import KnowtagError

log = logging.getLogger(__name__)


def join(tables: Sequence[pl.DataFrame]) -> pl.DataFrame:
    """One token table after another, with documents and sentences numbered over the whole."""
    keyed = [table.with_columns(document=pl.struct("document", part=pl.lit(i))) for i, table in enumerate(tables)]
    return renumber(pl.concat(keyed, rechunk=True))


def require_mentions(train: pl.DataFrame, file: Path) -> None:
    if (train["tag"] == "O").all():
        raise KnowtagError(f"{file}: the training text has no mentions: every tag is O")


def hold_out(table: pl.DataFrame, every: int = 10) -> tuple[pl.DataFrame, pl.DataFrame]:
    """What is kept and what is held out: each `every`th document, or of fewer documents that share of the sentences."""
    table = renumber(table)
    documents, sentences = table["document"][-1] + 1, table["sentence"][-1] + 1
    if sentences == 1:
        log.warning("one sentence cannot be split, so it is both trained on and held out")
        return table, table
    if documents >= every:
        held = pl.col("document") % every == every - 1
    else:
        held = pl.col("sentence") >= sentences - max(sentences // every, 1)
    return renumber(table.filter(~held)), renumber(table.filter(held))
