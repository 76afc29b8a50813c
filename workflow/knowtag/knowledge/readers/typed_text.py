"""Text with entity tags. Its mentions are anchors with a type and no target, and each sentence is an article."""

from collections.abc import Iterator
from pathlib import Path

import polars as pl

from knowtag.config.corpora import Layout
from knowtag.config.knowledge import TypedText
from knowtag.corpora.read import read_blocks
from knowtag.knowledge.formats import Rows, Source
from knowtag.knowledge.readers.counts import TextAllowance, count_tokens
from knowtag.text.batch import run_bounds, run_ids
from knowtag.text.tokenizer import Tokenizer
from knowtag.text.words import pack


def _read_file(path: Path, member: str | None, settings: TypedText, allowance: TextAllowance) -> Iterator[Rows]:
    layout = Layout(**settings.model_dump(exclude={"format"}, include=set(Layout.model_fields)))
    tag, joined = pl.col("tag"), pl.col("token").str.join(" ")
    for block in read_blocks(path, layout, member):
        mentions = block.filter(tag != "O").group_by(mention=tag.str.starts_with("B-").cum_sum(), maintain_order=True)
        anchors = mentions.agg(text=joined, type=tag.first().str.slice(2))
        yield "anchors", anchors.group_by("text", "type", maintain_order=True).len("count")
        # The file's tokens are cut again, so that every source counts the same units.
        points, bounds = pack(block["token"])
        starts, ends, rows = Tokenizer().split(points, bounds)
        sentences, inside = rows[run_bounds(block["sentence"].to_numpy())], (block["tag"] != "O").to_numpy()
        yield "tokens", count_tokens(points, starts, ends, sentences, inside[run_ids(rows)])
        yield "text", allowance.take(block.group_by("sentence", maintain_order=True).agg(joined)["token"])


def read(source: Source[TypedText]) -> Iterator[Rows]:
    allowance = TextAllowance(source.settings.text_mb)
    for path, member in source.files:
        yield from _read_file(path, member, source.settings, allowance)
