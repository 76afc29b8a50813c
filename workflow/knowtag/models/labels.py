"""A model's labels, and which may follow which."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from knowtag.errors import KnowtagError
from knowtag.text.tags import BEGIN, INSIDE, LAST, Scheme, bilou_names, precision_recall_f1

MAX_LABELS = 1024
ILLEGAL = np.float32(-1e30)
"""The score of a step that may not be taken."""


@dataclass(frozen=True)
class Labels:
    """With `spans`, the names are BILOU tags and only well-formed sequences are legal; without, all sequences are."""

    names: tuple[str, ...]
    spans: bool = False

    def __post_init__(self) -> None:
        if len(self.names) > MAX_LABELS:
            raise KnowtagError(
                f"the training data needs {len(self.names)} labels (four for each type) and the limit is "
                f"{MAX_LABELS}; is the tag in the last column?"
            )

    @classmethod
    def bilou(cls, types: Sequence[str]) -> "Labels":
        return cls(tuple(bilou_names(types)), spans=True)

    def __len__(self) -> int:
        return len(self.names)

    @cached_property
    def scheme(self) -> Scheme:
        return Scheme(self.names)

    @cached_property
    def class_ends(self) -> np.ndarray:
        """Where the labels of O, and then those of each type, end. They stand in that order, as `bilou` makes them."""
        return np.bincount(self.scheme.kinds + 1).cumsum().astype(np.uint64)

    @cached_property
    def legal(self) -> np.ndarray:
        """legal[i, j]: label j may follow label i. The extra last row and column are the sentence's start and end."""
        if not self.spans:
            return np.ones((len(self) + 1, len(self) + 1), np.bool_)
        prefixes, kinds = np.append(self.scheme.prefixes, 0), np.append(self.scheme.kinds, -1)
        unfinished, continues = np.isin(prefixes, (BEGIN, INSIDE)), np.isin(prefixes, (INSIDE, LAST))
        return np.where(unfinished[:, None], continues & (kinds[:, None] == kinds), ~continues)

    def quality(self, gold: np.ndarray, predicted: np.ndarray, first: np.ndarray) -> float:
        """Span F1 or token accuracy, from 0 to 100."""
        if not self.spans:
            return 100 * float(np.mean(gold == predicted))
        wanted, found = self.scheme.mentions(gold, first), self.scheme.mentions(predicted, first)
        return float(precision_recall_f1(found.found_in(wanted).sum(), len(found), len(wanted))[2])
