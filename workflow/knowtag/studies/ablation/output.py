"""Names that have moved to the report package."""

from collections.abc import Sequence
from pathlib import Path

from knowtag.report.outputs import Outputs
from knowtag.report.tables import Table


def save(table: Table, outputs: list[Path], name: str, conditions: Sequence[str] = ()) -> Table:
    return Outputs(outputs, (), conditions).table(name, table)
