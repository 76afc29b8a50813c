"""Brown clusters: rows of bit string, word and count, or spaCy's JSON object of words and numbers."""

import json
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import polars as pl

from knowtag.config.knowledge import Clusters
from knowtag.errors import KnowtagError
from knowtag.io.files import describe, open_bytes, plain_suffix
from knowtag.io.lines import read_lines
from knowtag.knowledge.formats import Rows, Source

MAX_JSON_MB = 200


def _from_rows(path: Path, member: str | None, encoding: str) -> Iterator[pl.DataFrame]:
    for lines in read_lines(path, member, encoding):
        text = pl.col("text").str.strip_chars(" \t")
        tabbed = pl.when(text.str.contains("\t")).then(text).otherwise(text.str.replace_all(" +", "\t"))
        cells = tabbed.str.extract_groups(r"^(?<path>[01]+) *\t *(?<word>[^\t]*[^\t ]) *(?:\t[^\t]*)?$")
        rows = lines.filter(text != "").with_columns(cells=cells).unnest("cells")
        if len(bad := rows.filter(pl.col("path").is_null())):
            cause = f"expected a string of 0 and 1, a word and perhaps a count, but found {bad['text'][0][:80]!r}"
            raise KnowtagError.at(describe(path, member), bad["line"][0], cause)
        yield rows


def _from_json(path: Path, member: str | None) -> pl.DataFrame:
    where = describe(path, member)
    with open_bytes(path, member) as file:
        content = file.read(MAX_JSON_MB * 10**6 + 1)
    if len(content) > MAX_JSON_MB * 10**6:
        raise KnowtagError(f"{where}: clusters in JSON may take {MAX_JSON_MB} MB; give larger ones as rows")
    try:
        numbers = json.loads(content)
        table = pl.DataFrame({"word": list(numbers), "number": pl.Series(list(numbers.values()), dtype=pl.UInt64)})
    except (ValueError, TypeError, AttributeError, OverflowError, RecursionError) as error:
        raise KnowtagError(f"{where}: expected a JSON object of words and cluster numbers ({error})") from None
    table = table.filter(pl.col("number") > 0)
    # The root is the lowest bit, so a path's final zeros are lost. Padding keeps the prefixes of all paths right.
    distinct, which = np.unique(table["number"].to_numpy(), return_inverse=True)
    depth = int(distinct.max(initial=0)).bit_length()
    paths = pl.Series([f"{number:0{depth}b}"[::-1] for number in distinct.tolist()], dtype=pl.String)
    return table.with_columns(path=paths.gather(which))


def read(source: Source[Clusters]) -> Iterator[Rows]:
    for path, member in source.files:
        is_json = plain_suffix(Path(member or path.name)) == ".json"
        frames = [_from_json(path, member)] if is_json else _from_rows(path, member, source.settings.encoding)
        yield from (("clusters", frame) for frame in frames)
