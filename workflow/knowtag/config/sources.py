"""Where files come from."""

from typing import Any

from pydantic import model_validator

from knowtag.config.base import Name, Section


class Source(Section):
    """A file to download, or to take from a local path, and verify."""

    url: str
    sha256: str | None = None
    licence: str = "unstated"


class FileRef(Section):
    """An input: a listed `source` or the user's own `path`, and perhaps a `member` of that zip archive.

    A plain string is a path.
    """

    source: Name | None = None
    path: str | None = None
    member: str | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_string(cls, value: Any) -> Any:
        return {"path": value} if isinstance(value, str) else value

    @model_validator(mode="after")
    def _one_place(self) -> "FileRef":
        if (self.source is None) == (self.path is None):
            raise ValueError("give either `source` or `path`")
        return self
