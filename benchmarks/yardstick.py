"""The A features the usual way: lists of strings built in Python, fed to python-crfsuite."""

import re
from collections.abc import Callable
from itertools import chain
from pathlib import Path

import polars as pl
import pycrfsuite

from benchmarks.texts import Nested, nested
from knowtag.corpora.schemes import mentions
from knowtag.text.tags import bilou_names

TRAINERS = {
    "L-BFGS": ("lbfgs", {"c1": 0.0, "c2": 0.1, "max_iterations": 150}),
    "averaged perceptron": ("ap", {"max_iterations": 10}),
    "passive-aggressive": ("pa", {"max_iterations": 10}),
}
_LONG_RUN = re.compile(r"(.)\1\1+")


def _shape(word: str) -> str:
    symbols = ["A" if c.isupper() else "a" if c.islower() else "0" if c.isdigit() else c for c in word]
    return _LONG_RUN.sub(r"\1\1", "".join(symbols))


def features(words: list[str], pos: list[str]) -> list[list[str]]:
    shapes, items = list(map(_shape, words)), []
    for at, word in enumerate(words):
        item = ["start" if at == 0 else "later", f"<{word[:3]}", f"<<{word[:4]}"]
        item += [f"{size}>{word[-size:]}" for size in range(1, 5)]
        for other in range(max(at - 2, 0), min(at + 3, len(words))):
            offset = other - at
            item += [f"{offset}w{words[other]}", f"{offset}s{shapes[other]}", f"{offset}p{pos[other]}"]
        item += [f"L{near}" for near in words[max(at - 4, 0) : at]]
        item += [f"R{near}" for near in words[at + 1 : at + 5]]
        items.append(item)
    return items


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
