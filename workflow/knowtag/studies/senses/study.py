"""Every system's answer for every case of a corpus: by cross-validation for training cases, and for test cases."""

from collections.abc import Mapping
from itertools import combinations

import numpy as np
import polars as pl

from knowtag.config.senses import Classifiers, Template
from knowtag.features.encoder.model import Encoder
from knowtag.senses.combine import NO_SENSE, RULES, Combiner, best_rule, winners
from knowtag.senses.crf import Crf
from knowtag.senses.ensemble import LexicalSample, members
from knowtag.senses.members import GeneralCorpus, MostFrequent, SenseClassifier
from knowtag.studies.senses.pedersen import GRID, pedersen
from knowtag.studies.senses.scores import WITHOUT_ENCODER


def _held_out(sample: LexicalSample, systems: list[SenseClassifier], fold: np.ndarray) -> np.ndarray:
    return sample.cross_validate(systems, fold) + sample.probabilities(systems, fold >= 0, fold < 0)


def _inner_probabilities(
    sample: LexicalSample, systems: list[SenseClassifier], fold: np.ndarray, probabilities: np.ndarray
) -> dict[int, np.ndarray]:
    """For each fold, and for the test cases as -1, return held-out probabilities by members that never saw that part.

    Members that learn without folds j and k serve twice, as judges of j for k and of k for j.
    """
    folds = range(fold.max() + 1)
    inner = {-1: probabilities} | {held: np.zeros_like(probabilities) for held in folds}
    for first, second in combinations(folds, 2):
        held = (fold == first) | (fold == second)
        found = sample.probabilities(systems, (fold >= 0) & ~held, held)
        inner[first][fold == second], inner[second][fold == first] = found[fold == second], found[fold == first]
    return inner


def _combine(
    senses: np.ndarray, fold: np.ndarray, inner: Mapping[int, np.ndarray]
) -> tuple[dict[str, np.ndarray], np.ndarray]:
    """Return each rule's answers, and the rule chosen for each case. A fold's are chosen from `inner`."""
    answers = {name: np.empty_like(fold) for name in (*RULES, "ensemble")}
    chosen = np.empty(len(fold), object)
    for part, judged in inner.items():
        train, test = (fold >= 0) & (fold != part), fold == part
        combiner = Combiner.fit(judged[train], senses[train])
        for rule in RULES:
            answers[rule][test] = combiner.choose(rule, inner[-1][test])
        chosen[test] = rule = best_rule(judged[train], senses[train], fold[train])
        answers["ensemble"][test] = answers[rule][test]
    return answers, chosen


def _pedersen(sample: LexicalSample, fold: np.ndarray, seed: int) -> dict[str, np.ndarray]:
    names = [*(f"window-{left}-{right}" for left, right in GRID), "pedersen-9", "pedersen-81"]
    answers = np.full((len(fold), len(names)), NO_SENSE)
    for word in sample.words:
        own = fold[word.rows]
        for part in np.unique(own):
            if (train := (own >= 0) & (own != part)).any():
                found = pedersen(word.cases, sample.senses[word.rows], train, seed)
                answers[word.rows[own == part]] = found[own == part]
    return dict(zip(names, answers.T, strict=True))


def run(
    cases: pl.DataFrame,
    settings: Classifiers,
    templates: Mapping[str, Template],
    general: GeneralCorpus | None,
    encoder: Encoder | None = None,
) -> pl.DataFrame:
    """Have every system answer cases whose `split` is train or test.

    The result has `word`, `split` (cv or test), `sense`, the ensemble's `rule`, and a column for each system, with its
    answer or null. With an `encoder`, the ensemble has a sixth member, and is also scored without it.
    """
    sample = LexicalSample.of(cases)
    fold = sample.folds((cases["split"] == "train").to_numpy(), settings)
    voters = members(settings, general, encoder)
    others = {"most-frequent": MostFrequent()} | {
        f"crf-{name}": Crf(template, settings.seed) for name, template in templates.items()
    }
    probabilities = _held_out(sample, [*others.values(), *voters.values()], fold)
    inner = _inner_probabilities(sample, list(voters.values()), fold, probabilities[:, len(others) :])
    combined, chosen = _combine(sample.senses, fold, inner)
    if encoder:
        of_the_others = {part: judged[:, :-1] for part, judged in inner.items()}
        combined[WITHOUT_ENCODER] = _combine(sample.senses, fold, of_the_others)[0]["ensemble"]
    answers = dict(zip(others | voters, winners(probabilities).T, strict=True)) | combined
    answers |= _pedersen(sample, fold, settings.seed)

    first = np.empty_like(fold)
    names: list[str] = []
    for word in sample.words:
        first[word.rows] = len(names)
        names += word.names
    spelt = pl.Series([*names, None])
    return cases.select("word", pl.col("split").replace("train", "cv"), "sense").with_columns(
        pl.Series("rule", chosen.tolist()),
        *(spelt[np.where(found == NO_SENSE, len(names), first + found)].alias(name) for name, found in answers.items()),
    )
