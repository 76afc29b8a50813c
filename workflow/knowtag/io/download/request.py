"""What is to be fetched, from where, and under which name."""

import hashlib
import re
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from knowtag.errors import KnowtagError


def is_url(location: str) -> bool:
    return location.lower().startswith(("http://", "https://"))


def is_wikimedia(location: str | Path) -> bool:
    return (urlsplit(str(location)).hostname or "").endswith(".wikimedia.org")


class Request(NamedTuple):
    """A file by its URL or local path. `hint` is advice for when the file is not there.

    `contact` goes into the User-Agent, and `remedy` is advice for when the server stays busy. A file of `any_server`
    is known by its checksum alone, so it is not fetched again when its address changes.
    """

    url: str
    sha256: str | None = None
    hint: str | None = None
    mirror: str | None = None
    contact: str | None = None
    remedy: str = "set `mirror`"
    any_server: bool = False

    @property
    def name(self) -> str:
        """`<digest>/<file name>`: always one folder deep, and new whenever the URL or the checksum is."""
        address = "" if self.any_server else self.url
        digest = hashlib.sha256(f"{address}\n{self.sha256 or ''}".encode()).hexdigest()[:16]
        path = unquote(urlsplit(self.url).path) if is_url(self.url) else self.url
        plain = re.sub(r"[^A-Za-z0-9_.-]", "_", path.rpartition("/")[2])
        return f"{digest}/{plain[-100:].lstrip('.') or 'file'}"

    @property
    def origin(self) -> str | Path:
        """The URL or the path that the bytes are read from."""
        if not is_url(self.url):
            return Path(self.url).expanduser()
        if not self.mirror:
            return self.url
        parts = urlsplit(self.url)
        place = parts.netloc.rpartition("@")[2] + parts.path
        if ".." in unquote(place).split("/") or not parts.hostname:
            raise KnowtagError(f"{self.url}: this address leads out of the mirror")
        if is_url(self.mirror):
            return f"{self.mirror.rstrip('/')}/{place}{'?' if parts.query else ''}{parts.query}"
        return Path(f"{self.mirror}/{unquote(place)}").expanduser()
