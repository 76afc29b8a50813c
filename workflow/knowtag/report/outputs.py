"""The table and figure files that a rule declares, by name."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from knowtag.report.tables import Table


class Advice(str):
    """A note that tells the user what to do. It has no place in a paper, so the LaTeX files leave it out."""


def named(files: Sequence[Path], name: str) -> Path:
    """Return the first of the files whose stem is `name`."""
    return next(path for path in files if path.stem == name)


@dataclass
class Outputs:
    """Where a study writes. `conditions` are notes for every table file; the report states them only once."""

    tables: Sequence[Path]
    figures: Sequence[Path] = ()
    conditions: Sequence[str] = ()

    def table(self, name: str, table: Table, shown: Table | None = None) -> Table:
        """Write a table, and return what the report should show of it.

        `shown` is a shorter view for readers. If it is given, it is returned, and it is what the LaTeX file holds.
        """
        shown = shown or table
        facts = [note for note in self.conditions if not isinstance(note, Advice)]
        printed = shown.model_copy(update={"notes": [*shown.notes, *facts]})
        table.model_copy(update={"notes": [*table.notes, *self.conditions]}).write(named(self.tables, name), printed)
        return shown

    def figure(self, name: str) -> Path:
        return named(self.figures, name)
