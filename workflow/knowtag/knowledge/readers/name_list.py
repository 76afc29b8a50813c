"""Lists of names or of Wikipedia titles."""

from collections.abc import Iterator
from pathlib import Path

import polars as pl

from knowtag.config.knowledge import NameList
from knowtag.errors import KnowtagError
from knowtag.io.files import describe
from knowtag.knowledge.formats import Rows, Source
from knowtag.knowledge.parts import NAME, REDIRECT, TITLE
from knowtag.knowledge.readers.name_table import read_entries
from knowtag.knowledge.readers.strings import html_decoded, single_spaced, title_from_url, unqualified

MAX_NAME = 1000
_EVIDENCE = {"titles": TITLE, "redirects": REDIRECT, "names": NAME}


def read_names(path: Path, member: str | None, source: str, settings: NameList) -> Iterator[Rows]:
    # Many a person or film is called Stone or Africa, but the articles of those titles are about neither.
    scope = settings.types_articles or ("phrases" if settings.holds == "names" else "all")
    for entries in read_entries(path, member, settings):
        if len(long := entries.filter(pl.col("entry").str.len_chars() > MAX_NAME)):
            raise KnowtagError.at(describe(path, member), long["line"][0], f"a name is over {MAX_NAME} characters long")
        try:
            names = _clean(entries, settings)
        except pl.exceptions.ComputeError as error:
            raise KnowtagError(f"config key `knowledge.{source}`: `skip` or `remove` is at fault: {error}") from None
        entity = pl.col("title") if settings.holds == "titles" else None
        yield "names", names.with_columns(entity=entity)
        if scope != "none":
            titles = names if scope == "all" else names.filter(pl.col("title").str.contains(" ", literal=True))
            yield "titles", titles.drop_nulls("type").with_columns(evidence=_EVIDENCE[settings.holds])


def _clean(entries: pl.DataFrame, settings: NameList) -> pl.DataFrame:
    """Each entry as a `title`, and as the `name` that running text would have."""
    titles, name = entries["entry"], pl.col("title")
    if settings.html_entities:
        titles = html_decoded(titles.str.replace_all(r"(&[A-Za-z]+) ;", "$1;"))
    if settings.holds != "names":
        titles, name = title_from_url(titles), unqualified(name)
    if settings.remove:
        name = name.str.replace_all(settings.remove, "").str.strip_chars()
    names = entries.with_columns(title=titles).select(single_spaced(pl.col("title")), "type")
    if settings.skip:
        names = names.filter(~pl.col("title").str.contains(settings.skip))
    return names.with_columns(name=name).filter(pl.col("name") != "")


def read(source: Source[NameList]) -> Iterator[Rows]:
    for path, member in source.files:
        yield from read_names(path, member, source.name, source.settings)
