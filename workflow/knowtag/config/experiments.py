"""Which models the tables hold. docs/experiments.md describes each key."""

from typing import Annotated, Literal

from pydantic import Field

from knowtag.config.base import Name, Section
from knowtag.config.training import Engine

CUMULATIVE = ("A", "A+Name", "A+Name+KB", "A+Name+KB+Entity")
"""The paper's rows: each adds one category."""

GRID = (
    *("A", "A+Name", "A+KB", "A+Entity", "A+Name+KB", "A+Name+Entity", "A+KB+Entity", "A+Name+KB+Entity"),
    *("A+Context", "A+Cluster", "A+Name+KB+Context+Cluster", "A+Name+KB+Context+Cluster+Entity"),
)
"""The feature sets that are trained unless the config names others."""


class Experiments(Section):
    """The first of `corpora` is studied in most detail, and so is the last of `features`."""

    corpora: Annotated[list[Name], Field(min_length=1)] | None = None
    features: Annotated[list[str], Field(min_length=1)] = list(GRID)
    other_engines: list[Engine] = []
    leave_out_from: str | None = None
    seeds: Annotated[int, Field(ge=1, le=100)] = 1
    seeds_for: Literal["last", "all"] = "last"
    resamples: Annotated[int, Field(ge=100, le=100_000)] = 2000
    examples: Annotated[int, Field(ge=0, le=100)] = 4
