"""Reading segmented text and word lists."""

from pathlib import Path

import polars as pl

from knowtag.config.corpora import Layout
from knowtag.corpora.read import SCHEMA, read_corpus
from knowtag.errors import KnowtagError
from knowtag.io.files import describe
from knowtag.io.lines import read_lines

_BLANKS = r"\p{Z}\p{Cc}\u200b\ufeff"
"""What `knowtag.text.characters` classes as SPACE."""
_TOKEN, _FIELDS = pl.col("token"), pl.col("fields")


def _fields(path: Path, member: str | None, encoding: str) -> pl.DataFrame:
    """The lines that are not blank, cut at blanks."""
    fields = pl.col("text").str.extract_all(f"[^{_BLANKS}]+")
    frames = [lines.select("line", fields=fields) for lines in read_lines(path, member, encoding)]
    if not any(frame["fields"].list.len().sum() for frame in frames):
        raise KnowtagError(f"{describe(path, member)}: the file has no words")
    return pl.concat(frames).filter(_FIELDS.list.len() > 0)


def read_words(path: Path, member: str | None = None, encoding: str = "utf-8") -> pl.DataFrame:
    """A token table from a sentence a line, with blanks between words. If most words are `word/POS`, those are tags."""
    words = _fields(path, member, encoding).with_row_index("sentence").explode("fields")
    pos = _FIELDS.str.extract("./([^/]+)$")
    if 2 * words.select(pos.count()).item() > len(words):
        words = words.with_columns(token=_FIELDS.str.replace("(.)/[^/]*$", "${1}"), pos=pos)
    else:
        words = words.with_columns(token=_FIELDS, pos=None)
    return words.with_columns(document="sentence", tag=None).select(*SCHEMA).cast(SCHEMA)


def read_conllu(path: Path, member: str | None = None, encoding: str = "utf-8") -> pl.DataFrame:
    """A token table in which, as in `read_words`, each sentence is a document and no word holds a blank."""
    words = read_corpus(path, Layout(format="conllu", encoding=encoding), member, tagged=False)
    words = words.with_columns(_TOKEN.str.replace_all(f"[{_BLANKS}]", ""), document="sentence")
    return words.filter(_TOKEN != "")


def read_dictionary(path: Path, member: str | None = None, encoding: str = "utf-8") -> pl.DataFrame:
    """`token`, `count` and `pos` from a list as jieba has it: a word a line, then perhaps its count and its tag."""
    rows = _fields(path, member, encoding)
    second, third = (_FIELDS.list.get(column, null_on_oob=True) for column in (1, 2))
    count = second.cast(pl.UInt64, strict=False)
    wrong = (_FIELDS.list.len() > 2 + count.is_not_null()) | (count.is_null() & second.str.contains(r"^[-+.\d]"))
    wrong |= second.is_null() & _FIELDS.list.first().str.contains(r"\D[,;][0-9A-Za-z]")  # Saved as CSV.
    if len(found := rows.filter(wrong)):
        cause = "expected a word, then perhaps a whole number and a POS tag, with blanks between them"
        raise KnowtagError.at(describe(path, member), found["line"][0], cause)
    pos = pl.when(count.is_null()).then(second).otherwise(third)
    return rows.select(token=_FIELDS.list.first(), count=count.fill_null(1), pos=pos)


def sentences(words: pl.DataFrame) -> list[str]:
    """A token table as raw text."""
    return words.group_by("sentence", maintain_order=True).agg(_TOKEN.str.join(""))["token"].to_list()
