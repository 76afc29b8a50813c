"""Gold entity links, in the layout of AIDA-YAGO2-annotations.tsv."""

import re
from pathlib import Path

import polars as pl

from knowtag.corpora.rows import refuse
from knowtag.errors import KnowtagError
from knowtag.io.files import describe
from knowtag.io.lines import read_lines

_NO_ENTITY = "--NME--"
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
