"""report.html: the sections that other jobs wrote, the errors, and the provenance, on one self-contained page."""

import base64
import platform
from importlib.metadata import version
from pathlib import Path
from typing import Any

import jinja2
import polars as pl
import yaml

from knowtag.io.files import atomic
from knowtag.report.publish import Section, Table
from knowtag.studies.ablation.errors import BOUNDARY, NOTHING, Inspection
from knowtag.studies.ablation.notes import Conditions, read_sources
from knowtag.studies.ablation.outcomes import Outcomes
from knowtag.studies.ablation.output import read_scores, save
from knowtag.studies.ablation.plan import ladder

_LIBRARIES = ("knowtag", "snakemake", "polars", "numpy", "numba", "python-crfsuite", "scikit-learn", "matplotlib")
_MOST_TYPES = 20


def _image(svg: str) -> str:
    """As an image, a chart can neither run a script nor clash with another's ids."""
    return "data:image/svg+xml;base64," + base64.b64encode(svg.encode()).decode()


def _matrix(confusion: pl.DataFrame) -> dict[str, Any]:
    """Rows of (count, share of the row) for the commonest types."""
    counts = {(gold, predicted): count for gold, predicted, count in confusion.rows()}
    totals = dict(confusion.group_by("gold").agg(pl.col("mentions").sum()).rows())
    names = sorted(
        {name for pair in counts for name in pair} - {BOUNDARY, NOTHING}, key=lambda n: (-totals.get(n, 0), n)
    )
    types = sorted(names[:_MOST_TYPES])
    columns = [*types, BOUNDARY, NOTHING]
    rows = {
        gold: [(count := counts.get((gold, column), 0), count / totals.get(gold, 1)) for column in columns]
        for gold in (*types, NOTHING)
    }
    return {"columns": columns, "rows": rows, "hidden": len(names) - len(types)}


def _errors(inspections: list[Inspection], tables: list[Path]) -> tuple[list[dict[str, Any]], list[str]]:
    """Each corpus's errors as the page shows them, and findings on the first."""
    shown: list[dict[str, Any]] = [
        {"of": each, "matrix": _matrix(each.confusion), "steps": each.steps(), "remaining": each.remaining()}
        for each in inspections
    ]
    confusion = [[each.corpus, each.final, each.split, *row] for each in inspections for row in each.confusion.rows()]
    columns = ["corpus", "features", "split", "gold", "predicted", "mentions"]
    save(
        Table(caption="What was predicted for each gold mention.", columns=columns, rows=confusion), tables, "confusion"
    )
    changes = [
        [
            item["of"].corpus,
            item["of"].split,
            step["before"],
            step["added"],
            step["fixed"]["count"],
            step["broke"]["count"],
        ]
        for item in shown
        for step in item["steps"]
    ]
    columns = ["corpus", "split", "before", "added", "fixed", "broke"]
    save(Table(caption="Gold mentions that each step fixed and broke.", columns=columns, rows=changes), tables, "fixes")
    first, counts = inspections[0], {kind.lower(): found["count"] for kind, found in shown[0]["remaining"].items()}
    kinds = ", ".join(f"{count:,} {kind}" for kind, count in sorted(counts.items(), key=lambda item: -item[1]))
    return shown, [f"On the {first.split} split of {first.corpus}, {first.final} leaves these errors: {kinds}."]


def _cards(scores: list[Path], conditions: Conditions) -> list[dict[str, Any]]:
    steps, rows = ladder(conditions.features), read_scores(scores)
    f1 = {(corpus, features): value for corpus, features, value in rows["corpus", "features", "f1"].rows()}
    return [
        {"corpus": name, "f1": f1[name, steps[-1]]}
        | {"base": steps[0] if len(steps) > 1 else None, "base_f1": f1[name, steps[0]]}
        for name in conditions.languages
    ]


def _provenance(sources: list[Path], corpus_files: list[list[str | None]]) -> list[Table]:
    files: dict[tuple[str, ...], list[str]] = {}
    for language, records in read_sources(sources).items():
        for record in records:
            place = record.get("url") or record["path"]
            key = (record["name"], record["format"], record["licence"], place, record["sha256"])
            files.setdefault(key, []).append(language)
    return [
        Table(
            caption="Corpus files.",
            columns=["corpus", "split", "licence", "file", "sha256"],
            rows=corpus_files,
        ),
        Table(
            caption="Knowledge files.",
            columns=["source", "languages", "format", "licence", "file", "sha256"],
            rows=[[name, " ".join(dict.fromkeys(languages)), *rest] for (name, *rest), languages in files.items()],
        ),
        Table(
            caption="Versions.",
            columns=["software", "version"],
            rows=[["Python", platform.python_version()], *([name, version(name)] for name in _LIBRARIES)],
        ),
    ]


def write_report(
    parts: list[Path],
    predictions: list[Path],
    scores: list[Path],
    sources: list[Path],
    template: Path,
    conditions: Conditions,
    corpus_files: list[list[str | None]],
    settings: dict[str, Any],
    tables: list[Path],
    page: Path,
) -> None:
    """`predictions` are those whose errors are shown, and `scores` are the ladder's on test."""
    inspections = [Inspection(each, settings["experiments"]["examples"]) for each in Outcomes.each(predictions)]
    errors, error_findings = _errors(inspections, tables)
    sections = {path.stem: Section.read(path) for path in parts}
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(template.parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["image"] = _image
    html = environment.get_template(template.name).render(
        preset=settings["preset"],
        conditions=conditions,
        cards=_cards(scores, conditions),
        provenance=sections.pop("corpora").tables + _provenance(sources, corpus_files),
        sections={name: section for name, section in sections.items() if section.findings or section.tables},
        errors=errors,
        error_findings=error_findings,
        settings=yaml.safe_dump(settings, sort_keys=False, allow_unicode=True, default_flow_style=None, width=100),
    )
    with atomic(page) as scratch:
        scratch.write_text(html, encoding="utf-8")
