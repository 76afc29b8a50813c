"""Joining a feature's value with a word's letter case, since "Bush" and "bush" need weights of their own."""

import numpy as np

from knowtag.text.words import NUMBER

ROOM_FOR_CASE = 8
"""A value is multiplied by this to make room for the case. Stored models depend on that."""
ZERO_IN_ANY_CASE = [case + 1 for case in range(NUMBER + 1)]
"""What `with_case` makes of the value 0."""


def with_case(values: np.ndarray, cases: np.ndarray) -> np.ndarray:
    """A category for each pair of a value and a case. None is 0."""
    return ROOM_FOR_CASE * values.astype(np.int64) + cases + 1
