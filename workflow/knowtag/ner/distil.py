"""Distillation: a model with the Encoder features tags unlabelled text, and a model without them learns from that."""

import logging
from collections.abc import Iterable
from dataclasses import replace
from itertools import chain

import polars as pl

from knowtag.corpora.splits import join
from knowtag.errors import KnowtagError
from knowtag.features.sets import FeatureSet
from knowtag.io.files import Files, as_paths
from knowtag.ner.documents.read import Reader
from knowtag.ner.documents.tagged import chunks
from knowtag.ner.pipeline import Pipeline
from knowtag.ner.training import Trainer
from knowtag.text.conventions import learn
from knowtag.text.splitter import Splitter

log = logging.getLogger(__name__)
_COLUMNS = ("document", "sentence", "token", "tag")


def read_unlabelled(files: Files | None, train: pl.DataFrame, reader: Reader) -> list[pl.DataFrame]:
    """Read files as `knowtag tag` does, and cut them into tokens by the conventions of the training text.

    Returns:
        Token tables without tags. If a file is a tagged corpus, its own tokens are kept and its tags are not read.
    """
    paths = as_paths(files)
    splitter = Splitter(**learn(train))
    documents = chunks(chain.from_iterable(map(reader.read, paths)))
    tables = [(chunk.tokens or splitter.split(chunk.texts)).batch.to_table() for chunk in documents]
    if paths and not any(map(len, tables)):
        raise KnowtagError(f"{', '.join(map(str, paths))}: there is no text to distil on")
    return tables


def student_features(teacher: FeatureSet) -> FeatureSet:
    """Return the teacher's feature set without Encoder."""
    kept = tuple(category for category in teacher.categories if category != "Encoder")
    return FeatureSet(kept, tuple(name for name in teacher.left_out if name != "encoder"))


def check_distillable(teacher: FeatureSet, unlabelled: Files | None) -> None:
    """Refuse what cannot be distilled, before any training is done."""
    if "Encoder" not in teacher.categories:
        raise KnowtagError("--distil needs --encoder, which names the teacher's encoder")
    if not unlabelled:
        raise KnowtagError("--distil needs --unlabelled, which gives the text for the teacher to tag")
    if not student_features(teacher).round_one.categories:
        raise KnowtagError(f"{teacher} cannot be distilled, because no features are left without Encoder")
    if "Columns" in teacher.categories:
        raise KnowtagError("a model with feature columns cannot be distilled, because unlabelled text has none")


def train_student(
    teacher: Pipeline, trainer: Trainer, train: pl.DataFrame, dev: pl.DataFrame, unlabelled: Iterable[pl.DataFrame]
) -> Pipeline:
    """Train a model without the Encoder features on the gold text and on the teacher's tags of other text.

    Args:
        teacher: A model with the Encoder features.
        trainer: The trainer that made it. The student gets its other features, its engine and its settings.
        train: The token table with gold tags.
        dev: The token table that says when to stop.
        unlabelled: Token tables for the teacher to tag. Any tags that they have are replaced.

    Returns:
        The student, which tags as fast as any model without Encoder and does not need the `encoder` extra.
    """
    tables = [train]
    for table in filter(len, unlabelled):
        tables.append(teacher.with_tags(table, "tag"))
        log.info("the teacher has tagged %s tokens", f"{sum(map(len, tables[1:])):,}")
    text = join([table.select(_COLUMNS).cast({"document": pl.Int64, "sentence": pl.Int64}) for table in tables])
    student = replace(trainer, features=student_features(teacher.features), feature_files={}).fit(text, dev)
    student.about |= {
        "tokenizer": teacher.about["tokenizer"],
        "distilled": {
            "teacher": str(teacher.features),
            "labelled_tokens": len(train),
            "unlabelled_tokens": len(text) - len(train),
        },
    }
    return student
