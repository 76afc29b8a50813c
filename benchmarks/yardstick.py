"""The A features the usual way: lists of strings built in Python, fed to python-crfsuite."""

from collections.abc import Callable
from itertools import chain
from pathlib import Path

import polars as pl
import pycrfsuite

from benchmarks.texts import Nested, nested
from knowtag.corpora.schemes import mentions
from knowtag.studies.domains.crfsuite import features
from knowtag.text.tags import bilou_names

TRAINERS = {
    "L-BFGS": ("lbfgs", {"c1": 0.0, "c2": 0.1, "max_iterations": 150}),
    "averaged perceptron": ("ap", {"max_iterations": 10}),
    "passive-aggressive": ("pa", {"max_iterations": 10}),
}


def training(table: pl.DataFrame, trainer: str, model: Path) -> Callable[[], None]:
    """The work of training, with the text already in Python lists."""
    gold = mentions(table)
    table = table.with_columns(tag=pl.Series(bilou_names(gold.types)).gather(gold.bilou(len(table))))
    sentences = list(zip(*(chain(*nested(table, column)) for column in ("token", "pos", "tag")), strict=True))
    algorithm, parameters = TRAINERS[trainer]

    def train() -> None:
        crf = pycrfsuite.Trainer(algorithm, parameters | {"feature.possible_transitions": True}, verbose=False)
        for words, pos, tags in sentences:
            crf.append(features(words, pos), tags)
        crf.train(str(model))

    return train


class Tagger:
    def __init__(self, model: Path) -> None:
        self.crf = pycrfsuite.Tagger()
        self.crf.open(str(model))

    def tag_tokens(self, documents: Nested, pos: Nested) -> Nested:
        return [
            [self.crf.tag(features(*sentence)) for sentence in zip(*document, strict=True)]
            for document in zip(documents, pos, strict=True)
        ]
