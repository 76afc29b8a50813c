"""Gold entity links, in the layout of AIDA-YAGO2-annotations.tsv."""

import re
from pathlib import Path

import polars as pl

from knowtag.corpora.rows import refuse
from knowtag.errors import KnowtagError
from knowtag.io.files import describe
from knowtag.io.lines import read_lines

_NO_ENTITY = "--NME--"
_FEWEST_ALIGNED = 0.9
_ESCAPE = re.compile(r"\\u([0-9a-fA-F]{4})")


def _title(written: str) -> str:
    # The escapes are UTF-16 code units, as Java writes them.
    units = _ESCAPE.sub(lambda match: chr(int(match[1], 16)), written).encode("utf-16", "surrogatepass")
    return units.decode("utf-16", "replace").replace("_", " ")


def read_links(path: Path, member: str | None = None) -> tuple[pl.DataFrame, int]:
    """Rows of `line`, `document`, `position` (of a mention's first token) and `title`, and the number of documents.

    The title is null for a mention that has no entity.
    """
    name, text = describe(path, member), pl.col("text").str.strip_chars()
    frames = list(read_lines(path, member))
    if not frames:
        raise KnowtagError(f"{name}: the file is empty")
    mark = text.str.contains("^(?i)-DOCSTART-")
    lines = pl.concat(frames).with_columns(document=mark.cast(pl.Int64).cum_sum() - 1)
    fields = text.str.extract_groups(r"^(?<position>[0-9]{1,9})[ \t]+(?<title>[^ \t]+)").struct.unnest()
    rows = lines.filter(~mark & (text != "")).select("line", "document", fields)
    refuse(rows, pl.col("title").is_null(), name, f"expected a token's index, then a title or {_NO_ENTITY}")
    refuse(rows, pl.col("document") < 0, name, "expected -DOCSTART- before the first link")
    titles = {title: None if title.upper() == _NO_ENTITY else _title(title) for title in rows["title"].unique()}
    title = pl.col("title").replace_strict(titles, return_dtype=pl.String)
    return rows.with_columns(title, pl.col("position").cast(pl.Int64)), lines["document"][-1] + 1


def with_links(tokens: pl.DataFrame, links: pl.DataFrame, first_document: int, name: Path) -> pl.DataFrame:
    """A token table with the gold `title` on each mention's first token, and `annotated` where a link stands.

    The table's documents are those of `links` from `first_document` on. Links that do not fit them are refused.
    """
    places = {
        "link_document": pl.col("document").cast(pl.Int64) + first_document,
        "position": pl.int_range(pl.len()).over("document"),
    }
    placed = tokens.with_columns(**places)
    own = links.filter(pl.col("document").is_between(first_document, placed["link_document"][-1]))
    own = own.select("line", "position", "title", link_document="document").unique(list(places), keep="first")
    astray = own.join(placed.filter(pl.col("tag").str.starts_with("B-")), list(places), "anti").sort("line")
    if len(astray) > (1 - _FEWEST_ALIGNED) * len(own):
        cause = f"no mention starts at this token, nor at {len(astray) - 1} others: are these this corpus's links?"
        raise KnowtagError.at(name, astray["line"][0], cause)
    own = own.select(*places, "title", annotated=True)
    return placed.join(own, list(places), "left", maintain_order="left").drop(places)
