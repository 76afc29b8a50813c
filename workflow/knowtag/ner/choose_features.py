"""The feature set that `train` uses, from what the user has given it."""

import logging
from collections.abc import Mapping
from pathlib import Path

from knowtag.errors import KnowtagError
from knowtag.features.categories import knowledge_categories, own_categories
from knowtag.features.sets import FeatureSet

log = logging.getLogger(__name__)
_ALWAYS_POSSIBLE = ("A", "Context")
_NEEDS = {"Encoder": "--encoder", "Columns": "--feature-column"}


def _built_indexes(knowledge: Path | None) -> list[str]:
    """A run builds only the indexes that its feature sets need."""
    if knowledge is None:
        return []
    if not (knowledge / "index").is_dir():
        raise KnowtagError(f"{knowledge} has no index: --knowledge is a folder such as results/lite/knowledge/en")
    return [category for category in knowledge_categories() if (knowledge / "index" / category).is_dir()]


def choose_features(
    name: str | None, knowledge: Path | None, supplied: Mapping[str, str], plugins: list[Path]
) -> FeatureSet:
    """The set of that name, or else all that can be had. Nothing that was asked for is left out in silence.

    `supplied` has the categories whose input some option has given, each with that option. `plugins` are the
    files that the user has named.
    """
    available = [*_built_indexes(knowledge), *supplied]
    missing = [category for category in knowledge_categories() if category not in available]
    if name is None:
        if knowledge and missing:
            log.warning(
                "%s has no index for %s; the workflow's target `knowledge` builds all", knowledge, "+".join(missing)
            )
        # An installed plug-in's category is used only if it is asked for by name.
        named = [category.name for category in own_categories() if Path(str(category.plugin)) in plugins]
        return FeatureSet.of([*_ALWAYS_POSSIBLE, *available, *named])

    chosen = FeatureSet.parse(name)
    for category in chosen.categories:
        if category in missing:
            advice = "a folder such as results/lite/knowledge/en, as the workflow's target `knowledge` builds it"
            raise KnowtagError(f"the {category} features need --knowledge with index/{category}: {advice}")
        if category in _NEEDS and category not in supplied:
            raise KnowtagError(f"the {category} features need {_NEEDS[category]}")
    for category, option in supplied.items():
        if category not in chosen.categories:
            raise KnowtagError(f"{option} would have no effect: only {category} reads it, and --features is {chosen}")
    return chosen
