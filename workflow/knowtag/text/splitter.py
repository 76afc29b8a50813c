"""Raw text as tokens and sentences, cut as a model's training corpus was."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from knowtag.jit import kernel
from knowtag.lookup import Lookup
from knowtag.text.batch import Batch
from knowtag.text.breaks import Patterns
from knowtag.text.characters import DIGIT, LETTER, MARK, SPACE, UPPER, kind, plain
from knowtag.text.sentences import SentenceFinder
from knowtag.text.tokenizer import Tokenizer
from knowtag.text.words import Words, intern, pack

_STOP, _HYPHEN, _APOSTROPHE, _AT, _HASH, _NEWLINE, _BRACKET, _COLON, _PLUS, _DOLLAR = map(ord, ".-'@#\n):+$")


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
    `openers` are words that start sentences, and `breaks` tell where one starts with no full stop before it.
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
    def _quote(self) -> np.uint64:
        return Words.of(['"']).keys[0]

    def split(self, texts: Sequence[str]) -> Tokens:
        """Each text is one document, perhaps empty."""
        points, bounds = pack(texts)
        starts, ends, documents = self._tokenizer.split(points, bounds)
        starts, ends = _join(points, starts, ends, documents, self.ordinals, self.handles, self.dollars)
        if self.characters or self.elisions or self.hyphens:
            starts, ends = _cut(points, starts, ends, self.characters, self.elisions, self.hyphens)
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


@kernel
def _join(
    points: np.ndarray,
    starts: np.ndarray,
    ends: np.ndarray,
    documents: np.ndarray,
    ordinals: bool,
    handles: bool,
    dollars: bool,
) -> tuple[np.ndarray, np.ndarray]:
    """Join pairs of tokens, in place. In any corpus, "+4", ".5" and the "1." of a list are whole."""
    count = 0
    for document in range(len(documents) - 1):
        t, limit = documents[document], documents[document + 1]
        while t < limit:
            start, end = starts[t], ends[t]
            if end - start <= 2 and t + 1 < limit and starts[t + 1] == end:
                first, after, opens = points[start], points[end], t == documents[document]
                spaced = opens or start > ends[count - 1]
                if kind(first) == DIGIT and kind(points[end - 1]) == DIGIT and after == _STOP:
                    last = _COLON if opens or points[start - 1] == _NEWLINE else points[ends[count - 1] - 1]
                    listed = spaced and (kind(last) == DIGIT or last in (_BRACKET, _COLON))
                    t += ends[t + 1] == end + 1 and (ordinals or listed)
                elif first in (_AT, _HASH):
                    t += handles and kind(after) >= DIGIT
                elif first in (_PLUS, _STOP):
                    t += spaced and end - start == 1 and kind(after) == DIGIT
                else:
                    t += dollars and after == _DOLLAR and kind(first) == UPPER
            starts[count], ends[count] = start, ends[t]
            count, t = count + 1, t + 1
    return starts[:count], ends[:count]


@kernel
def _cut(
    points: np.ndarray, starts: np.ndarray, ends: np.ndarray, characters: bool, elisions: bool, hyphens: bool
) -> tuple[np.ndarray, np.ndarray]:
    new_starts, new_ends = np.empty(len(points), np.int64), np.empty(len(points), np.int64)
    count = 0
    for t in range(len(starts)):
        start = starts[t]
        for i in range(start + 1, ends[t]):
            before, here = plain(points[i - 1]), plain(points[i])
            if (
                (characters and kind(here) not in (MARK, SPACE))
                or (elisions and before == _APOSTROPHE and 2 <= i - start <= 3 and ends[t] - i > 1)
                or (hyphens and here == _HYPHEN and kind(before) >= LETTER)
                or (hyphens and before == _HYPHEN and i - start == 1 and here != _HYPHEN)
            ):
                new_starts[count], new_ends[count] = start, i
                count, start = count + 1, i
        new_starts[count], new_ends[count] = start, ends[t]
        count += 1
    return new_starts[:count], new_ends[:count]
