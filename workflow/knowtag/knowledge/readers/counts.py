"""What Wikipedia and typed text have in common: token counts, and a limited amount of running text."""

import numpy as np
import polars as pl

from knowtag.compiled.jit import kernel
from knowtag.knowledge.token_counts import word_series
from knowtag.text.words import intern


@kernel
def _count(codes: np.ndarray, articles: np.ndarray, inside: np.ndarray, size: int) -> np.ndarray:
    # The last two columns are the latest article, from 1, that holds the word, and the latest that links it.
    counts = np.zeros((size, 5), np.int32)
    for article in range(1, len(articles)):
        for token in range(articles[article - 1], articles[article]):
            word = codes[token]
            counts[word, 0 if inside[token] else 1] += 1
            if counts[word, 3] != article:
                counts[word, 3] = article
                counts[word, 2] += 1
            if inside[token] and counts[word, 4] != article:
                counts[word, 4] = article
                counts[word, 2] -= 1
    return counts


def count_tokens(
    points: np.ndarray, starts: np.ndarray, ends: np.ndarray, articles: np.ndarray, inside: np.ndarray
) -> pl.DataFrame:
    """Rows of `tokens`, from the tokenizer's result, the articles' token offsets, and which tokens are in anchors."""
    words, codes = intern(points, starts, ends)
    counts = _count(codes, articles, inside, len(words))
    columns = {"inside": counts[:, 0], "outside": counts[:, 1], "unlinked_articles": counts[:, 2]}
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
