"""From token tables of words to a segmenter."""

from typing import Any

import numpy as np
import polars as pl

from knowtag.config.studies import Task
from knowtag.config.training import Engine, Training
from knowtag.errors import KnowtagError
from knowtag.models.blocks import Block, Examples
from knowtag.models.engines import engine_named, fit
from knowtag.models.labels import Labels
from knowtag.segmentation.dictionary import Spans, learnt, listed, spans_of
from knowtag.segmentation.features import matches
from knowtag.segmentation.segmenter import Segmenter, features
from knowtag.segmentation.units import split
from knowtag.text.batch import Batch, run_bounds, run_ids
from knowtag.text.tags import Mentions, bilou_names
from knowtag.text.words import pack


def as_units(words: pl.DataFrame) -> tuple[Batch, Spans]:
    """A token table of words as a batch of units, and the words' places in it."""
    points, bounds = pack(words["token"])
    units = split(points, bounds[run_bounds(words["sentence"].to_numpy())], bounds)
    return units.batch, spans_of(words, units, bounds)


def _bilou(words: pl.DataFrame, spans: Spans, task: Task) -> pl.Series:
    """The name of each unit's label."""
    types, kinds = [""], np.zeros_like(spans.tags)
    if task == "words+pos":
        types, kinds = words["pos"].unique().sort().to_list(), spans.tags - 1
    return pl.Series(bilou_names(types)).gather(Mentions(spans.starts, spans.ends, kinds, types).bilou(spans.ends[-1]))


def _tagged(words: pl.DataFrame) -> pl.DataFrame:
    """The sentences in which every word has a POS tag."""
    kept = words.filter(pl.col("pos").is_not_null().all().over("sentence"))
    if 2 * len(kept) < len(words):
        raise KnowtagError("the task words+pos needs POS tags, as word/POS, and most sentences have words without one")
    return kept


def _labels(gold: pl.Series) -> Labels:
    """Only the labels that occur, as time grows with the square of their number.

    The commonest type has all four, so that a sentence of any length has a legal path.
    """
    commonest = gold.str.slice(2).mode().sort()[0]
    return Labels(tuple(sorted({*gold.unique(), *bilou_names([commonest])[1:]})), spans=True)


def out_of_fold(batch: Batch, words: Spans, folds: int) -> list[Block]:
    """The training text's matches, each stretch's in a dictionary learnt from the others.

    Folds are stretches and not scattered sentences, so that they have as many new names as new text has.
    """
    fold = run_ids(batch.sentences) * folds // (len(batch.sentences) - 1)
    parts = []
    for number in np.unique(fold):
        dictionary = learnt(batch, words.only(fold[words.starts] != number))
        parts.append(matches("learnt", dictionary, batch.only(fold == number)))
    return [
        Block(same[0].name, np.concatenate([block.values for block in same]), same[0].window)
        for same in zip(*parts, strict=True)
    ]


def train(
    words: pl.DataFrame,
    dev: pl.DataFrame,
    word_list: pl.DataFrame | None,
    task: Task,
    engine: Engine,
    training: Training,
    about: dict[str, Any] | None = None,
) -> Segmenter:
    """`dev` only decides when to stop."""
    if task == "words+pos":
        words, dev = _tagged(words), _tagged(dev)
    (batch, spans), (dev_batch, dev_spans) = as_units(words), as_units(dev)
    gold, dev_gold = _bilou(words, spans, task), _bilou(dev, dev_spans, task)
    labels = _labels(gold)

    def numbered(names: pl.Series) -> np.ndarray:
        # A label that training never shows stands as the last, which is a word of one unit.
        return names.replace_strict(labels.names, range(len(labels)), default=len(labels) - 1).to_numpy()

    dictionaries = {}
    # An HMM sees no dictionary.
    if engine != "hmm" and word_list is not None:
        dictionaries["listed"] = listed(word_list)
    blocks = features(batch, dictionaries)
    if engine != "hmm":
        blocks += out_of_fold(batch, spans, training.folds)
        dictionaries["learnt"] = learnt(batch, spans)
    held_out = Examples(dev_batch, features(dev_batch, dictionaries), numbered(dev_gold))
    linear_model = fit(Examples(batch, blocks, numbered(gold)), held_out, labels, engine, training)
    return Segmenter(
        linear_model, dictionaries, {"task": task, **(about or {}), **engine_named(engine).record(training)}
    )
