"""What a linker returns, and the entity types that it tells apart."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

FOLDER = "linker"
"""Where a model's directory keeps a learnt linker."""
PERSON, PLACE, ORGANIZATION, OTHER = range(4)
BROAD_TYPES = 4
_NAMES = {"PER": PERSON, "PERSON": PERSON, "LOC": PLACE, "LOCATION": PLACE, "GPE": PLACE}
_NAMES |= dict.fromkeys(("ORG", "ORGANIZATION", "ORGANISATION"), ORGANIZATION)


class Links(NamedTuple):
    """Each mention's title or None, and the probability that the title is right, or NaN where there is none."""

    titles: list[str | None]
    probabilities: np.ndarray

    @classmethod
    def none(cls, mentions: int) -> "Links":
        return cls([None] * mentions, np.full(mentions, np.nan))


def broad_types(names: Sequence[str]) -> np.ndarray:
    """For each name of a type, which of the four broad types it is."""
    return _broad_types(tuple(names))


@cache
def _broad_types(names: tuple[str, ...]) -> np.ndarray:
    return np.array([_NAMES.get(name.upper(), OTHER) for name in names], np.int64)
