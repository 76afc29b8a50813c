"""From tokens to the encoder's word pieces, and from documents to windows of pieces."""

import json
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
import tokenizers

from knowtag.compiled.jit import kernel
from knowtag.errors import KnowtagError
from knowtag.text.batch import Batch, run_ids
from knowtag.text.characters import decode, plain
from knowtag.text.words import LOWER_CASE, MIXED_CASE, TITLE_CASE, UPPER_CASE, offsets

MOST_CHARACTERS, MOST_PIECES = 64, 12
"""The encoder sees no more of a token than this."""


class PieceTokenizer:
    """A tokenizer.json, run by either the 0.x or the 1.x interface of the tokenizers library."""

    def __init__(self, text: str) -> None:
        try:
            described = json.loads(text) | {"padding": None, "truncation": None}
            tokenizer: Any = tokenizers.Tokenizer.from_str(json.dumps(described))
            # A token that is spelt like a special piece, such as <s>, is text like any other.
            if hasattr(tokenizer, "compile"):
                self._tokenizer, self._options = tokenizer.compile(), {"encode_special_tokens": True}
            else:
                self._tokenizer, self._options, tokenizer.encode_special_tokens = tokenizer, {}, True
            self.opening, self.closing = self._tokenizer.encode("").ids
        except Exception as error:  # Before 1.0 the library raises no narrower class.
            raise KnowtagError(f"the encoder's tokenizer.json is damaged or is not an encoder's: {error}") from None
        self.size: int = self._tokenizer.get_vocab_size()
        # Byte-level tokenizers keep the space before a word as a part of its first piece. The others add their own.
        self.space = " " if "ByteLevel" in json.dumps(described.get("pre_tokenizer")) else ""
        self._stand_in = self._tokenizer.encode(f"{self.space}-", add_special_tokens=False).ids[:1]

    def __call__(self, words: Sequence[str]) -> list[list[int]]:
        """Return the pieces of each word. A word of which the tokenizer keeps nothing is read as a hyphen."""
        # `encode_batch` would start a pool of threads, which the forked workers of `tag` cannot inherit.
        found = (self._tokenizer.encode(self.space + word, add_special_tokens=False, **self._options) for word in words)
        return [pieces.ids[:MOST_PIECES] or self._stand_in for pieces in found]


@kernel
def _make_plain(points: np.ndarray) -> None:
    for i in range(len(points)):
        is_surrogate = 0xD800 <= points[i] < 0xE000
        points[i] = 0xFFFD if is_surrogate else plain(points[i])


def _plain(points: np.ndarray) -> np.ndarray:
    _make_plain(plainer := points.copy())
    return plainer


def spellings(batch: Batch) -> list[str]:
    """Spell each distinct word as the encoder will read it.

    A batch has one word for tokens that differ only in the style of their quotes or dashes, spelt as the first of
    them. The plain spelling is used here, so that it does not matter which came first.
    """
    text, words = decode(_plain(batch.words.points)), batch.words
    ends = np.minimum(words.ends, words.starts + MOST_CHARACTERS)
    return [text[start:end] for start, end in zip(words.starts.tolist(), ends.tolist(), strict=True)]


def recased(batch: Batch, words: list[str]) -> tuple[list[str], np.ndarray]:
    """Give words in capitals their usual case, and return the words with each token's index into them.

    An encoder breaks "LEICESTERSHIRE" into fragments that mean little to it. Such a token is read as the document
    spells it elsewhere. Failing that it is read in title case, unless it stands in prose and may be an acronym.
    """
    cases, sentence = batch.cases, run_ids(batch.sentences)
    lengths = (batch.words.ends - batch.words.starts)[batch.codes]
    in_prose = np.bincount(sentence, cases == LOWER_CASE)[sentence] > 0
    shouted = (cases == UPPER_CASE) & (lengths > np.where(in_prose, 4, 1))
    same = batch.same_word
    usual = np.isin(cases, (LOWER_CASE, TITLE_CASE, MIXED_CASE)) | (in_prose & ~shouted)
    first_usual = np.full(len(batch), len(batch))
    np.minimum.at(first_usual, same[usual], np.flatnonzero(usual))
    elsewhere = np.append(batch.codes, -1)[first_usual[same]]
    codes = np.where(shouted & (elsewhere >= 0), elsewhere, batch.codes)
    titled = shouted & (elsewhere < 0)
    distinct, numbers = np.unique(batch.codes[titled], return_inverse=True)
    codes[titled] = len(words) + numbers
    return [*words, *(words[code].title() for code in distinct)], codes


class Pieces(NamedTuple):
    """A batch as word pieces: token `t` has the pieces `ids[bounds[t]:bounds[t + 1]]`."""

    ids: np.ndarray
    bounds: np.ndarray

    @classmethod
    def of(cls, batch: Batch, tokenizer: PieceTokenizer) -> "Pieces":
        words, codes = recased(batch, spellings(batch))
        of_words = tokenizer(words)
        sizes = np.fromiter(map(len, of_words), np.int64, len(of_words))
        bounds = offsets(sizes[codes])
        sources = np.repeat(offsets(sizes)[codes] - bounds[:-1], sizes[codes]) + np.arange(bounds[-1])
        return cls(np.fromiter(chain.from_iterable(of_words), np.int64)[sources], bounds)


class Window(NamedTuple):
    """The `pieces` that are run together, which give the vectors of the `tokens`. The other pieces are context."""

    tokens: slice
    pieces: slice


def windows(batch: Batch, bounds: np.ndarray, size: int, overlap: int) -> Iterator[Window]:
    """Cut each document into windows of at most `size` pieces, of which `overlap` on either side are only context.

    A document's windows are of about equal length and end between sentences, unless a sentence is too long for that.
    """
    sentence_bounds, room = bounds[batch.sentences], size - 2 * overlap
    for first, last in zip(batch.documents[:-1].tolist(), batch.documents[1:].tolist(), strict=True):
        start = first
        while start < last:
            left = max(bounds[start] - overlap, bounds[first])
            end = last
            if bounds[last] - left > size:
                remaining = bounds[last] - bounds[start]
                even = bounds[start] + remaining / np.ceil(remaining / room)
                limit = left + size - overlap
                low, high = np.searchsorted(sentence_bounds, [bounds[start], limit], "right")
                if low < high:
                    end = batch.sentences[low + np.abs(sentence_bounds[low:high] - even).argmin()]
                else:
                    end = np.searchsorted(bounds, limit, "right") - 1
            yield Window(slice(start, end), slice(left, min(bounds[end] + overlap, bounds[last])))
            start = end
