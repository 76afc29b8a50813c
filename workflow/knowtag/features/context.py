"""Context: what the rest of the sentence and the document say, with no outside knowledge."""

from typing import NamedTuple

import numpy as np

from knowtag.compiled.hashing import mix
from knowtag.compiled.jit import helper, kernel
from knowtag.features.case import ROOM_FOR_CASE
from knowtag.features.elsewhere import majority
from knowtag.models.blocks import Block, around
from knowtag.text.batch import Batch
from knowtag.text.spelling import affixes
from knowtag.text.words import LOWER_CASE, NUMBER, TITLE_CASE, Words, capitalised

_HEADLINE, _TITLES, _SOME_PROSE, _PROSE = range(4)
"""A sentence has no small letter; no word in lower case; some; or at least a third."""
_STATES = 4 * ROOM_FOR_CASE
"""A token's state is its letter case, whether it starts its sentence, and whether that is a headline."""
_LAST_RANK = 4
"""A document's sentences from this one on all count as far from its start."""


class _Layout(NamedTuple):
    """Each token's values, as `_fill_layout` finds them."""

    states: np.ndarray
    case_votes: np.ndarray
    pairs: np.ndarray
    shape_trigrams: np.ndarray
    places: np.ndarray
    topics: np.ndarray

    @classmethod
    def empty(cls, length: int) -> "_Layout":
        states, pairs, trigrams, topics = (np.empty(length, np.uint64) for _ in range(4))
        return cls(states, np.empty(length, np.int32), pairs, trigrams, np.empty((length, 2), np.uint64), topics)


@helper
def _sentence_kind(cases: np.ndarray, start: int, end: int) -> tuple[int, int]:
    """How much of a sentence is in lower case, and how many thirds of it are numbers."""
    lower = titles = numbers = 0
    for t in range(start, end):
        lower += cases[t] == LOWER_CASE
        titles += cases[t] == TITLE_CASE
        numbers += cases[t] == NUMBER
    prose = _PROSE if 3 * lower >= end - start else _SOME_PROSE if lower else _TITLES if titles else _HEADLINE
    return prose, 3 * numbers // max(end - start, 1)


@kernel
def _fill_layout(
    cases: np.ndarray,
    is_capitalised: np.ndarray,
    folded: np.ndarray,
    shape: np.ndarray,
    sentences: np.ndarray,
    document: np.ndarray,
    layout: _Layout,
) -> None:
    states, case_votes, pairs, trigrams, places, topics = layout
    absent, opening, opening_sentence = np.uint64(0), 0, 0
    for sentence in range(len(sentences) - 1):
        start, end = sentences[sentence], sentences[sentence + 1]
        if start < end and (start == 0 or document[start] != document[start - 1]):
            opening, opening_sentence = start, sentence
        prose, numbers = _sentence_kind(cases, start, end)
        kind, rank = 4 * prose + numbers, min(sentence - opening_sentence, _LAST_RANK)
        for t in range(start, end):
            state = 1 + cases[t] + ROOM_FOR_CASE * ((t == start) + 2 * (prose == _HEADLINE))
            states[t], places[t, 0], places[t, 1] = state, _STATES * kind + state, _STATES * rank + state
            # The case of a sentence's first word, or of a word in a headline, says nothing about the word.
            case_votes[t] = -1 if t == start or prose == _HEADLINE else cases[t]
            pairs[t] = mix(folded[t - 1] if t > start else absent, folded[t])
            before, after = shape[t - 1] if t > start else absent, shape[t + 1] if t + 1 < end else absent
            trigrams[t] = mix(mix(before, shape[t]), after)
            topics[t] = mix(folded[opening], np.uint64(kind)) if is_capitalised[t] else absent


@kernel
def _fill_neighbours(
    same: np.ndarray,
    is_capitalised: np.ndarray,
    folded: np.ndarray,
    first: np.ndarray,
    latest: np.ndarray,
    neighbours: np.ndarray,
) -> None:
    """For a capitalised token, the words before its previous and its next occurrence, and then the words after them.

    `latest` keeps the end of each word's latest occurrence.
    """
    for t in range(len(same)):
        previous, latest[same[t]] = latest[same[t]] - 1, t + 1
        for side in range(2 if (previous >= 0) & (is_capitalised[t] | is_capitalised[previous]) else 0):
            own, other = (previous, t) if side else (t, previous)
            if is_capitalised[own]:
                neighbours[own, side] = np.uint64(0) if first[other] else folded[other - 1]
                is_last = other + 1 == len(same) or first[other + 1]
                neighbours[own, 2 + side] = np.uint64(0) if is_last else folded[other + 1]


def word_blocks(words: Words) -> list[Block]:
    return [
        Block("folded_word", words.folded, around(1), per_word=True),
        Block("folded_word.affixes", affixes(words, 2, 5, -5, -6), per_word=True),
    ]


def context_blocks(batch: Batch) -> list[Block]:
    length, is_capitalised, folded, same = len(batch), capitalised(batch.cases), batch.folded, batch.same_word
    layout, shape = _Layout.empty(length), batch.shapes
    _fill_layout(batch.cases, is_capitalised, folded, shape, batch.sentences, batch.document, layout)
    usual_case = majority(same, layout.case_votes, NUMBER + 1)
    neighbours = np.zeros((length, 4), np.uint64)
    _fill_neighbours(same, is_capitalised, folded, batch.first, np.zeros(length, np.int64), neighbours)
    return [
        Block("pairs", layout.pairs, ((0, 0), (1, 1))),
        Block("case_elsewhere", _STATES * usual_case + layout.states),
        Block("neighbours_elsewhere", neighbours),
        Block("layout.shapes", layout.shape_trigrams, around(1)),
        Block("layout.place", layout.places),
        Block("layout.topic", layout.topics),
    ]
