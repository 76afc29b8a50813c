"""What a stored model is, for `knowtag info`."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path
from textwrap import fill
from typing import Any

from tabulate import tabulate

from knowtag.io import store
from knowtag.knowledge.linking.links import FOLDER
from knowtag.ner.links import has_learnt_linker
from knowtag.ner.pipeline import KIND, load_linear_models

ENCODER_LICENCE = "the encoder's own, which its model card states"


def model_info(path: Path) -> dict[str, Any]:
    """A tagger's types, features, scores and sources. This runs no plug-in."""
    about = store.read(path, KIND).meta
    sources = [{"name": role, **source} for role, source in about.get("trained_on", {}).items()]
    links: dict[str, Any] = {"linker": "plain" if "Entity" in about["features"].split("+") else None}
    if has_learnt_linker(about):
        linker = store.manifest(path / FOLDER)["meta"]
        links = {"linker": "learnt", "link_threshold": linker["threshold"]}
        sources.append({"name": "gold links", **linker["source"]})
    if "Encoder" in about["features"].split("+"):
        encoder = store.manifest(path / "index/Encoder")["meta"]
        sources.append({"name": encoder["name"], "licence": ENCODER_LICENCE})
    return {
        "path": str(path.resolve()),
        "knowtag": about["knowtag"],
        "language": about.get("language"),
        "corpus": about.get("corpus") or about.get("trained_on", {}).get("corpus", {}).get("path"),
        "types": load_linear_models(path)["main"].labels.scheme.types,
        "features": about["features"],
        "feature_columns": about.get("feature_columns", []),
        "plugins": about.get("plugins", {}),
        "engine": about.get("engine"),
        **links,
        "scores": about.get("scores", {}),
        "sources": [_source(source) for source in (*sources, *about.get("knowledge", []))],
    }


def _source(record: Mapping[str, Any]) -> dict[str, Any]:
    kept = {key: record[key] for key in ("name", "url", "path", "sha256") if record.get(key)}
    return kept | {"licence": record.get("licence") or "unstated"}


def licences_text(sources: Iterable[Mapping[str, Any]]) -> str:
    """Each licence, with the names of the sources that come under it."""
    names: dict[str, dict[str, None]] = defaultdict(dict)
    for source in sources:
        names[source["licence"]][source["name"]] = None
    indented = {"initial_indent": "    ", "subsequent_indent": "    ", "break_on_hyphens": False}
    return "\n".join(f"  {licence}\n{fill(', '.join(named), 100, **indented)}" for licence, named in names.items())  # type: ignore[arg-type]


def info_text(info: Mapping[str, Any]) -> str:
    """The result of `model_info`, laid out for a terminal."""
    facts = [
        (key.replace("_", " "), ", ".join(map(str, value)) if isinstance(value, list | dict) else str(value))
        for key, value in info.items()
        if key not in ("scores", "sources") and value not in (None, [], {})
    ]
    parts = [tabulate(facts, tablefmt="plain", disable_numparse=True)]
    for split, scores in info["scores"].items():
        by_type = (*scores["types"].items(), ("all", scores))
        rows = [(name, row["precision"], row["recall"], row["f1"]) for name, row in by_type]
        table = tabulate(rows, ("type", "precision", "recall", "f1"), floatfmt=".2f", disable_numparse=[0])
        parts.append(f"Scores on the {split} text:\n{table}")
    if not info["scores"]:
        parts.append("No scores were recorded. `knowtag evaluate MODEL FILE` scores the model on a corpus.")
    return "\n\n".join([*parts, f"Sources, by licence:\n{licences_text(info['sources'])}"])
