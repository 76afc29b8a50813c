"""Checks on the studies' settings that need the feature categories, which the configuration cannot import."""

from knowtag.config.corpora import Corpus
from knowtag.config.studies import SequenceModels
from knowtag.errors import KnowtagError
from knowtag.features.sets import FeatureSet
from knowtag.models.engines import engine_named


def refusal(key: str, problem: object) -> KnowtagError:
    return KnowtagError(f"config key `{key}`: {problem}")


def feature_set(name: str, key: str) -> FeatureSet:
    """Parse the feature set that is given under a config key."""
    try:
        return FeatureSet.parse(name)
    except KnowtagError as error:
        raise refusal(key, error) from None


def whole_categories(name: str, key: str) -> FeatureSet:
    """Parse a feature set from which no single feature may be left out."""
    if (features := feature_set(name, key)).left_out:
        raise refusal(key, "give whole categories here; `leave_out_from` leaves out single features")
    return features


def compared_features(study: SequenceModels) -> FeatureSet:
    """Check the settings of the comparison of engines, and return the feature set on which they are compared."""
    check_engines(study.engines, "sequence_models.engines")
    for name, corpus in study.segmentation.items():
        for task, engines in corpus.tasks.items():
            check_engines(engines, f"sequence_models.segmentation.{name}.tasks.{task}")
    key = "sequence_models.features"
    if (features := feature_set(study.features, key)).two_rounds:
        raise refusal(key, "leave out Entity: its first round would bring another engine into the comparison")
    return features


def named_corpora(names: list[str], corpora: dict[str, Corpus], key: str) -> dict[str, Corpus]:
    if unknown := [name for name in names if name not in corpora]:
        raise refusal(key, f"there is no corpus {unknown[0]!r}; there are {', '.join(corpora)}")
    return {name: corpora[name] for name in names}


def check_engines(names: list[str], key: str) -> None:
    for number, name in enumerate(names):
        try:
            engine_named(name)
        except KnowtagError as error:
            raise refusal(f"{key}.{number}", error) from None
