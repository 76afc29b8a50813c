"""The workflow's jobs that turn corpus files into token tables."""

import logging
from pathlib import Path

import polars as pl

from knowtag.config.corpora import Corpus, Splits, Treebank
from knowtag.corpora.read import read_corpus
from knowtag.corpora.splits import hold_out, join, require_mentions, warn_of_unseen_types
from knowtag.errors import KnowtagError
from knowtag.io import parquet

log = logging.getLogger(__name__)


def _read_splits(files: list[Path], settings: Splits, wanted: list[str], tagged: bool) -> dict[str, pl.DataFrame]:
    tables = {}
    for path, (split, file) in zip(files, settings.files.items(), strict=True):
        members: list[str | None] = [*file.members] or [file.member]
        layout = settings.layout(split)
        tables[split] = join([read_corpus(path, layout, member, tagged=tagged, report=log.info) for member in members])
    if tagged and "train" in tables:
        require_mentions(tables["train"], files[0])
    for split in ("test", "dev"):
        if split in wanted and split not in tables:
            tables["train"], tables[split] = hold_out(tables["train"])
            if tables["train"] is tables[split]:
                raise KnowtagError(f"{files[0]}: too few sentences to hold out a {split} split; give a `{split}` file")
    return tables


def _write(tables: dict[str, pl.DataFrame], outputs: list[Path]) -> None:
    for path in outputs:
        table = tables[path.stem]
        log.info("%s: %d documents, %d tokens", path.stem, table["document"][-1] + 1, len(table))
        parquet.write(table, path)


def write_corpus(files: list[Path], settings: Corpus, splits: list[Path]) -> None:
    tables = _read_splits(files, settings, [path.stem for path in splits], tagged=True)
    if "train" in tables:
        for split in ("dev", "test"):
            warn_of_unseen_types(tables["train"], tables[split], split)
    if settings.train_on_dev and "train" in tables:
        tables["train"] = join([tables["train"], tables["dev"]])
    _write(tables, splits)


def write_treebank(files: list[Path], settings: Treebank, splits: list[Path]) -> None:
    tables = _read_splits(files, settings, [path.stem for path in splits], tagged=False)
    for split, table in tables.items():
        if missing := table["pos"].null_count():
            path = dict(zip(settings.files, files, strict=True)).get(split, files[0])
            raise KnowtagError(f"{path}: {missing:,} tokens have no POS tag; the setting `pos_column` says where it is")
    _write(tables, splits)
