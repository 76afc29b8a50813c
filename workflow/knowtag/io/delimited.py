"""Tables in CSV and TSV files, as spreadsheets and programs save them."""

import csv
import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence, Set
from itertools import chain, dropwhile, islice
from pathlib import PurePath

from knowtag.errors import KnowtagError
from knowtag.io.files import plain_suffix
from knowtag.io.lines import MAX_LINE, Line

DELIMITERS = "\t;,|"
FORMULA = re.compile(r"^(?:\s*[=+@-]|[\t\r])")
_NUMBER = re.compile(r"-[0-9]+(?:[.,][0-9]+)?")
TITLE_ROWS = 5
_EXCEL_NOTE = re.compile(r'"?sep=(.)"?[\t;,|]*')
_QUOTED = re.compile(r'"(?:[^"]++|"")*+"')
_QUOTED_CELL = re.compile(r' *"((?:[^"]++|"")*+)" *(?=\t|\Z)')
_INSIDE_QUOTES = re.compile(r'(?:[^"\t]++|"")*+')

Row = tuple[int, list[str]]
"""The number of the line on which a row starts, and its cells."""


def find_delimiter(head: Sequence[str], name: str) -> str:
    """The delimiter of the file with this name and these first lines.

    It is the one that nearly all lines have, since cells hold commas too, or else the one that the suffix says.
    """
    if head and (note := _EXCEL_NOTE.fullmatch(head[0])):
        return note[1]
    lines = [line for line in _QUOTED.sub("cell", "\n".join(head)).split("\n") if line.strip()]
    counts = {mark: sum(mark in line for line in lines) for mark in DELIMITERS}
    needed = max(0.8 * max(counts.values()), len(lines) / 2, 1)
    usual = "," if plain_suffix(PurePath(name)) == ".csv" else "\t"
    return next((mark for mark in DELIMITERS if counts[mark] >= needed), usual)


def read_rows(lines: Iterable[Line], name: str, delimiter: str, padded: bool = True) -> Iterator[Row]:
    """The rows that are not blank, without their trailing blank cells. A cell in quotes may span lines.

    With `padded`, spaces after a comma are not part of the next cell, as in files that are typed by hand.
    """
    rows = _tabbed_rows(iter(lines)) if delimiter == "\t" else _csv_rows(lines, name, delimiter, padded)
    for line, cells in rows:
        while cells and not cells[-1].strip():
            cells.pop()
        if cells and not (line == 1 and cells[0].startswith("sep=") and len(cells[0]) <= len("sep=,")):
            yield line, cells


def _csv_rows(lines: Iterable[Line], name: str, delimiter: str, padded: bool) -> Iterator[Row]:
    taken: list[int] = []

    def texts() -> Iterator[str]:
        for number, text in lines:
            taken.append(number)
            yield text + "\n"

    csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE))
    try:
        for cells in csv.reader(texts(), delimiter=delimiter, skipinitialspace=padded, strict=True):
            yield taken[0], cells
            taken.clear()
    except csv.Error as error:
        cause = f'misplaced quotes ({error}): a cell with quotes is written "The ""Big"" One"'
        raise KnowtagError.at(name, taken[0], cause) from None


def _tabbed_rows(lines: Iterator[Line]) -> Iterator[Row]:
    """Most programs write TSV without quoting, so a quotation mark is text unless a pair wraps a whole cell."""
    ahead: deque[Line] = deque()
    while line := ahead.popleft() if ahead else next(lines, None):
        number, text = line
        yield number, _tabbed_cells(text, ahead, lines) if '"' in text else text.split("\t")


def _tabbed_cells(text: str, ahead: deque[Line], lines: Iterator[Line]) -> list[str]:
    cells, start = [], 0
    while start <= len(text):
        if text.startswith('"', start) and _INSIDE_QUOTES.fullmatch(text, start + 1):
            text += _rest_of_cell(ahead, lines)
        if quoted := _QUOTED_CELL.match(text, start):
            cell, end = quoted[1].replace('""', '"'), quoted.end()
        else:
            end = tab if (tab := text.find("\t", start)) >= 0 else len(text)
            cell = text[start:end]
        cells.append(cell)
        start = end + 1
    return cells


def _rest_of_cell(ahead: deque[Line], lines: Iterator[Line]) -> str:
    """The lines that close an open quote. If a tab comes first, the quote was text, and they are put back."""
    seen = []
    while line := ahead.popleft() if ahead else next(lines, None):
        seen.append(line)
        if not _INSIDE_QUOTES.fullmatch(line[1]):
            closed = _QUOTED_CELL.match('"' + line[1])
            if closed and "\t" not in closed[1]:
                return "".join("\n" + text for _, text in seen)
            break
    ahead.extendleft(reversed(seen))
    return ""


def read_table(lines: Iterable[Line], name: str, padded: bool | None = True) -> tuple[Row, Iterator[Row]]:
    """The header of a table, which is empty for an empty file, and its rows, each with a cell for every heading.

    The header alone decides the delimiter. Where joined files repeat it, it is skipped. If `padded` is None, the table
    counts as padded only if its header is.
    """
    rest = dropwhile(lambda line: not line[1].strip(), lines)
    if (first := next(rest, None)) is None:
        return (1, []), iter(())
    delimiter = _header_delimiter(first[1], name)
    rows = read_rows(chain([first], rest), name, delimiter, f"{delimiter} " in first[1] if padded is None else padded)
    line, header = next(rows, (1, []))

    def filled() -> Iterator[Row]:
        for number, cells in rows:
            if len(cells) > len(header):
                cause = f"{len(cells)} columns, but the header has {len(header)}"
                raise KnowtagError.at(name, number, f"{cause}: put a cell that holds the delimiter in quotes")
            if cells != header:
                yield number, cells + [""] * (len(header) - len(cells))

    return (line, [heading.strip() for heading in header]), filled()


def possible_headers(head: Iterable[Line]) -> Iterator[tuple[int, set[str]]]:
    """The number and the cells, in lower case, of each line that may be the header. A title may stand above that."""
    for number, text in islice((line for line in head if line[1].strip(f" {DELIMITERS}")), TITLE_ROWS):
        yield number, {cell.strip().strip('"').strip().lower() for cell in text.split(_header_delimiter(text, ""))}


def find_header(head: Iterable[Line], headings: Set[str]) -> int | None:
    """The number of the first of these lines that has all the headings, in any letter case."""
    return next((number for number, cells in possible_headers(head) if headings <= cells), None)


def _header_delimiter(header: str, name: str) -> str:
    """A tab, or else the commonest mark: one heading may hold another mark."""
    marks = Counter(mark for mark in _QUOTED.sub("", header) if mark in DELIMITERS)
    return marks.most_common(1)[0][0] if marks and "\t" not in marks else find_delimiter([header], name)


def inert(cell: str) -> str:
    """A cell that a spreadsheet shows as text and never runs as a formula."""
    return f"'{cell}" if FORMULA.match(cell) and not _NUMBER.fullmatch(cell) else cell
