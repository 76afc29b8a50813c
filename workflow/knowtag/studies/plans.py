"""From the configuration to the models behind the optional studies. The Snakefile imports this, so it stays light."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from knowtag.config.experiments import Domains, LearningCurve
from knowtag.errors import KnowtagError
from knowtag.features.sets import FeatureSet
from knowtag.knowledge.variants import Variant, base_language
from knowtag.studies.ablation.plan import FEWEST_SEEDS, Plan, ladder
from knowtag.studies.domains.peers import PEERS
from knowtag.studies.settings import named_corpora, refusal, whole_categories

DEFAULT_FOLDS = 5
NO_KNOWLEDGE = "none"
PEER = "peer"
"""What stands in the place of a feature set in the path of another tagger's trial."""


class Trial(NamedTuple):
    """A model that is trained, scored and not kept. Its parts make up the path of its folder."""

    corpus: str
    features: str
    knowledge: str
    engine: str

    @classmethod
    def of(cls, folder: Path) -> "Trial":
        return cls(*folder.parts[-4:])

    def __str__(self) -> str:
        return "/".join(self)


def _own_plan(plan: Plan, settings: LearningCurve | Domains, key: str, corpora: list[str]) -> Plan:
    """Check a study's corpora and feature sets, which default to `corpora` and to the ladder."""
    named_corpora(settings.corpora or [], plan.config.corpora, f"{key}.corpora")
    for number, name in enumerate(settings.features or []):
        whole_categories(name, f"{key}.features.{number}")
    return plan.narrowed(settings.corpora or corpora, settings.features or ladder(plan.features))


def _has_domain_knowledge(plan: Plan, corpus: str) -> bool:
    """Tell whether some source is for this corpus's domain alone, as in `language: en.biomedical`."""
    language = plan.language(corpus)
    return language != base_language(language) and any(s.language == language for s in plan.config.knowledge.values())


def learning_curve(plan: Plan) -> Plan:
    experiments = plan.config.experiments
    of_domains = [name for name in experiments.corpora or plan.config.corpora if _has_domain_knowledge(plan, name)]
    return _own_plan(plan, experiments.learning_curve, "experiments.learning_curve", plan.focus + of_domains)


def with_folds(plan: Plan) -> list[str]:
    """Name the corpora that ask for cross-validation."""
    return [name for name, corpus in plan.config.corpora.items() if corpus.folds and corpus.train]


def cross_validation(plan: Plan) -> Plan:
    return plan.narrowed(with_folds(plan) or [plan.owner(name) for name in plan.focus], plan.features)


@dataclass
class BySource:
    """The study of the knowledge sources, given the plan of the grid."""

    grid: Plan

    def __post_init__(self) -> None:
        settings = self.grid.config.experiments.by_source
        corpora = [settings.corpus] if settings.corpus else self.grid.focus
        named_corpora(corpora, self.grid.config.corpora, "experiments.by_source.corpus")
        if not whole_categories(settings.features, "experiments.by_source.features").uses_knowledge:
            raise refusal("experiments.by_source.features", f"{settings.features} uses no knowledge")
        self.plan = self.grid.narrowed(corpora, [settings.features])

    @property
    def groups(self) -> dict[str, list[str]]:
        """The sources behind each name that is left out."""
        config, language = self.plan.config, self.plan.language(self.plan.focus[0])
        sources = Variant(language).sources(config.knowledge)
        if not sources:
            raise refusal("knowledge", f"the language {language} has no source to leave out")
        names = config.experiments.by_source.left_out or [source.group or name for name, source in sources.items()]
        try:
            kept = {name: Variant(language, without=(name,)).sources(config.knowledge) for name in names}
        except KnowtagError as error:
            raise refusal("experiments.by_source.left_out", error) from None
        return {name: [source for source in sources if source not in kept[name]] for name in kept}

    @property
    def trials(self) -> list[Trial]:
        """The whole knowledge comes first, with several seeds, and then each variant of it."""
        corpus, features, config = self.plan.focus[0], self.plan.features[0], self.plan.config
        language = self.plan.language(corpus)
        variants = [Variant(language, without=(name,)) for name in self.groups]
        variants += [Variant(language, share=share) for share in sorted(set(config.experiments.by_source.shares))]
        whole = [Trial(corpus, features, language, engine) for engine in self.plan.engines(FEWEST_SEEDS)]
        return whole + [Trial(corpus, features, str(variant), config.engine) for variant in variants]


def domains(plan: Plan) -> Plan:
    marked = [name for name, corpus in plan.config.corpora.items() if corpus.study == "domains"]
    return _own_plan(plan, plan.config.experiments.domains, "experiments.domains", marked or plan.focus)


def domain_trials(plan: Plan) -> list[Trial]:
    """List each corpus's peers and feature sets. Knowledge of a domain is tried beside that of its language alone."""
    trials = []
    for corpus in plan.corpora:
        language = plan.language(corpus)
        peers = [name for name in plan.config.experiments.domains.peers if PEERS[name].installed]
        trials += [Trial(corpus, PEER, NO_KNOWLEDGE, name) for name in peers]
        for features in plan.features:
            both_ways = _has_domain_knowledge(plan, corpus) and FeatureSet.parse(features).uses_knowledge
            folders = [base_language(language), language] if both_ways else [language]
            trials += [Trial(corpus, features, folder, plan.config.engine) for folder in folders]
    return trials
