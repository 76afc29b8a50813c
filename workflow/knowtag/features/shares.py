"""How likely round one found each type elsewhere. Unlike a vote, this keeps apart a sure finding and a guess."""

import math

import numpy as np

from knowtag.compiled.jit import helper, kernel
from knowtag.features.elsewhere import groups
from knowtag.models.blocks import Block
from knowtag.text.batch import Batch
from knowtag.text.spelling import affixes
from knowtag.text.words import capitalised

STEM = 5
"""Words that agree in this many first letters count as forms of one, as "Likud" and "Likud-led" do."""
_WORD, _STEM, _DOCUMENT, _SENTENCE, _RUN, _LOGS = range(6)
"""The groups of tokens over which probabilities are summed. A run is of capitalised tokens, and so about one name.
The last sum is that of the word again, but of log probabilities."""
_SMALLEST_PROBABILITY = 0.01


@helper
def _write_shares(sums: np.ndarray, first: int, doubt: float, scale: float, values: np.ndarray, t: int, at: int) -> int:
    """Write `sums[first:]` as shares of their total, from column `at` on, and return the next column.

    The shares shrink towards zero where the total is not far above `doubt`.
    """
    total = doubt
    for kind in range(first, len(sums)):
        total += sums[kind]
    for kind in range(first, len(sums)):
        values[t, at + kind - first] = scale * sums[kind] / total
    return at + len(sums) - first


@kernel
def _shares(
    marginals: np.ndarray,
    is_capitalised: np.ndarray,
    is_first: np.ndarray,
    words: np.ndarray,
    stems: np.ndarray,
    documents: np.ndarray,
) -> np.ndarray:
    length, kinds = marginals.shape
    # Each group that holds a capitalised token gets a row of sums, from 1 on. Row 0 takes the rest, and is not read.
    members, rows, count = np.empty((length, _LOGS + 1), np.int32), np.zeros((length, _LOGS + 1), np.int32), 1
    sentence = run = 0
    for t in range(length):
        sentence = t if is_first[t] else sentence
        run = run if not is_first[t] and is_capitalised[t] and is_capitalised[t - 1] else t
        members[t, _WORD] = members[t, _LOGS] = words[t]
        members[t, _STEM], members[t, _SENTENCE], members[t, _RUN] = stems[t], sentence, run
        members[t, _DOCUMENT] = members[t - 1, _DOCUMENT] if t and documents[t] == documents[t - 1] else t
        for group in range(_LOGS + 1 if is_capitalised[t] else 0):
            if not rows[members[t, group], group]:
                rows[members[t, group], group], count = count, count + 1
    sums, sizes = np.zeros((count, kinds), np.float32), np.zeros((count, 1), np.float32)
    for t in range(length):
        for group in range(_LOGS + 1):
            row = members[t, group] = rows[members[t, group], group]
            if row:
                sizes[row, 0] += 1
                for kind in range(kinds):
                    own = marginals[t, kind]
                    sums[row, kind] += math.log(own + np.float32(_SMALLEST_PROBABILITY)) if group == _LOGS else own

    values, others = np.zeros((length, 5 * kinds - 2), np.float32), np.empty(kinds)
    for t in range(length):
        if not is_capitalised[t]:
            continue
        for kind in range(kinds):
            others[kind] = sums[members[t, _WORD], kind] - marginals[t, kind]
        at, mean = _write_shares(others, 0, 0.5, 1.0, values, t, 0), 0.0
        for kind in range(kinds):
            own_log = math.log(marginals[t, kind] + np.float32(_SMALLEST_PROBABILITY))
            others[kind] = sums[members[t, _LOGS], kind] - own_log
            mean += others[kind] / kinds
        for kind in range(kinds):
            values[t, at + kind] = (others[kind] - mean) / (3 * sizes[members[t, _LOGS], 0])
            others[kind] = sums[members[t, _STEM], kind] - marginals[t, kind]
        at = _write_shares(others, 0, 0.5, 1.0, values, t, at + kinds)
        for kind in range(kinds):
            others[kind] = sums[members[t, _DOCUMENT], kind] - sums[members[t, _WORD], kind]
        at = _write_shares(others, 1, 2.0, 2.0, values, t, at)
        for kind in range(kinds):
            others[kind] = sums[members[t, _SENTENCE], kind] - sums[members[t, _RUN], kind]
        _write_shares(others, 1, 1.0, 1.0, values, t, at)
    return values


def type_shares(batch: Batch, marginals: np.ndarray, document: np.ndarray, same: np.ndarray) -> Block:
    """Real values for capitalised tokens. A token's `marginals` are those of no mention and then of each type.

    `same` numbers the occurrences of a word in a document. The columns are the shares of the word's other occurrences,
    their mean log odds, and the shares of the other words with its stem, of the document's other words, and of the
    sentence's other names. A token's own marginals never count.
    """
    stems = groups(document, affixes(batch.words, STEM, fold=True)[batch.codes, 0])
    return Block("votes.shares", _shares(marginals, capitalised(batch.cases), batch.first, same, stems, document))
