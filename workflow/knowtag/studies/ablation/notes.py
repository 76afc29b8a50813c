"""The conditions behind a score, put into words for the tables' notes."""

import json
from collections import Counter
from pathlib import Path
from typing import Any

from knowtag.config.base import Section
from knowtag.config.corpora import Corpus
from knowtag.report.outputs import Advice
from knowtag.report.wording import listed

_WARNINGS = {
    "bc5cdr-dictionary": "The BC5CDR dictionary was cut down by its authors to the names that occur in the corpus, "
    "so it is worth more here than a dictionary would be on new text."
}


def warnings_for(records: list[dict[str, Any]]) -> list[str]:
    """Return what must be said beside any score whose knowledge has the files that these records describe."""
    return [warning for name, warning in _WARNINGS.items() if any(record["name"] == name for record in records)]


def read_sources(files: list[Path]) -> dict[str, list[dict[str, Any]]]:
    """Read the records of each language's knowledge files from its sources.json."""
    return {path.parent.name: json.loads(path.read_bytes()) for path in files}


def knowledge(records: list[dict[str, Any]]) -> str:
    """Say what a language's knowledge holds, and what it lacks of the paper's."""
    # Each of a source's files repeats the source's count.
    sources = {record["name"]: record for record in records}.values()
    rows, formats = Counter[str](), {source["format"] for source in sources}
    for source in sources:
        rows[source["holds"]] += source["rows"]
    held = [f"{count:,} {words}" for words, count in rows.items()]
    lacking = [
        f"no {name}" for kind, name in (("yago", "YAGO"), ("mediawiki", "Wikipedia pages")) if kind not in formats
    ]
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

    def _remarks(self, name: str, splits: bool) -> list[str]:
        corpus = self.corpora[name]
        if name not in self.languages:
            key = corpus.models_from if corpus.available else name
            files = "test: PATH" if corpus.models_from and key == name else "train: PATH, dev: PATH, test: PATH"
            setting = f"corpora: {{{key}: {{{files}}}}}"
            return [Advice(f"{name} is left out. To add it, give your copy in a config file: {setting}.")]
        if corpus.models_from:
            return [f"{name} is tagged by the models of {corpus.models_from}, and nothing is trained on it."]
        held = [split for split in ("dev", "test") if split not in corpus.files]
        remarks = []
        if name in self.demonstrations:
            remarks.append(f"The corpus {name} is small and generated, so its scores are a demonstration.")
        if splits and held:
            remarks.append(f"{name} has no {' or '.join(held)} file: a fixed tenth of its training text stands in.")
        if splits and corpus.train_on_dev:
            remarks.append(f"{name} is trained on train and dev together, so only test is scored.")
        return remarks

    def notes(self, sources: list[Path], corpora: list[str] | None = None, splits: bool = True) -> list[str]:
        """Return the notes for a table with rows on these corpora, or on all of them.

        Without `splits`, nothing is said of how a corpus is divided into train, dev and test.
        """
        names = corpora or list(self.corpora)
        notes = [remark for name in names for remark in self._remarks(name, splits)]
        for language, records in read_sources(sources).items():
            if users := [name for name in names if self.languages.get(name) == language]:
                notes.append(f"Knowledge behind {listed(users)} ({language}): {knowledge(records)}.")
                notes += warnings_for(records)
        return notes
