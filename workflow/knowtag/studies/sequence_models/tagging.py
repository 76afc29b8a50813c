"""Trying each engine on named entities and on POS tagging."""

import tempfile
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl

from knowtag.config.training import Engine, Training
from knowtag.corpora.splits import hold_out
from knowtag.evaluate.resample import unit_of
from knowtag.evaluate.timing import costs, timed
from knowtag.features import pos
from knowtag.features.extract import Extractor
from knowtag.features.sets import FeatureSet
from knowtag.models.blocks import Block, Examples
from knowtag.models.engines import fit
from knowtag.models.labels import Labels
from knowtag.models.linear import LinearModel
from knowtag.ner.pipeline import batch_of
from knowtag.ner.training import labelled
from knowtag.studies.sequence_models.scores import compare
from knowtag.text.batch import Batch
from knowtag.text.tags import Mentions


@dataclass
class Task:
    """`splits` are for training and for stopping, and `test` is scored. `mentions` reads the predicted labels."""

    labels: Labels
    splits: list[Examples]
    features: Callable[[Batch], list[Block]]
    test: pl.DataFrame
    gold: Mentions
    mentions: Callable[[np.ndarray], Mentions]

    def train(self, engine: Engine, training: Training) -> LinearModel:
        # Copies of the batches, so that no engine finds the POS tags that an earlier one paid for.
        train, dev = (replace(split, blocks=self.features(replace(split.batch))) for split in self.splits)
        return fit(train, dev, self.labels, engine, training)

    def tag(self, model: LinearModel) -> Mentions:
        batch = batch_of(self.test)
        return self.mentions(model.predict(batch, self.features(batch)))

    def trials(self, engines: list[Engine], training: Training, **about: str) -> list[dict[str, Any]]:
        predicted: dict[str, Mentions] = {}
        spent: dict[str, dict[str, float]] = {}
        for engine in engines:
            model, seconds = timed(partial(self.train, engine, training))
            predicted[engine] = self.tag(model)
            with tempfile.TemporaryDirectory() as folder:
                model.save(Path(folder, "model"))
                spent[engine] = costs(seconds, partial(self.tag, model), len(self.test), Path(folder))
        scores = compare(self.test[unit_of(self.test)].to_numpy(), self.gold, predicted)
        return [about | {"engine": engine} | scores[engine] | spent[engine] for engine in predicted]


def ner_task(
    train: pl.DataFrame, dev: pl.DataFrame, test: pl.DataFrame, extractor: Extractor, chosen: FeatureSet
) -> Task:
    (labels, splits), first = labelled(train, dev), batch_of(test).first
    extractor.open(chosen)
    blocks, mentions = partial(extractor.round_one, features=chosen), partial(labels.scheme.mentions, first=first)
    return Task(labels, splits, blocks, test, Mentions.from_tags(test["tag"], first), mentions)


def pos_task(train: pl.DataFrame, test: pl.DataFrame) -> Task:
    """A treebank has no test split, so its dev split is scored and a tenth of its training text stops training."""
    labels = Labels(tuple(sorted({*train["pos"].unique()})))
    tokens = np.arange(len(test))

    def mentions(numbers: np.ndarray) -> Mentions:
        # A gold tag that training never shows has the number -1, and so the name at the end.
        return Mentions(tokens, tokens + 1, numbers, (*labels.names, ""))

    splits = [pos.examples(table, labels) for table in hold_out(train)]
    return Task(labels, splits, pos.blocks, test, mentions(pos.examples(test, labels).gold), mentions)
