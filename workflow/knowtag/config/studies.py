"""Segmentation, and the comparison of sequence models. docs/sequence-models.md describes each key."""

from typing import Annotated, Literal

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt

from knowtag.config.base import Name, Section
from knowtag.config.sources import FileRef
from knowtag.config.training import Engine, Native, Share, Training

Task = Literal["words", "words+pos"]
Engines = Annotated[list[Engine], Field(min_length=1)]
COMPARED: list[Engine] = ["hmm", "maxent", "memm", "native"]


class SegmentedFiles(Section):
    """Text cut into words. Without `dev`, the last tenth of the training sentences is held out."""

    format: Literal["words", "conllu"] = "words"
    encoding: str = "utf-8"
    train: FileRef
    dev: FileRef | None = None
    tests: Annotated[dict[Name, FileRef], Field(min_length=1)]


class SegmentedCorpus(SegmentedFiles):
    """`published` has other people's F1 by test set and task, and `note` goes under the tables."""

    dictionary: FileRef | None = None
    tasks: dict[Task, Engines] = {"words": COMPARED}
    published: dict[Name, dict[Task, float]] = {}
    note: str | None = None


class StudyNative(Native):
    """Defaults chosen on the segmenters' dev splits. A class, so that changing one setting keeps the others."""

    epochs: PositiveInt = 10
    patience: PositiveInt = 3
    learning_rate: PositiveFloat = 0.15
    l2: NonNegativeFloat = 0.0001
    dropout: Share = 0.3
    group_dropout: Share = 0.0
    margin: NonNegativeFloat = 5.0


class StudyTraining(Training):
    native: StudyNative = StudyNative()


class SequenceModels(Section):
    """`ner` names a corpus and `pos` a treebank's language. `training` is for segmenters and POS taggers."""

    engines: Engines = COMPARED
    ner: Name | None = None
    features: str = "A"
    pos: Name | None = None
    segmentation: dict[Name, SegmentedCorpus] = {}
    training: StudyTraining = StudyTraining()
