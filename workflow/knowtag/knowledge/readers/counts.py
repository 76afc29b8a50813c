"""What the readers of text have in common: counting tokens, and keeping a limited amount of running text."""

import numpy as np
import polars as pl

from knowtag.compiled.jit import kernel
from knowtag.knowledge.token_counts import word_series
from knowtag.text.words import intern

_INSIDE, _OUTSIDE, _UNLINKED, _LAST_SEEN_IN, _LAST_LINKED_IN = range(5)
"""A word's counts, and the latest articles, numbered from 1, that held it and that linked it."""


@kernel
def _count(codes: np.ndarray, articles: np.ndarray, inside: np.ndarray, counts: np.ndarray) -> None:
    for article in range(1, len(articles)):
        for token in range(articles[article - 1], articles[article]):
            word = codes[token]
            counts[word, _INSIDE if inside[token] else _OUTSIDE] += 1
            if counts[word, _LAST_SEEN_IN] != article:
                counts[word, _LAST_SEEN_IN] = article
                counts[word, _UNLINKED] += 1
            if inside[token] and counts[word, _LAST_LINKED_IN] != article:
                counts[word, _LAST_LINKED_IN] = article
                counts[word, _UNLINKED] -= 1


def count_tokens(
    points: np.ndarray, starts: np.ndarray, ends: np.ndarray, articles: np.ndarray, inside: np.ndarray
) -> pl.DataFrame:
    """Rows of `tokens`, from the tokenizer's result, the articles' token offsets, and which tokens are in anchors."""
    words, codes = intern(points, starts, ends)
    counts = np.zeros((len(words), 5), np.int32)
    _count(codes, articles, inside, counts)
    columns = {"inside": counts[:, _INSIDE], "outside": counts[:, _OUTSIDE], "unlinked_articles": counts[:, _UNLINKED]}
    return pl.DataFrame({"token": word_series(words)} | columns).filter(pl.col("token") != "")


class TextAllowance:
    """Lets paragraphs through until they add up to a size."""

    def __init__(self, megabytes: float) -> None:
        self.left = int(megabytes * 10**6)

    def take(self, paragraphs: pl.Series) -> pl.DataFrame:
        sizes = paragraphs.str.len_bytes().cast(pl.Int64)
        kept = paragraphs.filter(sizes.cum_sum() <= self.left)
        self.left -= int(sizes.sum())
        return kept.to_frame("text")
