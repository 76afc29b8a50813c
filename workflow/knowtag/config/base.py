"""What the sections of the configuration share."""

from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

_PACKAGE = Path(__file__).parents[1]
WORKFLOW_ROOT = (_PACKAGE / "_workflow").resolve() if (_PACKAGE / "_workflow").is_dir() else _PACKAGE.parents[1]
"""The folder with the Snakefile, the presets and the sample: inside the wheel, or else the checkout."""

NAME_PATTERN = r"[A-Za-z0-9][A-Za-z0-9_.-]*"
Name = Annotated[str, StringConstraints(pattern=f"^{NAME_PATTERN}$", max_length=100)]
"""A name that becomes part of a path."""
Names = Annotated[list[Name], Field(min_length=1)]
FeatureSets = Annotated[list[str], Field(min_length=1)]
"""The names of feature sets. Plug-ins add categories, so a name is checked where it is used."""


class Section(BaseModel):
    """A mapping in the configuration. An unknown key is an error."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)
