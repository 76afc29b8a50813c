"""Annotated corpora and treebanks. docs/corpora.md describes each key."""

import re
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, PositiveInt, model_validator

from knowtag.config.base import Name, Section
from knowtag.config.sources import FileRef

SPLITS = ("train", "dev", "test")


def _number_or_name(column: Any) -> Any:
    return int(column) if isinstance(column, str) and re.fullmatch(r"-?[0-9]{1,9}", column) else column


Column = Annotated[int | str, BeforeValidator(_number_or_name)]
"""A column's number, counted from 0 or from the end if negative, or its name in a header or a record."""


class Layout(Section):
    """How a corpus is written. Whatever is left unset is decided from the content.

    docs/corpora.md describes each key.

    >>> Layout(encoding="latin-1", tag_column="2").tag_column
    2
    """

    format: str | None = None
    encoding: str = "utf-8"
    token_column: Column | None = None
    pos_column: Column | None = None
    tag_column: Column | None = None
    feature_columns: list[Column] = []
    text_field: str | None = None
    labels: list[str] = []
    bare_tags: bool = False
    verbatim_tokens: bool = False
    sentences_per_document: PositiveInt = 20


class CorpusFile(FileRef):
    """One split's file, which may have an encoding of its own and be several `members` of a zip archive."""

    encoding: str | None = None
    members: list[str] = []

    @model_validator(mode="after")
    def _one_kind_of_member(self) -> "CorpusFile":
        if self.member and self.members:
            raise ValueError("give either `member` or `members`")
        return self


class Splits(Layout):
    """The files of a corpus. A split with no file is held out from `train`."""

    train: CorpusFile | None = None
    dev: CorpusFile | None = None
    test: CorpusFile | None = None

    @property
    def files(self) -> dict[str, CorpusFile]:
        return {split: file for split in SPLITS if (file := getattr(self, split))}

    def layout(self, split: str) -> Layout:
        shared = self.model_dump(include=set(Layout.model_fields))
        return Layout.model_validate(shared | {"encoding": self.files[split].encoding or self.encoding})


class Corpus(Splits):
    """A corpus with entity tags."""

    language: Name
    models_from: Name | None = None
    train_on_dev: bool = False
    links: FileRef | None = None
    study: Literal["paper", "domains"] = "paper"
    folds: Annotated[int, Field(ge=2)] | None = None

    @model_validator(mode="after")
    def _something_to_train_on(self) -> "Corpus":
        if self.models_from and (self.train or self.dev):
            raise ValueError("a corpus with `models_from` has a `test` file alone")
        if not self.models_from and self.files and not self.train:
            raise ValueError("give a `train` file, or name the corpus whose models to score in `models_from`")
        if self.links and self.train and not (self.dev and self.test):
            raise ValueError("`links` follows the documents of train, dev and test, so all three need a file")
        return self

    @property
    def available(self) -> bool:
        """False for a licensed corpus whose files the user has not given."""
        return bool(self.files)

    @property
    def splits(self) -> list[str]:
        """The splits that are scored."""
        return ["test"] if self.models_from or self.train_on_dev else ["dev", "test"]


class Treebank(Splits):
    """Text with POS tags, on which a language's POS tagger is trained."""

    train: CorpusFile
    test: None = None
