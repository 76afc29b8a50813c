"""Dictionaries: phrase tables whose payload says how likely a match is to be a word, and with which tag."""

from typing import NamedTuple

import numpy as np
import polars as pl

from knowtag.compiled.phrases import MAX_TOKENS, PhraseTable, entries_of
from knowtag.segmentation.features import TAG_BITS
from knowtag.segmentation.units import Units, split
from knowtag.text.batch import Batch
from knowtag.text.words import pack


class Spans(NamedTuple):
    """Word `w` is the units `starts[w]:ends[w]`, and its tag has the number `tags[w]`."""

    starts: np.ndarray
    ends: np.ndarray
    tags: np.ndarray

    def only(self, kept: np.ndarray) -> "Spans":
        return Spans(*(column[kept] for column in self))


def spans_of(words: pl.DataFrame, units: Units, bounds: np.ndarray) -> Spans:
    """From the words' character offsets. Tags are numbered in their sorted order from 1, with 0 for none."""
    edges = np.searchsorted(units.starts, bounds)
    return Spans(edges[:-1], edges[1:], words["pos"].rank("dense").fill_null(0).to_numpy().astype(np.int64))


def _table(keys: np.ndarray, words: Spans, strengths: np.ndarray) -> PhraseTable:
    kept = words.ends - words.starts <= MAX_TOKENS
    payloads = strengths << TAG_BITS | words.tags % 2**TAG_BITS
    return PhraseTable.of([entries_of(keys, words.starts[kept], words.ends[kept], payloads[kept])])


def listed(words: pl.DataFrame) -> PhraseTable:
    """From a word list. A word's strength is the logarithm of its count."""
    words = words.sort("count", descending=True, maintain_order=True).unique("token", keep="first", maintain_order=True)
    points, bounds = pack(words["token"])
    units = split(points, bounds)
    strengths = np.log(words["count"].to_numpy() + 1.0) / 1.5
    return _table(units.batch.keys, spans_of(words, units, bounds), strengths.astype(np.int64))


def learnt(batch: Batch, words: Spans) -> PhraseTable:
    """From the sentences of the batch that these words cover.

    A word gets its commonest tag. Its strength says how often it is a word, and in what share of its occurrences.
    """
    keys = batch.keys
    inside = np.zeros(len(keys) + 1, np.int64)
    inside[words.starts] += 1
    inside[words.ends] -= 1
    read = np.flatnonzero(np.cumsum(inside))
    words = words.only(words.ends - words.starts <= MAX_TOKENS)
    entries = entries_of(keys, words.starts, words.ends, np.zeros_like(words.tags))
    plain = PhraseTable.of([entries.copy()])
    numbers = np.searchsorted(plain.keys, entries[: len(words.tags)])
    as_string = np.bincount(plain.find(keys, batch.edges, read).entries, minlength=len(plain.keys))
    _, firsts, counts = np.unique(numbers << 32 | words.tags, return_index=True, return_counts=True)
    ranked = firsts[np.argsort(-counts, kind="stable")]
    found, best = np.unique(numbers[ranked], return_index=True)
    as_word = np.bincount(numbers)[found]
    strengths = 5 * np.digitize(as_word, (2, 5)) + np.digitize(as_word / as_string[found], (0.1, 0.35, 0.65, 0.9))
    return _table(keys, words.only(ranked[best]), strengths)
