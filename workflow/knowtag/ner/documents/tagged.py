"""Documents on their way through a model."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise, repeat
from typing import Any, NamedTuple

import numpy as np

from knowtag.io.groups import in_groups
from knowtag.ner.pipeline import Prediction
from knowtag.text.splitter import Tokens
from knowtag.text.words import offsets, pieces

MAX_DOCUMENT = 25_000_000
"""In characters."""
CHUNK = 300_000
"""Short documents are tagged together, about this many characters at a time."""
_DOCUMENT_COST = 20
"""Counted for each document besides its text, so that a stream of empty ones also fills a chunk."""


class _EntityFields(NamedTuple):
    start: int
    end: int
    text: str
    type: str
    confidence: float
    entity: str | None


class Entity(_EntityFields):
    """A mention, as a tuple of six fields. `text` is `document[start:end]`, and `entity` is its link's title or None.

    >>> start, end, text, kind, confidence, entity = Entity(0, 4, "Oslo", "LOC", 0.99, "Oslo")
    """

    link_probability: float | None = None
    """The probability that `entity` is right, if the model gives one. It is an attribute and no field of the tuple."""

    def as_dict(self) -> dict[str, Any]:
        """The six fields and `link_probability`, as `knowtag tag` prints them."""
        return dict(zip(ENTITY_KEYS, (*self, self.link_probability), strict=True))


ENTITY_KEYS = (*Entity._fields, "link_probability")


class Document(NamedTuple):
    """`fields` has the `id` and whatever else came with the text. `text_field` is the one that held the text."""

    text: str
    fields: dict[str, Any]
    text_field: str = "text"


@dataclass
class Chunk:
    """Documents that are tagged together.

    Those from a corpus come with their `tokens`. Those from Parquet come with their fields as Arrow `columns` too,
    whose types Python's values would not keep.
    """

    documents: list[Document]
    tokens: Tokens | None = None
    columns: dict[str, Any] | None = None

    @property
    def texts(self) -> list[str]:
        return [document.text for document in self.documents]


def document_groups(documents: Iterable[Any]) -> Iterator[list[Document]]:
    """Documents in groups of about `CHUNK` characters."""
    return in_groups(documents, CHUNK, lambda document: len(document.text) + _DOCUMENT_COST)


def chunks(documents: Iterable[Document | Chunk | None]) -> Iterator[Chunk]:
    """Gather documents in order. None says that the input has paused, and that what has come should not wait."""
    for kind, items in groupby(documents, type):
        if kind is Document:
            yield from map(Chunk, document_groups(items))
        else:
            yield from (item for item in items if isinstance(item, Chunk))


@dataclass
class Tagged:
    """Texts, their tokens, and what a model found in them."""

    texts: list[str]
    tokens: Tokens
    prediction: Prediction
    titles: list[str | None]
    link_probabilities: np.ndarray | None = None
    """One for each mention, with NaN where there is none."""

    def entities(self) -> list[list[Entity]]:
        """Each text's entities."""
        mentions, text = self.prediction.mentions, "".join(self.texts)
        starts, ends = self.tokens.starts[mentions.starts], self.tokens.ends[mentions.ends - 1]
        bounds = mentions.starts.searchsorted(self.tokens.batch.documents)
        shift = offsets(list(map(len, self.texts)))[:-1].repeat(bounds[1:] - bounds[:-1])
        columns = (
            (starts - shift).tolist(),
            (ends - shift).tolist(),
            pieces(text, starts, ends),
            map(mentions.types.__getitem__, mentions.kinds.tolist()),
            self.prediction.confidence.round(4).tolist(),
            self.titles,
        )
        # Entity's own constructor is Python code.
        found = list(map(tuple.__new__, repeat(Entity), zip(*columns, strict=True)))
        if self.link_probabilities is not None:
            (linked,) = np.isfinite(self.link_probabilities).nonzero()
            probabilities = self.link_probabilities[linked].round(4).tolist()
            deque(map(setattr, map(found.__getitem__, linked.tolist()), repeat("link_probability"), probabilities), 0)
        return [found[start:end] for start, end in pairwise(bounds.tolist())]
