"""MediaWiki exports: anchors, links, redirects, token counts and running text."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import polars as pl

from knowtag.compiled.jit import kernel
from knowtag.config.knowledge import MediaWiki
from knowtag.io.files import describe
from knowtag.knowledge.formats import Rows, Source
from knowtag.knowledge.readers.counts import TextAllowance, count_tokens
from knowtag.knowledge.readers.strings import single_spaced
from knowtag.knowledge.readers.wiki_pieces import read_piece
from knowtag.knowledge.readers.wiki_xml import ExportParser
from knowtag.knowledge.readers.wikitext import (
    LINK_TRAILS,
    NAMESPACE_ALIASES,
    Site,
    namespace,
    page_titles,
    paragraphs,
    parse,
)
from knowtag.knowledge.variants import base_language
from knowtag.text.tokenizer import Tokenizer
from knowtag.text.words import pack


def _redirects(pages: pl.DataFrame, site: Site) -> pl.DataFrame:
    first_link = pl.col("text").str.extract(r"\[\[([^\[\]|]*)")
    given = pages.select("title", target=pl.when(pl.col("redirect") != "").then("redirect").otherwise(first_link))
    redirects = given.with_columns(target=page_titles(given["target"], site))
    return redirects.filter(pl.col("target") != "", namespace(pl.col("target"), site) == 0)


@kernel
def _mark_anchors(starts: np.ndarray, stretches: np.ndarray, anchor_ends: np.ndarray, inside: np.ndarray) -> None:
    """Mark the tokens that start in the anchor that opens their stretch."""
    stretch = 0
    for token in range(len(starts)):
        while starts[token] >= stretches[stretch + 1]:
            stretch += 1
        inside[token] = starts[token] < anchor_ends[stretch]


def _articles(pages: pl.DataFrame, site: Site, allowance: TextAllowance) -> Iterator[Rows]:
    stretches = parse(pages["text"], site)
    anchors = stretches.drop_nulls("target").select("page", "target", text=single_spaced(pl.col("anchor")))
    anchors = anchors.filter(pl.col("text") != "")
    yield "anchors", anchors.group_by("text", "target", maintain_order=True).len("count")
    links = anchors.select("page", "target").unique(maintain_order=True)
    yield "links", links.with_columns(page=pages["title"].gather(links["page"]))
    categories = stretches.select("page", "category").drop_nulls().unique(maintain_order=True)
    yield "categories", categories.with_columns(page=pages["title"].gather(categories["page"]))

    text = stretches["anchor"] + stretches["text"]
    points, edges = pack(text)
    bounds = edges[np.searchsorted(stretches["page"].to_numpy(), np.arange(len(pages) + 1))]
    starts, ends, page_bounds = Tokenizer().split(points, bounds)
    linked = stretches.select(pl.col("anchor").str.len_chars() * pl.col("target").is_not_null()).to_series().to_numpy()
    in_anchor = np.empty(len(starts), np.bool_)
    _mark_anchors(starts, edges, edges[:-1] + linked, in_anchor)
    yield "tokens", count_tokens(points, starts, ends, page_bounds, in_anchor)
    if allowance.left > 0:
        yield "text", allowance.take(paragraphs(text.str.join("")))


def read_export(
    path: Path, member: str | None, settings: MediaWiki, piece: int = 0, pieces: int = 1, text_share: float = 1
) -> Iterator[Rows]:
    """Rows from one of the `pieces` of a file. Targets are as the pages give them: the merge follows redirects."""
    parser = ExportParser(describe(path, member) + (f" (piece {piece + 1} of {pieces})" if pieces > 1 else ""))
    allowance = TextAllowance(settings.text_mb * text_share)
    language = base_language(settings.language)
    trail = settings.link_trail or LINK_TRAILS.get(language, r"\p{Ll}")
    for pages in parser.batches(read_piece(path, member, piece, pieces), settings.truncated):
        site = Site(NAMESPACE_ALIASES.get(language, {}) | parser.namespaces, parser.capitalises, trail)
        redirecting = pl.col("redirect").is_not_null() | pl.col("text").str.contains(
            r"^\s*#(?i:redirect)[^\n\[]*\s*\[\["
        )
        yield "redirects", _redirects(pages.filter(redirecting), site)
        if len(articles := pages.filter(~redirecting)):
            yield from _articles(articles, site, allowance)


def read(source: Source[MediaWiki]) -> Iterator[Rows]:
    """The rows of whole files. The workflow calls `read_export` on each piece of a file instead."""
    for path, member in source.files:
        yield from read_export(path, member, source.settings, text_share=1 / len(source.files))
