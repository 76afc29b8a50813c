"""A trained segmenter, and its stored form."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, repeat
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from knowtag.compiled.jit import kernel
from knowtag.compiled.phrases import PhraseTable
from knowtag.errors import KnowtagError
from knowtag.io import store
from knowtag.io.groups import in_groups
from knowtag.io.sending import Origin, SentByPath
from knowtag.models.blocks import Block
from knowtag.models.linear import LinearModel
from knowtag.models.word_cache import WordCache
from knowtag.segmentation.features import matches, spelling, word_blocks
from knowtag.segmentation.units import split
from knowtag.text.batch import Batch
from knowtag.text.tags import LAST, Mentions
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


def _context_blocks(batch: Batch, dictionaries: dict[str, PhraseTable]) -> list[Block]:
    blocks = spelling(batch)
    for name, table in dictionaries.items():
        blocks += matches(name, table, batch)
    return blocks


def features(batch: Batch, dictionaries: dict[str, PhraseTable]) -> list[Block]:
    return word_blocks(batch.words) + _context_blocks(batch, dictionaries)


@kernel
def _list_words(
    path: np.ndarray,
    prefixes: np.ndarray,
    kinds: np.ndarray,
    starts: np.ndarray,
    ends: np.ndarray,
    documents: np.ndarray,
    bounds: np.ndarray,
    words: np.ndarray,
    firsts: np.ndarray,
) -> int:
    """Give each word its start and end in the joined texts, the same in its own text, and its kind. Count them."""
    count = 0
    for text in range(len(documents) - 1):
        firsts[text], start = count, documents[text]
        for unit in range(documents[text], documents[text + 1]):
            if prefixes[path[unit]] >= LAST:
                words[0, count], words[1, count] = starts[start], ends[unit]
                words[2, count], words[3, count] = starts[start] - bounds[text], ends[unit] - bounds[text]
                words[4, count] = kinds[path[unit]]
                count, start = count + 1, unit + 1
    firsts[len(documents) - 1] = count
    return count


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

    def _found(self, texts: Sequence[str]) -> tuple[np.ndarray, np.ndarray]:
        """A column for each word, with the rows that `_list_words` fills, and where each text's words start."""
        points, bounds = pack(texts)
        batch, starts, ends = split(points, bounds)
        path = self.linear_model.best_path(self._units.totals(batch, _context_blocks(batch, self.dictionaries)), batch)
        scheme = self.linear_model.labels.scheme
        words, firsts = np.empty((5, len(path)), np.int64), np.empty(len(bounds), np.int64)
        count = _list_words(path, scheme.prefixes, scheme.kinds, starts, ends, batch.documents, bounds, words, firsts)
        return words[:, :count], firsts

    def spans(self, texts: Sequence[str]) -> Mentions:
        """The words by their character offsets in the joined texts."""
        starts, ends, _, _, kinds = self._found(texts)[0]
        return Mentions(starts, ends, kinds, self.linear_model.labels.scheme.types)

    def segment(self, text: str) -> list[Word]:
        """The words of a text. Every character but blanks is in exactly one."""
        return self._words([_checked(text)])[0]

    def segment_many(self, texts: Iterable[str]) -> Iterator[list[Word]]:
        """What `segment` gives for each text, but faster. Texts are read a little ahead, and never all at once."""
        if isinstance(texts, str) or not isinstance(texts, Iterable):
            raise KnowtagError("`segment_many` takes several texts; use `segment` for one")
        for group in in_groups(map(_checked, texts), _CHARACTERS_AT_ONCE, lambda text: len(text) + 1):
            words, firsts = self._words(group)
            yield from (words[first:last] for first, last in pairwise(firsts.tolist()))

    @cached_property
    def _units(self) -> WordCache:
        return WordCache(self.linear_model.scorer, word_blocks)

    @cached_property
    def _pos_names(self) -> list[str | None]:
        return [name or None for name in self.linear_model.labels.scheme.types]

    def _words(self, texts: list[str]) -> tuple[list[Word], np.ndarray]:
        """The words of all the texts, and where each text's start among them."""
        found, firsts = self._found(texts)
        starts, ends, kinds = found[2:].tolist()
        columns = pieces("".join(texts), found[0], found[1]), starts, ends, map(self._pos_names.__getitem__, kinds)
        # Word's own constructor is Python code, and would take longer than the model does.
        return list(map(tuple.__new__, repeat(Word), zip(*columns, strict=True))), firsts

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
