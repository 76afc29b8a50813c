"""From the configuration to the models behind each table. The Snakefile imports this, so it stays light."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, product
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from knowtag.config.corpora import Corpus
from knowtag.config.experiments import CUMULATIVE, GRID
from knowtag.features.categories import CATEGORIES, own_categories
from knowtag.features.sets import FeatureSet
from knowtag.models.engines import engine_named
from knowtag.studies.settings import check_engines, named_corpora, whole_categories

if TYPE_CHECKING:
    from knowtag.config.load import Config

PAPER_CORPUS, PAPER_FEATURES = "conll2003-en", "A+Name+KB"
FEWEST_SEEDS = 3
"""The smallest feature set is trained with at least this many seeds, to measure how much a seed moves F1."""


class Run(NamedTuple):
    """One model on one split."""

    corpus: str
    features: str
    engine: str
    split: str

    @classmethod
    def of(cls, path: Path) -> "Run":
        """Read a run from the path of its scores or predictions."""
        return cls(*path.with_suffix("").parts[-4:])

    def __str__(self) -> str:
        return "/".join(self)


def added(before: str, after: str) -> list[str]:
    """Return the categories that turn one feature set into another, or none if the second lacks any of the first."""
    old, new = before.split("+"), after.split("+")
    return [category for category in new if category not in old] if set(old) <= set(new) else []


def ladder(features: list[str]) -> list[str]:
    """Return those of the paper's cumulative sets that lead up to the last set, and then that set."""
    return [name for name in CUMULATIVE if name in features and added(name, features[-1])] + features[-1:]


def compared_pairs(features: list[str], extra: tuple[str, str] | None = None) -> list[tuple[str, str]]:
    """Return the ladder's steps, the sets that differ by one category, the ladder's two ends, and `extra`."""
    steps = ladder(features)
    neighbours = [(before, after) for before, after in product(features, repeat=2) if len(added(before, after)) == 1]
    pairs = [*pairwise(steps), *neighbours, (steps[0], steps[-1]), *([extra] if extra else [])]
    return [(before, after) for before, after in dict.fromkeys(pairs) if before != after]


def reported_pairs(features: list[str], plugins: Collection[str]) -> list[tuple[str, str]]:
    """Return the pairs that findings and charts follow: the ladder's steps, and additions of a user's own category."""
    own = [pair for pair in compared_pairs(features) if "+".join(added(*pair)) in plugins]
    return list(dict.fromkeys([*pairwise(ladder(features)), *own]))


def with_category(features: str, category: str) -> str:
    """Name the feature set that has one more category, in its usual place."""
    return str(FeatureSet.of([*features.split("+"), category]))


def _without(features: str, category: str) -> str | None:
    """Take a category out of a set, unless that leaves nothing for a first round."""
    rest = FeatureSet(tuple(name for name in features.split("+") if name != category))
    return str(rest) if rest.round_one.categories else None


def aliases_alone(whole: FeatureSet) -> FeatureSet:
    """Reduce the Entity category to what the paper has."""
    return whole.without(*(name for name in CATEGORIES["Entity"].features if name != "aliases"))


def variants_of(whole: FeatureSet) -> dict[str, str]:
    """Return the feature sets of the table `left_out`, each under the label of its row."""
    variants = {
        f"{category}: {feature}": whole.without(feature)
        for category in whole.categories
        for feature in CATEGORIES[category].features
    }
    if whole.two_rounds:
        variants |= {"Entity: all but aliases": aliases_alone(whole), "Entity: all": whole.round_one}
    return {label: str(variant) for label, variant in variants.items()}


@dataclass
class Plan:
    """The grid of models. If `exact`, it has no feature set but those of the config."""

    config: "Config"
    exact: bool = False

    def __post_init__(self) -> None:
        experiments = self.config.experiments
        for number, name in enumerate(experiments.features):
            whole_categories(name, f"experiments.features.{number}")
        check_engines(experiments.other_engines, "experiments.other_engines")
        if experiments.leave_out_from:
            whole_categories(experiments.leave_out_from, "experiments.leave_out_from")

    @cached_property
    def asked(self) -> dict[str, Corpus]:
        """The corpora that the config asks for, including licensed ones that have no files."""
        for_paper = [name for name, corpus in self.config.corpora.items() if corpus.study == "paper"]
        return named_corpora(self.config.experiments.corpora or for_paper, self.config.corpora, "experiments.corpora")

    @cached_property
    def corpora(self) -> dict[str, Corpus]:
        """The corpora in the tables."""
        return {name: c for name, c in self.asked.items() if c.available and self._trained(name).available}

    @property
    def plugins(self) -> list[str]:
        """The users' own categories: those of plug-ins, and Columns if a corpus has feature columns."""
        has_columns = any(corpus.feature_columns for corpus in self.corpora.values())
        return ["Columns"] * has_columns + [category.name for category in own_categories()]

    @cached_property
    def features(self) -> list[str]:
        """The configured feature sets, with any others that it takes to measure the users' own categories.

        The presets' grids add each such category to their first and their last set. In any other grid, a set that has
        one gets its counterpart without it, unless some pair of sets already differs in that category alone.
        """
        # A set that is named twice keeps its later place, so that the last set stays last.
        *others, last = given = list(reversed(dict.fromkeys(reversed(self.config.experiments.features))))
        for category in [] if self.exact else self.plugins:
            if tuple(given) in (GRID, CUMULATIVE):
                others += [with_category(given[0], category), with_category(last, category)]
            elif not any(added(*pair) == [category] for pair in compared_pairs(given)):
                having = [name for name in given if category in name.split("+")]
                others += filter(None, (_without(name, category) for name in having[-1:]))
        return [*dict.fromkeys(name for name in others if name != last), last]

    @property
    def focus(self) -> list[str]:
        """The corpus that is studied in most detail, if there is any."""
        return list(self.corpora)[:1]

    def narrowed(self, corpora: list[str], features: list[str]) -> "Plan":
        """Return the plan of a study that has corpora and feature sets of its own."""
        experiments = self.config.experiments.model_copy(update={"corpora": corpora, "features": features})
        return Plan(self.config.model_copy(update={"experiments": experiments}), exact=True)

    def owner(self, corpus: str) -> str:
        """Name the corpus whose models tag this one."""
        return self.config.corpora[corpus].models_from or corpus

    def _trained(self, corpus: str) -> Corpus:
        return self.config.corpora[self.owner(corpus)]

    def language(self, corpus: str) -> str:
        """Name the language of the knowledge behind a corpus's models."""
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
        """Every feature set on every corpus, and the other engines' cumulative sets on the first corpus."""
        engines = [self.config.engine, *self.config.experiments.other_engines]
        reference = self.runs(self.focus, [name for name in self.features if name in CUMULATIVE], engines)
        runs = dict.fromkeys(self.runs(list(self.corpora), self.features) + reference)
        return sorted(runs, key=lambda run: list(self.corpora).index(run.corpus))

    @property
    def left_out(self) -> list[Run]:
        """The runs in the table `left_out`, with those of the whole set first."""
        if not (name := self.config.experiments.leave_out_from):
            return []
        sets = [name, *variants_of(FeatureSet.parse(name)).values()]
        return self.runs(self.focus, list(dict.fromkeys(sets)))

    def engines(self, seeds: int) -> list[str]:
        """Name the grid's engine once for each seed, as in `native.seed1`, or only once if it has no use for seeds."""
        engine, first = self.config.engine, self.config.training.seed
        if not engine_named(engine).uses_seed:
            return [engine]
        return [engine, *(f"{engine}.seed{first + step}" for step in range(1, seeds))]

    def seeded_engines(self, features: str) -> list[str]:
        """Return the `engines` with which a feature set of the grid is trained."""
        experiments = self.config.experiments
        seeds = experiments.seeds if features in self._repeated else 1
        if features == ladder(self.features)[0] and (len(self.features) > 1 or experiments.leave_out_from):
            seeds = max(seeds, FEWEST_SEEDS)
        return self.engines(seeds)

    @property
    def _repeated(self) -> list[str]:
        return self.features if self.config.experiments.seeds_for == "all" else self.features[-1:]

    def _seed_runs(self, features: list[str]) -> list[Run]:
        return [
            run
            for corpus in self.corpora
            for name in features
            if len(engines := self.seeded_engines(name)) > 1
            for run in self.runs([corpus], [name], engines)
        ]

    @property
    def seeds(self) -> list[Run]:
        """The runs in the table `seeds`."""
        return self._seed_runs(self._repeated) if self.config.experiments.seeds > 1 else []

    @property
    def all_seeds(self) -> list[Run]:
        """The runs from which the comparisons learn how much a seed moves F1."""
        return self._seed_runs(self.features)

    @property
    def knowledge_step(self) -> tuple[str, str] | None:
        """The largest pair of one-round sets in the grid whose difference is all the knowledge that the second has.

        Entity is left aside, because most of its features are no outside knowledge.
        """
        for after in sorted(self.features, key=lambda name: -name.count("+")):
            whole = FeatureSet.parse(after)
            before = "+".join(category.name for category in whole.records if not category.is_knowledge)
            within_last = after == self.features[-1] or added(after, self.features[-1])
            if within_last and not whole.two_rounds and before != after and before in self.features:
                return before, after
        return None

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
        used = any(FeatureSet.parse(name).uses_knowledge for name in self.features)
        return sorted(set(map(self.language, self.corpora))) if used else []

    @property
    def demonstrations(self) -> list[str]:
        return [name for name, c in self.corpora.items() if c.train and c.train.source == "sample-train"]

    @property
    def conditions(self) -> dict[str, Any]:
        """The fields of `notes.Conditions`."""
        return {
            "corpora": {name: corpus.model_dump() for name, corpus in self.asked.items()},
            "languages": {name: self.language(name) for name in self.corpora},
            "demonstrations": self.demonstrations,
            "engine": self.config.engine,
            "features": self.features,
            "plugins": self.plugins,
            "knowledge_step": self.knowledge_step,
        }
