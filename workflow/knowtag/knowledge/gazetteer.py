"""Typed lists of names, and matching them in text."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from knowtag.compiled.jit import kernel
from knowtag.compiled.phrases import PAYLOAD_BITS, PhraseTable, distinct, entries_of, listable, span_key, span_keys
from knowtag.knowledge.arrays import drained
from knowtag.text.batch import Batch

_LIST_BITS = 10
"""An entry's payload has the number of its list in its low bits, and a hash of the name's spelling above them, which
tells a match in the listed letter case from a folded one."""
MAX_LISTS = 2**_LIST_BITS - 1
_SPELLINGS = np.uint64(2 ** (PAYLOAD_BITS - _LIST_BITS) - 1)
MIN_FOLDED = 4
"""A name of fewer characters matches only as it is spelled: "US" is not "us"."""


class NameMatches(NamedTuple):
    """Match `m` covers the tokens `starts[m]:ends[m]`, is in list `lists[m]`, and is spelled so if `exact[m]`."""

    starts: np.ndarray
    ends: np.ndarray
    lists: np.ndarray
    exact: np.ndarray


@kernel
def _check_spellings(
    keys: np.ndarray, codes: np.ndarray, lengths: np.ndarray, payloads: np.ndarray, matches: NameMatches
) -> int:
    """Fill in each match's list and exactness, drop the short words that are not exact, and count what is left."""
    starts, ends, lists, exact = matches
    count = np.uint64(0)
    for match in range(len(starts)):
        start, end, payload = starts[match], ends[match], payloads[match]
        is_exact = payload >> _LIST_BITS == np.int64(span_key(keys, start, end) & _SPELLINGS)
        starts[count], ends[count], lists[count], exact[count] = start, end, payload & MAX_LISTS, is_exact
        count += np.uint64(is_exact | (end - start > 1) | (lengths[codes[start]] >= MIN_FOLDED))
    return int(count)


def gazetteer_entries(parts: Iterable[tuple[Batch, np.ndarray]]) -> np.ndarray:
    """The keys of a gazetteer's table, from tokenized names that each come with the number of their list."""
    entries = [np.zeros(0, np.uint64)]
    for batch, numbers in parts:
        kept = listable(batch.sentences)
        starts, ends = batch.sentences[kept], batch.sentences[kept + 1]
        spellings = (span_keys(batch.keys, starts, ends) & _SPELLINGS).view(np.int64)
        payloads = (spellings << _LIST_BITS) | numbers[kept]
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

    def find(self, batch: Batch, shortest: int = 1) -> NameMatches:
        starts, ends, _, payloads = self.table.find(batch.folded, batch.edges, shortest=shortest)
        lists, exact = np.empty(len(starts), np.int64), np.empty(len(starts), np.bool_)
        lengths = batch.words.ends - batch.words.starts
        count = _check_spellings(batch.keys, batch.codes, lengths, payloads, NameMatches(starts, ends, lists, exact))
        return NameMatches(starts[:count], ends[:count], lists[:count], exact[:count])
