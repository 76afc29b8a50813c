"""Annotated corpora and treebanks."""

from knowtag.config.base import Name, Section
from knowtag.config.sources import FileRef


class Corpus(Section):
    """A corpus with entity tags."""

    language: Name
    train: FileRef | None = None
    dev: FileRef | None = None
    test: FileRef | None = None
    models_from: Name | None = None

    @property
    def available(self) -> bool:
        """False for a licensed corpus whose files the user has not given."""
        return self.train is not None or self.test is not None

    @property
    def splits(self) -> list[str]:
        """The splits that are scored."""
        return ["test"] if self.models_from else ["dev", "test"]


class Treebank(Section):
    """Text with POS tags, on which a language's POS tagger is trained."""

    train: FileRef
    dev: FileRef | None = None
