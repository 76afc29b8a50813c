"""A study's part of the report. Its job stores it as JSON, and the page gathers those files."""

from pathlib import Path

from pydantic import BaseModel, ConfigDict

from knowtag.io.files import write_json
from knowtag.report.tables import Table


class Figure(BaseModel):
    model_config = ConfigDict(extra="forbid")

    caption: str
    svg: str


class Section(BaseModel):
    """All of a section's text is plain, and is escaped when shown. Its first finding also opens the report."""

    model_config = ConfigDict(extra="forbid")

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
