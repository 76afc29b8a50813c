"""Typed lists of names, and matching them in text."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from knowtag.compiled.phrases import PAYLOAD_BITS, Matches, PhraseTable, distinct, entries_of, listable, span_keys
from knowtag.knowledge.arrays import drained
from knowtag.text.batch import Batch

_LIST_BITS = 10
"""An entry's payload has the number of its list in its low bits, and a hash of the name's spelling above them."""
MAX_LISTS = 2**_LIST_BITS - 1
_SPELLINGS = np.uint64(2 ** (PAYLOAD_BITS - _LIST_BITS) - 1)
MIN_FOLDED = 4
"""A name of fewer characters matches only as it is spelled: "US" is not "us"."""


def _spelling(batch: Batch, starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
    """A few bits of each span's exact key, which tell a match in the listed letter case from a folded one."""
    return (span_keys(batch.words.keys[batch.codes], starts, ends) & _SPELLINGS).view(np.int64)


def gazetteer_entries(parts: Iterable[tuple[Batch, np.ndarray]]) -> np.ndarray:
    """The keys of a gazetteer's table, from tokenized names that each come with the number of their list."""
    entries = [np.zeros(0, np.uint64)]
    for batch, numbers in parts:
        kept = listable(batch.sentences)
        starts, ends = batch.sentences[kept], batch.sentences[kept + 1]
        payloads = (_spelling(batch, starts, ends) << _LIST_BITS) | numbers[kept]
        entries.append(distinct(entries_of(batch.folded, starts, ends, payloads)))
    return distinct(drained(entries))


@dataclass
class Gazetteer:
    """`lists` holds the source and the type of each list, by number."""

    table: PhraseTable
    lists: list[tuple[str, str]]

    @cached_property
    def types(self) -> list[str]:
        return sorted({kind for _, kind in self.lists})

    @cached_property
    def type_of_list(self) -> np.ndarray:
        return np.array([self.types.index(kind) for _, kind in self.lists], np.int64)

    def find(self, batch: Batch) -> tuple[Matches, np.ndarray, np.ndarray]:
        """All matches, the list of each, and whether it is spelled as listed."""
        matches = self.table.find(batch.folded, batch.sentences)
        payloads = self.table.payloads(matches)
        spellings, lists = payloads >> _LIST_BITS, payloads & MAX_LISTS
        exact = spellings == _spelling(batch, matches.starts, matches.ends)
        long_word = (batch.words.ends - batch.words.starts >= MIN_FOLDED)[batch.codes]
        kept = np.flatnonzero(exact | long_word[matches.starts] | (matches.ends - matches.starts > 1))
        return Matches(*(column[kept] for column in matches)), lists[kept], exact[kept]
