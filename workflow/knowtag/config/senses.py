"""The word-sense study."""

from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt, model_validator

from knowtag.config.base import Name, Section
from knowtag.config.sources import FileRef

Window = Annotated[int, Field(ge=0, le=50)]


class Template(Section):
    """A CRF's features: for each kind, how many tokens to either side it is taken from."""

    words: Window = 0
    pos: Window | None = None
    pairs: Window | None = None
    bigrams: Window | None = None
    bag: Window | None = None


class Classifiers(Section):
    """The ensemble's members, and the cross-validation that weighs them."""

    folds: Annotated[int, Field(ge=3, le=20)] = 5
    seed: NonNegativeInt = 0
    crf_template: Template = Template(words=2, pos=2, pairs=2, bigrams=2, bag=5)
    maxent_c: PositiveFloat = 100.0
    bayes_alpha: PositiveFloat = 0.2
    neighbours: PositiveInt = 20
    rfr_window: Annotated[Window, Field(ge=1)] = 2


class SenseCorpus(Section):
    """Sense-tagged examples. Without `test`, a tenth of each sense is set aside."""

    format: Literal["examples", "senseval", "zuozhuan"] = "examples"
    train: FileRef
    test: FileRef | None = None
    encoding: str = "utf-8"
    balanced: bool = False
    language: Name | None = None
    segmenter: Name | None = None
    encoder: Name | None = None

    @model_validator(mode="after")
    def _one_general_corpus(self) -> "SenseCorpus":
        if self.language and self.segmenter:
            raise ValueError("give `language` or `segmenter`, not both: each names a general corpus for RFR_SUM")
        if self.segmenter and self.format == "senseval":
            raise ValueError("Senseval files have their own tokens and POS tags: remove `segmenter`")
        return self


class Senses(Section):
    corpora: dict[Name, SenseCorpus] = {}
    templates: dict[Name, Template] = {}
    classifiers: Classifiers = Classifiers()
