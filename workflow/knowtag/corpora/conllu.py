"""CoNLL-U: the ten columns of Universal Dependencies."""

from collections.abc import Iterator

import polars as pl

from knowtag.corpora.conll import NEW_DOCUMENT, flagged
from knowtag.corpora.rows import NULL, feature_name, refuse
from knowtag.corpora.source import Source
from knowtag.errors import KnowtagError

_TEXT, _FIELDS = pl.col("text"), pl.col("fields")
_NAMES = ("ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC")


def _cell(column: int | str, source: Source) -> pl.Expr:
    """A column, by its number or its name in the standard. An underscore stands for no value."""
    if isinstance(column, str) and column.upper() not in _NAMES:
        raise KnowtagError(f"{source.name}: CoNLL-U has no column {column}; its columns are {', '.join(_NAMES)}")
    value = _FIELDS.list.get(_NAMES.index(column.upper()) if isinstance(column, str) else column, null_on_oob=True)
    return pl.when(value != "_").then(value)


def _tags(source: Source) -> pl.Expr:
    column = source.layout.tag_column
    if column not in (None, -1, _NAMES.index("MISC"), "MISC", "misc"):
        return _cell(column or 0, source)
    attribute = _cell("MISC", source).str.extract(r"(?i)(?:^|\|)(?:NER|NE|name)=([^|]+)")
    return pl.coalesce(attribute, _cell(len(_NAMES), source))


def _check(rows: pl.DataFrame, source: Source) -> None:
    width = _FIELDS.list.len()
    cause = pl.format("{} tab-separated column(s), but CoNLL-U has 10; for other files set `format: conll`", width)
    refuse(rows, width < len(_NAMES), source.name, cause)
    numbered = _FIELDS.list.get(0).str.contains(r"^\d+(?:[-.]\d+)?$")
    refuse(rows, ~numbered, source.name, "a CoNLL-U row starts with the token's number")
    for column in source.layout.feature_columns:
        if isinstance(column, int):
            cause = pl.format("`feature_columns` is {}, but the row has {} columns", pl.lit(column), width)
            refuse(rows, (width <= column) | (width < -column), source.name, cause)


def conllu_rows(source: Source) -> Iterator[pl.DataFrame]:
    """Entity tags are an attribute in MISC, or a column after the tenth. A token that has no tag is outside."""
    layout = source.layout
    pos = pl.coalesce(_cell("XPOS", source), _cell("UPOS", source))
    columns = {
        "token": pl.when(_FIELDS.list.get(0).str.contains(r"^\d+$")).then(_FIELDS.list.get(1)),
        "pos": pos if layout.pos_column is None else _cell(layout.pos_column, source),
        "tag": _tags(source) if source.tagged else NULL,
        **{feature_name(column): _cell(column, source).fill_null("_") for column in layout.feature_columns},
    }
    source.note("Found the ten columns of CoNLL-U.")
    tokens, tags, latest_id = 0, 0, ""
    for lines in source.lines().frames():
        ids = _TEXT.str.extract(r"^# ?newdoc(?: id ?= ?)?(.*)").forward_fill().fill_null(pl.lit(latest_id))
        lines = lines.with_columns(id=ids)
        latest_id = lines["id"][-1]
        rows = flagged(lines, NEW_DOCUMENT, "^#").with_columns(fields=_TEXT.str.split("\t"))
        _check(rows, source)
        rows = rows.select("line", "gap", "mark", "id", **columns)
        tokens, tags = tokens + rows["token"].count(), tags + rows["tag"].count()
        yield rows.with_columns(pl.col("tag").fill_null("O")) if source.tagged else rows
    if source.tagged and tokens and not tags:
        cause = "expected NER=B-PER or the like in MISC, or an eleventh column; `tag_column` names another"
        raise KnowtagError(f"{source.name}: no entity tags: {cause}")
