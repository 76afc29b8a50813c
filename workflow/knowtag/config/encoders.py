"""The encoders behind the Encoder category, and the study of what they add. docs/encoder.md describes each key."""

from typing import Annotated

from pydantic import Field, PositiveInt

from knowtag.config.base import FeatureSets, Name, Names, Section
from knowtag.config.experiments import CUMULATIVE
from knowtag.config.sources import FileRef


class Encoder(Section):
    """One language's encoder. `model` is a folder, or a name on the Hugging Face Hub with perhaps `@revision`."""

    model: Annotated[str, Field(min_length=1)]
    layers: Annotated[list[PositiveInt], Field(min_length=1)] | None = None
    int8: bool = True
    shards: Annotated[int, Field(ge=1, le=1000)] = 4


class Distillation(Section):
    """What the `distil` target trains on: a share of a corpus with its tags, and the rest and other files without."""

    corpus: Name | None = None
    features: str = "A+Name+KB+Context+Cluster"
    labelled_share: Annotated[float, Field(gt=0, le=1)] = 0.05
    unlabelled: list[FileRef] = []


class EncoderStudy(Section):
    """The models of the `encoder` target. By default it covers each of the paper's corpora that has an encoder."""

    corpora: Names | None = None
    features: FeatureSets = [*CUMULATIVE, "A+Name+KB+Context+Cluster", "A+Name+KB+Context+Cluster+Entity"]
    distillation: Distillation = Distillation()
