"""What the other occurrences of a word or a mention in its document say."""

import numpy as np

from knowtag.compiled.hashing import number, pair
from knowtag.compiled.jit import kernel

_DISPUTED, _SINGLE, _SEVERAL, _STRENGTHS = range(1, 5)
"""How strong a vote is: not all voters agree, there is only one, or several agree."""


def groups(documents: np.ndarray, keys: np.ndarray) -> np.ndarray:
    """One number for the items that have the same document and key."""
    return number(pair(documents, keys))[0]


def first_with_key(keys: np.ndarray, wanted: np.ndarray) -> np.ndarray:
    """For each wanted key, the index of the first of `keys` that equals it, or else -1."""
    numbers, firsts = number(np.concatenate([keys, wanted]))
    found = firsts[numbers[len(keys) :]]
    found[found >= len(keys)] = -1
    return found


@kernel
def _majority(members: np.ndarray, votes: np.ndarray, choices: int) -> np.ndarray:
    # Only a group in which someone votes gets a row of tallies, from 1 on.
    rows, count = np.zeros(len(members), np.int64), 1
    for i in range(len(members)):
        if votes[i] >= 0 and not rows[members[i]]:
            rows[members[i]], count = count, count + 1
    tallies, verdicts = np.zeros((count, choices + 1), np.int32), np.zeros(len(members), np.uint64)
    for i in range(len(members)):
        if votes[i] >= 0:
            tallies[rows[members[i]], votes[i]] += 1
            tallies[rows[members[i]], choices] += 1
    for i in range(len(members)):
        row, winner, most = rows[members[i]], 0, 0
        voters = tallies[row, choices] - (votes[i] >= 0)
        for choice in range(choices if voters else 0):
            others = tallies[row, choice] - (choice == votes[i])
            if others > most:
                winner, most = choice, others
            if 2 * most > voters:
                break
        if voters:
            verdicts[i] = _STRENGTHS * winner + (_DISPUTED if most < voters else _SINGLE if most == 1 else _SEVERAL)
    return verdicts


def majority(members: np.ndarray, votes: np.ndarray, choices: int) -> np.ndarray:
    """What the others in each item's group vote for and how strongly, as one number, or 0 if none of them votes.

    `members` has each item's group, as `groups` numbers them. A negative vote is no vote.
    """
    return _majority(members, votes.astype(np.int64, copy=False), choices)


@kernel
def _totals(members: np.ndarray, values: np.ndarray, wanted: np.ndarray) -> np.ndarray:
    # Sums are kept only for the groups that are asked about, from row 1 on.
    rows, count = np.zeros(members.max() + 1 if len(members) else 0, np.int32), 1
    for i in wanted:
        if not rows[members[i]]:
            rows[members[i]], count = count, count + 1
    sums, found = np.zeros((count, values.shape[1]), np.float32), np.empty((len(wanted), values.shape[1]), np.float32)
    for i in range(len(members)):
        row = rows[members[i]]
        if row:
            for column in range(values.shape[1]):
                sums[row, column] += values[i, column]
    for i in range(len(wanted)):
        for column in range(values.shape[1]):
            found[i, column] = sums[rows[members[wanted[i]]], column]
    return found


def totals(members: np.ndarray, values: np.ndarray, wanted: np.ndarray) -> np.ndarray:
    """For each wanted item, the sum of the rows of `values` over its whole group."""
    return _totals(members.astype(np.int32, copy=False), values, wanted)
