"""The text that the benchmarks work on."""

from itertools import chain
from pathlib import Path

import polars as pl

from knowtag.config.load import load
from knowtag.corpora.splits import join
from knowtag.evaluate.scores import score
from knowtag.io.download.request import Request

Nested = list[list[list[str]]]


def source_path(name: str, mirror: Path | None) -> Path:
    """Where a listed source is: in the mirror, or else where the workflow downloaded it to."""
    source = load({"preset": "lite"}).sources[name]
    request = Request(source.url, source.sha256, mirror=mirror and str(mirror))
    return Path(request.origin) if mirror else Path("resources/downloads", request.name)


def nested(table: pl.DataFrame, column: str) -> Nested:
    """A column as documents of sentences."""
    sentences = table.group_by("document", "sentence", maintain_order=True).agg(column)
    return sentences.group_by("document", maintain_order=True).agg(column)[column].to_list()


def f1(table: pl.DataFrame, tags: Nested) -> float:
    predicted = pl.Series("predicted", list(chain.from_iterable(chain.from_iterable(tags))))
    return round(score(table.with_columns(predicted))["f1"], 2)


def multiplied(table: pl.DataFrame, copies: int) -> pl.DataFrame:
    """Copies of a text, in each of which half of the rare words are new, so that vocabulary grows as in real text."""
    token = pl.col("token")
    rare = (pl.len().over("token") <= 2) & token.str.contains(r"^\p{L}{4}")

    def changed(copy: int) -> pl.DataFrame:
        respelled = token.str.head(2) + chr(97 + copy % 26) + chr(97 + copy // 26) + token.str.slice(2)
        return table.with_columns(token=pl.when(rare & (token.hash(copy) % 2 == 0)).then(respelled).otherwise(token))

    return join([table, *map(changed, range(1, copies))])
