"""How likely round one found each type elsewhere. Unlike a vote, this keeps apart a sure finding and a guess."""

import math
from typing import NamedTuple

import numpy as np

from knowtag.compiled.jit import helper, kernel
from knowtag.features.elsewhere import group_sums
from knowtag.models.blocks import Block
from knowtag.text.batch import Batch
from knowtag.text.spelling import affixes
from knowtag.text.words import capitalised

STEM = 5
"""Words that agree in this many first letters count as forms of one, as "Likud" and "Likud-led" do."""
_SMALLEST_PROBABILITY = 0.01


class _Sums(NamedTuple):
    """For each wanted token, round one's marginals summed over the tokens that share something with it.

    A run is of capitalised tokens, and so about one name.
    """

    own: np.ndarray
    word: np.ndarray
    stem: np.ndarray
    document: np.ndarray
    sentence: np.ndarray
    run: np.ndarray


@helper
def _write_shares(
    whole: np.ndarray, part: np.ndarray, first: int, doubt: float, scale: float, values: np.ndarray, at: int
) -> int:
    """Write `whole - part`, from `first` on, as shares of its total, at column `at`. Return the next column.

    The shares shrink towards zero where the total is not far above `doubt`.
    """
    total = doubt
    for kind in range(first, len(whole)):
        total += whole[kind] - part[kind]
    for kind in range(first, len(whole)):
        values[at + kind - first] = scale * (whole[kind] - part[kind]) / total
    return at + len(whole) - first


@kernel
def _fill_logs(marginals: np.ndarray, is_needed: np.ndarray, logs: np.ndarray) -> None:
    """The logarithms of the marginals that are needed, and after them a 1, by which the tokens are counted."""
    kinds = marginals.shape[1]
    for t in range(len(marginals)):
        if is_needed[t]:
            for kind in range(kinds):
                logs[t, kind] = math.log(marginals[t, kind] + np.float32(_SMALLEST_PROBABILITY))
            logs[t, kinds] = 1


@kernel
def _fill_shares(
    sums: _Sums, own_logs: np.ndarray, word_logs: np.ndarray, rows: np.ndarray, values: np.ndarray
) -> None:
    own, word, stem, document, sentence, run = sums
    kinds, from_none, from_types = own.shape[1], np.int64(0), np.int64(1)
    for i in range(len(rows)):
        row = values[rows[i]]
        at, mean = _write_shares(word[i], own[i], from_none, 0.5, 1.0, row, from_none), 0.0
        for kind in range(kinds):
            mean += np.float64(word_logs[i, kind] - own_logs[i, kind]) / kinds
        for kind in range(kinds):
            row[at + kind] = (word_logs[i, kind] - own_logs[i, kind] - mean) / (3 * word_logs[i, kinds])
        at = _write_shares(stem[i], own[i], from_none, 0.5, 1.0, row, at + kinds)
        at = _write_shares(document[i], word[i], from_types, 2.0, 2.0, row, at)
        _write_shares(sentence[i], run[i], from_types, 1.0, 1.0, row, at)


def type_shares(batch: Batch, marginals: np.ndarray, tokens: np.ndarray) -> Block:
    """Real values for those of `tokens` that have a capital. `marginals` are of no mention and then of each type.

    The columns are the shares of the word's other occurrences in the document, their mean log odds, and the shares of
    the other words with its stem, of the document's other words, and of the sentence's other names. A token's own
    marginals never count.
    """
    is_capitalised, same, kinds = capitalised(batch.cases), batch.same_word, marginals.shape[1]
    (rows,) = is_capitalised.take(tokens).nonzero()
    wanted, values = tokens.take(rows), np.zeros((len(tokens), 5 * kinds - 2), np.float32)
    if len(wanted):
        starts_run = batch.first | ~is_capitalised
        starts_run[1:] |= ~is_capitalised[:-1]
        stems = batch.groups(affixes(batch.words, STEM, fold=True)[:, 0])
        groupings = same, stems, batch.document, batch.first.cumsum(dtype=np.int32), starts_run.cumsum(dtype=np.int32)
        sums = _Sums(marginals.take(wanted, 0), *(group_sums(groups, marginals, wanted) for groups in groupings))

        is_wanted_word, logs = np.zeros(len(same), np.bool_), np.zeros((len(same), kinds + 1), np.float32)
        is_wanted_word[same.take(wanted)] = True
        _fill_logs(marginals, is_wanted_word.take(same), logs)
        _fill_shares(sums, logs.take(wanted, 0), group_sums(same, logs, wanted), rows, values)
    return Block("votes.shares", values)
