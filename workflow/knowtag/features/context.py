"""Context: what the rest of the sentence and the document say, with no outside knowledge."""

import numpy as np

from knowtag.features.elsewhere import groups, majority, other_occurrences
from knowtag.features.spelling import affixes, shapes
from knowtag.models.blocks import Block, around, shifted
from knowtag.text.batch import Batch, owners
from knowtag.text.hashing import pair
from knowtag.text.words import LOWER_CASE, NUMBER, TITLE_CASE, UPPER_CASE


def blocks(batch: Batch) -> list[Block]:
    words, cases, folded = batch.words, batch.cases, batch.folded
    sentence, document = owners(batch.sentences), owners(batch.documents)
    shape = shapes(words, 1)[batch.codes]
    before, after = shifted(folded, batch, -1), shifted(folded, batch, 1)
    sb, sa = shifted(shape, batch, -1), shifted(shape, batch, 1)
    count = lambda flags: np.bincount(sentence, flags, len(batch.sentences))[sentence]
    length = np.diff(batch.sentences)[sentence]
    lower, numbers = count(cases == LOWER_CASE), count(cases == NUMBER)
    headline = (lower == 0) & (count(cases == TITLE_CASE) == 0)
    kind = np.where(headline, 0, np.where(lower == 0, 1, np.where(3 * lower < length, 2, 3))) * 4 + np.minimum(
        4 * numbers // length, 3
    ).astype(int)
    same = groups(document, folded)
    state = cases + 8 * batch.first + 16 * headline
    votes = majority(same, np.where(batch.first | headline, -1, cases.astype(np.int8)), 6)
    others = other_occurrences(same)
    capital = (cases >= TITLE_CASE) & (cases != NUMBER)
    seen = capital[:, None] & (others >= 0)
    opening = folded[batch.documents[document]]
    rank = np.minimum(sentence - sentence[batch.documents[document]], 4)
    return [
        Block("folded_word", words.folded, around(2), per_word=True),
        Block("folded_word.affixes", affixes(words, 2, 5, -5, -6), per_word=True),
        Block("pairs.words", np.column_stack([pair(before, folded), pair(folded, after)])),
        Block("pairs.shapes", pair(pair(sb, shape), sa), around(1)),
        Block(
            "pairs.mixed",
            np.column_stack([pair(before, shape), pair(shape, after), pair(sb, folded), pair(folded, sa)]),
        ),
        Block(
            "pairs.outer",
            np.where(
                capital[:, None],
                np.column_stack(
                    [
                        pair(shifted(folded, batch, -2), before),
                        pair(after, shifted(folded, batch, 2)),
                        pair(before, after),
                    ]
                ),
                0,
            ),
        ),
        Block("case_elsewhere", pair(votes, state)),
        Block("neighbours_elsewhere.before", np.where(seen, before[others], 0)),
        Block("neighbours_elsewhere.after", np.where(seen, after[others], 0)),
        Block("layout.kind", pair(kind, state)),
        Block("layout.rank", pair(rank, state)),
        Block("layout.topic", np.where(capital, pair(opening, kind), 0)),
    ]
