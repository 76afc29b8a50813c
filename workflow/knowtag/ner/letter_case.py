"""Finding the text whose letter case says nothing, which is tagged by a model trained in lower case.

A document that is written all in one case plainly is such text. Chat and search queries are harder to tell from
ordinary prose, because they have capitals at the starts of sentences, in "I" and in acronyms. A passage with no other
capitals is therefore only a suspect. It counts as caseless if that model finds names in it that are written in lower
case and that the usual model has missed.
"""

from typing import NamedTuple

import numpy as np

from knowtag.compiled.jit import helper, kernel
from knowtag.compiled.phrases import covered
from knowtag.text.batch import Batch
from knowtag.text.tags import OUTSIDE
from knowtag.text.words import LOWER_CASE, MIXED_CASE, TITLE_CASE, UPPER_CASE, capitalised

_COUNTS = 6
_LOWER, _CAPITALS, _CAPITALISED, _INITIAL, _ADDRESSES, _STARTS_LOWER = range(_COUNTS)
"""What is counted in a sentence: words in lower case, in capitals, with a capital inside the sentence, and with one at
its start; addresses; and whether its first word is in lower case."""
_SHOUTING = 0.85
"""A document with this share of its words in capitals is caseless."""
_SLIPS = 0.02
"""A document is suspect as a whole if it has no more capitalised words than this for each word in lower case."""
_LONG_PASSAGE = 30
"""Ordinary prose has many short passages without a name, so a shorter one needs another reason to be suspect."""
_LONGEST_WORD, _ADDRESS = 30, np.uint8(255)
"""A longer token is an address or code, which is in lower case in any text."""
_NEEDED, _NEEDED_AMID_CASED, _NEEDED_PER_WORD = 1.0, 2.5, 0.025
"""The evidence, in nats, that makes a suspect caseless: if it is most of its document, or if it is not."""
_MOST_PER_MENTION = 4.0
"""A mention's evidence is its log odds, if those are positive, and no more than this."""


class Passages(NamedTuple):
    """`caseless` marks the tokens that plainly are. Suspect passage `p` is the tokens `starts[p]:ends[p]`."""

    caseless: np.ndarray
    starts: np.ndarray
    ends: np.ndarray
    needed: np.ndarray
    """The evidence that each suspect needs."""


@helper
def _count(cases: np.ndarray, start: int, end: int, counts: np.ndarray) -> None:
    is_first_word = True
    for t in range(start, end):
        if cases[t] == LOWER_CASE:
            counts[_LOWER] += 1
            counts[_STARTS_LOWER] += is_first_word
        elif cases[t] == UPPER_CASE:
            counts[_CAPITALS] += 1
        elif cases[t] == TITLE_CASE or cases[t] == MIXED_CASE:
            counts[_INITIAL if is_first_word else _CAPITALISED] += 1
        else:
            counts[_ADDRESSES] += cases[t] == _ADDRESS
            continue
        is_first_word = False


@helper
def _is_plain_prose(before: np.ndarray, sentence: int) -> bool:
    """Whether a sentence has neither a capitalised word after its first, nor an address."""
    has_capitalised = before[sentence + 1, _CAPITALISED] > before[sentence, _CAPITALISED]
    return not has_capitalised and before[sentence + 1, _ADDRESSES] == before[sentence, _ADDRESSES]


@kernel
def _find_passages(
    cases: np.ndarray, sentences: np.ndarray, documents: np.ndarray, before: np.ndarray, found: Passages
) -> int:
    """Fill `found`, and count its suspects. Row `s` of `before` gets the counts of all sentences before `s`."""
    (caseless, starts, ends, needed), count = found, 0
    for sentence in range(len(sentences) - 1):
        for column in range(before.shape[1]):
            before[sentence + 1, column] = before[sentence, column]
        _count(cases, sentences[sentence], sentences[sentence + 1], before[sentence + 1])
    last = 0
    for document in range(len(documents) - 1):
        first = last
        while last < len(sentences) - 1 and sentences[last] < documents[document + 1]:
            last += 1
        lower, capitals = (
            before[last, _LOWER] - before[first, _LOWER],
            before[last, _CAPITALS] - before[first, _CAPITALS],
        )
        capitalised = before[last, _CAPITALISED] - before[first, _CAPITALISED]
        words = lower + capitals + capitalised + before[last, _INITIAL] - before[first, _INITIAL]
        if words and (lower == words or capitals >= _SHOUTING * words):
            for t in range(documents[document], documents[document + 1]):
                caseless[t] = True
            continue
        is_suspect_whole, start = capitalised <= _SLIPS * lower, first
        for end in range(first, last + 1):
            if end < last and (is_suspect_whole or _is_plain_prose(before, end)):
                continue
            size = before[end, _LOWER] - before[start, _LOWER]
            starts_lower = before[end, _STARTS_LOWER] > before[start, _STARTS_LOWER]
            is_most = 2 * size >= lower
            if size and (starts_lower or is_most or size >= _LONG_PASSAGE):
                starts[count], ends[count] = sentences[start], sentences[end]
                needed[count] = (_NEEDED if is_most else _NEEDED_AMID_CASED) + _NEEDED_PER_WORD * size
                count += 1
            start = end + 1
    return count


def passages(batch: Batch) -> Passages:
    words = batch.words
    cases = np.where(words.ends - words.starts > _LONGEST_WORD, _ADDRESS, words.cases)
    room = len(batch.sentences)
    caseless, needed = np.zeros(len(batch), np.bool_), np.empty(room)
    starts, ends, before = np.empty(room, np.int64), np.empty(room, np.int64), np.zeros((room, _COUNTS), np.int64)
    found = Passages(caseless, starts, ends, needed)
    count = _find_passages(cases.take(batch.codes), batch.sentences, batch.documents, before, found)
    return Passages(caseless, starts[:count], ends[:count], needed[:count])


def names_have_capitals(batch: Batch, labels: np.ndarray) -> bool:
    """Whether most words of a corpus's mentions have a capital. If not, the usual model copes with lower case."""
    cases = batch.cases[labels != OUTSIDE]
    return bool(capitalised(cases).sum() >= (cases == LOWER_CASE).sum())


def confirmed(
    suspects: Passages, batch: Batch, last: np.ndarray, confidence: np.ndarray, missed: np.ndarray
) -> np.ndarray:
    """A mask of the tokens of the suspects that are caseless.

    `last` has the last token of each mention that the caseless model found in them, and `missed` marks the tokens
    that the usual model left outside.
    """
    is_evidence = (batch.cases[last] == LOWER_CASE) & missed[last]
    odds = np.maximum(confidence / np.maximum(1 - confidence, 1e-9), 1)
    evidence = np.minimum(np.log(odds), _MOST_PER_MENTION) * is_evidence
    totals = np.bincount(np.searchsorted(suspects.ends, last, "right"), evidence, len(suspects.ends))
    is_caseless = totals >= suspects.needed
    return covered(suspects.starts[is_caseless], suspects.ends[is_caseless], len(batch))
