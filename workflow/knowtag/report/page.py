"""report.html: the studies' sections on one page that needs no other file."""

import base64
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import jinja2

from knowtag.io.files import atomic
from knowtag.report.sections import Section


def _image(svg: str) -> str:
    """Embed a chart as an image, so that it can neither run a script nor clash with another chart's ids."""
    return "data:image/svg+xml;base64," + base64.b64encode(svg.encode()).decode()


def write_page(template: Path, sections: Mapping[str, Section], page: Path, **context: Any) -> None:
    """Fill the template with the sections that have something to show, and with `context`. All text is escaped."""
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(template.parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["image"] = _image
    shown = {name: section for name, section in sections.items() if section.findings or section.tables}
    html = environment.get_template(template.name).render(sections=shown, **context)
    with atomic(page) as scratch:
        scratch.write_text(html, encoding="utf-8")
