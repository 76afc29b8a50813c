"""The jobs of statistics.smk: the POS tagger and the indexes of a language."""

from pathlib import Path

import polars as pl

from knowtag.config.training import Native, Training
from knowtag.features import pos
from knowtag.features.pos import PosTagger
from knowtag.knowledge.name_statistics import build
from knowtag.models.engines import fit
from knowtag.models.labels import Labels

_TRAINING = Training(native=Native(epochs=5, learning_rate=0.2, dropout=0.1, margin=1, l2=0.0001, prune=0.2))


def train_tagger(treebank: list[Path], model: Path) -> None:
    if not treebank:
        pos.write_absent(model)
        return
    tables = [pl.read_parquet(path, glob=False) for path in treebank]
    labels = Labels(tuple(sorted(tables[0]["pos"].unique())))
    train, dev = (pos.examples(table, labels) for table in tables)
    fit(train, dev, labels, "native", _TRAINING).save(model)


def write_statistics(names: Path, pos: Path, name_tokens: Path, pos_sequences: Path, index: Path) -> None:
    tagger = PosTagger(pos)
    build(names, tagger.tags, tagger.predict, name_tokens, pos_sequences, index)
