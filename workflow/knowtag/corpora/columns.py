"""Deciding what the columns of a corpus hold, from their headings and a sample of their cells.

Every format with a token in each row comes through here: CoNLL, CSV, Parquet, JSON records and data frames.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import polars as pl

from knowtag.corpora.headings import HEADINGS, headed
from knowtag.corpora.rows import NULL, feature_name, refuse
from knowtag.corpora.signs import PREFIXED_TAG
from knowtag.corpora.source import Source
from knowtag.errors import KnowtagError

# The phrase types of CoNLL-2000 and CoNLL-2003, whose column looks just like one of entity tags.
_CHUNK = r"^.-(?:NP|VP|PP|ADVP|ADJP|SBAR|PRT|CONJP|INTJ|LST|UCP|NC|VC|PC)$"
# Where CoNLL-2002, and CoNLL-2003 English and German, keep POS tags, by their number of columns.
_POS_COLUMNS = {3: 1, 4: 1, 5: 2}
_OUTSIDE, _FILLERS = ["O", "o"], ["", "_", "-"]
SAMPLE_ROWS = 5000
_MANY_ROWS = 200


def is_header(first: Sequence[str], rest: Sequence[Sequence[str]], source: Source, expected: bool = False) -> bool:
    """Whether the first row names the columns. "Word B-MISC" and "text NN" are rows, although they start like one.

    Where a header is `expected`, any row without a tag is one.
    """
    layout = source.layout
    if any(cell in _OUTSIDE or re.match(PREFIXED_TAG, cell) for cell in first):
        return False
    if expected or {layout.token_column, layout.tag_column, layout.pos_column, *layout.feature_columns} & set(first):
        return True
    known = [role for role in HEADINGS if headed(role, first)]
    columns = zip(first, *(row for row in rest if len(row) == len(first)), strict=True)
    above_tags = any(
        2 * cells.count("O") >= len(cells) and heading not in cells for heading, *cells in columns if cells
    )
    return len(known) >= 2 or (bool(known) and above_tags)


@dataclass(eq=False)
class _Column:
    """A sample of one column."""

    number: int
    cells: pl.Series
    heading: str | None

    def __str__(self) -> str:
        return str(self.number) if self.heading is None else self.heading

    @cached_property
    def filled(self) -> pl.Series:
        return self.cells.filter(~self.cells.is_in(_FILLERS))

    def share(self, pattern: str) -> float:
        """The share of the filled cells in which a regular expression finds a match."""
        return int(self.filled.str.contains(pattern).sum()) / max(len(self.filled), 1)

    @cached_property
    def inside(self) -> pl.Series:
        """If the column holds tags, which rows are inside a mention."""
        return ~self.cells.is_in(_OUTSIDE + _FILLERS)

    @cached_property
    def examples(self) -> str:
        return ", ".join(self.cells.filter(self.inside).unique(maintain_order=True).head(3).str.head(30))

    @property
    def holds_tags(self) -> bool:
        if self.holds_numbers:
            return False
        return self.share(rf"^(?:[OoBI0]$|{PREFIXED_TAG}|\w+[-_][BI]$)") > 0.5 or self.share("^O$") > 0.25

    @property
    def holds_chunks(self) -> bool:
        return 2 * self.share(_CHUNK) > self.share(f"^{PREFIXED_TAG}")

    @property
    def holds_numbers(self) -> bool:
        return self.share(r"^-?\d+(?:[-.]\d+)?$") >= 0.99

    @cached_property
    def runs(self) -> int:
        """How many runs the column has if it holds ids, each on the rows of one run or on the first alone, else 0."""
        ids = self.cells.replace("", None).fill_null(strategy="forward").drop_nulls()
        runs = len(ids.rle())
        like_ids = self.share(r"\d") > 0.9 or (len(ids) >= _MANY_ROWS and 5 * runs <= len(ids))
        return runs if like_ids and runs < len(ids) and 2 * runs <= len(ids) + 1 and not self._recurs(ids, runs) else 0

    def _recurs(self, ids: pl.Series, runs: int) -> bool:
        # Sentences may be numbered within each document.
        return ids.n_unique() < runs and not (self.holds_numbers and 4 * runs <= len(ids))

    @property
    def counts_tokens(self) -> bool:
        """Whether the cells count up from 0 or 1, and start again with each sentence."""
        numbers = self.cells.cast(pl.Int64, strict=False)
        restarts = numbers.diff() != 1
        return not numbers.has_nulls() and not restarts.all() and bool((numbers.filter(restarts) <= 1).all())

    def is_nested_in(self, outer: "_Column") -> bool:
        """Whether this column only adds a second layer to some of the other's mentions."""
        inside, shared = int(self.inside.sum()), int((self.inside & outer.inside).sum())
        return shared >= 0.9 * inside and 2 * inside <= int(outer.inside.sum())


class Columns:
    """What each column of a corpus holds. The layout's settings come first, then the headings, then the cells.

    `cells` is a sample with a String column for each column of the corpus, and `gaps` marks its rows that are known to
    start a sentence. Each role is the number of a column, or None.
    """

    def __init__(self, source: Source, cells: pl.DataFrame, headings: Sequence[str] | None, gaps: pl.Series) -> None:
        self._source, self._headings = source, list(headings or [])
        self._all = [
            _Column(number, column.head(SAMPLE_ROWS).fill_null(""), headings[number] if headings else None)
            for number, column in enumerate(cells)
        ]
        if not self._all:
            raise self._error("the records have no tokens, and no texts with character spans")
        layout = source.layout
        self.features = {feature_name(column): self._feature(column) for column in layout.feature_columns}
        token, tag, pos = (self._given(f"{role}_column") for role in ("token", "tag", "pos"))
        if tag is None and source.predicted and "predicted" in self._headings:
            tag = self._headings.index("predicted")
        self._taken = {token, tag, pos, *self.features.values()}
        token = self._by_heading("token") if token is None else token
        self.tag = self._take(self._find_tags()) if tag is None else tag
        self.token = self._take(self._find_tokens()) if token is None else token
        self.pos = self._find_pos() if pos is None else pos
        self.sentence, self.document = self._by_heading("sentence"), self._by_heading("document")
        self.index: int | None = None
        self._find_ids(gaps.head(SAMPLE_ROWS))
        self._check()
        self._latest: dict[int, str | None] = {}
        source.note(self._description())

    @property
    def _free(self) -> list[_Column]:
        return [column for column in self._all if column.number not in self._taken]

    def _take(self, column: _Column | None) -> int | None:
        number = None if column is None else column.number
        self._taken.add(number)
        return number

    def _error(self, cause: str) -> KnowtagError:
        return KnowtagError(f"{self._source.name}: {cause}")

    def _number_of(self, column: int | str, key: str) -> int:
        width = len(self._all)
        if isinstance(column, int) and -width <= column < width:
            return column % width
        if isinstance(column, str):
            if column in self._headings:
                return self._headings.index(column)
            lowered = [heading.lower() for heading in self._headings]
            if column.lower() in lowered:
                return lowered.index(column.lower())
        there = f"the columns are {', '.join(self._headings)}" if self._headings else None
        raise self._error(f"`{key}` is {column}, but {there or f'rows have {width} column(s), counted from 0'}")

    def _given(self, key: str) -> int | None:
        column = getattr(self._source.layout, key)
        return None if column is None else self._number_of(column, key)

    def _feature(self, column: int | str) -> int:
        """A token table keeps the feature columns of the file that it was read from under their own names."""
        stored = feature_name(column)
        return self._number_of(stored if stored in self._headings else column, "feature_columns")

    def _by_heading(self, role: str) -> int | None:
        found = [self._all[number] for number in headed(role, self._headings) if number not in self._taken]
        return self._take(found[0] if found else None)

    def _find_tags(self) -> _Column | None:
        free = self._free
        named = [self._all[number] for number in headed("tag", self._headings) if number not in self._taken]
        found = [column for column in free if column.holds_tags]
        if len(named) == 1 and (named[0] in found or named[0].holds_numbers or not found):
            return named[0]
        found = [column for column in found if not column.holds_chunks] or found
        # Tags that divide all of the text, such as those of word segmentation, have no O.
        found = [column for column in found if not column.inside.all()] or found
        found = [column for column in found if column.inside.any()] or found[:1]
        if not found:
            # With no sign of tags, the last column is taken, so that a wrong tag is refused by its line.
            return free[-1] if self._source.tagged and free and not self._headings else None
        outer = [
            column for column in found if not any(column.is_nested_in(other) for other in found if column.examples)
        ]
        rivals = [column for column in outer if not column.cells.equals(outer[-1].cells)]
        if rivals and self._source.tagged:
            raise self._ambiguous("tag", rivals[0], outer[-1])
        for column in found:
            if column not in outer and self._source.tagged:
                self._source.note(f"Column {column} has nested tags, which are not read; `tag_column` can pick it.")
        return outer[-1]

    def _find_tokens(self) -> _Column:
        free = self._free
        if len(free) <= 1:
            return (free or self._all)[0]
        worded = [c for c in free if len(c.filled) and not (c.holds_numbers or c.runs or c.holds_tags)] or free
        first, richest = worded[0], max(worded, key=lambda column: column.filled.n_unique())
        if len(first.cells) >= _MANY_ROWS and 4 * first.filled.n_unique() < richest.filled.n_unique():
            raise self._ambiguous("token", first, richest)
        return first

    def _ambiguous(self, role: str, *columns: _Column) -> KnowtagError:
        both = " or in column ".join(f"{column} ({column.examples})" for column in columns)
        choices = " or ".join(f"`{role}_column: {column}`" for column in columns)
        return self._error(f"the {role}s could be in column {both}: choose with {choices}")

    def _find_pos(self) -> int | None:
        if self._headings:
            return self._by_heading("pos")
        as_conll = self.token == 0 and self.tag in (None, len(self._all) - 1)
        usual = _POS_COLUMNS.get(len(self._all)) if as_conll else None
        return None if usual is None or self._all[usual].runs > 1 else usual

    def _find_ids(self, gaps: pl.Series) -> None:
        """Find the columns without a heading that say where sentences and documents start."""
        before = [column for column in self._free if self.token is not None and column.number < self.token]
        ids = sorted((column for column in before if column.runs > 1), key=lambda column: column.runs)
        sentences = int(gaps[1:].sum()) + 1
        if sentences == 1 and self.sentence is None:
            # Numbers that never start again count the rows of the whole file.
            indices = (column for column in before if column.counts_tokens and column.cells.is_duplicated().any())
            self.index = self._take(next(indices, None))
            if ids and self.index is None:
                self.sentence = self._take(ids.pop())
        if self.index is not None:
            numbers = self._all[self.index].cells
            sentences = int((numbers == numbers[0]).sum())
        coarser = ids and self.document is None and (self.sentence is not None or ids[0].runs < sentences)
        if coarser and not self._headings:
            self.document = self._take(ids[0])

    def _check(self) -> None:
        tokens = self._all[self.token or 0]
        if self._headings and self._source.layout.token_column is None and tokens.share(r"\S \S") > 0.5:
            cause = "a corpus has a token in each row, lists of tokens and tags, or texts with character spans"
            raise self._error(f"column {tokens} holds whole texts, and no column has their spans: {cause}")
        if self._source.layout.token_column is None and len(tokens.cells) >= 5 and tokens.counts_tokens:
            raise self._error(f"column {tokens} counts up like row numbers: name the tokens with `token_column`")
        if self._headings and self._source.layout.token_column is None and tokens.holds_numbers:
            advice = "name the tokens with `token_column`, or a column of whole texts with `text_field`"
            raise self._error(f"column {tokens} holds only numbers: {advice}")
        if not self._source.tagged:
            return
        if self.tag is None and self._headings:
            raise self._error(f"none of the columns {', '.join(self._headings)} has tags: name one with `tag_column`")
        if self.tag in (None, self.token):
            other = " that `feature_columns` does not name" if self.features else ", separated by tabs or spaces"
            raise self._error(f"expected a token and its tag in columns of their own{other}")
        if self.tag in self.features.values():
            raise self._error("`feature_columns` names the column of the tags, which would give the answers away")

    def _description(self) -> str:
        roles = {
            "tokens": self.token,
            "tags": self.tag if self._source.tagged else None,
            "sentence ids": self.sentence,
            "document ids": self.document,
            "token numbers": self.index,
        }
        parts = [f"{role} in column {self._all[number]}" for role, number in roles.items() if number is not None]
        parts += [f"a feature in column {self._all[number]}" for number in self.features.values()]
        return f"Found {', '.join(parts)}."

    def _starts(self, rows: pl.DataFrame, number: int | None, cell: pl.Expr) -> pl.Expr:
        """Where a column of ids changes. An empty cell belongs to the id above it."""
        if number is None:
            return pl.lit(False)
        before = pl.lit(self._latest.get(number), pl.String)
        ids = rows.select(cell.replace("", None).forward_fill().fill_null(before)).to_series()
        self._latest[number] = ids[-1]
        return pl.lit(ids).ne_missing(pl.lit(ids).shift(fill_value=before))

    def rows(self, frame: pl.DataFrame, cells: Sequence[pl.Expr]) -> pl.DataFrame:
        """The rows of the next frame, which has `line`, `gap` and `mark`. `cells` picks each column from it."""

        def cell(number: int | None) -> pl.Expr:
            return NULL if number is None else cells[number]

        gap = pl.col("gap") | self._starts(frame, self.sentence, cell(self.sentence))
        if self.index is not None:
            gap |= cell(self.index).eq_missing(pl.lit(self._all[self.index].cells[0]))
        return frame.select(
            "line",
            gap=gap,
            mark=pl.col("mark") | self._starts(frame, self.document, cell(self.document)),
            token=cell(self.token),
            pos=cell(self.pos),
            tag=cell(self.tag if self._source.tagged else None),
            **{name: cell(number) for name, number in self.features.items()},
        )


def named_rows(frames: Iterable[pl.DataFrame], headings: Sequence[str], source: Source) -> Iterator[pl.DataFrame]:
    """The rows of frames that have `line`, `gap`, `mark` and the corpus's columns, named by their numbers."""
    columns = None
    for frame in frames:
        if frame.is_empty():
            continue
        cells = [pl.col(str(number)) for number in range(frame.width - len(("line", "gap", "mark")))]
        columns = columns or Columns(source, frame.select(cells), headings, frame["gap"])
        rows = columns.rows(frame, cells).with_columns(pl.col("token").fill_null(""))
        if source.tagged:
            refuse(rows, pl.col("tag").is_null(), source.name, "the tag is missing")
        yield rows
