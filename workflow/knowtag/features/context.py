"""Context: what the rest of the sentence and the document say, with no outside knowledge."""

import numpy as np

from knowtag.compiled.hashing import pair
from knowtag.features.elsewhere import groups, majority, other_occurrences
from knowtag.models.blocks import Block, around, shifted
from knowtag.text.batch import Batch, run_ids
from knowtag.text.spelling import affixes, shapes
from knowtag.text.words import LOWER_CASE, NUMBER, TITLE_CASE, capitalised

_HEADLINE = 0


def _sentence_kinds(batch: Batch, sentence: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """How much of each token's sentence is in lower case, from _HEADLINE to 3 for prose, and how much is numbers."""
    lengths = np.diff(batch.sentences)
    cases = np.bincount(sentence * 8 + batch.cases, minlength=8 * len(lengths)).reshape(-1, 8)
    lower = cases[:, LOWER_CASE]
    prose = np.where(lower > 0, 2 + (3 * lower >= lengths), cases[:, TITLE_CASE] > 0)
    return prose[sentence], (3 * cases[:, NUMBER] // np.maximum(lengths, 1))[sentence]


def blocks(batch: Batch) -> list[Block]:
    words, cases, folded = batch.words, batch.cases, batch.folded
    sentence, document = run_ids(batch.sentences), run_ids(batch.documents)
    prose, numbers = _sentence_kinds(batch, sentence)
    kind, headline = 4 * prose + numbers, prose == _HEADLINE
    state = 1 + cases + 8 * batch.first + 16 * headline
    capital = capitalised(cases)
    before, after = shifted(folded, batch, -1), shifted(folded, batch, 1)
    shape = shapes(words, 1)[batch.codes]
    trigram = pair(pair(shifted(shape, batch, -1), shape), shifted(shape, batch, 1))

    same = groups(document, folded)
    # The case of a sentence's first word, or of a word in a headline, says nothing about the word.
    usual_case = majority(same, np.where(batch.first | headline, -1, cases.astype(np.int8)), NUMBER + 1)
    others = other_occurrences(same)
    repeated = capital[:, None] & (others >= 0)
    opening = batch.documents[document]
    rank = np.minimum(sentence - sentence[opening], 4)
    return [
        Block("folded_word", words.folded, around(1), per_word=True),
        Block("folded_word.affixes", affixes(words, 2, 5, -5, -6), per_word=True),
        Block("pairs", pair(before, folded), ((0, 0), (1, 1))),
        Block("case_elsewhere", 32 * usual_case.view(np.int64) + state),
        Block("neighbours_elsewhere", np.hstack([before[others] * repeated, after[others] * repeated])),
        Block("layout.shapes", trigram, around(1)),
        Block("layout.place", np.column_stack([32 * kind + state, 32 * rank + state])),
        Block("layout.topic", pair(folded[opening], kind) * capital),
    ]
