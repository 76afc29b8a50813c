"""Raw text as tokens and sentences, cut as a model's training corpus was."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple

import numpy as np

from knowtag.compiled.hashing import number
from knowtag.compiled.lookup import Lookup
from knowtag.text.addresses import find_addresses, join_addresses, may_have_address
from knowtag.text.batch import Batch
from knowtag.text.breaks import Patterns
from knowtag.text.cleaning import clean
from knowtag.text.layout import has_layout
from knowtag.text.recut import Cuts, cut, join_pairs
from knowtag.text.sentences import SentenceFinder
from knowtag.text.tokenizer import Tokenizer
from knowtag.text.unspaced import CLUSTER_LETTER, join_words
from knowtag.text.words import Words, intern, pack

_SMALL_TITLES = ("mr.", "mrs.", "dr.", "prof.", "st.", "mt.", "jr.", "inc.", "corp.", "ltd.")
"""These keep their full stop in text that is typed without capitals."""
_ADDRESS_TYPE = re.compile(r"(?<![a-z])(?:ur[il]|e?mail|link|web|website)(?![a-z])", re.IGNORECASE)


class Tokens(NamedTuple):
    """A batch, and where each of its tokens starts and ends in the texts laid end to end."""

    batch: Batch
    starts: np.ndarray
    ends: np.ndarray


def _without_stops(words: Words, codes: np.ndarray, tokens: np.ndarray) -> tuple[Words, np.ndarray]:
    """The words and codes of a text in which the last character of these tokens has become a token of its own."""
    starts, ends = words.starts[codes[tokens]], words.ends[codes[tokens]]
    pieces = Words.between(words.points, np.append(starts, ends - 1), np.append(ends - 1, ends))
    all_words = Words(
        pieces.points,
        np.append(words.starts, pieces.starts),
        np.append(words.ends, pieces.ends),
        np.append(words.keys, pieces.keys),
    )
    shortened, stops = np.arange(len(words), len(all_words)).reshape(2, -1)
    codes = codes.copy()
    codes[tokens] = shortened
    codes = np.insert(codes, tokens + 1, stops)
    new_codes, firsts = number(all_words.keys[codes])
    return all_words.take(codes[firsts]), new_codes


@dataclass(frozen=True)
class Splitter:
    """Cuts raw text by the conventions of a corpus, which `conventions.learn` finds.

    >>> batch, starts, ends = Splitter(hyphens=True).split(["A Bonn-based firm. It grew."])
    >>> starts.tolist(), batch.sentences.tolist()
    ([0, 2, 6, 7, 13, 17, 19, 22, 26], [0, 6, 9])
    """

    clitics: bool = True
    """Cut "Obama's" and "don't" as the Penn Treebank does."""
    abbreviations: Sequence[str] = Tokenizer.abbreviations
    """The words that keep their full stop."""
    characters: bool = False
    """Make each character a token."""
    elisions: bool = False
    """Cut "l'Italie" after its apostrophe."""
    suffixes: bool = False
    """Cut "Ankara'da" before its apostrophe."""
    apostrophes: bool = False
    """Make an apostrophe inside a word a token."""
    hyphens: bool = False
    """Make the hyphen of "Bonn-based" a token."""
    ordinals: bool = False
    """Keep "28." whole."""
    handles: bool = False
    """Keep "@name" and "#topic" whole."""
    dollars: bool = False
    """Keep "US$" whole."""
    final_stops: bool = False
    """Take the full stop off a listed abbreviation that ends a sentence."""
    openers: Sequence[str] = ()
    """The words, such as "The", that start a sentence after an abbreviation."""
    breaks: Patterns = ()
    """The patterns of tokens at which a sentence starts with no full stop before it."""
    clusters: bool = True
    """Cut Thai and like scripts into clusters: a consonant with its vowels and marks."""
    words: Sequence[str] = ()
    """The words into which ideographs and clusters are joined."""
    addresses: Literal["outside", "whole", "cut"] = "outside"
    """A web or e-mail address is one token that no mention holds, one token like any other, or cut like other text."""

    @classmethod
    def stored(cls, conventions: Mapping[str, Any], types: Sequence[str]) -> "Splitter":
        """The splitter of a stored model that tags these types.

        The first release learnt nothing about clusters or addresses. Its models need Thai words to have spaces between
        them, and only their types say whether they tag addresses.
        """
        unlearnt = {"clusters": False, "addresses": "cut" if any(map(_ADDRESS_TYPE.search, types)) else "outside"}
        return cls(**{**unlearnt, **conventions})

    @cached_property
    def _tokenizer(self) -> Tokenizer:
        return Tokenizer(self.clitics, (*self.abbreviations, *_SMALL_TITLES))

    @cached_property
    def _sentences(self) -> SentenceFinder:
        return SentenceFinder(self.openers, self.breaks)

    @cached_property
    def _abbreviations(self) -> Lookup:
        return Lookup.of(Words.of(self.abbreviations).keys, np.ones(len(self.abbreviations)))

    @cached_property
    def _words(self) -> np.ndarray:
        return np.unique(Words.of(self.words).keys)

    @cached_property
    def _quote(self) -> np.uint64:
        return Words.of(['"']).keys[0]

    def split(self, texts: Sequence[str]) -> Tokens:
        """Each text is one document, perhaps empty."""
        cleaned = clean(texts)
        texts = cleaned.texts if cleaned else texts
        whole, (points, bounds) = "".join(texts), pack(texts)
        starts, ends = self._tokens(whole, points, bounds)
        addresses = find_addresses(texts, bounds) if self.addresses != "cut" and may_have_address(whole) else None
        if addresses is not None:
            starts, ends = join_addresses(addresses, starts, ends)

        documents = starts.searchsorted(bounds)
        batch = Batch(*intern(points, starts, ends), documents, documents)
        sentences = self._sentences.find(batch, points, starts, ends, has_layout(whole))
        words, codes = batch.words, batch.codes
        if self.final_stops and len(final := self._final_abbreviations(words, codes, sentences)):
            stops = ends[final] - 1
            words, codes = _without_stops(words, codes, final)
            starts, ends = np.insert(starts, final + 1, stops), np.insert(ends, final, stops)
            sentences, documents = (edges + final.searchsorted(edges) for edges in (sentences, documents))

        batch = Batch(words, codes, sentences, documents)
        if addresses is not None and len(addresses) and self.addresses == "outside":
            batch.outside = np.zeros(len(codes), np.bool_)
            batch.outside[ends.searchsorted(addresses[:, 0], "right")] = True
        return Tokens(batch, *(cleaned.original(starts, ends) if cleaned else (starts, ends)))

    def _tokens(self, whole: str, points: np.ndarray, bounds: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        starts, ends, documents = self._tokenizer.split(points, bounds)
        count = join_pairs(points, starts, ends, documents, self.ordinals, self.handles, self.dollars)
        starts, ends = starts[:count], ends[:count]
        clusters = self.clusters and not whole.isascii() and bool(CLUSTER_LETTER.search(whole))
        cuts = Cuts(self.characters, clusters, self.elisions, self.suffixes, self.apostrophes, self.hyphens)
        if any(cuts):
            starts, ends = cut(points, starts, ends, cuts)
        if self.words:
            starts, ends = join_words(points, starts, ends, starts.searchsorted(bounds), self._words)
        return starts, ends

    def _final_abbreviations(self, words: Words, codes: np.ndarray, sentences: np.ndarray) -> np.ndarray:
        """The listed abbreviations that end a sentence, or stand before its closing quote."""
        last = sentences[1:] - 1
        last -= (words.keys[codes[last]] == self._quote) & (last > sentences[:-1])
        return last[self._abbreviations.get(words.keys[codes[last]]) > 0]
