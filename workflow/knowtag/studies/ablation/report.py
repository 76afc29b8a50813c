"""What report.html shows beside the studies' sections: the headline scores, the errors and the provenance."""

import platform
from importlib.metadata import version
from typing import Any

import polars as pl

from knowtag.corpora.summary import counted
from knowtag.report.outputs import Outputs
from knowtag.report.tables import Table
from knowtag.report.wording import listed
from knowtag.studies.ablation.errors import BOUNDARY, NOTHING, Inspection
from knowtag.studies.ablation.notes import Conditions
from knowtag.studies.ablation.plan import ladder

_LIBRARIES = ("knowtag", "snakemake", "polars", "numpy", "numba", "python-crfsuite", "scikit-learn", "matplotlib")
_MOST_TYPES = 20
_FAULTS = {
    "Wrong type": "gives {} the wrong type",
    "Wrong span": "gives {} the wrong span",
    "Missed": "misses {}",
    "Spurious": "finds {} where there is none",
}


def _matrix(confusion: pl.DataFrame) -> dict[str, Any]:
    """Lay out the commonest types as rows of (count, share of the row)."""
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


def errors_of(inspections: list[Inspection], outputs: Outputs) -> list[dict[str, Any]]:
    """Write the tables `confusion` and `fixes`, and return each corpus's errors as the page shows them."""
    shown, confusion, fixes = [], [], []
    for each in inspections:
        steps = each.steps()
        shown.append({"of": each, "matrix": _matrix(each.confusion), "steps": steps, "remaining": each.remaining()})
        confusion += [[each.corpus, each.final, each.split, *row] for row in each.confusion.rows()]
        fixes += [
            [each.corpus, each.split, step["before"], step["added"], step["fixed"]["count"], step["broke"]["count"]]
            for step in steps
        ]
    columns = ["corpus", "features", "split", "gold", "predicted", "mentions"]
    outputs.table(
        "confusion", Table(caption="What was predicted for each gold mention.", columns=columns, rows=confusion)
    )
    columns = ["corpus", "split", "before", "added", "fixed", "broke"]
    outputs.table("fixes", Table(caption="Gold mentions that each step fixed and broke.", columns=columns, rows=fixes))
    return shown


def error_finding(inspection: Inspection) -> str:
    faults = [
        _FAULTS[kind].format(counted(found["count"], "mention"))
        for kind, found in inspection.remaining().items()
        if found["count"]
    ]
    summary = listed(faults) or "makes no error"
    return f"On the {inspection.split} split of {inspection.corpus}, {inspection.final} {summary}."


def cards(scores: pl.DataFrame, conditions: Conditions) -> list[dict[str, Any]]:
    """Return each corpus's headline, given the test scores of the ladder's sets."""
    steps = ladder(conditions.features)
    f1 = {(corpus, features): value for corpus, features, value in scores["corpus", "features", "f1"].rows()}
    return [
        {"corpus": name, "f1": f1[name, steps[-1]]}
        | {"base": steps[0] if len(steps) > 1 else None, "base_f1": f1[name, steps[0]]}
        for name in conditions.languages
    ]


def provenance(sources: dict[str, list[dict[str, Any]]], corpus_files: list[list[str | None]]) -> list[Table]:
    files: dict[tuple[str, ...], list[str]] = {}
    for language, records in sources.items():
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
