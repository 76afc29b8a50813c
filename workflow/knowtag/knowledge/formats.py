"""The formats of knowledge sources: one record each, which holds all that the workflow needs to know of it.

The Snakefile imports this module, so it imports no reader, and nothing else that is slow to load.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from knowtag.config import knowledge as config
from knowtag.config.knowledge import SourceSettings
from knowtag.errors import KnowtagError
from knowtag.io.fingerprint import definition_digest, fingerprint

if TYPE_CHECKING:
    import polars as pl

__all__ = ["FORMATS", "MERGES", "Format", "InputFile", "Rows", "Source", "SourceSettings", "format_of", "register"]

MERGES = {
    "names": ("names",),
    "text": ("anchors", "tokens", "redirects", "links", "categories", "titles"),
    "words": ("clusters", "vectors", "text"),
}
"""The tables that each step of the merge reads. A step is given every source whose format fills one of them."""

Rows = tuple[str, "pl.DataFrame"]
"""The name of a table, and rows for it. Every reader yields these."""

Settings = TypeVar("Settings", bound=SourceSettings)


class InputFile(NamedTuple):
    """A file on disk, and the member to read if it is a zip archive of several."""

    path: Path
    member: str | None = None


@dataclass(frozen=True)
class Source(Generic[Settings]):
    """What a reader is given: an entry under `knowledge`, with its files on disk."""

    name: str
    settings: Settings
    files: list[InputFile]
    languages: tuple[str, ...] = ()
    """For a `multilingual` format, the languages whose rows are wanted."""
    scratch: Path | None = None
    """A folder on the run's disk for temporary files."""


@dataclass(frozen=True)
class Format:
    """A format of knowledge sources.

    Attributes:
        settings: The keys of such a source. Its field `format` is a `Literal` of the format's name.
        reader: A function from a `Source` to `Rows`, or its name as `module:function`, to import it only when it runs.
        fills: The tables that the reader yields rows for. A source with no rows of the first is refused.
        holds: What the first table's rows are, as a report says it: "12,000 names from lists".
        multilingual: Whether one source holds several languages, so that its reader is told which are wanted.
        mem_mb: The memory that a cluster job asks for at its first attempt.
        minutes: The run time that it asks for.
    """

    settings: type[SourceSettings]
    reader: Callable[[Source[Any]], Iterable[Rows]] | str
    fills: tuple[str, ...]
    holds: str = "rows"
    multilingual: bool = False
    mem_mb: int = 1500
    minutes: int = 20

    @property
    def function(self) -> Callable[[Source[Any]], Iterable[Rows]]:
        return resolve_name(self.reader) if isinstance(self.reader, str) else self.reader

    @property
    def code_digest(self) -> str:
        """What changes whenever the reader's code does."""
        if isinstance(self.reader, str) and self.reader.startswith("knowtag."):
            return fingerprint(self.reader.partition(":")[0])
        return definition_digest(self.function) + definition_digest(self.settings)


FORMATS: dict[str, Format] = {}


def merges_of(tables: Iterable[str]) -> list[str]:
    """The steps of the merge that read any of these tables."""
    return [step for step, read in MERGES.items() if set(read) & set(tables)]


def register(record: Format) -> None:
    """Make a format available to the sources under `knowledge`. docs/extending.md has an example.

    Raises:
        KnowtagError: If the name is another format's, or the format fills a table that the merge does not read.
    """
    name = record.settings.format_name()
    if name in FORMATS and FORMATS[name].settings.__module__ != record.settings.__module__:
        raise KnowtagError(f"there is a knowledge format called {name!r} already")
    if not record.fills or not all(merges_of([table]) for table in record.fills):
        tables = ", ".join(table for read in MERGES.values() for table in read)
        raise KnowtagError(f"the knowledge format {name!r} fills {record.fills!r}: give a tuple of some of {tables}")
    FORMATS[name] = record
    config.SETTINGS[name] = record.settings


def format_of(settings: SourceSettings) -> Format:
    return FORMATS[settings.format]


def _reader(module: str) -> str:
    return f"knowtag.knowledge.readers.{module}:read"


_FROM_WIKI = ("anchors", "tokens", "redirects", "links", "categories", "text")
for _record in (
    Format(config.NameList, _reader("name_list"), ("names", "titles"), "names from lists"),
    Format(config.Yago, _reader("yago"), ("names", "titles"), "names from YAGO", True, mem_mb=4000, minutes=240),
    Format(config.MediaWiki, _reader("mediawiki"), _FROM_WIKI, "anchor rows from Wikipedia pages", False, 2000, 120),
    Format(config.TypedText, _reader("typed_text"), ("anchors", "tokens", "text"), "anchor rows from typed text"),
    Format(config.Clusters, _reader("clusters"), ("clusters",), "words with a cluster"),
    Format(config.Text, _reader("text"), ("text",), "paragraphs of unlabelled text"),
    Format(config.Vectors, _reader("vectors"), ("vectors",), "words with a vector"),
):
    register(_record)
