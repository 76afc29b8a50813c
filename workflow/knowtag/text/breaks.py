"""Sentence breaks that no full stop marks, as after a dateline or a table's row, told by the look of nearby tokens."""

from collections.abc import Sequence

import numpy as np

from knowtag.compiled.hashing import pair
from knowtag.compiled.jit import kernel
from knowtag.compiled.lookup import Lookup
from knowtag.text.batch import Batch
from knowtag.text.characters import IDEOGRAPH, kind, plain
from knowtag.text.words import NUMBER, TITLE_CASE, UNCASED, Words

_EDGE, _OTHER, _SMALL, _CAPITALISED, _CAPITALS, _OPENER, _COUNT, _FIGURE, _DATE, _ORDINAL, _STOP = range(11)
_COMMA, _COLON, _LEFT_BRACKET, _RIGHT_BRACKET, _DASH = range(11, 16)
_LOOK_BITS = 4
_LOOKS = 2**_LOOK_BITS
"""A token's look is one hexadecimal digit, so the looks of neighbouring tokens make one number."""
_MARKS = {_STOP: ".!?", _COMMA: ",;", _COLON: ":", _LEFT_BRACKET: "(", _RIGHT_BRACKET: ")", _DASH: ["-", "--"]}
_LOOK_OF_CASE = np.array([_OTHER, _SMALL, _CAPITALISED, _CAPITALS, _CAPITALISED, _FIGURE])
_DATE_LENGTH, _FULL_STOP = len("1996-08-30"), ord(".")
_REACH = 3
"""A pattern has the looks of 1, 2 or 3 tokens on either side of a possible break. A wider one overrules."""
_PRIOR_WEIGHT = 3
_NO, _YES = 1, 2
Patterns = Sequence[dict[str, bool]]


class Breaks:
    """`patterns` has, for each window, the looks that are or are not around a break."""

    def __init__(self, openers: Sequence[str], patterns: Patterns = ()) -> None:
        known = {word: look for look, words in {**_MARKS, _OPENER: openers}.items() for word in words}
        self._known = Lookup.of(Words.of(list(known)).keys, np.array(list(known.values())))
        narrow, middle, wide = (
            {int(looks, _LOOKS): found for looks, found in table.items()} for table in [*patterns, {}, {}, {}][:_REACH]
        )
        # The two narrower widths have few enough patterns for a table with a cell for each.
        verdicts = np.zeros((_LOOKS, _LOOKS**2, _LOOKS), np.bool_)
        verdicts[:, list(narrow), :] = np.array(list(narrow.values()), np.bool_)[:, None]
        self._verdicts = verdicts.ravel()
        self._verdicts[list(middle)] = list(middle.values())
        numbers = np.array(list(wide), np.uint64)
        self._wide = Lookup.of(pair(numbers, numbers), np.where(list(wide.values()), _YES, _NO))

    def _contexts(self, batch: Batch) -> tuple[np.ndarray, np.ndarray]:
        """Each token's widest pattern, and whether a break before it would be allowed."""
        words, size = batch.words, len(batch.codes)
        contexts, allowed = np.empty(size, np.int64), np.empty(size, np.bool_)
        spelling = words.points, words.starts, words.ends, words.cases, self._known.get(words.keys)
        _fill_contexts(*spelling, batch.codes, batch.documents, contexts, allowed)
        return contexts, allowed

    def find(self, batch: Batch) -> np.ndarray:
        """A mask of the tokens that start a sentence."""
        contexts, allowed = self._contexts(batch)
        wide = self._wide.get(pair(contexts, contexts))
        return np.where(wide, wide == _YES, self._verdicts[_narrowed(contexts, 2)]) & allowed

    def learn(self, batch: Batch) -> Patterns:
        """The patterns of a corpus's own breaks. A wide pattern is kept only where it overrules the narrower ones."""
        widest, _ = self._contexts(batch)
        unmarked = ~np.isin(_narrowed(widest, 1) // _LOOKS, (_EDGE, _STOP))
        starts, share = batch.first[unmarked], np.zeros(unmarked.sum())
        patterns = []
        for reach in range(1, _REACH + 1):
            looks, examples, inverse, seen = np.unique_all(_narrowed(widest[unmarked], reach))
            before = share[examples]
            # The narrower pattern counts as some sightings, so that a rare one seldom overrules it.
            after = (np.bincount(inverse, starts) + _PRIOR_WEIGHT * before) / (seen + _PRIOR_WEIGHT)
            changed = (after > 0.5) != (before > 0.5)
            rules = zip(looks[changed].tolist(), (after[changed] > 0.5).tolist(), strict=True)
            patterns.append({f"{number:0{2 * reach}x}": verdict for number, verdict in rules})
            share = after[inverse]
        return patterns


def _narrowed(contexts: np.ndarray, reach: int) -> np.ndarray:
    """The middle of each widest pattern: the looks of `reach` tokens on either side."""
    return contexts >> _LOOK_BITS * (_REACH - reach) & _LOOKS ** (2 * reach) - 1


@kernel
def _fill_contexts(
    points: np.ndarray,
    starts: np.ndarray,
    ends: np.ndarray,
    cases: np.ndarray,
    known: np.ndarray,
    codes: np.ndarray,
    documents: np.ndarray,
    contexts: np.ndarray,
    allowed: np.ndarray,
) -> None:
    """The first five arrays describe distinct words. No pattern sees into another document."""
    for document in range(len(documents) - 1):
        first, limit = documents[document], documents[document + 1]
        context, previous = 0, -1
        for t in range(first, limit + _REACH - 1):
            look = _EDGE
            if t < limit:
                word = codes[t]
                case, size = cases[word], ends[word] - starts[word]
                look = known[word] if known[word] else _LOOK_OF_CASE[case]
                if case == NUMBER:
                    look = _COUNT if size <= 2 else _DATE if size == _DATE_LENGTH else _FIGURE
                    look = _ORDINAL if points[ends[word] - 1] == _FULL_STOP else look
                # A break inside a name costs more than a missed one, and in a script without case any word may be one.
                uncased_word = case == UNCASED and size > 0 and kind(plain(points[starts[word]])) >= IDEOGRAPH
                name_case = case if (case == TITLE_CASE) | uncased_word else -1
                allowed[t], previous = (name_case < 0) | (name_case != previous), name_case
            context = (context * _LOOKS + look) % _LOOKS ** (2 * _REACH)
            if t - first >= _REACH - 1:
                contexts[t - _REACH + 1] = context
