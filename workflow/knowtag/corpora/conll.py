"""CoNLL and its relatives: a token on each line, in columns that tabs or spaces separate."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import polars as pl

from knowtag.corpora.columns import SAMPLE_ROWS, Columns, is_header
from knowtag.corpora.rows import refuse
from knowtag.corpora.signs import COMMENT, PREFIXED_TAG
from knowtag.corpora.source import Source

_TEXT, _WRITTEN, _FIELDS = pl.col("text"), pl.col("written"), pl.col("fields")
_WIDTH = _FIELDS.list.len()
NEW_DOCUMENT = r"^# ?newdoc(?: id\b.*)?$"
_DOCUMENT_MARKS = (
    r"^(?:\d+[ \t]+)?(?i:-DOCSTART-)(?:[ \t]|$)",
    NEW_DOCUMENT,
    r"^# ?(?:\w+:)?doc(?:ument)?[_.]id ?=",
    r"^#begin document",
    r"^###MEDLINE:",
    r"^(?i:<doc(?: [^<>]*)?>)$",
)
_KEY_AND_VALUE = r"^# [\w.:-]+ = "
_ROWS_BELOW_HEADER, _TOKENS_SEEN = 50, 500
_LANGUAGE_PREFIX = r"^([a-z]{2,3}(?:-[a-z]+)*:)."


def flagged(lines: pl.DataFrame, mark: str, comment: str) -> pl.DataFrame:
    """Lines with `gap` and `mark`. The stripped `text` is null unless it is a token's; `written` is the whole line."""
    lines = lines.with_columns(_TEXT.str.strip_chars(" \t"), written=_TEXT).with_columns(
        gap=_TEXT.str.contains(r"^[ \t\xa0]*$"), mark=_TEXT.str.contains(mark)
    )
    return lines.with_columns(pl.when(~(pl.col("gap") | pl.col("mark") | _TEXT.str.contains(comment))).then(_TEXT))


def _filled_cells(tabbed: bool) -> pl.Expr:
    """The cells of each line, where a run of separators counts as one."""
    if not tabbed:
        return _TEXT.str.replace_all(r"[ \t]{2,}|\t", " ").str.split(" ")
    # An editor may put spaces for a tab in a row that someone corrects; only a clear tag tells it from a lone token.
    retyped = pl.when(_TEXT.str.contains(r"^[^\t]* (?:O|[A-Z]-\S+)$")).then(_TEXT.str.replace_all(" +", "\t"))
    return retyped.otherwise(_TEXT.str.replace_all(r" +\t[ \t]*|\t[ \t]+", "\t")).str.split("\t")


def _usual(widths: pl.Series) -> int:
    return widths.mode().max()  # type: ignore[return-value]


@dataclass
class _Grid:
    """How lines are cut into cells. The majority of the first lines settles it, so that the odd row is blamed."""

    tabbed: bool
    width: int

    @classmethod
    def of(cls, rows: pl.DataFrame) -> "_Grid":
        rows = rows.drop_nulls("text")
        plain = rows.filter(~_TEXT.str.contains(COMMENT))
        rows = plain if len(plain) else rows
        tabbed = 2 * int(rows["written"].str.contains("\t", literal=True).sum()) >= len(rows)
        filled = rows.select(_filled_cells(tabbed).list.len()).to_series()
        if tabbed:  # A column may be empty in most rows, but not in all.
            width = _usual(rows["written"].str.count_matches("\t", literal=True) + 1)
            if (filled == width).any():
                return cls(tabbed, width)
        return cls(tabbed or _usual(filled) == 1, _usual(filled))

    def cut(self, rows: pl.DataFrame) -> pl.DataFrame:
        """Add `fields`. A row with the wrong number of them gets the reading that gives it the right number, if any."""
        # Nearly every line has one separator between its cells, and is cut without the slower patterns.
        separator, untidy = ("\t", r" \t|\t[ \t]") if self.tabbed else (" ", r"\t|  ")
        rows = rows.with_columns(fields=_TEXT.str.split(separator))
        wrong = rows.with_row_index().filter(_WIDTH.ne(self.width) | _TEXT.str.contains(untidy))
        if wrong.is_empty():
            return rows
        wrong, fields = wrong.with_columns(fields=_filled_cells(self.tabbed)), _FIELDS
        for reading in self._other_readings(rows):
            fits = _WIDTH.ne(self.width) & (reading.list.len() == self.width)
            fields = pl.when(fits).then(reading).otherwise(fields)
        mended = pl.concat([rows["fields"], wrong.select(fields).to_series()])
        places = pl.int_range(len(rows), eager=True).scatter(wrong["index"], range(len(rows), len(mended)))
        return rows.with_columns(fields=mended.gather(places))

    def _other_readings(self, rows: pl.DataFrame) -> list[pl.Expr]:
        if self.tabbed:
            with_blanks = _WRITTEN.str.replace_all(" *\t *", "\t").str.strip_chars(" ")
            # Some corpora add columns, such as links, to the rows of mentions alone.
            usual, extra = _FIELDS.list.head(self.width), _FIELDS.list.slice(self.width).list.join("\t")
            annotated = usual.list.last().str.contains(f"^{PREFIXED_TAG}")
            annotated &= ~extra.str.contains(r"(?:^|\t)(?:O|[BI]-[A-Z]+)(?:\t|$)")
            trimmed = with_blanks.str.strip_chars_end("\t")
            return [with_blanks.str.split("\t"), trimmed.str.split("\t"), pl.when(annotated).then(usual)]
        blank_token = pl.when(_WRITTEN.str.starts_with(" ")).then(pl.concat_list(pl.lit(""), _FIELDS))
        # Label Studio writes a type such as "Job Title" as it is. After a known type, one stray word is a mistake.
        start, tag = _FIELDS.list.head(self.width - 1), _FIELDS.list.slice(self.width - 1).list.join(" ")
        known = rows.filter(_WIDTH.eq(self.width)).select(_FIELDS.list.last().str.slice(2).unique()).to_series()
        first_word = tag.str.extract(r"^..(\S+)")
        is_type = tag.str.contains(f"^{PREFIXED_TAG}") & ~tag.str.contains(f" (?:O$|{PREFIXED_TAG})")
        is_type &= ~first_word.is_in(known.implode()) | tag.str.slice(2).is_duplicated()
        return [blank_token, pl.when(is_type).then(pl.concat_list(start, tag))]

    @property
    def cells(self) -> list[pl.Expr]:
        return [_FIELDS.list.get(number).alias(str(number)) for number in range(self.width)]


class _Reader:
    """Reads the frames of one file, as the first one that has tokens shows it to be laid out."""

    def __init__(self, source: Source, first: pl.DataFrame) -> None:
        first = first.head((first["text"].is_not_null().arg_max() or 0) + SAMPLE_ROWS)
        self.source, self.grid = source, _Grid.of(first)
        sample = self.grid.cut(first)
        starts = (pl.col("gap") | pl.col("mark")).cum_sum()
        sample = sample.with_columns(sentence=starts).filter(_WIDTH.eq(self.grid.width))
        plain = sample.filter(~_TEXT.str.contains(COMMENT))
        sample = plain if len(plain) else sample
        self.header: str | None = None
        headings = self._declared_headings(first)
        top, *rest = sample["fields"].head(_ROWS_BELOW_HEADER).to_list()
        if is_header(top, rest, source):
            self.header, headings, sample = sample["text"][0], top, sample[1:]
        gaps = sample["sentence"].diff().fill_null(0) > 0
        cells = sample.select(self.grid.cells)
        self.columns = Columns(source, cells, headings, gaps)
        self.tags = cells.to_series(self.columns.tag or 0).unique()
        self.affix = None if source.layout.verbatim_tokens else self._affix(cells.to_series(self.columns.token or 0))
        self.marks_sentence_ends = "MISC" in (headings or ())

    def _declared_headings(self, rows: pl.DataFrame) -> Sequence[str] | None:
        """CoNLL-U Plus names its columns in a comment."""
        declared = re.fullmatch(r"# global\.columns = (.*)", rows["written"][0])
        return declared[1].split() if declared and len(declared[1].split()) == self.grid.width else None

    def _affix(self, tokens: pl.Series) -> str | None:
        """The pattern of what a publisher has added to every token, with the token itself as its first group."""
        tokens = tokens.filter(tokens != "").head(_TOKENS_SEEN)
        if len(tokens) < 2:
            return None
        prefixes = tokens.str.extract(_LANGUAGE_PREFIX)
        positions = tokens.str.extract(r"^.(\d+)$").cast(pl.Int64, strict=False)
        counting = ((positions == 0) | (positions.diff() == 1)).sum() >= 0.9 * len(tokens)
        if not prefixes.has_nulls() and prefixes.n_unique() == 1:
            what, pattern = f"the language prefix {prefixes[0]}", f"^{prefixes[0]}(.*)$"
        elif counting and (positions == 0).sum() >= 2 and tokens.str.contains(r"^[^\x00-\x7f]").any():
            what, pattern = "the digit that gives its position in a word", r"^(.\D*)\d+$"
        else:
            return None
        self.source.note(f"Took {what} off each token; `verbatim_tokens: true` keeps it.")
        return pattern

    def _without_comments(self, rows: pl.DataFrame) -> pl.DataFrame:
        """A line that starts like a comment is a token's if it has the columns of one: "# O" and "#tag B-ORG" are."""
        marked = pl.lit(rows["text"].str.contains(COMMENT))
        if self.header is None and not rows.select(marked.any()).item():
            return rows
        comment = _WIDTH.ne(self.grid.width)
        if self.columns.tag is not None:
            tag = _FIELDS.list.get(self.columns.tag, null_on_oob=True)
            is_tag = tag.is_in(self.tags.implode()) | tag.str.contains(f"^(?:O$|{PREFIXED_TAG})")
            opens_sentence = pl.when(~marked.fill_null(False)).then(_TEXT.is_null()).forward_fill().fill_null(True)
            comment |= ~is_tag & opens_sentence
        elif self.grid.width == 1:
            comment |= _TEXT.str.starts_with("# ")
        skipped = (marked & comment) | _TEXT.eq_missing(pl.lit(self.header, pl.String))
        return rows.with_columns(pl.when(~skipped).then(_TEXT), fields=pl.when(~skipped).then(_FIELDS))

    def rows(self, lines: pl.DataFrame) -> pl.DataFrame:
        lines = self._without_comments(self.grid.cut(lines))
        width = self.grid.width
        cause = pl.format("{} column(s) where other rows have {}: {}", _WIDTH, width, _WRITTEN.str.head(80))
        refuse(lines, _WIDTH.ne(width), self.source.name, cause)
        if self.marks_sentence_ends:  # As the HIPE corpora do, whose blank lines stand between documents.
            ended = _FIELDS.list.last().str.contains("EndOfSentence", literal=True).shift().fill_null(False)
            lines = lines.with_columns(gap=pl.col("gap") | ended)
        rows = self.columns.rows(lines, self.grid.cells)
        if self.header and self.grid.tabbed:  # Spreadsheets and pandas write a quotation mark in quotes.
            rows = rows.with_columns(pl.col("token").replace('""""', '"'))
        return rows.with_columns(pl.col("token").str.replace(self.affix, "$1")) if self.affix else rows


def conll_rows(source: Source) -> Iterator[pl.DataFrame]:
    reader, waiting = None, []
    for lines in source.lines().frames():
        waiting.append(flagged(lines, "|".join(_DOCUMENT_MARKS), _KEY_AND_VALUE))
        if reader or waiting[-1]["text"].count():
            rows, waiting = pl.concat(waiting), []
            reader = reader or _Reader(source, rows)
            yield reader.rows(rows)
