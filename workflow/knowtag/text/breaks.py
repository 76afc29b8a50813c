"""Sentence breaks that no full stop marks, as after a dateline or a table's row, told by the look of nearby tokens."""

from collections.abc import Sequence

import numpy as np

from knowtag.compiled.hashing import pair
from knowtag.compiled.lookup import Lookup
from knowtag.text.batch import Batch, run_ids
from knowtag.text.words import LOWER_CASE, MIXED_CASE, NUMBER, TITLE_CASE, UPPER_CASE, Words

_EDGE, _OTHER, _SMALL, _CAPITALISED, _CAPITALS, _OPENER, _COUNT, _FIGURE, _DATE, _ORDINAL, _STOP = range(11)
_MARKS = {_STOP: ".!?", 11: ",;", 12: ":", 13: "(", 14: ")", 15: ["-", "--"]}
"""A token's look is one hexadecimal digit."""
_WINDOWS = ((-1, 0), (-2, 1), (-3, 2))
"""The first and last token of a pattern, counted from the one that may start a sentence. A wider one overrules."""
_REACH = 3
_PRIOR_WEIGHT = 3
_NO, _YES = 1, 2
Patterns = Sequence[dict[str, bool]]


class Breaks:
    """`patterns` has, for each window, the looks that are or are not around a break."""

    def __init__(self, openers: Sequence[str], patterns: Patterns = ()) -> None:
        known = {word: look for look, words in {**_MARKS, _OPENER: openers}.items() for word in words}
        self._known = Lookup.of(Words.of(list(known)).keys, np.array(list(known.values())))
        self._tables = [
            Lookup.of(_keys(np.array([int(looks, 16) for looks in table])), _NO + np.array(list(table.values())))
            for table in patterns
        ]

    def _looks(self, words: Words) -> np.ndarray:
        cases, sizes = words.cases, words.ends - words.starts
        looks = np.full(len(words), _OTHER)
        looks[cases == LOWER_CASE] = _SMALL
        looks[(cases == TITLE_CASE) | (cases == MIXED_CASE)] = _CAPITALISED
        looks[cases == UPPER_CASE] = _CAPITALS
        # A date such as 1996-08-30 has ten characters.
        numbers = np.flatnonzero(cases == NUMBER)
        looks[numbers] = np.where(sizes[numbers] <= 2, _COUNT, np.where(sizes[numbers] == 10, _DATE, _FIGURE))
        looks[numbers[words.points[words.ends[numbers] - 1] == ord(".")]] = _ORDINAL
        known = self._known.get(words.keys)
        return np.where(known, known, looks)

    def _contexts(self, batch: Batch) -> list[np.ndarray]:
        """For each window, each token's pattern as a number. No window sees into another document."""
        places = np.arange(len(batch)) + _REACH * (run_ids(batch.documents) + 1)
        padded = np.full(len(batch) + _REACH * len(batch.documents), _EDGE)
        padded[places] = self._looks(batch.words)[batch.codes]
        contexts = []
        for first, last in _WINDOWS:
            digits = 16 ** np.arange(last - first + 1)
            contexts.append(np.convolve(padded, digits)[places + last])
        return contexts

    def find(self, batch: Batch) -> np.ndarray:
        """A mask of the tokens that start a sentence."""
        verdicts = np.zeros(len(batch), np.int32)
        for table, contexts in zip(self._tables, self._contexts(batch), strict=False):
            found = table.get(_keys(contexts))
            verdicts = np.where(found, found, verdicts)
        # A break inside a name costs more than a missed one.
        capitalised = batch.cases == TITLE_CASE
        return (verdicts == _YES) & ~(capitalised & np.roll(capitalised, 1))

    def learn(self, batch: Batch) -> Patterns:
        """The patterns of a corpus's own breaks. A wide pattern is kept only where it overrules the narrower ones."""
        contexts = self._contexts(batch)
        unmarked = ~np.isin(contexts[0] // 16, (_EDGE, _STOP))
        starts, share = batch.first[unmarked], np.zeros(unmarked.sum())
        patterns = []
        for (first, last), context in zip(_WINDOWS, contexts, strict=True):
            looks, examples, inverse, seen = np.unique_all(context[unmarked])
            before = share[examples]
            # The narrower pattern counts as some sightings, so that a rare one seldom overrules it.
            after = (np.bincount(inverse, starts) + _PRIOR_WEIGHT * before) / (seen + _PRIOR_WEIGHT)
            changed = (after > 0.5) != (before > 0.5)
            rules = zip(looks[changed].tolist(), (after[changed] > 0.5).tolist(), strict=True)
            patterns.append({f"{number:0{last - first + 1}x}": verdict for number, verdict in rules})
            share = after[inverse]
        return patterns


def _keys(numbers: np.ndarray) -> np.ndarray:
    return pair(numbers, numbers)
