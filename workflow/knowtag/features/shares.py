"""How likely round one found each type elsewhere. Unlike a vote, this keeps apart a sure finding and a guess."""

import numpy as np

from knowtag.features.elsewhere import groups, totals
from knowtag.models.blocks import Block
from knowtag.text.batch import Batch, run_ids
from knowtag.text.spelling import affixes
from knowtag.text.words import capitalised

STEM = 5
"""Words that agree in this many first letters count as forms of one, as "Likud" and "Likud-led" do."""


def _shares(sums: np.ndarray, doubt: float) -> np.ndarray:
    """Each row as shares of its total, which shrink towards zero where the total is not far above `doubt`."""
    return sums / (sums.sum(axis=1, keepdims=True) + np.float32(doubt))


def type_shares(batch: Batch, marginals: np.ndarray, document: np.ndarray, same: np.ndarray) -> Block:
    """Real values for capitalised tokens. A token's `marginals` are those of no mention and then of each type.

    `same` numbers the occurrences of a word in a document. A token's own marginals never count.
    """
    capital = capitalised(batch.cases)
    tokens = np.flatnonzero(capital)
    own, count = marginals[tokens], marginals.shape[1]
    stems = groups(document, affixes(batch.words, STEM, fold=True)[batch.codes, 0])
    runs = np.cumsum(batch.first | ~(capital & np.roll(capital, 1))) - 1
    of_word, of_stem, of_document, of_sentence, of_run = (
        totals(members, marginals, tokens) for members in (same, stems, document, run_ids(batch.sentences), runs)
    )
    logs = np.log(marginals + np.float32(0.01))
    odds = totals(same, logs, tokens) - logs[tokens]
    columns = [
        _shares(of_word - own, 0.5),
        (odds - odds.mean(axis=1, keepdims=True)) / (3 * np.bincount(same)[same[tokens], None]),
        _shares(of_stem - own, 0.5),
        _shares((of_document - of_word)[:, 1:], 2) * 2,
        _shares((of_sentence - of_run)[:, 1:], 1),
    ]
    values = np.zeros((len(batch), 5 * count - 2), np.float32)
    values[tokens] = np.hstack(columns)
    return Block("votes.shares", values)
