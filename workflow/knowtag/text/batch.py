"""Tokenized documents as integer arrays: what every feature and model works on."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, pairwise
from typing import TYPE_CHECKING

import numpy as np

from knowtag.compiled.hashing import ABSENT, number
from knowtag.compiled.jit import kernel
from knowtag.io.lazy import lazy
from knowtag.text.spelling import shapes
from knowtag.text.tokenizer import Tokenizer
from knowtag.text.words import Words, intern, offsets, pack, spans

if TYPE_CHECKING:
    import polars as pl

Documents = Sequence[Sequence[Sequence[str]]]
FEATURE_PREFIX = "feature:"
"""A token table's columns of extra features, such as lemmas, have names that start with this."""


@dataclass
class Batch:
    """Token `t` is word `codes[t]`. `sentences` and `documents` are token offsets, each ending with the total."""

    words: Words
    codes: np.ndarray
    sentences: np.ndarray
    documents: np.ndarray
    pos: np.ndarray | None = None
    """The key of each token's POS tag."""
    outside: np.ndarray | None = None
    """A mask of the tokens that no mention may hold, such as web addresses, if there are any."""
    columns: dict[str, np.ndarray] = field(default_factory=dict)
    """For each `feature:*` column, by its whole name, the key of each token's value. A null is ABSENT."""
    column_values: dict[str, Words] = field(default_factory=dict)
    """For each of `columns`, the distinct values that its keys stand for."""

    @classmethod
    def from_documents(cls, documents: Documents) -> "Batch":
        sentences = list(chain.from_iterable(documents))
        bounds = offsets(list(map(len, sentences)))
        words, codes = intern(*spans(list(chain.from_iterable(sentences))))
        return cls(words, codes, bounds, bounds[offsets(list(map(len, documents)))])

    @classmethod
    def from_table(cls, tokens: "pl.DataFrame") -> "Batch":
        """From a token table, of which `document`, `sentence`, `token` and any `feature:*` columns are read."""
        words, codes = intern(*spans(tokens["token"]))
        batch = cls(words, codes, run_bounds(tokens["sentence"].to_numpy()), run_bounds(tokens["document"].to_numpy()))
        for name in tokens.columns:
            if name.startswith(FEATURE_PREFIX):
                batch.add_column(tokens[name])
        return batch

    def add_column(self, column: "pl.Series") -> None:
        """Add a column with a value for each token, under the series' name."""
        values, codes = intern(*spans(column.cast(str).fill_null("")))
        self.columns[column.name] = np.where(column.is_null().to_numpy(), ABSENT, values.keys[codes])
        self.column_values[column.name] = values

    def to_table(self) -> "pl.DataFrame":
        """A token table of `document` and `sentence`, numbered from 0, and `token` and `columns` as strings."""
        import polars as pl

        table = {
            "document": pl.Series(run_ids(self.documents)),
            "sentence": pl.Series(run_ids(self.sentences)),
            "token": self.words.series().gather(self.codes),
        }
        for name, keys in self.columns.items():
            values = self.column_values[name]
            table[name] = pl.Series(keys).replace_strict(pl.Series(values.keys), values.series(), default=None)
        return pl.DataFrame(table, schema_overrides=dict.fromkeys(self.columns, pl.String))

    @classmethod
    def from_phrases(cls, phrases: "Sequence[str] | pl.Series", tokenizer: Tokenizer | None = None) -> "Batch":
        """Tokenize names or paragraphs: each becomes one sentence, perhaps empty, in a document of its own."""
        points, bounds = pack(phrases)
        starts, ends, sentences = (tokenizer or Tokenizer()).split(points, bounds)
        return cls(*intern(points, starts, ends), sentences, sentences)

    def __len__(self) -> int:
        return len(self.codes)

    def parts(self, tokens: int) -> Iterator["Batch"]:
        """The batch in pieces of about this many tokens, cut between documents."""
        if len(self) <= tokens:
            yield self
            return
        cuts = np.unique(
            np.append(np.searchsorted(self.documents, np.arange(0, len(self), tokens)), len(self.documents) - 1)
        )
        for first, last in pairwise(cuts.tolist()):
            start, end = self.documents[[first, last]]
            inside = self.sentences[np.searchsorted(self.sentences, start) : np.searchsorted(self.sentences, end) + 1]
            yield self._of_tokens(slice(start, end), inside - start, self.documents[first : last + 1] - start)

    def only(self, kept: np.ndarray) -> "Batch":
        """The tokens that a mask keeps. Other sentences and documents stay, empty."""
        moved = offsets(kept)
        return self._of_tokens(kept, moved[self.sentences], moved[self.documents])

    def _of_tokens(self, tokens: "slice | np.ndarray", sentences: np.ndarray, documents: np.ndarray) -> "Batch":
        old = self.codes[tokens]
        codes, firsts = number(self.words.keys[old])
        pos, outside = (None if values is None else values[tokens] for values in (self.pos, self.outside))
        columns = {name: keys[tokens] for name, keys in self.columns.items()}
        words = self.words.take(old[firsts])
        return Batch(words, codes, sentences, documents, pos, outside, columns, self.column_values)

    def lone_words(self) -> "Batch":
        """Each distinct word as a sentence and a document of its own."""
        bounds = np.arange(len(self.words) + 1)
        return Batch(self.words, bounds[:-1].astype(np.int32), bounds, bounds)

    def lowered(self) -> "Batch":
        """The same text in lower case, without POS tags."""
        words, codes = intern(*spans(list(map(str.lower, self.words.strings()))))
        return replace(self, words=words, codes=codes[self.codes], pos=None)

    @property
    def pos_keys(self) -> np.ndarray:
        """`pos`, or no tag at all in a language without a POS tagger."""
        return np.zeros(len(self), np.uint64) if self.pos is None else self.pos

    @lazy
    def first(self) -> np.ndarray:
        """True for the first token of each sentence."""
        flags = np.zeros(len(self) + 1, np.bool_)
        flags[self.sentences] = True
        return flags[:-1]

    @lazy
    def edges(self) -> np.ndarray:
        """For each token, where its sentence starts and ends."""
        edges = np.empty((len(self.codes), 2), np.int64)
        _fill_edges(self.sentences, edges)
        return edges

    @lazy
    def document(self) -> np.ndarray:
        """The number of each token's document, from 1, and not counting those that are empty."""
        starts = np.zeros(len(self.codes) + 1, np.int32)
        starts[self.documents] = 1
        return starts[:-1].cumsum(dtype=np.int32)

    @lazy
    def keys(self) -> np.ndarray:
        """The key of each token's exact spelling."""
        return self.words.keys.take(self.codes)

    @lazy
    def shapes(self) -> np.ndarray:
        """The key of each token's shape, in which a run of like characters counts as one."""
        return shapes(self.words, 1).take(self.codes)

    @lazy
    def same_word(self) -> np.ndarray:
        """One number for all occurrences of a word in a document, whatever their letter case."""
        return self.groups(self.words.folded)

    def groups(self, word_keys: np.ndarray) -> np.ndarray:
        """One number, from 0 up, for the tokens of a document whose words agree in these keys."""
        kinds, firsts = number(word_keys)
        groups = np.empty(len(self.codes), np.int32)
        _fill_groups(self.codes, kinds, self.documents, np.full(len(firsts), -1, np.int32), groups)
        return groups

    @lazy
    def folded(self) -> np.ndarray:
        """Each token's case-folded key."""
        return self.words.folded.take(self.codes)

    @lazy
    def cases(self) -> np.ndarray:
        """Each token's letter case."""
        return self.words.cases.take(self.codes)


@kernel
def _fill_edges(sentences: np.ndarray, edges: np.ndarray) -> None:
    for sentence in range(len(sentences) - 1):
        for t in range(sentences[sentence], sentences[sentence + 1]):
            edges[t, 0], edges[t, 1] = sentences[sentence], sentences[sentence + 1]


@kernel
def _fill_groups(
    codes: np.ndarray, kinds: np.ndarray, documents: np.ndarray, latest: np.ndarray, groups: np.ndarray
) -> None:
    """`latest` keeps the last group of each kind of word, which belongs to an earlier document if it is low."""
    count = 0
    for document in range(len(documents) - 1):
        first_group = count
        for t in range(np.uint64(documents[document]), np.uint64(documents[document + 1])):
            kind = np.uint32(kinds[np.uint32(codes[t])])
            is_new = latest[kind] < first_group
            groups[t] = latest[kind] = max(latest[kind], count * is_new - (not is_new))
            count += is_new


def longest(sentences: np.ndarray) -> int:
    """The number of tokens in the longest sentence."""
    return sentences.item(-1) if len(sentences) <= 2 else int((sentences[1:] - sentences[:-1]).max())


def run_bounds(values: np.ndarray) -> np.ndarray:
    """The offsets of the runs of equal values."""
    changes = np.flatnonzero(values[1:] != values[:-1]) + 1
    return np.concatenate([[0], changes, [len(values)]]) if len(values) else np.zeros(1, np.int64)


def run_ids(bounds: np.ndarray) -> np.ndarray:
    """For each item, the number of the run of `bounds` that holds it."""
    return np.arange(len(bounds) - 1).repeat(bounds[1:] - bounds[:-1])
