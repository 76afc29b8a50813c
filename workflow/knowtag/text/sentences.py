"""Where sentences start in tokenized raw text, by its punctuation and its layout."""

from collections.abc import Sequence

import numpy as np

from knowtag.compiled.jit import kernel
from knowtag.compiled.lookup import Lookup
from knowtag.text.batch import Batch
from knowtag.text.breaks import Breaks, Patterns
from knowtag.text.layout import FIRST_IDEOGRAPH, layout_breaks
from knowtag.text.words import LOWER_CASE, TITLE_CASE, Words

LONGEST_SENTENCE = 1000
"""A longer run of tokens is cut, so that a document can always be read a part at a time."""
_NO_ROLE, _STOP, _WIDE_STOP, _CLOSER, _COMMA, _OPENER = range(6)
_MARKS = {
    _STOP: [*".!?…‼⁇⁈⁉؟۔։", "..", "...", "...."],
    _WIDE_STOP: "。！？｡।॥።፧။។៕᠃᱾꯫",
    _CLOSER: "\"')]）」』》】",
    _COMMA: ",;，、；،",
}
"""A wide stop ends a sentence whatever follows it, and needs no space."""
_LONGEST_TITLE = 3
_FULL_STOP, _LEFT_QUOTE = map(ord, ".“")


class SentenceFinder:
    """`openers` are words that start sentences, and `breaks` the patterns of breaks that no full stop marks."""

    def __init__(self, openers: Sequence[str], breaks: Patterns) -> None:
        self._breaks = Breaks(openers, breaks)
        roles = {word: role for role, words in {**_MARKS, _OPENER: openers}.items() for word in words}
        self._roles = Lookup.of(Words.of(list(roles)).keys, np.array(list(roles.values())))

    def find(
        self, batch: Batch, points: np.ndarray, starts: np.ndarray, ends: np.ndarray, laid_out: bool
    ) -> np.ndarray:
        """The token offsets of the sentences in the batch. `laid_out` says whether it has line breaks or tabs."""
        roles = self._roles.get(batch.words.keys)[batch.codes]
        cases = batch.words.cases[batch.codes]
        first = np.zeros(len(roles) + 1, np.bool_)
        first[batch.documents] = True
        if laid_out and len(roles):
            is_stop = (roles == _STOP) | (roles == _WIDE_STOP)
            first[layout_breaks(batch, points, starts, ends, is_stop, roles == _COMMA)] = True
        _mark_sentences(points, starts, ends, roles, cases, self._breaks.find(batch), first)
        return first.nonzero()[0]


@kernel
def _mark_sentences(
    points: np.ndarray,
    starts: np.ndarray,
    ends: np.ndarray,
    roles: np.ndarray,
    cases: np.ndarray,
    breaks: np.ndarray,
    first: np.ndarray,
) -> None:
    """`first` marks where passages start. Mark where their other sentences do."""
    end = 0
    while end < len(roles):
        # A small letter after a stop continues the sentence only in a passage whose writer uses capitals.
        start, capitals = end, 0
        while end == start or not first[end]:
            opens = end == start or roles[end - 1] == _STOP
            capitals += (cases[end] == TITLE_CASE) - (opens & (cases[end] == LOWER_CASE))
            end += 1
        stop, sentence = _NO_ROLE, start
        for t in range(start + 1, end):
            role, before, initial, glued = roles[t], roles[t - 1], points[starts[t]], starts[t] == ends[t - 1]
            stop = before if (before == _STOP) | (before == _WIDE_STOP) else stop
            found = breaks[t] & (not glued)
            # Quotes and brackets close around a stop. This quote closes in German, but opens in Chinese.
            closes = glued & (role == _CLOSER) & ((stop != _WIDE_STOP) | (initial != _LEFT_QUOTE))
            if (stop != _NO_ROLE) & (not closes):
                goes_on = (role == _COMMA) | ((capitals > 0) & (cases[t] == LOWER_CASE))
                # Chinese has no space after a stop, even after a narrow one.
                spaced = (not glued) | (initial > FIRST_IDEOGRAPH)
                found |= ((stop == _WIDE_STOP) | (spaced & (not goes_on))) & (role != _STOP) & (role != _WIDE_STOP)
                stop = _NO_ROLE
            if role == _OPENER:
                # An abbreviation's full stop ends the sentence too, but in "Dr. He" the opener is a surname.
                quoted = t - 1 > start and before == _CLOSER and starts[t - 1] == ends[t - 2]
                last = t - 1 - quoted
                is_title = (ends[last] - starts[last] <= _LONGEST_TITLE) & (not quoted)
                found |= (points[ends[last] - 1] == _FULL_STOP) & (roles[last] == _NO_ROLE) & (not is_title)
            if found | (t - sentence == LONGEST_SENTENCE):
                first[t], sentence = True, t
