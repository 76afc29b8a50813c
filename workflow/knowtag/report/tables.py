"""A table of results, and its TSV and Markdown forms."""

import csv
import io
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel, ConfigDict
from tabulate import tabulate

from knowtag.io.files import atomic
from knowtag.report.latex import as_latex

if TYPE_CHECKING:
    import polars as pl

Cell = str | int | float | None

_HEADINGS = {
    "f1": "F1",
    "p": "p",
    "p_adjusted": "Adjusted p",
    "sha256": "SHA-256",
    "train_seconds": "Training (s)",
    "tokens_per_second": "Tokens per second",
    "model_mb": "Model (MB)",
}


def _markdown(text: str) -> str:
    # An underscore between letters is no emphasis.
    return re.sub(r"[\\`*\[\]<>|&$~]|(?<!\w)_|_(?!\w)", r"\\\g<0>", " ".join(text.split()))


def _inert(text: str) -> str:
    """Keep a spreadsheet from running a cell that starts like a formula."""
    return re.sub(r"^(?=[=+@-])", "'", " ".join(text.split()))


class Table(BaseModel):
    """Rows of text and numbers under named columns.

    A float is shown with two decimals, or with its column's `digits`. The other fields shape the table for readers:
    `headings` replace column names in LaTeX and in the report. In LaTeX, the highest value of each column in `best`
    is bold, among the rows that agree in the columns `within`. The cells in `marked`, given as (row number, column),
    get a dagger, which `mark` explains.
    """

    model_config = ConfigDict(extra="forbid")

    caption: str
    columns: list[str]
    rows: Sequence[Sequence[Cell]]
    notes: list[str] = []
    digits: dict[str, int] = {}
    headings: dict[str, str] = {}
    best: list[str] = []
    within: list[str] = []
    marked: list[tuple[int, str]] = []
    mark: str = "The change is clear."

    @classmethod
    def of(cls, frame: "pl.DataFrame", caption: str, **more: Any) -> "Table":
        return cls(caption=caption, columns=frame.columns, rows=[list(row) for row in frame.rows()], **more)

    @property
    def numeric(self) -> list[bool]:
        return [not any(isinstance(row[i], str) for row in self.rows) for i in range(len(self.columns))]

    def heading(self, column: str) -> str:
        words = re.sub(r"\bf1\b", "F1", column.replace("_", " "))
        return (_HEADINGS | self.headings).get(column, words[:1].upper() + words[1:])

    def cells(self, escape: Callable[[str], str] = str) -> list[list[str]]:
        """Return the column names and the rows as text. Only strings go through `escape`."""

        def shown(column: str, value: Cell) -> str:
            if isinstance(value, float):
                return f"{value:z.{self.digits.get(column, 2)}f}"
            return escape(value) if isinstance(value, str) else "" if value is None else str(value)

        return [list(map(escape, self.columns)), *(list(map(shown, self.columns, row)) for row in self.rows)]

    def as_tsv(self) -> str:
        """Return the rows alone, with neither caption nor notes."""
        csv.writer(text := io.StringIO(), delimiter="\t", lineterminator="\n").writerows(self.cells(_inert))
        return text.getvalue()

    def as_markdown(self) -> str:
        header, *rows = self.cells(_markdown)
        alignment = ["right" if numeric else "left" for numeric in self.numeric] if rows else None
        body = tabulate(rows, header, "pipe", disable_numparse=True, colalign=alignment)
        notes = "\n".join(f"- {_markdown(note)}" for note in self.notes)
        return "\n\n".join(filter(None, [_markdown(self.caption), body, notes])) + "\n"

    def write(self, path: Path, printed: "Table | None" = None) -> None:
        """Write `path` with the suffixes .tsv, .md and .tex. The LaTeX file has the shorter table `printed`, if any."""
        forms = {".tsv": self.as_tsv(), ".md": self.as_markdown(), ".tex": as_latex(printed or self, path.stem)}
        for suffix, text in forms.items():
            with atomic(path.with_suffix(suffix)) as scratch:
                scratch.write_text(text, encoding="utf-8", newline="")
