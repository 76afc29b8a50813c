"""The state of the sources behind each table and index, so that those of different runs are never mixed.

A source's state is a digest of its files and settings. A merged table holds the states of the sources that its step
of the merge was given, and an index holds those of the tables that it was built from.
"""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import polars as pl

from knowtag.errors import KnowtagError
from knowtag.io import store
from knowtag.knowledge.formats import MERGES, merges_of

KEY = "source_states"
States = dict[str, dict[str, str]]
"""For some steps of the merge, the state of each source that it was given."""


def states_of(records: Iterable[dict[str, Any]], steps: Iterable[str] = MERGES) -> States:
    """The states that the records of a sources.json describe."""
    states: States = {step: {} for step in steps}
    for record in records:
        for step in states.keys() & merges_of(record["fills"]):
            states[step][record["name"]] = record["state"]
    return states


def behind(*tables: Path) -> dict[str, States]:
    """What an index built from these tables records in its manifest. Tables stored by knowtag 0.1 hold no states."""
    states: States = {}
    for table in tables:
        with table.open("rb") as file:
            states |= json.loads(pl.read_parquet_metadata(file).get(KEY, "{}"))
    return {KEY: states} if states else {}


def check_knowledge(folder: Path, categories: Iterable[str], tables: Iterable[Path] = ()) -> None:
    """Refuse a language's knowledge folder unless its indexes come from one state of the sources.

    The indexes of `categories` are compared with each other, with the POS tagger, with sources.json and with any
    `tables`. Categories with no index there are skipped, and so is a folder from before states were recorded.
    """
    indexes = [folder / "index" / name for name in categories if (folder / "index" / name).is_dir()]
    metas = {index: store.manifest(index)["meta"] for index in indexes}
    claims: dict[Path, States | None] = {index: meta.get(KEY) for index, meta in metas.items()}
    claims |= {table: behind(table).get(KEY) for table in tables}
    if (listing := folder / "sources.json").is_file():
        claims = {listing: _listed_states(listing)} | claims
    _check_agreement(claims)
    for index, meta in metas.items():
        if "pos" in meta and meta["pos"] != store.manifest(folder / "index/pos")["checksum"]:
            raise _mixed(index, folder / "index/pos", "the POS tagger")


def _listed_states(listing: Path) -> States | None:
    try:
        records = json.loads(listing.read_bytes())
        return states_of(records) if records and all("state" in record for record in records) else None
    except (ValueError, TypeError, KeyError):
        raise KnowtagError(f"{listing} is damaged: build the workflow's target `knowledge` again") from None


def _check_agreement(claims: dict[Path, States | None]) -> None:
    """Refuse files that disagree on a step's sources or on a source's state. None stands for a file with no record."""
    recorded = {path: states for path, states in claims.items() if states and any(states.values())}
    if recorded and (older := [path for path, states in claims.items() if states is None]):
        raise _mixed(older[0], next(iter(recorded)), "the version of knowtag")
    steps: dict[str, tuple[Path, dict[str, str]]] = {}
    sources: dict[str, tuple[Path, str]] = {}
    for path, states in claims.items():
        for step, given in (states or {}).items():
            first, expected = steps.setdefault(step, (path, given))
            if unshared := sorted(given.keys() ^ expected.keys()):
                raise _mixed(first, path, f"the source `{unshared[0]}`")
            for name, state in given.items():
                first, known = sources.setdefault(name, (path, state))
                if state != known:
                    raise _mixed(first, path, f"the source `{name}`")


def _mixed(first: Path, second: Path, difference: str) -> KnowtagError:
    return KnowtagError(
        f"{first} and {second} come from different states of the knowledge: they differ in {difference}. "
        "Build the workflow's target `knowledge` to bring them all up to date."
    )
