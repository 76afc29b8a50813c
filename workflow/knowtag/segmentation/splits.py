"""The workflow's job that reads segmented text into token tables."""

from pathlib import Path

import polars as pl

from knowtag.config.sources import FileRef
from knowtag.config.studies import SegmentedFiles
from knowtag.corpora.rows import renumber
from knowtag.errors import KnowtagError
from knowtag.io.files import atomic
from knowtag.segmentation.corpus import read_conllu, read_words


def last_tenth(words: pl.DataFrame) -> tuple[pl.DataFrame, pl.DataFrame]:
    """All but the last tenth of the sentences, and that tenth."""
    count = words["sentence"][-1] + 1
    held = pl.col("sentence") >= count - max(count // 10, 1)
    return words.filter(~held), renumber(words.filter(held))


def write_words(train: Path, dev: list[Path], tests: list[Path], settings: SegmentedFiles, splits: list[Path]) -> None:
    """The train, dev and test tables. The last holds every test set, named in the column `corpus`."""

    def read(path: Path, ref: FileRef) -> pl.DataFrame:
        return (read_conllu if settings.format == "conllu" else read_words)(path, ref.member, settings.encoding)

    words = read(train, settings.train)
    tables = (words, read(dev[0], settings.dev)) if settings.dev else last_tenth(words)
    if not len(tables[0]):
        raise KnowtagError(f"{train}: too few sentences to hold out a dev split; give a `dev` file")
    test = pl.concat(
        read(path, ref).with_columns(corpus=pl.lit(name))
        for path, (name, ref) in zip(tests, settings.tests.items(), strict=True)
    )
    for table, path in zip((*tables, test), splits, strict=True):
        with atomic(path) as scratch:
            table.write_parquet(scratch)
