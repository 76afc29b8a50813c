"""Reading tags as people write them, and refusing those that would become a new type by accident."""

import logging
import re

import polars as pl

from knowtag.config.corpora import Layout
from knowtag.corpora.rows import refuse
from knowtag.text.tags import PREFIXES, Mentions, bilou_names

log = logging.getLogger(__name__)

UNTYPED = "ENTITY"
_PREFIX = f"[{''.join(PREFIXES)}]"
_PADDING = re.compile(r"^[\s\u200b-\u200f\ufeff]+|[\s\u200b-\u200f\ufeff]+$")
_PREFIXED = re.compile(rf"({_PREFIX})[-_]([^\s,|;-](?:[^,|;]|, (?!{_PREFIX}-))*)", re.IGNORECASE)
_SUFFIXED = re.compile(rf"([^\W\d_]\w+)[-_]({_PREFIX})")
_NUMBER = re.compile(r"-?\d+")
_BARE = re.compile(r"[^\W\d_][^\s,|;]*")
_ODD_PREFIX = re.compile(rf"[A-Z][-_.:/].*|.*[-_.:/]{_PREFIX}", re.IGNORECASE)
_EXPECTED = {
    "prefixed": "is neither O nor a prefix and a type, such as B-PER (if no tag has a prefix, set `bare_tags: true`)",
    "suffixed": "is neither O nor a type and a suffix, such as PER-B, which the file's other tags are",
    "untyped": "is not one of O, B and I, which the file's other tags are",
    "bare": "is not O, a tag such as B-PER, or a type such as PER (`tag_column` says where the tags are)",
}
_ROWS_THAT_NEED_AN_O = 50


class TagReader:
    """Spells one file's tags as `O` or `P-TYPE`. The first frame that has a mention settles the file's scheme."""

    def __init__(self, name: str, layout: Layout) -> None:
        self.name, self.bare = name, layout.bare_tags
        self.labels = {str(number): label for number, label in enumerate(layout.labels)}
        self.scheme = "bare" if self.bare else None
        self.outside: set[str] | None = None
        self.types: dict[str, str] = {}

    def __call__(self, rows: pl.DataFrame) -> pl.DataFrame:
        if "start" in rows:  # These tags were spelled from spans, whose types may be any text.
            return rows
        written = {tag: _PADDING.sub("", tag) for tag in rows["tag"].drop_nulls().unique(maintain_order=True)}
        if written and all(map(_NUMBER.fullmatch, written.values())):
            written = self._named(rows, written)
        if self.outside is None and written:
            self.outside = _outside_tags(set(written.values()))
        inside = [tag for tag in written.values() if tag not in (self.outside or ())]
        if inside and not self.scheme:
            self.scheme = _scheme_of(inside)
            if self.scheme == "bare" and len(inside) == len(written) and rows["tag"].count() >= _ROWS_THAT_NEED_AN_O:
                cause = "no tag is O or like B-PER: set `tag_column` to the entity tags' column, or `bare_tags: true`"
                refuse(rows, pl.col("tag").is_not_null(), self.name, cause)
        read = {tag: self._spelled(clean) for tag, clean in written.items()}
        if wrong := next((tag for tag, spelled in read.items() if spelled is None), None):
            refuse(rows, pl.col("tag") == wrong, self.name, f"the tag {wrong[:60]!r} {_EXPECTED[str(self.scheme)]}")
        refuse(rows, pl.col("tag") == "", self.name, "the tag is empty")
        return rows.with_columns(pl.col("tag").replace_strict(read, default=None, return_dtype=pl.String))

    def _named(self, rows: pl.DataFrame, numbers: dict[str, str]) -> dict[str, str]:
        """The names of tags that are numbers."""
        for tag, number in numbers.items():
            if number not in self.labels:
                cause = f"the tag is the number {number}, which has no name: list the names of 0, 1, 2 and so on"
                refuse(rows, pl.col("tag") == tag, self.name, f"{cause} in `labels`")
        return {tag: self.labels[number] for tag, number in numbers.items()}

    def _spelled(self, tag: str) -> str | None:
        if tag in (self.outside or ()):
            return "O"
        if self.scheme == "untyped":
            return f"{tag.upper()}-{UNTYPED}" if tag.upper() in PREFIXES else None
        if self.scheme == "prefixed" and (match := _PREFIXED.fullmatch(tag)):
            prefix, kind = match[1].upper(), match[2]
        elif self.scheme == "suffixed" and (match := _SUFFIXED.fullmatch(tag)):
            prefix, kind = match[2], match[1]
        elif self.scheme == "bare" and _BARE.fullmatch(tag) and (self.bare or not _ODD_PREFIX.fullmatch(tag)):
            prefix, kind = "I", tag
        else:
            return None
        if (other := self.types.setdefault(kind.casefold(), kind)) != kind:
            log.warning("%s: %s and %s differ only in case, and are read as two types", self.name, other, kind)
        return f"{prefix}-{kind}"


def _outside_tags(tags: set[str]) -> set[str]:
    """A file that has no O, and spells its mentions with prefixes or suffixes, may write another sign for it."""
    usual, signs = {"O", "o"}, tags & {"-", "_", "0"}
    spelled = all(_PREFIXED.fullmatch(tag) or _SUFFIXED.fullmatch(tag) for tag in tags - signs)
    return usual | signs if len(signs) == 1 < len(tags) and spelled else usual


def _scheme_of(tags: list[str]) -> str:
    if any(map(_PREFIXED.fullmatch, tags)):
        return "prefixed"
    if all(map(_SUFFIXED.fullmatch, tags)):
        return "suffixed"
    return "untyped" if {"B", "I"} & {tag.upper() for tag in tags} else "bare"


def mentions(table: pl.DataFrame, column: str = "tag") -> Mentions:
    """The mentions that a column of a token table spells."""
    return Mentions.from_tags(table[column], table["sentence"].ne_missing(table["sentence"].shift()).to_numpy())


def as_iob2(table: pl.DataFrame) -> pl.DataFrame:
    """The token table with its tags in IOB2, whatever scheme they had."""
    found = mentions(table)
    names = pl.Series(bilou_names(found.types)).str.replace("^L", "I").str.replace("^U", "B")
    return table.with_columns(tag=names.gather(found.bilou(len(table))))
