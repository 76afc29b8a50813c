"""Raw text as tokens and sentences, cut as a model's training corpus was."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from knowtag.compiled.lookup import Lookup
from knowtag.text.batch import Batch
from knowtag.text.breaks import Patterns
from knowtag.text.recut import cut, join_pairs, join_words
from knowtag.text.sentences import SentenceFinder
from knowtag.text.tokenizer import Tokenizer
from knowtag.text.words import Words, intern, pack


class Tokens(NamedTuple):
    """A batch, and where each of its tokens starts and ends in the texts laid end to end."""

    batch: Batch
    starts: np.ndarray
    ends: np.ndarray


@dataclass(frozen=True)
class Splitter:
    """A corpus's conventions. Beyond the tokenizer's own:

    `characters` makes each character a token; `elisions` cuts "l'Italie" and `hyphens` cuts "Bonn-based";
    `ordinals` keeps "28." whole, `handles` "@name" and "#topic", and `dollars` "US$";
    `final_stops` takes the full stop off a listed abbreviation that ends a sentence;
    `openers` are words that start sentences, and `breaks` tell where one starts with no full stop before it;
    `words` are those of several Chinese or Japanese characters.
    """

    clitics: bool = True
    abbreviations: Sequence[str] = Tokenizer.abbreviations
    characters: bool = False
    elisions: bool = False
    hyphens: bool = False
    ordinals: bool = False
    handles: bool = False
    dollars: bool = False
    final_stops: bool = False
    openers: Sequence[str] = ()
    breaks: Patterns = ()
    words: Sequence[str] = ()

    @cached_property
    def _tokenizer(self) -> Tokenizer:
        return Tokenizer(self.clitics, tuple(self.abbreviations))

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
        points, bounds = pack(texts)
        starts, ends, documents = self._tokenizer.split(points, bounds)
        starts, ends = join_pairs(points, starts, ends, documents, self.ordinals, self.handles, self.dollars)
        if self.words:
            starts, ends = join_words(points, starts, ends, np.searchsorted(starts, bounds), self._words)
        if self.characters or self.elisions or self.hyphens:
            starts, ends = cut(points, starts, ends, self.characters, self.elisions, self.hyphens)
        documents = np.searchsorted(starts, bounds)
        words, codes = intern(points, starts, ends)
        sentences = self._sentences.find(Batch(words, codes, documents, documents), points, starts, ends)
        if self.final_stops and len(final := self._final_abbreviations(words, codes, sentences)):
            stops = ends[final] - 1
            starts, ends = np.insert(starts, final + 1, stops), np.insert(ends, final, stops)
            sentences, documents = (edges + np.searchsorted(final, edges) for edges in (sentences, documents))
            words, codes = intern(points, starts, ends)
        return Tokens(Batch(words, codes, sentences, documents), starts, ends)

    def _final_abbreviations(self, words: Words, codes: np.ndarray, sentences: np.ndarray) -> np.ndarray:
        last = sentences[1:] - 1
        last -= (words.keys[codes[last]] == self._quote) & (last > sentences[:-1])
        return last[self._abbreviations.get(words.keys[codes[last]]) > 0]
