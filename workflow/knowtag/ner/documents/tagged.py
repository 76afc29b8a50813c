"""Documents on their way through a model."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise, repeat
from typing import Any, NamedTuple

import numpy as np

from knowtag.ner.pipeline import Prediction
from knowtag.text.splitter import Tokens
from knowtag.text.words import offsets

MAX_DOCUMENT = 25_000_000
"""In characters."""
CHUNK = 300_000
"""Short documents are tagged together, about this many characters at a time."""
_DOCUMENT_COST = 20
"""Counted for each document besides its text, so that a stream of empty ones also fills a chunk."""


class Entity(NamedTuple):
    """A mention: `text` is `document[start:end]`, and `entity` is the title that it is linked to, if any."""

    start: int
    end: int
    text: str
    type: str
    confidence: float
    entity: str | None


class Document(NamedTuple):
    """`fields` has the `id`, and whatever else came with the text."""

    text: str
    fields: dict[str, Any]


@dataclass
class Chunk:
    """Documents that are tagged together. Those from a corpus come with their tokens."""

    documents: list[Document]
    tokens: Tokens | None = None

    @property
    def texts(self) -> list[str]:
        return [document.text for document in self.documents]


def chunks(documents: Iterable[Document | Chunk | None]) -> Iterator[Chunk]:
    """Gather documents in order. None says that the input has paused, and that what has come should not wait."""
    waiting: list[Document] = []
    size = 0
    for item in documents:
        if isinstance(item, Document):
            waiting.append(item)
            size += len(item.text) + _DOCUMENT_COST
            if size < CHUNK:
                continue
        if waiting:
            yield Chunk(waiting)
            waiting, size = [], 0
        if isinstance(item, Chunk):
            yield item
    if waiting:
        yield Chunk(waiting)


@dataclass
class Tagged:
    """Texts, their tokens, and what a model found in them."""

    texts: list[str]
    tokens: Tokens
    prediction: Prediction
    titles: list[str | None]

    def entities(self) -> list[list[Entity]]:
        """Each text's entities."""
        mentions, text = self.prediction.mentions, "".join(self.texts)
        starts, ends = self.tokens.starts[mentions.starts], self.tokens.ends[mentions.ends - 1]
        bounds = np.searchsorted(mentions.starts, self.tokens.batch.documents)
        shift = np.repeat(offsets(list(map(len, self.texts)))[:-1], np.diff(bounds))
        columns = (
            (starts - shift).tolist(),
            (ends - shift).tolist(),
            pieces(text, starts, ends),
            np.array(mentions.types, object)[mentions.kinds].tolist(),
            self.prediction.confidence.round(4).tolist(),
            self.titles,
        )
        # Entity's own constructor is Python code.
        found = list(map(tuple.__new__, repeat(Entity), zip(*columns, strict=True)))
        return [found[start:end] for start, end in pairwise(bounds.tolist())]


def pieces(text: str, starts: np.ndarray, ends: np.ndarray) -> list[str]:
    return list(map(text.__getitem__, map(slice, starts.tolist(), ends.tolist())))
