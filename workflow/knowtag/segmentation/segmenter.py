"""A trained segmenter, and its stored form."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, repeat
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from knowtag.compiled.phrases import PhraseTable
from knowtag.errors import KnowtagError
from knowtag.io import store
from knowtag.models.blocks import Block
from knowtag.models.linear import LinearModel
from knowtag.segmentation.features import matches, spelling
from knowtag.segmentation.units import split
from knowtag.text.batch import Batch
from knowtag.text.tags import Mentions
from knowtag.text.words import pack

KIND = "segmenter"
LONGEST_TEXT = 1_000_000
_CHARACTERS_AT_ONCE = 20_000


class Word(NamedTuple):
    """`text` is the characters `start:end` of what was segmented."""

    text: str
    start: int
    end: int
    pos: str | None

    @property
    def tags(self) -> str:
        """A letter for each character: single, or begin, centre and end."""
        return "s" if len(self.text) == 1 else f"b{'c' * (len(self.text) - 2)}e"


def features(batch: Batch, dictionaries: dict[str, PhraseTable]) -> list[Block]:
    return spelling(batch) + [block for name, table in dictionaries.items() for block in matches(name, table, batch)]


def _groups(texts: Iterable[str]) -> Iterator[list[str]]:
    group, size = [], 0
    for text in texts:
        if not isinstance(text, str):
            raise KnowtagError(f"expected a text to segment, but found {type(text).__name__}")
        if len(text) > LONGEST_TEXT:
            raise KnowtagError(f"a text has {len(text):,} characters and the limit is {LONGEST_TEXT:,}; split it")
        group.append(text)
        size += len(text) + 1
        if size >= _CHARACTERS_AT_ONCE:
            yield group
            group, size = [], 0
    if group:
        yield group


@dataclass
class Segmenter:
    """Words are mentions that cover the text. Their type is their POS tag, or else empty."""

    linear_model: LinearModel
    dictionaries: dict[str, PhraseTable]
    about: dict[str, Any]

    def spans(self, texts: Sequence[str]) -> tuple[Mentions, np.ndarray]:
        """The words by their character offsets in the joined texts, and the texts' own offsets."""
        points, bounds = pack(texts)
        batch, starts, ends = split(points, bounds)
        labels = self.linear_model.predict(batch, features(batch, self.dictionaries))
        found = self.linear_model.labels.scheme.mentions(labels, batch.first)
        return Mentions(starts[found.starts], ends[found.ends - 1], found.kinds, found.types), bounds

    def segment(self, text: str) -> list[Word]:
        """The words of a text. Every character but blanks is in exactly one."""
        return next(self.segment_many([text]))

    def segment_many(self, texts: Iterable[str]) -> Iterator[list[Word]]:
        """`segment` for each text, streaming, and far faster than one at a time."""
        if isinstance(texts, str):
            raise KnowtagError("`segment_many` takes several texts; use `segment` for one")
        for group in _groups(texts):
            found, bounds = self.spans(group)
            firsts = np.searchsorted(found.starts, bounds)
            shift = np.repeat(bounds[:-1], np.diff(firsts))
            strings = map("".join(group).__getitem__, map(slice, found.starts.tolist(), found.ends.tolist()))
            pos = np.array([name or None for name in found.types], object)[found.kinds].tolist()
            fields = zip(strings, (found.starts - shift).tolist(), (found.ends - shift).tolist(), pos, strict=True)
            # Word's own constructor is Python code, and would take longer than the model does.
            words = list(map(tuple.__new__, repeat(Word), fields))
            yield from (words[first:last] for first, last in pairwise(firsts.tolist()))

    def save(self, path: Path) -> None:
        arrays = {name: table.keys for name, table in self.dictionaries.items()}
        with store.writing(path, KIND, self.about, arrays) as scratch:
            self.linear_model.save(scratch / "main")

    @classmethod
    def load(cls, path: Path) -> "Segmenter":
        about, arrays = store.read(path, KIND)
        return cls(LinearModel.load(path / "main"), {name: PhraseTable(keys) for name, keys in arrays.items()}, about)
