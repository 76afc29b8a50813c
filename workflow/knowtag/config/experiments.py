"""Which models the tables hold. docs/experiments.md describes each key."""

from typing import Annotated

from pydantic import AfterValidator, Field

from knowtag.config.base import Name, Section
from knowtag.config.training import Engine
from knowtag.features.sets import FeatureSet

CUMULATIVE = ("A", "A+Name", "A+Name+KB", "A+Name+KB+Entity")
"""The paper's rows: each adds one category."""

_GRID = (
    *("A", "A+Name", "A+KB", "A+Entity", "A+Name+KB", "A+Name+Entity", "A+KB+Entity", "A+Name+KB+Entity"),
    *("A+Context", "A+Cluster", "A+Name+KB+Context+Cluster", "A+Name+KB+Context+Cluster+Entity"),
)


def _whole_categories(name: str) -> str:
    if FeatureSet.parse(name).left_out:
        raise ValueError("give whole categories here; `leave_out_from` leaves out single features")
    return name


Categories = Annotated[str, AfterValidator(_whole_categories)]


class Experiments(Section):
    """The first of `corpora` is studied in most detail, and so is the last of `features`."""

    corpora: Annotated[list[Name], Field(min_length=1)] | None = None
    features: Annotated[list[Categories], Field(min_length=1)] = list(_GRID)
    other_engines: list[Engine] = []
    leave_out_from: Categories | None = None
    seeds: Annotated[int, Field(ge=1, le=100)] = 1
    resamples: Annotated[int, Field(ge=100, le=100_000)] = 2000
    examples: Annotated[int, Field(ge=0, le=100)] = 4
