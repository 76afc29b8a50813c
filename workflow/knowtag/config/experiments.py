"""Which models the tables hold. docs/experiments.md describes each key."""

from typing import Annotated, Literal

from pydantic import Field, PositiveInt

from knowtag.config.base import FeatureSets, Name, Names, Section
from knowtag.config.training import Engine

CUMULATIVE = ("A", "A+Name", "A+Name+KB", "A+Name+KB+Entity")
"""The paper's rows: each adds one category."""

GRID = (
    *("A", "A+Name", "A+KB", "A+Entity", "A+Name+KB", "A+Name+Entity", "A+KB+Entity", "A+Name+KB+Entity"),
    *("A+Context", "A+Cluster", "A+Name+KB+Context+Cluster", "A+Name+KB+Context+Cluster+Entity"),
)
"""The feature sets that are trained unless the config names others."""


class LearningCurve(Section):
    """By default this takes the first corpus, any with knowledge of its own domain, and the cumulative sets."""

    corpora: Names | None = None
    features: FeatureSets | None = None
    tokens: Annotated[list[PositiveInt], Field(min_length=1)] = [1500, 6000, 24_000, 96_000]
    draws: Annotated[int, Field(ge=1, le=100)] = 3


class BySource(Section):
    """Unless they are given, the corpus is the first one, and each group and each source in no group is left out."""

    corpus: Name | None = None
    features: str = "A+Name+KB+Cluster"
    left_out: Names | None = None
    shares: Annotated[list[Annotated[float, Field(ge=0, lt=1)]], Field(min_length=1)] = [0, 0.1, 0.25, 0.5]


class Domains(Section):
    """Unless they are given, the corpora are those that have `study: domains`, or else the first one."""

    corpora: Names | None = None
    features: FeatureSets = ["A+Context", "A+Name+KB+Context+Cluster", "A+Name+KB+Context+Cluster+Entity"]
    peers: list[Literal["crfsuite", "spacy"]] = ["crfsuite", "spacy"]
    spacy_steps: PositiveInt = 1600


class Experiments(Section):
    """The first of `corpora` is studied in most detail, and so is the last of `features`."""

    corpora: Names | None = None
    features: FeatureSets = list(GRID)
    other_engines: list[Engine] = []
    leave_out_from: str | None = None
    seeds: Annotated[int, Field(ge=1, le=100)] = 1
    seeds_for: Literal["last", "all"] = "last"
    resamples: Annotated[int, Field(ge=100, le=100_000)] = 2000
    examples: Annotated[int, Field(ge=0, le=100)] = 4
    learning_curve: LearningCurve = LearningCurve()
    by_source: BySource = BySource()
    domains: Domains = Domains()
