"""What the other occurrences of a word in its document say."""

import numpy as np

from knowtag.compiled.hashing import number, pair
from knowtag.compiled.jit import kernel


def groups(documents: np.ndarray, keys: np.ndarray) -> np.ndarray:
    """One number for the items that have the same document and key."""
    return number(pair(documents, keys))[0]


@kernel
def _majority(members: np.ndarray, ballots: np.ndarray, choices: int) -> np.ndarray:
    tallies = np.zeros((members.max() + 1 if len(members) else 0, choices), np.int32)
    for i in range(len(members)):
        if ballots[i] >= 0:
            tallies[members[i], ballots[i]] += 1
    verdicts = np.zeros(len(members), np.uint64)
    for i in range(len(members)):
        winner, most, total = 0, 0, 0
        for choice in range(choices):
            votes = tallies[members[i], choice] - (choice == ballots[i])
            total += votes
            if votes > most:
                winner, most = choice, votes
        if total:
            verdicts[i] = 4 * winner + (1 if most < total else 2 if most == 1 else 3)
    return verdicts


def majority(members: np.ndarray, ballots: np.ndarray, choices: int) -> np.ndarray:
    """What the others in each item's group vote for, or 0 if none votes. A negative ballot is no vote.

    The result is `4 * choice + strength`: 1 for a disputed vote, 2 for a single vote and 3 for several alike.
    """
    return _majority(members, ballots.astype(np.int64), choices)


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


@kernel
def other_occurrences(members: np.ndarray) -> np.ndarray:
    """For each item, the previous and the next item of its group, or -1."""
    others, latest = np.full((len(members), 2), -1), np.full(len(members), -1)
    for i in range(len(members)):
        previous = latest[members[i]]
        if previous >= 0:
            others[i, 0], others[previous, 1] = previous, i
        latest[members[i]] = i
    return others
