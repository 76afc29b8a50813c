"""The table and figure files that a rule declares, by name."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from knowtag.report.tables import Table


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
        full, printed = (each.model_copy(update={"notes": [*each.notes, *self.conditions]}) for each in (table, shown))
        full.write(named(self.tables, name), printed)
        return shown

    def figure(self, name: str) -> Path:
        return named(self.figures, name)
