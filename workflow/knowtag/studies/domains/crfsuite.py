"""The A features the usual way: lists of strings built in Python, and fed to python-crfsuite."""

import re
import tempfile
from collections.abc import Sequence
from itertools import chain
from pathlib import Path

import polars as pl
import pycrfsuite

from knowtag.corpora.schemes import mentions
from knowtag.studies.domains.peers import sentences
from knowtag.text.tags import bilou_names

LBFGS = {"c1": 0.0, "c2": 0.1, "max_iterations": 150, "feature.possible_transitions": True}
_LONG_RUN = re.compile(r"(.)\1\1+")


def _shape(word: str) -> str:
    symbols = ["A" if c.isupper() else "a" if c.islower() else "0" if c.isdigit() else c for c in word]
    return _LONG_RUN.sub(r"\1\1", "".join(symbols))


def features(words: Sequence[str], pos: Sequence[str] = ()) -> list[list[str]]:
    """Return the features of each word of a sentence. POS tags are among them if they are given."""
    shapes, items = list(map(_shape, words)), []
    for at, word in enumerate(words):
        item = ["start" if at == 0 else "later", f"<{word[:3]}", f"<<{word[:4]}"]
        item += [f"{size}>{word[-size:]}" for size in range(1, 5)]
        for other in range(max(at - 2, 0), min(at + 3, len(words))):
            offset = other - at
            item += [f"{offset}w{words[other]}", f"{offset}s{shapes[other]}"]
            if pos:
                item.append(f"{offset}p{pos[other]}")
        item += [f"L{near}" for near in words[max(at - 4, 0) : at]]
        item += [f"R{near}" for near in words[at + 1 : at + 5]]
        items.append(item)
    return items


class Tagger:
    """A CRF that is trained by L-BFGS on BILOU tags. It has no use for the dev text."""

    def __init__(self, train: pl.DataFrame, dev: pl.DataFrame, settings: object) -> None:
        gold = mentions(train)
        train = train.with_columns(tag=pl.Series(bilou_names(gold.types)).gather(gold.bilou(len(train))))
        trainer = pycrfsuite.Trainer("lbfgs", LBFGS, verbose=False)
        for words, tags in zip(sentences(train, "token"), sentences(train, "tag"), strict=True):
            trainer.append(features(words), tags)
        with tempfile.TemporaryDirectory() as folder:
            trainer.train(model := str(Path(folder, "model")))
            self.crf = pycrfsuite.Tagger()
            self.crf.open(model)
        self.note = ""

    def tag(self, text: pl.DataFrame) -> list[str]:
        tags = chain.from_iterable(self.crf.tag(features(words)) for words in sentences(text, "token"))
        return pl.Series(tags, dtype=pl.String).str.replace("^U-", "B-").str.replace("^L-", "I-").to_list()
