"""Joining token tables, and holding out part of one."""

import logging
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import polars as pl

from knowtag.corpora.rows import renumber
from knowtag.corpora.summary import mentions_by_type
from knowtag.errors import KnowtagError

log = logging.getLogger(__name__)


def join(tables: Sequence[pl.DataFrame]) -> pl.DataFrame:
    """One token table after another, with documents and sentences numbered over the whole."""
    keyed = [table.with_columns(document=pl.struct("document", part=pl.lit(i))) for i, table in enumerate(tables)]
    return renumber(pl.concat(keyed, rechunk=True))


def require_mentions(train: pl.DataFrame, file: Path | str) -> None:
    """Refuse training text from which there is nothing to learn."""
    if (train["tag"] == "O").all():
        raise KnowtagError(f"{file}: the training text has no mentions: every tag is O")


def warn_of_unseen_types(train: pl.DataFrame, scored: pl.DataFrame, split: str = "dev") -> list[str]:
    """Return the types that `scored` has and `train` lacks, and log a warning if there are any."""
    known = mentions_by_type(train)
    unseen = {kind: count for kind, count in mentions_by_type(scored).items() if kind not in known}
    if unseen:
        listed = ", ".join(f"{kind} ({count:,})" for kind, count in unseen.items())
        log.warning("%s has types that the training text lacks, so their mentions count as missed: %s", split, listed)
    return list(unseen)


class _Sentences:
    """The sentences of a token table. Each array has one value for each sentence."""

    def __init__(self, table: pl.DataFrame) -> None:
        self.table = renumber(table)
        texts = self.table.group_by("sentence", maintain_order=True).agg(
            pl.col("document").first(), pl.col("token").str.join(" ")
        )
        self.documents = texts["document"].to_numpy()
        # The original of a sentence is the first one that has the same tokens.
        self.originals = texts.select(pl.col("sentence").min().over("token")).to_series().to_numpy()
        self.is_original = self.originals == np.arange(len(texts))

    def deal(self, parts: int) -> np.ndarray:
        """Deal the documents into parts in turn, or the sentences if there are fewer documents than parts.

        Only a document that brings new text takes a turn.
        """
        turns = np.bincount(self.documents, self.is_original) > 0
        if turns.sum() >= parts:
            return (np.cumsum(turns) - 1)[self.documents] % parts
        turn = np.cumsum(self.is_original) - 1
        return (turn + max(parts - self.is_original.sum(), 0))[self.originals] % parts

    def with_repeats(self, chosen: np.ndarray) -> np.ndarray:
        """The chosen sentences and all that have the same tokens as one of them."""
        return np.isin(self.originals, self.originals[chosen])

    def needed_for_training(self, held: np.ndarray) -> np.ndarray:
        """The sentences that mention a type of which more than half of the mentions would be held out."""
        if "tag" not in self.table:
            return np.zeros_like(held)
        mentions = self.table.filter(pl.col("tag").str.starts_with("B-"))
        mentions = mentions.with_columns(held=held[mentions["sentence"].to_numpy()])
        needed = mentions.filter(pl.col("held").mean().over("tag") > 0.5)["sentence"]
        return self.with_repeats(needed.to_numpy())

    def split(self, held: np.ndarray) -> tuple[pl.DataFrame, pl.DataFrame]:
        tokens = held[self.table["sentence"].to_numpy()]
        return renumber(self.table.filter(~tokens)), renumber(self.table.filter(tokens))


def hold_out(table: pl.DataFrame, every: int = 10) -> tuple[pl.DataFrame, pl.DataFrame]:
    """Split a token table into the text to train on and the text that is held out.

    Each `every`th document is held out, or each `every`th sentence if there are fewer documents than that. All copies
    of a sentence end up on one side, and every type keeps at least half of its mentions in training. Nothing is
    random. If no sentence can be spared, the same table is returned twice, with a warning.

    >>> table = pl.DataFrame({"document": 0, "sentence": [0, 1, 2], "token": ["Ann", "Bo", "Ann"], "tag": "B-PER"})
    >>> [part["token"].to_list() for part in hold_out(table)]
    [['Ann', 'Ann'], ['Bo']]
    """
    sentences = _Sentences(table)
    parts = sentences.deal(every)
    for part in reversed(range(every)):
        dealt = parts == part
        # Stock phrases such as datelines belong in training. Where most text is repeated, that would leave
        # too little, so there each copy follows its original.
        held = ~sentences.with_repeats(~dealt)
        if 2 * held.sum() < dealt.sum():
            held = dealt[sentences.originals]
        held &= ~sentences.needed_for_training(held)
        if held.any() and not held.all():
            return sentences.split(held)
    log.warning("the corpus has too few distinct sentences to hold any out")
    return sentences.table, sentences.table


def hold_out_end(table: pl.DataFrame, every: int = 10) -> tuple[pl.DataFrame, pl.DataFrame]:
    """Split off exactly the last of `every` parts of the sentences, for a benchmark whose split is defined so."""
    count = table["sentence"][-1] + 1
    held = pl.col("sentence") >= count - max(count // every, 1)
    return table.filter(~held), renumber(table.filter(held))


def fold_numbers(table: pl.DataFrame, folds: int) -> np.ndarray:
    """Each token's fold for cross-validation. Documents are dealt in turn, and copies of a sentence share a fold."""
    sentences = _Sentences(table)
    return sentences.deal(folds)[sentences.originals][sentences.table["sentence"].to_numpy()]
