"""From the configuration to the models behind each table. The Snakefile imports this, so it stays light."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from knowtag.config.corpora import Corpus
from knowtag.config.experiments import CUMULATIVE
from knowtag.errors import KnowtagError
from knowtag.features.sets import FEATURES, INDEXED, FeatureSet

if TYPE_CHECKING:
    from knowtag.config.load import Config

PAPER_CORPUS, PAPER_FEATURES = "conll2003-en", "A+Name+KB"


class Run(NamedTuple):
    """One model on one split."""

    corpus: str
    features: str
    engine: str
    split: str

    @classmethod
    def of(cls, path: Path) -> "Run":
        """From the path of its scores or predictions."""
        return cls(*path.with_suffix("").parts[-4:])

    def __str__(self) -> str:
        return "/".join(self)


def added(before: str, after: str) -> list[str]:
    """The categories that turn one feature set into another; none if the second lacks any of the first."""
    old, new = before.split("+"), after.split("+")
    return [category for category in new if category not in old] if set(old) <= set(new) else []


def ladder(features: list[str]) -> list[str]:
    """Those of the paper's cumulative sets that lead up to the last set, and that set."""
    return [name for name in CUMULATIVE if name in features and added(name, features[-1])] + features[-1:]


def aliases_alone(features: str) -> str:
    return str(FeatureSet.parse(features).without(*(name for name in FEATURES["Entity"] if name != "aliases")))


@dataclass
class Plan:
    config: "Config"

    @cached_property
    def asked(self) -> dict[str, Corpus]:
        for_paper = [name for name, c in self.config.corpora.items() if c.study == "paper"]
        names = self.config.experiments.corpora or for_paper
        if unknown := [name for name in names if name not in self.config.corpora]:
            known = ", ".join(self.config.corpora)
            raise KnowtagError(
                f"config key `experiments.corpora`: there is no corpus {unknown[0]!r}; there are {known}"
            )
        return {name: self.config.corpora[name] for name in names}

    @cached_property
    def corpora(self) -> dict[str, Corpus]:
        """The corpora in the tables."""
        return {name: c for name, c in self.asked.items() if c.available and self._trained(name).available}

    @property
    def features(self) -> list[str]:
        return list(reversed(dict.fromkeys(reversed(self.config.experiments.features))))

    @property
    def focus(self) -> list[str]:
        """The corpus that is studied in most detail, if there is any."""
        return list(self.corpora)[:1]

    def owner(self, corpus: str) -> str:
        """The corpus whose models tag this one."""
        return self.config.corpora[corpus].models_from or corpus

    def _trained(self, corpus: str) -> Corpus:
        return self.config.corpora[self.owner(corpus)]

    def language(self, corpus: str) -> str:
        """The language of the knowledge behind a corpus's models."""
        return self._trained(corpus).language

    def runs(self, corpora: list[str], features: list[str], engines: list[str] | None = None) -> list[Run]:
        return [
            Run(corpus, name, engine, split)
            for corpus in corpora
            for engine in engines or [self.config.engine]
            for name in features
            for split in self.corpora[corpus].splits
        ]

    @property
    def grid(self) -> list[Run]:
        engines = [self.config.engine, *self.config.experiments.other_engines]
        reference = self.runs(self.focus, [name for name in self.features if name in CUMULATIVE], [*engines])
        runs = dict.fromkeys(self.runs(list(self.corpora), self.features) + reference)
        return sorted(runs, key=lambda run: list(self.corpora).index(run.corpus))

    @property
    def left_out(self) -> list[Run]:
        if not (name := self.config.experiments.leave_out_from):
            return []
        whole = FeatureSet.parse(name)
        sets = [name, *(str(whole.without(feature)) for feature in whole.features)]
        sets += [aliases_alone(name), str(whole.round_one)] if whole.two_rounds else []
        return self.runs(self.focus, list(dict.fromkeys(sets)))

    @property
    def seeds(self) -> list[Run]:
        engine, first, count = self.config.engine, self.config.training.seed, self.config.experiments.seeds
        if count == 1 or engine in ("crfsuite", "hmm"):  # These two draw no random numbers.
            return []
        engines = [engine, *(f"{engine}.seed{first + step}" for step in range(1, count))]
        return self.runs(list(self.corpora), self.features[-1:], engines)

    @property
    def linked(self) -> list[Run]:
        """The runs whose links can be scored: the last feature set with a linker, on corpora with gold links."""
        with_linker = [name for name in self.features if FeatureSet.parse(name).two_rounds]
        return self.runs([name for name, corpus in self.corpora.items() if corpus.links], with_linker[-1:])

    @property
    def inspected(self) -> list[Run]:
        """The runs whose errors the report shows: on dev where possible, so that nobody learns from test."""
        runs = self.runs(list(self.corpora), ladder(self.features))
        return [run for run in runs if run.split == self.corpora[run.corpus].splits[0]]

    @property
    def repeats_paper(self) -> bool:
        return PAPER_CORPUS in self.corpora and PAPER_FEATURES in self.features

    @property
    def knowledge_languages(self) -> list[str]:
        used = any(category in INDEXED for name in self.features for category in name.split("+"))
        return sorted(set(map(self.language, self.corpora))) if used else []

    @property
    def demonstrations(self) -> list[str]:
        return [name for name, c in self.corpora.items() if c.train and c.train.source == "sample-train"]

    @property
    def conditions(self) -> dict[str, Any]:
        """What `evaluate.notes.Conditions` is made from."""
        return {
            "corpora": {name: corpus.model_dump() for name, corpus in self.asked.items()},
            "languages": {name: self.language(name) for name in self.corpora},
            "demonstrations": self.demonstrations,
            "engine": self.config.engine,
            "features": self.features,
        }
