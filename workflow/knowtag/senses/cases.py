"""Cases: examples as tokens around a target, first as a table and then as arrays of keys."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl

from knowtag.senses.examples import Example
from knowtag.text.batch import Batch, run_bounds, run_ids
from knowtag.text.words import Words, intern, offsets, spans

REACH = 50
"""The tokens kept on either side of a target."""
EDGE = 3
"""The characters kept on either side of a target."""
_REACH_IN_CHARACTERS = 12 * REACH

SCHEMA = pl.Schema(
    {
        "word": pl.String(),
        "sense": pl.String(),
        "tokens": pl.List(pl.String),
        "pos": pl.List(pl.String),
        "target": pl.Int64(),
        "before": pl.String(),
        "after": pl.String(),
    }
)
"""`tokens[target]` holds the word. `pos` is null for text without tags. `before` and `after` are characters."""


def beside(example: Example, size: int = EDGE) -> tuple[str, str]:
    """Return the characters before the target and those after it."""
    return example.text[max(example.start - size, 0) : example.start], example.text[example.end : example.end + size]


def tokenize(examples: Sequence[Example]) -> pl.DataFrame:
    """Make the table of cases. A target is one token, whatever the tokenizer would make of it."""
    batch = Batch.from_phrases([side for example in examples for side in beside(example, _REACH_IN_CHARACTERS)])
    tokens = np.array(batch.words.strings(), object)[batch.codes].tolist()
    bounds = batch.sentences.tolist()
    rows = [
        (e.word, e.sense, [*tokens[left:at], e.text[e.start : e.end], *tokens[at:right]], None, at - left, *beside(e))
        for e, left, at, right in zip(examples, bounds[0::2], bounds[1::2], bounds[2::2], strict=False)
    ]
    return pl.DataFrame(rows, SCHEMA, orient="row")


def keys_of(strings: pl.Series) -> np.ndarray:
    """Return keys that ignore letter case and accents."""
    return Words.of(strings).folded


@dataclass
class Contexts:
    """The tokens of some cases, end to end. Token `t` stands `distance[t]` from the target of case `case[t]`."""

    table: pl.DataFrame
    tokens: pl.Series
    batch: Batch
    pos: np.ndarray | None
    case: np.ndarray
    distance: np.ndarray

    @classmethod
    def of(cls, table: pl.DataFrame) -> "Contexts":
        bounds = offsets(table["tokens"].list.len().to_numpy())
        case = run_ids(bounds)
        distance = np.arange(len(case)) - (bounds[:-1] + table["target"].to_numpy())[case]
        near = np.abs(distance) <= REACH
        tokens = table["tokens"].explode().filter(near)
        pos = None if table["pos"].null_count() else Words.of(table["pos"].explode().filter(near)).keys
        sentences = run_bounds(case[near])
        batch = Batch(*intern(*spans(tokens)), sentences, sentences)
        return cls(table, tokens, batch, pos, case[near], distance[near])

    @property
    def words(self) -> np.ndarray:
        return self.batch.folded

    def __len__(self) -> int:
        return len(self.table)

    def within(self, first: int, last: int) -> np.ndarray:
        """Return the tokens at these distances from a target, apart from the target itself."""
        return np.flatnonzero((self.distance >= first) & (self.distance <= last) & (self.distance != 0))

    def shifted(self, keys: np.ndarray, tokens: np.ndarray, shift: int) -> np.ndarray:
        """Return the keys of the tokens that stand `shift` from these. Past either end of a case the key is 1."""
        at = np.clip(tokens + shift, 0, len(keys) - 1)
        return np.where((at == tokens + shift) & (self.case[at] == self.case[tokens]), keys[at], np.uint64(1))
