"""What Wikipedia and typed text have in common: token counts, and a limited amount of running text."""

import numpy as np
import polars as pl

from knowtag.text.words import Words


def count_tokens(words: Words, codes: np.ndarray, articles: np.ndarray, inside: np.ndarray) -> pl.DataFrame:
    """Rows of `tokens`, from each token's word, the number of its article, and whether it is in an anchor."""
    size = len(words)
    linked = np.bincount(codes[inside], minlength=size)
    # In this order, the last occurrence of a word in an article is a linked one if any is.
    occurrences = np.sort((articles.astype(np.int64) * size + codes) * 2 + inside)
    last = occurrences[np.diff(occurrences >> 1, append=-1) != 0]
    return pl.DataFrame(
        {
            "token": pl.Series(words.strings(), dtype=pl.String),
            "inside": linked,
            "outside": np.bincount(codes, minlength=size) - linked,
            "unlinked_articles": np.bincount((last[last & 1 == 0] >> 1) % max(size, 1), minlength=size),
        }
    )


class TextAllowance:
    """Lets paragraphs through until they add up to a size."""

    def __init__(self, megabytes: float) -> None:
        self.left = int(megabytes * 10**6)

    def take(self, paragraphs: pl.Series) -> pl.DataFrame:
        sizes = paragraphs.str.len_bytes().cast(pl.Int64)
        kept = paragraphs.filter(sizes.cum_sum() <= self.left)
        self.left -= int(sizes.sum())
        return kept.to_frame("text")
