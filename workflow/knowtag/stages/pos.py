"""Training the POS tagger of a language."""

from pathlib import Path

import polars as pl

from knowtag.config.training import Native, Training
from knowtag.features import pos
from knowtag.models.blocks import Examples
from knowtag.models.engines import fit
from knowtag.models.labels import Labels
from knowtag.text.batch import Batch

_TRAINING = Training(native=Native(epochs=5, learning_rate=0.2, dropout=0.1, margin=1, l2=0.0001, prune=0.2))


def examples(table: pl.DataFrame, labels: Labels) -> Examples:
    """A treebank's token table as examples. A tag that is not among the labels can only be got wrong."""
    batch = Batch.from_table(table)
    gold = table["pos"].replace_strict(labels.names, range(len(labels)), default=-1)
    return Examples(batch, pos.blocks(batch), gold.to_numpy())


def train_tagger(treebank: list[Path], model: Path) -> None:
    if not treebank:
        pos.write_absent(model)
        return
    tables = [pl.read_parquet(path, glob=False) for path in treebank]
    labels = Labels(tuple(sorted(tables[0]["pos"].unique())))
    train, dev = (examples(table, labels) for table in tables)
    fit(train, dev, labels, "native", _TRAINING).save(model)
