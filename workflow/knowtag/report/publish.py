"""Tables, figures and sections of the report, and the files that they are written to."""

import csv
import re
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel, ConfigDict

from knowtag.io.files import atomic, write_json

if TYPE_CHECKING:
    import matplotlib.figure
    import polars as pl

Cell = str | int | float | None

COLOURS = ("#1f6f8b", "#d9822b", "#3f9b6d", "#b5486b", "#7a68b3", "#8c6d46", "#5aa9d6", "#7b8794")
INK, MUTED = "#1f2933", "#616e7c"
_STYLE: dict[Any, Any] = {
    "axes.axisbelow": True,
    "axes.edgecolor": "#cbd2d9",
    "axes.grid": True,
    "axes.labelcolor": MUTED,
    "axes.prop_cycle": f"cycler('color', {list(COLOURS)})",
    "axes.spines.right": False,
    "axes.spines.top": False,
    "axes.titlelocation": "left",
    "axes.titlesize": 10,
    "axes.titleweight": "bold",
    "font.sans-serif": ["DejaVu Sans", "Verdana"],
    "font.size": 9,
    "grid.color": "#eceff2",
    "legend.frameon": False,
    "pdf.fonttype": 42,
    # Text stays text, so that a browser draws any script with its own fonts.
    "svg.fonttype": "none",
    "svg.hashsalt": "knowtag",
    "text.color": INK,
    "text.parse_math": False,
    "xtick.color": MUTED,
    "xtick.major.size": 0,
    "ytick.color": MUTED,
    "ytick.major.size": 0,
}
_LATEX = {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "|": r"\textbar{}"}
_LATEX |= {"<": r"\textless{}", ">": r"\textgreater{}", "[": "{[}", "*": "{*}"} | {c: f"\\{c}" for c in "&%$#_{}"}


def _latex(text: str) -> str:
    return " ".join(text.split()).translate(str.maketrans(_LATEX))


def _markdown(text: str) -> str:
    # An underscore between letters is no emphasis.
    return re.sub(r"[\\`*\[\]<>|&$~]|(?<!\w)_|_(?!\w)", r"\\\g<0>", " ".join(text.split()))


def _inert(text: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return re.sub(r"^(?=[=+@-])", "'", " ".join(text.split()))


def _write_text(lines: list[str], path: Path) -> None:
    with atomic(path) as scratch:
        scratch.write_text("\n".join(lines) + "\n", encoding="utf-8")


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Table(_Part):
    """A float is shown with two decimals, or with its column's `digits`."""

    caption: str
    columns: list[str]
    rows: Sequence[Sequence[Cell]]
    notes: list[str] = []
    digits: dict[str, int] = {}

    @classmethod
    def of(cls, frame: "pl.DataFrame", caption: str, **more: Any) -> "Table":
        return cls(caption=caption, columns=frame.columns, rows=[list(row) for row in frame.rows()], **more)

    @property
    def numeric(self) -> list[bool]:
        return [not any(isinstance(row[i], str) for row in self.rows) for i in range(len(self.columns))]

    def cells(self, escape: Any = str) -> list[list[str]]:
        """The header and the rows as text. Only strings go through `escape`."""

        def shown(column: str, value: Cell) -> str:
            if isinstance(value, float):
                return f"{value:z.{self.digits.get(column, 2)}f}"
            return escape(value) if isinstance(value, str) else "" if value is None else str(value)

        return [list(map(escape, self.columns)), *(list(map(shown, self.columns, row)) for row in self.rows)]

    def write(self, path: Path) -> None:
        """Write `path` with the suffixes .tsv, .md and .tex. The TSV has neither caption nor notes."""
        with atomic(path.with_suffix(".tsv")) as scratch, scratch.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file, delimiter="\t", lineterminator="\n").writerows(self.cells(_inert))
        _write_text(self._as_markdown(), path.with_suffix(".md"))
        _write_text(self._as_latex(), path.with_suffix(".tex"))

    def _as_markdown(self) -> list[str]:
        header, *rows = self.cells(_markdown)
        rule = ["---:" if numeric else ":---" for numeric in self.numeric]
        body = [f"| {' | '.join(row)} |" for row in (header, rule, *rows)]
        notes = [f"- {_markdown(note)}" for note in self.notes]
        return [_markdown(self.caption), "", *body, *(["", *notes] if notes else [])]

    def _as_latex(self) -> list[str]:
        header, *rows = (" & ".join(row) + r" \\" for row in self.cells(_latex))
        alignment = "".join("r" if numeric else "l" for numeric in self.numeric)
        return [
            r"% Needs \usepackage{booktabs}.",
            r"\begin{table}\centering\small",
            rf"\caption{{{_latex(self.caption)}}}",
            rf"\begin{{tabular}}{{{alignment}}}",
            *(r"\toprule", header, r"\midrule", *rows, r"\bottomrule"),
            r"\end{tabular}",
            *(rf"\par\raggedright\footnotesize {_latex(note)}" for note in self.notes),
            r"\end{table}",
        ]


class Figure(_Part):
    caption: str
    svg: str


class Section(_Part):
    """One part of the report. All of its text is plain, and is escaped when shown."""

    title: str
    findings: list[str] = []
    notes: list[str] = []
    tables: list[Table] = []
    figures: list[Figure] = []

    @classmethod
    def read(cls, path: Path) -> "Section":
        return cls.model_validate_json(path.read_bytes())

    def write(self, path: Path) -> None:
        write_json(self.model_dump(), path)


@contextmanager
def drawing(path: Path, width: float = 7.5, height: float = 3.6) -> Iterator["matplotlib.figure.Figure"]:
    """A matplotlib figure in the common style, in inches, saved after the block as `path` in .svg and .pdf."""
    import matplotlib.figure
    import matplotlib.style

    with matplotlib.style.context(["default", _STYLE]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing from")
        figure = matplotlib.figure.Figure((width, height), layout="constrained")
        yield figure
        for kind, date in (("svg", "Date"), ("pdf", "CreationDate")):
            with atomic(path.with_suffix(f".{kind}")) as scratch:
                figure.savefig(scratch, format=kind, metadata={date: None, "Creator": "knowtag"})


def drawn(path: Path, caption: str) -> Figure:
    """What `drawing` saved at `path`, for a section."""
    return Figure(caption=caption, svg=path.with_suffix(".svg").read_text(encoding="utf-8"))
