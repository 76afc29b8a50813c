"""From a corpus's settings and files to its cases, and to the general corpus that RFR_SUM compares with."""

from pathlib import Path

import polars as pl

from knowtag.config.senses import SenseCorpus
from knowtag.errors import KnowtagError
from knowtag.io import parquet
from knowtag.senses.cases import keys_of, tokenize
from knowtag.senses.example_files import read_examples
from knowtag.senses.members import GeneralCorpus
from knowtag.studies.senses.corpora import balance, hold_out, read_senseval, read_zuozhuan, segment

_LEAST_CASES = 10


def _read(path: Path, member: str | None, settings: SenseCorpus, segmenter: Path | None) -> pl.DataFrame:
    if settings.format == "senseval":
        return read_senseval(path, member)
    examples = (read_zuozhuan if settings.format == "zuozhuan" else read_examples)(path, member, settings.encoding)
    if segmenter is None:
        return tokenize(examples)
    from knowtag.segmentation import load

    return segment(examples, load(segmenter))


def read_cases(settings: SenseCorpus, train: Path, test: Path | None, segmenter: Path | None) -> pl.DataFrame:
    """Return the table of cases, with a `split` of train or test."""
    known = _read(train, settings.train.member, settings, segmenter)
    known = balance(known) if settings.balanced else known
    if len(known) < _LEAST_CASES:
        raise KnowtagError(f"{train}: the study needs at least {_LEAST_CASES} examples, and has {len(known)}")
    parts = (
        (known, _read(test, settings.test.member, settings, segmenter)) if test and settings.test else hold_out(known)
    )
    return pl.concat(part.with_columns(split=pl.lit(name)) for name, part in zip(("train", "test"), parts, strict=True))


def read_general(path: Path) -> GeneralCorpus:
    """Count words in a token table, or take the knowledge's token counts."""
    table = parquet.read(path)
    counts = (table["inside"] + table["outside"]).to_numpy() if "inside" in table.columns else None
    return GeneralCorpus.of(keys_of(table["token"]), counts)
