"""Where files come from."""

from typing import Annotated, Any
from urllib.parse import urlsplit

from pydantic import AfterValidator, StringConstraints, field_validator, model_validator

from knowtag.config.base import Name, Section
from knowtag.io.download.request import is_url


def _usable(location: str) -> str:
    if "{" in location or "}" in location:
        raise ValueError("Snakemake would read the braces as a wildcard: rename the file, or percent-encode the URL")
    return location


Location = Annotated[str, StringConstraints(min_length=1), AfterValidator(_usable)]
Contact = Annotated[str, StringConstraints(pattern=r"^[!-~][ -~]{0,199}$")]
"""An e-mail or web address at which whoever downloads can be reached. It goes into an HTTP header, so it is ASCII."""


class Source(Section):
    """A file to download, or to take from a local path, and verify."""

    url: Location
    sha256: Annotated[str, StringConstraints(pattern="^[0-9a-fA-F]{64}$", to_lower=True)] | None = None
    licence: str = "unstated"

    @field_validator("url")
    @classmethod
    def _known_scheme(cls, url: str) -> str:
        if "://" in url and not (is_url(url) and urlsplit(url).hostname):
            raise ValueError("give an http or https address, or a path")
        return url


class FileRef(Section):
    """An input: a listed `source` or the user's own `path`, and perhaps a `member` of that zip archive.

    A plain string is a path.
    """

    source: Name | None = None
    path: Location | None = None
    member: str | None = None

    @field_validator("path")
    @classmethod
    def _not_an_address(cls, path: str | None) -> str | None:
        if path and is_url(path):
            raise ValueError("list an address under `sources`, and refer to it as {source: NAME}")
        return path

    @model_validator(mode="before")
    @classmethod
    def _from_string(cls, value: Any) -> Any:
        return {"path": value} if isinstance(value, str) else value

    @model_validator(mode="after")
    def _one_place(self) -> "FileRef":
        if (self.source is None) == (self.path is None):
            raise ValueError("give either `source` or `path`")
        return self
