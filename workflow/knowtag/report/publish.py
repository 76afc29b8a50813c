"""Names that have moved to the modules beside this one."""

from knowtag.report.charts import COLOURS, INK, MUTED, drawing, drawn
from knowtag.report.sections import Figure, Section
from knowtag.report.tables import Table

__all__ = ["COLOURS", "INK", "MUTED", "Figure", "Section", "Table", "drawing", "drawn"]
