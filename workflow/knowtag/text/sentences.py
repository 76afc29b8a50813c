"""Where sentences start in tokenized raw text, by its punctuation and its lines."""

from collections.abc import Sequence

import numpy as np

from knowtag.compiled.lookup import Lookup
from knowtag.text.batch import Batch, run_ids
from knowtag.text.breaks import Breaks, Patterns
from knowtag.text.words import LOWER_CASE, TITLE_CASE, Words, offsets

LONGEST_SENTENCE = 1000
"""A longer run of tokens is cut, so that a document can always be read a part at a time."""
_STOP, _WIDE_STOP, _CLOSER, _COMMA, _OPENER = range(1, 6)
_MARKS = {
    _STOP: [*".!?…।؟۔։።", "..", "...", "...."],
    _WIDE_STOP: "。！？｡",
    _CLOSER: "\"')]）」』》】",
    _COMMA: ",;，、；",
}
_MOST_CLOSERS = 3
_LONGEST_TITLE = 3
_NARROWEST_PAGE, _USUAL_PAGE = 30, 60
_IDEOGRAPHS = 0x3000


class SentenceFinder:
    def __init__(self, openers: Sequence[str], breaks: Patterns) -> None:
        self._breaks = Breaks(openers, breaks)
        roles = {word: role for role, words in {**_MARKS, _OPENER: openers}.items() for word in words}
        self._roles = Lookup.of(Words.of(list(roles)).keys, np.array(list(roles.values())))

    def find(self, batch: Batch, points: np.ndarray, starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
        """The token offsets of the sentences in the batch's documents."""
        roles = self._roles.get(batch.words.keys)[batch.codes]
        # In a document with no capitals, a small letter says nothing about where a sentence goes on.
        has_capitals = np.diff(offsets(batch.cases == TITLE_CASE)[batch.documents]) > 0
        goes_on = (batch.cases == LOWER_CASE) & np.repeat(has_capitals, np.diff(batch.documents)) | (roles == _COMMA)
        first = np.zeros(len(batch) + 1, np.bool_)
        first[batch.documents] = True
        if len(batch):
            # Each of these has an extra element for the end, as `first` has.
            glued = np.append(starts == np.roll(ends, 1), False) & ~first
            closes = np.append(roles == _CLOSER, False) & glued
            first[:-1] |= self._breaks.find(batch) & ~glued[:-1]
            first[_after_stops(roles, goes_on, glued, closes, points[starts])] = True
            first[_at_openers(roles, closes, points, starts, ends)] = True
            first[_at_lines(batch, roles, goes_on, points, starts, ends)] = True
        bounds = np.flatnonzero(first)
        for sentence in np.flatnonzero(np.diff(bounds) > LONGEST_SENTENCE).tolist():
            first[bounds[sentence] : bounds[sentence + 1] : LONGEST_SENTENCE] = True
        return np.flatnonzero(first)


def _after_stops(
    roles: np.ndarray, goes_on: np.ndarray, glued: np.ndarray, closes: np.ndarray, initials: np.ndarray
) -> np.ndarray:
    """The tokens after a full stop and the quotes and brackets that close around it."""
    is_stop = (roles == _STOP) | (roles == _WIDE_STOP)
    stops = np.flatnonzero(is_stop)
    wide, after = roles[stops] == _WIDE_STOP, stops + 1
    for _ in range(_MOST_CLOSERS):
        # This quote closes in German, but opens in Chinese.
        after += closes[after] & ~(wide & (initials.take(after, mode="clip") == ord("“")))
    wide, after = wide[after < len(roles)], after[after < len(roles)]
    # Chinese has no space after a stop, even after a narrow one.
    spaced = ~glued[after] | (initials[after] > _IDEOGRAPHS)
    return after[(wide | spaced & ~goes_on[after]) & ~is_stop[after]]


def _at_openers(
    roles: np.ndarray, closes: np.ndarray, points: np.ndarray, starts: np.ndarray, ends: np.ndarray
) -> np.ndarray:
    """Words such as "The" after an abbreviation, whose full stop then ends the sentence too."""
    openers = np.flatnonzero(roles[1:] == _OPENER) + 1
    last = openers - 1 - closes[openers - 1]
    # After an initial or a title, as in "Dr. He", such a word is a surname.
    short = (ends[last] - starts[last] <= _LONGEST_TITLE) & (last == openers - 1)
    return openers[(points[ends[last] - 1] == ord(".")) & (roles[last] == 0) & ~short]


def _at_lines(
    batch: Batch, roles: np.ndarray, goes_on: np.ndarray, points: np.ndarray, starts: np.ndarray, ends: np.ndarray
) -> np.ndarray:
    """The tokens that start a line, unless the line before it was wrapped. Headlines and table rows end this way."""
    feeds = np.flatnonzero((points <= 13) & (points >= 10) | (points | 1 == 0x2029))
    feeds = feeds[(points[feeds] != 13) | (points[np.minimum(feeds + 1, len(points) - 1)] != 10)]
    if not len(feeds):
        return feeds
    lines = np.union1d(np.searchsorted(starts, feeds), batch.documents)
    heads, tails = lines[:-1], lines[1:] - 1
    document = run_ids(np.searchsorted(lines, batch.documents))
    lengths = ends[tails] - starts[heads]
    widths = np.zeros(len(batch.documents), np.int64)
    np.maximum.at(widths, document, lengths)

    # From here on, each value is about the break between a line and the next.
    following, document = heads[1:], document[:-1]
    blank = np.searchsorted(feeds, starts[following]) - np.searchsorted(feeds, ends[tails[:-1]]) != 1
    inner = ~blank & (following < batch.documents[document + 1])
    reach = lengths[:-1] + 1 + ends[following] - starts[following]
    full = inner & (reach >= 0.9 * widths[document]) & (widths[document] >= _NARROWEST_PAGE)
    running = (batch.cases == LOWER_CASE) | (points[starts] > _IDEOGRAPHS)
    prose = 2 * np.diff(offsets(running)[lines])[:-1] >= np.diff(lines)[:-1]
    wrapped_document = np.bincount(document, full & goes_on[following], len(widths)) > 0
    wrapped_document |= widths >= _USUAL_PAGE
    wrapped = goes_on[following] | (roles[tails[:-1]] == _COMMA) | full & (prose | wrapped_document[document])
    return following[~(inner & wrapped)]
