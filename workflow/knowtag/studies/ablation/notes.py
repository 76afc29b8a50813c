"""The conditions behind a score, put into words for the tables' notes."""

import json
from collections import Counter
from pathlib import Path
from typing import Any

from knowtag.config.base import Section
from knowtag.config.corpora import Corpus
from knowtag.report.wording import listed

_KINDS = {
    "yago": "names from YAGO",
    "name-list": "names from lists",
    "mediawiki": "anchor rows from Wikipedia pages",
    "typed-text": "anchor rows from typed text",
    "clusters": "words with a cluster",
}


def read_sources(files: list[Path]) -> dict[str, list[dict[str, Any]]]:
    """Read the records of each language's knowledge files from its sources.json."""
    return {path.parent.name: json.loads(path.read_bytes()) for path in files}


def knowledge(records: list[dict[str, Any]]) -> str:
    """Say what a language's knowledge holds, and what it lacks of the paper's."""
    # Each of a source's files repeats the source's count.
    sources = {record["name"]: record for record in records}.values()
    rows = Counter[str]()
    for source in sources:
        rows[source["format"]] += source["rows"]
    held = [f"{rows[kind]:,} {words}" for kind, words in _KINDS.items() if kind in rows]
    held += [f"{count:,} rows in the format {kind}" for kind, count in rows.items() if kind not in _KINDS]
    lacking = [f"no {name}" for kind, name in (("yago", "YAGO"), ("mediawiki", "Wikipedia pages")) if kind not in rows]
    samples = sum(source.get("url", "").startswith("resources/sample/") for source in sources)
    made_up = f"{samples} of its {len(sources)} sources are the sample's made-up files" if samples else ""
    return "; ".join(filter(None, [listed(held), listed(lacking), made_up])) if held else "none"


class Conditions(Section):
    """What the plan tells the jobs that write tables.

    `corpora` includes the licensed corpora that are left out, and `languages` has only the others. `plugins` names
    the users' own categories, and `knowledge_step` is the pair of feature sets that differ in outside knowledge alone.
    """

    corpora: dict[str, Corpus]
    languages: dict[str, str]
    demonstrations: list[str]
    engine: str
    features: list[str]
    plugins: tuple[str, ...] = ()
    knowledge_step: tuple[str, str] | None = None

    def _remarks(self, name: str) -> list[str]:
        corpus = self.corpora[name]
        if name not in self.languages:
            key = corpus.models_from if corpus.available else name
            files = "test: PATH" if corpus.models_from and key == name else "train: PATH, dev: PATH, test: PATH"
            return [f"{name} is left out. To add it, give your copy in a config file: corpora: {{{key}: {{{files}}}}}."]
        if corpus.models_from:
            return [f"{name} is tagged by the models of {corpus.models_from}, and nothing is trained on it."]
        held = [split for split in ("dev", "test") if split not in corpus.files]
        remarks = {
            f"{name} is a small generated corpus: its scores are a demonstration.": name in self.demonstrations,
            f"{name} has no {' or '.join(held)} file: a fixed tenth of its training text stands in.": bool(held),
            f"{name} is trained on train and dev together, so only test is scored.": corpus.train_on_dev,
        }
        return [remark for remark, holds in remarks.items() if holds]

    def notes(self, sources: list[Path], corpora: list[str] | None = None) -> list[str]:
        """Return the notes for a table with rows on these corpora, or on all of them."""
        names = corpora or list(self.corpora)
        notes = [remark for name in names for remark in self._remarks(name)]
        for language, records in read_sources(sources).items():
            if users := [name for name in names if self.languages.get(name) == language]:
                notes.append(f"Knowledge behind {listed(users)} ({language}): {knowledge(records)}.")
        return notes
