"""What a model's manifest records of the code and the parts behind it, and checking that when the model is loaded."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from knowtag.errors import KnowtagError
from knowtag.features.categories import CATEGORIES
from knowtag.features.sets import FeatureSet
from knowtag.io import store
from knowtag.io.plugins import load_installed


def knowledge_sources(index: Path | None, features: FeatureSet) -> list[dict[str, Any]]:
    """The files behind the knowledge that a feature set reads, with their licences."""
    listed = index.parent / "sources.json" if index and features.uses_knowledge else None
    return json.loads(listed.read_bytes()) if listed and listed.exists() else []


def plugin_records(features: FeatureSet) -> dict[str, dict[str, str]]:
    """For each of the user's own categories, the name of its file and a digest of its code."""
    own = [category for category in features.records if category.plugin]
    return {category.name: {"file": Path(str(category.plugin)).name, "digest": category.digest} for category in own}


def check_plugins(path: Path, records: Mapping[str, Mapping[str, str]]) -> None:
    """Refuse a model unless the user has named or installed its plug-ins, as they were when it was trained."""
    if records.keys() - CATEGORIES.keys():
        load_installed()
    for name, record in records.items():
        file = record["file"]
        if name not in CATEGORIES:
            raise KnowtagError(
                f"{path} uses the category {name} of the plug-in {file}, and a model never runs code by itself: "
                f"install the plug-in, or name it with --plugin {file} (in Python, plugins=[{file!r}])"
            )
        if CATEGORIES[name].digest != record["digest"]:
            raise KnowtagError(
                f"the category {name} in {CATEGORIES[name].plugin} has changed since {path} was trained: "
                "train the model again, or use the plug-in as it was"
            )


def part_checksums(folder: Path, parts: Iterable[str]) -> dict[str, int]:
    return {part: store.manifest(folder / part)["checksum"] for part in parts}


def check_parts(path: Path, checksums: Mapping[str, int]) -> None:
    """Refuse a model in which a part is whole, but is not the one that the weights were trained with."""
    for part, checksum in part_checksums(path, checksums).items():
        if checksum != checksums[part]:
            raise KnowtagError(f"{path / part} is not the one that {path} was trained with. Copy or build it again.")
