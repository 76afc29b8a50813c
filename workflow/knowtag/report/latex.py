"""Tables as LaTeX floats that fit a column or a page of an ACL paper.

Widths are estimated here to choose a layout. TeX has the last word: it scales down a table that is still too wide.
"""

import math
import re
import textwrap
import unicodedata
from dataclasses import dataclass
from itertools import groupby
from typing import TYPE_CHECKING

from anyascii import anyascii
from tabulate import tabulate

if TYPE_CHECKING:
    from knowtag.report.tables import Table

# These lengths are in points, for ACL's A4 page and Times at \footnotesize.
_COLUMN_WIDTH, _PAGE_WIDTH, _PAGE_HEIGHT = 219, 455, 690
_CHARACTER_WIDTH, _LINE_HEIGHT, _COLUMN_GAP = 4.7, 11, 7
_OVERESTIMATE = 1.15
"""Most text is narrower than `_CHARACTER_WIDTH` allows for, by about this factor."""
_NARROWEST_WRAPPED = 14
"""A column of text is never wrapped to fewer characters than this."""
_RULES_AND_HEADINGS = 7
"""The lines that a float needs apart from its rows, notes and caption."""

_ESCAPES = {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "|": r"\textbar{}"}
_ESCAPES |= {"<": r"\textless{}", ">": r"\textgreater{}", "[": "{[}", "*": "{*}"} | {c: f"\\{c}" for c in "&%$#_{}"}
_NOT_IN_PDFLATEX = re.compile("([^ -~À-ÏÑ-ÖØ-Ýß-ïñ-öø-ýÿĆćČčĚěĞğİıŁłŃńŇňŐőŒœŘřŚśŞşŠšŰűŮůŹ-ž–—‘’“”]+)")
_PREAMBLE = r"% Needs \usepackage{booktabs} and \usepackage{graphicx}."
_SCRIPT_MACRO = r"""% \knowtagscript{code point}{text}{transliteration} prints the text if the current font has it,
% which takes XeLaTeX or LuaLaTeX. To choose a font yourself, define the command before this file is read.
\providecommand{\knowtagscript}[3]{\ifdefined\Umathchar\iffontchar\font#1 #2\else#3\fi\else#3\fi}"""


def escaped(text: str) -> str:
    """Return text that compiles with any TeX engine, whatever its script."""
    table = str.maketrans(_ESCAPES)
    pieces = _NOT_IN_PDFLATEX.split(unicodedata.normalize("NFC", " ".join(text.split())))
    pieces[::2] = [piece.translate(table) for piece in pieces[::2]]
    pieces[1::2] = [
        rf"\knowtagscript{{{ord(piece[0])}}}{{{''.join(filter(str.isprintable, piece))}}}"
        rf"{{{anyascii(piece).translate(table)}}}"
        for piece in pieces[1::2]
    ]
    return "".join(pieces)


@dataclass
class _Column:
    """A column as it is printed. `plain` is measured, `cells` are LaTeX, and `width` counts characters."""

    heading: str
    plain: list[str]
    cells: list[str]
    numeric: bool
    wrapped: bool = False

    def __post_init__(self) -> None:
        self.width = max(len(anyascii(text)) for text in ["-", *self.plain, *self.heading.split()])

    @property
    def specification(self) -> str:
        return f"p{{{self.width * _CHARACTER_WIDTH:.0f}pt}}" if self.wrapped else "r" if self.numeric else "l"

    @property
    def header(self) -> str:
        lines = textwrap.wrap(self.heading, self.width + 2, break_long_words=False, break_on_hyphens=False)
        bold = r"\\".join(rf"\textbf{{{escaped(line)}}}" for line in lines)
        return rf"\shortstack[{'r' if self.numeric else 'l'}]{{{bold}}}" if len(lines) > 1 else bold

    def cell(self, row: int) -> str:
        if not self.wrapped:
            return self.cells[row]
        # Feature sets and paths have no spaces, so a line may also break after their separators.
        breakable = re.sub(r"(?<=[+/])", r"\\allowbreak{}", self.cells[row])
        return rf"\parbox[t]{{\linewidth}}{{\raggedright {breakable}\strut}}"

    def lines(self, row: int) -> int:
        return math.ceil(1.2 * len(anyascii(self.plain[row])) / self.width) if self.wrapped else 1


def _best_cells(table: "Table") -> set[tuple[int, str]]:
    """Find the highest value of each column in `best`, in each group of rows that has something to compare."""
    best = set()
    for column in table.best:
        groups: dict[tuple[object, ...], dict[int, float]] = {}
        for number, values in enumerate(table.rows):
            row = dict(zip(table.columns, values, strict=True))
            if isinstance(value := row[column], int | float):
                group = groups.setdefault(tuple(row[name] for name in table.within), {})
                group[number] = round(value, table.digits.get(column, 2))
        for group in groups.values():
            highest = max(group.values())
            best |= {(number, column) for number, value in group.items() if value == highest and len(group) > 1}
    return best


def _columns(table: "Table") -> tuple[list[_Column], list[str]]:
    """Return the printed columns, and sentences for the caption that replace those that never vary."""
    names, *rows = table.cells()
    texts = {name: [row[place] for row in rows] for place, name in enumerate(names)}
    numeric, bold, marked = dict(zip(names, table.numeric, strict=True)), _best_cells(table), set(table.marked)
    headings = {name: table.heading(name) for name in names}
    if {"change", "clear"} <= texts.keys():
        marked |= {(number, "change") for number, clear in enumerate(texts.pop("clear")) if clear == "yes"}
    for low in [name for name in names if name.endswith("low") and name.removesuffix("low") + "high" in names]:
        highs = texts.pop(low.removesuffix("low") + "high")
        texts[low] = [f"[{start}, {end}]" if start else "" for start, end in zip(texts[low], highs, strict=True)]
        headings[low] = table.headings.get(low, "95% interval")

    columns, remarks = [], []
    for name, plain in texts.items():
        if not numeric[name] and len(plain) > 1 and len(set(plain)) == 1:
            remarks += [escaped(f"{headings[name]}: {plain[0]}.")] * (plain[0] not in table.caption.split())
            continue
        cells = [escaped(text).replace("-", "$-$") if numeric[name] else escaped(text) for text in plain]
        cells = [rf"\textbf{{{cell}}}" if (number, name) in bold else cell for number, cell in enumerate(cells)]
        cells = [cell + r"\rlap{$^\dagger$}" * ((number, name) in marked) for number, cell in enumerate(cells)]
        columns.append(_Column(headings[name], plain, cells, numeric[name]))
    remarks += ["The best score is in bold."] * bool(bold)
    remarks += [rf"$\dagger$~{escaped(table.mark)}"] * bool(marked)
    return columns, remarks


def _width(columns: list[_Column]) -> float:
    return sum(column.width * _CHARACTER_WIDTH + _COLUMN_GAP for column in columns)


def _wrap_to_page(columns: list[_Column]) -> None:
    """Narrow the widest columns of text until the table fits the page, or none can be narrowed."""
    while _width(columns) > _PAGE_WIDTH:
        narrowable = [column for column in columns if not column.numeric and column.width > _NARROWEST_WRAPPED]
        if not narrowable:
            return
        widest = max(narrowable, key=lambda column: column.width)
        widest.width, widest.wrapped = widest.width - 1, True


def _pages(columns: list[_Column], rows: int, room: int) -> list[list[int]]:
    """Share the row numbers evenly among as few floats as will hold them, with `room` lines in each."""
    heights = [max([1, *(column.lines(row) for column in columns)]) for row in range(rows)]
    per_page = sum(heights) / max(math.ceil(sum(heights) / room), 1)
    page_of, above = [], 0
    for height in heights:
        page_of.append(int(above / per_page))
        above += height
    return [list(page) for _, page in groupby(range(rows), page_of.__getitem__)] or [[]]


def _tabular(columns: list[_Column], rows: list[int]) -> str:
    cells = [[column.cell(row) for column in columns] for row in rows]
    # tabulate escapes the cells of its booktabs format, so the raw one is given booktabs' rules.
    text = tabulate(cells, [column.header for column in columns], "latex_raw", disable_numparse=True)
    for rule in ("toprule", "midrule", "bottomrule"):
        text = text.replace(r"\hline", f"\\{rule}", 1)
    specification = "".join(column.specification for column in columns)
    return rf"\begin{{tabular}}{{{specification}}}" + text[text.index("\n") :]


def as_latex(table: "Table", name: str) -> str:
    """Return the table as one float labelled `tab:<name>`, or as several if it is longer than a page."""
    columns, remarks = _columns(table)
    _wrap_to_page(columns)
    caption, notes = " ".join([escaped(table.caption), *remarks]), " ".join(map(escaped, table.notes))
    narrow = _width(columns) <= _OVERESTIMATE * _COLUMN_WIDTH
    characters_per_line = (_COLUMN_WIDTH if narrow else _PAGE_WIDTH) / _CHARACTER_WIDTH
    other_lines = _RULES_AND_HEADINGS + math.ceil((len(notes) + 1.3 * len(caption)) / characters_per_line)
    pages = _pages(columns, len(table.rows), max(_PAGE_HEIGHT // _LINE_HEIGHT - other_lines, 10))

    environment, lines = "table" if narrow else "table*", []
    for number, rows in enumerate(pages, 1):
        part = f" Part {number} of {len(pages)}." * (len(pages) > 1)
        lines += [
            rf"\begin{{{environment}}}[tp]",
            rf"\centering\footnotesize\setlength{{\tabcolsep}}{{{_COLUMN_GAP / 2}pt}}",
            r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%",
            _tabular(columns, rows) + "}",
            *[rf"\par\smallskip\parbox{{\linewidth}}{{\raggedright {notes}}}"] * (bool(notes) and number == len(pages)),
            rf"\caption{{{caption}{part}}}",
            rf"\label{{tab:{name}{f'-{number}' * (number > 1)}}}",
            rf"\end{{{environment}}}",
        ]
    body = "\n".join(lines)
    return "\n".join([_PREAMBLE, *[_SCRIPT_MACRO] * (r"\knowtagscript" in body), body, ""])
