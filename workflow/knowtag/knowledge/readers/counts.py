"""What Wikipedia and typed text have in common: token counts, and a limited amount of running text."""

import numpy as np
import polars as pl

from knowtag.jit import kernel
from knowtag.text.characters import decode
from knowtag.text.words import Words, intern, offsets, spans


def _gathered(points: np.ndarray, starts: np.ndarray, ends: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """These stretches of `points`, packed anew."""
    bounds = offsets(ends - starts)
    return points.take(np.repeat(starts - bounds[:-1], ends - starts) + np.arange(bounds[-1]), mode="clip"), bounds


def _spellings(words: Words) -> pl.Series:
    """`Words.strings`, without decoding the whole text that the words point into. No token holds a line break."""
    points, bounds = _gathered(words.points, words.starts, words.ends + 1)
    points[bounds[1:] - 1] = ord("\n")
    return pl.Series([decode(points)]).str.split("\n").explode().head(len(words))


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
    # One combining accent makes `intern` normalize every word in Python, so the few such tokens go apart.
    accents = np.flatnonzero(points - np.uint32(0x300) < 0x70)
    accented = np.setdiff1d(np.searchsorted(starts, accents, "right") - 1, [-1])
    rare, rare_codes = intern(*spans(*_gathered(points, starts[accented], ends[accented])))
    emptied = ends.copy()
    emptied[accented] = starts[accented]
    words, codes = intern(points, starts, emptied)
    codes[accented] = rare_codes + len(words)
    counts = _count(codes, articles, inside, len(words) + len(rare))
    columns = {"inside": counts[:, 0], "outside": counts[:, 1], "unlinked_articles": counts[:, 2]}
    tokens = pl.concat([_spellings(words), _spellings(rare)])
    return pl.DataFrame({"token": tokens} | columns).filter(tokens != "")


class TextAllowance:
    """Lets paragraphs through until they add up to a size."""

    def __init__(self, megabytes: float) -> None:
        self.left = int(megabytes * 10**6)

    def take(self, paragraphs: pl.Series) -> pl.DataFrame:
        sizes = paragraphs.str.len_bytes().cast(pl.Int64)
        kept = paragraphs.filter(sizes.cum_sum() <= self.left)
        self.left -= int(sizes.sum())
        return kept.to_frame("text")
