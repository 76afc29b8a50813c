"""What the other occurrences of a word or a mention in its document say."""

import numpy as np

from knowtag.compiled.hashing import number
from knowtag.compiled.jit import kernel

_DISPUTED, _SINGLE, _SEVERAL, _STRENGTHS = range(1, 5)
"""How strong a vote is: not all voters agree, there is only one, or several agree."""


def first_with_key(keys: np.ndarray, wanted: np.ndarray) -> np.ndarray:
    """For each wanted key, the index of the first of `keys` that equals it, or else -1."""
    numbers, firsts = number(np.concatenate([keys, wanted]))
    found = firsts[numbers[len(keys) :]]
    found[found >= len(keys)] = -1
    return found


@kernel
def _fill_verdicts(
    members: np.ndarray, votes: np.ndarray, wanted: np.ndarray, tallies: np.ndarray, verdicts: np.ndarray
) -> None:
    """A group's row of `tallies` counts first those who abstain, and then the votes for each choice."""
    for i in range(len(members)):
        tallies[np.uint32(members[i]), np.uint64(votes[i] + 1)] += 1
    for place in range(len(wanted)):
        item = np.uint64(wanted[place])
        group, own = np.uint32(members[item]), votes[item]
        voters = winner = most = 0
        for choice in range(tallies.shape[1] - 1):
            others = tallies[group, np.uint64(choice + 1)] - (choice == own)
            winner = choice if others > most else winner
            voters, most = voters + others, max(others, most)
        strength = _DISPUTED if most < voters else _SINGLE if most == 1 else _SEVERAL
        verdicts[place] = (_STRENGTHS * winner + strength) * (voters > 0)


def majority(members: np.ndarray, votes: np.ndarray, choices: int, wanted: np.ndarray | None = None) -> np.ndarray:
    """What the others in each item's group vote for and how strongly, as one number, or 0 if none of them votes.

    `members` has each item's group, as a number from 0 up. A vote of -1 is no vote. `wanted` picks some of the items.
    """
    wanted = np.arange(len(members)) if wanted is None else wanted
    tallies = np.zeros((members.max(initial=0) + 1, choices + 1), np.int32)
    verdicts = np.empty(len(wanted), np.uint64)
    _fill_verdicts(members, votes.astype(np.int32, copy=False), wanted, tallies, verdicts)
    return verdicts


@kernel
def _fill_sums(members: np.ndarray, values: np.ndarray, wanted: np.ndarray, rows: np.ndarray, sums: np.ndarray) -> None:
    """A group's sum is made in the row of its last wanted member, which `rows` has, counted from 1."""
    for place in range(len(wanted)):
        rows[members[wanted[place]]] = place + 1
    for i in range(len(members)):
        row = rows[np.uint32(members[i])]
        if row:
            for column in range(values.shape[1]):
                sums[np.uint32(row - 1), column] += values[i, column]
    for place in range(len(wanted)):
        row = np.uint32(rows[members[wanted[place]]] - 1)
        for column in range(values.shape[1]):
            sums[place, column] = sums[row, column]


def group_sums(members: np.ndarray, values: np.ndarray, wanted: np.ndarray) -> np.ndarray:
    """For each wanted item, the sum of the rows of `values` over its whole group.

    `members` has each item's group, as a number from 0 to the count of the items.
    """
    sums = np.zeros((len(wanted), values.shape[1]), np.float32)
    _fill_sums(members, values, wanted, np.zeros(len(members) + 1, np.int32), sums)
    return sums
