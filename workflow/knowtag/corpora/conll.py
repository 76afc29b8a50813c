"""CoNLL and CoNLL-U: a token a line, and a blank line between sentences."""

from collections.abc import Iterable, Iterator
from typing import Any

import polars as pl

from knowtag.config.corpora import Layout
from knowtag.corpora.rows import NULL, feature_name, refuse
from knowtag.errors import KnowtagError

_TEXT, _FIELDS = pl.col("text"), pl.col("fields")
_WIDTH = _FIELDS.list.len()
_NEW_DOCUMENT = r"^# ?newdoc(?: id\b.*)?$"
# Where CoNLL-2002, and CoNLL-2003 English and German, keep POS tags, by their number of columns.
_POS_COLUMNS = {3: 1, 4: 1, 5: 2}
_CONLLU_WIDTH, _UPOS, _XPOS, _MISC = 10, 3, 4, 9


def _flagged(lines: pl.DataFrame, mark: str, comment: str) -> pl.DataFrame:
    """Lines with their flags; the text is null unless it is a token's."""
    lines = lines.with_columns(_TEXT.str.strip_chars(" \t")).with_columns(
        gap=_TEXT.str.contains(r"^[ \t\xa0]*$"), mark=_TEXT.str.contains(mark)
    )
    return lines.with_columns(pl.when(~(pl.col("gap") | pl.col("mark") | _TEXT.str.contains(comment))).then(_TEXT))


def _fields(tabbed: bool) -> pl.Expr:
    by_blanks = _TEXT.str.replace_all(r"[ \t]{2,}|\t", " ").str.split(" ")
    if not tabbed:
        return by_blanks
    # An editor may put spaces for a tab in a row that someone corrects; only a clear tag tells it from a lone token.
    retyped = pl.when(_TEXT.str.contains(r"^[^\t]* (?:O|[A-Z]-\S+)$")).then(_TEXT.str.replace_all(" +", "\t"))
    return retyped.otherwise(_TEXT.str.replace_all(r" +\t[ \t]*|\t[ \t]+", "\t")).str.split("\t")


def _check_columns(rows: pl.DataFrame, name: str, width: int, columns: dict[str, int | None]) -> None:
    given = {key: column for key, column in columns.items() if column is not None}
    for key, column in given.items():
        if not -width <= column < width:
            cause = f"`{key}_column` is {column}, but rows have {width} column(s), counted from 0"
        elif key != "token" and column % width == given["token"]:
            cause = f"expected a token and its {key} in columns of their own, separated by tabs or spaces"
        else:
            continue
        refuse(rows, _TEXT.is_not_null(), name, cause)


def _check_not_indices(rows: pl.DataFrame, name: str) -> None:
    """Rows that start with their number would otherwise train a model on those numbers."""
    numbers = rows["token"].drop_nulls().head(100).cast(pl.Int64, strict=False)
    follows = numbers.diff() == 1
    if len(numbers) >= 5 and not numbers.has_nulls() and follows.any() and (follows | (numbers <= 1)).all():
        cause = "the tokens count up like row numbers: set `token_column: 1`, or `format: conllu` for CoNLL-U"
        refuse(rows, pl.col("token").is_not_null(), name, cause)


def conll_rows(frames: Iterable[pl.DataFrame], name: str, layout: Layout, tagged: bool) -> Iterator[pl.DataFrame]:
    """The first frame settles the separator and the number of columns, by majority so that the odd row is blamed."""
    width, tabbed = 0, False
    for lines in frames:
        rows = _flagged(lines, rf"^(?:\d+[ \t]+)?(?i:-DOCSTART-)(?:[ \t]|$)|{_NEW_DOCUMENT}", r"^# [\w.-]+ = ")
        if first := not width and rows["text"].count():
            tabbed = 2 * rows["text"].str.contains("\t", literal=True).sum() >= rows["text"].count()
            width = rows.select(_fields(tabbed).list.len().drop_nulls().mode().max()).item()
        if not width:
            yield rows.select("line", "gap", "mark", token=NULL, pos=NULL, tag=NULL)
            continue
        token, tag = layout.token_column or 0, -1 if layout.tag_column is None else layout.tag_column
        usual = _POS_COLUMNS.get(width) if (token, tag) == (0, -1) else None
        columns: dict[str, Any] = {
            "token": token,
            "pos": usual if layout.pos_column is None else layout.pos_column,
            "tag": tag if tagged else None,
            **{feature_name(column): column for column in layout.feature_columns},
        }
        _check_columns(rows, name, width, columns)
        rows = rows.with_columns(fields=_fields(tabbed or width == 1))
        cause = pl.format("{} column(s) where other rows have {}: {}", _WIDTH, width, _TEXT.str.head(80))
        refuse(rows, _WIDTH.ne(width), name, cause)
        picked = {key: NULL if column is None else _FIELDS.list.get(column) for key, column in columns.items()}
        rows = rows.select("line", "gap", "mark", **picked)
        if first and width > 2:
            _check_not_indices(rows, name)
        yield rows


def _given(column: Any) -> pl.Expr:
    value = _FIELDS.list.get(column, null_on_oob=True)
    return pl.when(value != "_").then(value)


def conllu_rows(frames: Iterable[pl.DataFrame], name: str, layout: Layout, tagged: bool) -> Iterator[pl.DataFrame]:
    """Entity tags are an attribute in MISC, or a column after the tenth; a token without one is outside."""
    pos = pl.coalesce(_given(_XPOS), _given(_UPOS)) if layout.pos_column is None else _given(layout.pos_column)
    attribute = _given(_MISC).str.extract(r"(?i)(?:^|\|)(?:NER|NE|name)=([^|]+)")
    tag = (
        pl.coalesce(attribute, _given(_CONLLU_WIDTH)) if layout.tag_column in (None, -1) else _given(layout.tag_column)
    )
    tokens, tags, latest_id = 0, 0, ""
    for lines in frames:
        lines = lines.with_columns(
            id=_TEXT.str.extract(r"^# ?newdoc(?: id ?= ?)?(.*)").forward_fill().fill_null(pl.lit(latest_id))
        )
        latest_id = lines["id"][-1]
        rows = _flagged(lines, _NEW_DOCUMENT, "^#").with_columns(fields=_TEXT.str.split("\t"))
        cause = pl.format("{} tab-separated column(s), but CoNLL-U has 10; for other files set `format: conll`", _WIDTH)
        refuse(rows, _WIDTH < _CONLLU_WIDTH, name, cause)
        index, form = _FIELDS.list.get(0), _FIELDS.list.get(1)
        refuse(rows, ~index.str.contains(r"^\d+(?:[-.]\d+)?$"), name, "a CoNLL-U row starts with the token's number")
        refuse(rows, form == "", name, "the token is empty")
        token = pl.when(index.str.contains(r"^\d+$")).then(form)
        rows = rows.select("line", "gap", "mark", "id", token=token, pos=pos, tag=tag if tagged else NULL)
        tokens, tags = tokens + rows["token"].count(), tags + rows["tag"].count()
        yield rows.with_columns(pl.col("tag").fill_null("O")) if tagged else rows
    if tagged and tokens and not tags:
        raise KnowtagError(f"{name}: no entity tags: expected NER=B-PER or the like in MISC, or an eleventh column")
