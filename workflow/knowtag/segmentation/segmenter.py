"""A trained segmenter, and its stored form."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, repeat
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from knowtag.compiled.phrases import PhraseTable
from knowtag.errors import KnowtagError
from knowtag.io import store
from knowtag.io.groups import in_groups
from knowtag.io.sending import Origin, SentByPath
from knowtag.models.blocks import Block
from knowtag.models.linear import LinearModel
from knowtag.segmentation.features import matches, spelling
from knowtag.segmentation.units import split
from knowtag.text.batch import Batch
from knowtag.text.tags import Mentions
from knowtag.text.words import pack, pieces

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


def _checked(text: object) -> str:
    if not isinstance(text, str):
        raise KnowtagError(f"expected a text to segment, but found {type(text).__name__}")
    if len(text) > LONGEST_TEXT:
        raise KnowtagError(f"a text has {len(text):,} characters and the limit is {LONGEST_TEXT:,}; split it")
    return text


@dataclass
class Segmenter(SentByPath):
    """Words are mentions that cover the text. Their type is their POS tag, or else empty.

    Several threads may use one segmenter at once, and it can be sent to other processes.
    """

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
        return self._words([_checked(text)])[0]

    def segment_many(self, texts: Iterable[str]) -> Iterator[list[Word]]:
        """What `segment` gives for each text, but faster. Texts are read a little ahead, and never all at once."""
        if isinstance(texts, str) or not isinstance(texts, Iterable):
            raise KnowtagError("`segment_many` takes several texts; use `segment` for one")
        for group in in_groups(map(_checked, texts), _CHARACTERS_AT_ONCE, lambda text: len(text) + 1):
            yield from self._words(group)

    @cached_property
    def _pos_names(self) -> np.ndarray:
        return np.array([name or None for name in self.linear_model.labels.scheme.types], object)

    def _words(self, texts: list[str]) -> list[list[Word]]:
        found, bounds = self.spans(texts)
        firsts = found.starts.searchsorted(bounds)
        shift = bounds[:-1].repeat(firsts[1:] - firsts[:-1])
        columns = (
            pieces("".join(texts), found.starts, found.ends),
            (found.starts - shift).tolist(),
            (found.ends - shift).tolist(),
            self._pos_names[found.kinds].tolist(),
        )
        # Word's own constructor is Python code, and would take longer than the model does.
        words = list(map(tuple.__new__, repeat(Word), zip(*columns, strict=True)))
        return [words[first:last] for first, last in pairwise(firsts.tolist())]

    def save(self, path: Path) -> None:
        arrays = {name: table.keys for name, table in self.dictionaries.items()}
        with store.writing(path, KIND, self.about, arrays) as scratch:
            self.linear_model.save(scratch / "main")
        self.origin = Origin.of(path, ("main",))

    @classmethod
    def load(cls, path: Path) -> "Segmenter":
        about, arrays = store.read(path, KIND)
        dictionaries = {name: PhraseTable(keys) for name, keys in arrays.items()}
        segmenter = cls(LinearModel.load(path / "main"), dictionaries, about)
        segmenter.origin = Origin.of(path, ("main",))
        return segmenter
