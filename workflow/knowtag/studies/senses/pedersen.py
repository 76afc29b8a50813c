"""Pedersen's ensemble (2000): naive Bayes on bags of words, for 81 pairs of left and right windows."""

from itertools import product

import numpy as np
from scipy import sparse

from knowtag.compiled.hashing import number, pair
from knowtag.senses.cases import REACH, Contexts
from knowtag.senses.features import Cases
from knowtag.senses.folds import deal

WINDOWS = (0, 1, 2, 3, 4, 5, 10, 25, 50)
GRID = list(product(WINDOWS, WINDOWS))
"""The members' left and right windows."""
_GROUPS = np.array([3 * (left // 3) + right // 3 for left, right in product(range(9), range(9))])
"""Each member's group among nine, by whether each of its two windows is narrow, medium or wide."""
ALPHA = 0.1


def _nearest(contexts: Contexts) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """For each word of each case, return the case, the word's number, and its least distance on either side."""
    at = contexts.within(-REACH, REACH)
    entry, first = number(pair(contexts.case[at], contexts.words[at]))
    least = np.full((2, len(first)), REACH + 1)
    np.minimum.at(least, ((contexts.distance[at] > 0).astype(int), entry), np.abs(contexts.distance[at]))
    return contexts.case[at][first], number(contexts.words[at][first])[0], least[0], least[1]


def window_choices(cases: Cases, senses: np.ndarray, train: np.ndarray) -> np.ndarray:
    """Train on the cases marked `train`, and return every case's sense by each member of GRID.

    This is scikit-learn's BernoulliNB; counting here spares building 81 matrices for each fold.
    """
    case, word, left, right = cases.shared(_nearest)
    classes, labels = np.unique(senses[train], return_inverse=True)
    sizes, label_of = np.bincount(labels), np.full(len(cases), -1)
    label_of[train] = labels
    learnt, cells = train[case], word * len(classes) + label_of[case]
    shape = (word.max(initial=0) + 1, len(classes))
    choices = np.empty((len(cases), len(GRID)), np.int64)
    for member, (left_window, right_window) in enumerate(GRID):
        inside = (left <= left_window) | (right <= right_window)
        counts = np.bincount(cells[inside & learnt], minlength=shape[0] * shape[1]).reshape(shape)
        seen = counts.any(1)
        likelihood = (counts[seen] + ALPHA) / (sizes + 2 * ALPHA)
        absent, odds = np.log1p(-likelihood), np.zeros(shape)
        odds[seen] = np.log(likelihood) - absent
        present = sparse.coo_array((np.ones(inside.sum()), (case[inside], word[inside])), (len(cases), shape[0]))
        choices[:, member] = classes[(present @ odds + absent.sum(0) + np.log(sizes)).argmax(1)]
    return choices


def _vote(choices: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    """A tie goes to the more frequent sense."""
    return ((choices[..., None] == np.arange(len(sizes))).sum(1) + sizes / (sizes.sum() + 1)).argmax(1)


def pedersen(cases: Cases, senses: np.ndarray, train: np.ndarray, seed: int) -> np.ndarray:
    """Return each case's sense by the 81 members, then by the vote of nine, then by the vote of all.

    A ninth of the training cases is the development part: it picks each group's best member, and is not learnt from.
    """
    dev = np.zeros(len(cases), np.bool_)
    dev[train] = deal(senses[train], 9, seed) == 8
    choices = window_choices(cases, senses, train & ~dev)
    right = (choices[dev] == senses[dev, None]).sum(0)
    nine = [np.where(group == _GROUPS, right, -1).argmax() for group in range(9)]
    sizes = np.bincount(senses[train])
    return np.column_stack([choices, _vote(choices[:, nine], sizes), _vote(choices, sizes)])
