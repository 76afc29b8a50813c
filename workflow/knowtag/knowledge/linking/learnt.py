"""The linker that was learnt from gold links: it gives each link a probability, and abstains when it is unsure."""

from dataclasses import dataclass
from math import exp, log
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from knowtag.compiled.jit import kernel
from knowtag.io import store
from knowtag.knowledge.linker import Linker, Titles
from knowtag.knowledge.linking.candidates import Candidates, Memory, candidates
from knowtag.knowledge.linking.links import PERSON, Links
from knowtag.text.batch import Batch
from knowtag.text.tags import Mentions

KIND = "linker"


class Ranker(NamedTuple):
    """A network with one hidden layer scores each candidate, and "no entity" scores 0.

    `calibration` is the slope and the intercept that are applied to the log-odds of the best candidate.
    """

    hidden_weights: np.ndarray
    hidden_biases: np.ndarray
    output_weights: np.ndarray
    calibration: np.ndarray

    def choose(self, found: Candidates) -> tuple[np.ndarray, np.ndarray]:
        """Each mention's most probable entity, or 0 if it has no candidate, and the probability of that entity."""
        return _choose(*found, *self)


@kernel
def _choose(
    bounds: np.ndarray,
    entities: np.ndarray,
    features: np.ndarray,
    abroad: np.ndarray,
    full_forms: np.ndarray,
    kinds: np.ndarray,
    hidden_weights: np.ndarray,
    hidden_biases: np.ndarray,
    output_weights: np.ndarray,
    calibration: np.ndarray,
) -> tuple[np.ndarray, np.ndarray]:
    chosen, probabilities = np.zeros(len(kinds), np.int64), np.zeros(len(kinds))
    hidden = np.empty_like(hidden_biases)
    for mention in range(len(kinds)):
        best, others = 0.0, 1.0
        for candidate in range(bounds[mention], bounds[mention + 1]):
            for unit in range(len(hidden)):
                hidden[unit] = hidden_biases[unit]
            for column in range(features.shape[1]):
                value = features[candidate, column]
                for unit in range(len(hidden)):
                    hidden[unit] += value * hidden_weights[column, unit]
            score = 0.0
            for unit in range(len(hidden)):
                score += max(hidden[unit], 0) * output_weights[unit]
            odds = exp(min(score, 50))
            if odds > best and not abroad[candidate]:
                chosen[mention], best, odds = entities[candidate], odds, best
            others += odds
        if best:
            probabilities[mention] = 1 / (1 + exp(-calibration[0] * log(best / others) - calibration[1]))
    for mention, full_form in enumerate(full_forms):
        # A surname means the person whom the document names in full, even one who has no entity.
        if full_form >= 0 and (kinds[mention] == PERSON or probabilities[full_form] > probabilities[mention]):
            chosen[mention], probabilities[mention] = chosen[full_form], probabilities[full_form]
    return chosen, probabilities


@dataclass
class LearntLinker:
    """`added` has the titles of the entities that the index lacks, which are numbered after the index's own."""

    index: Linker
    profiles: np.ndarray
    memory: Memory
    ranker: Ranker
    added: Titles
    threshold: float

    @classmethod
    def load(cls, path: Path, index: Linker, threshold: float | None = None) -> "LearntLinker":
        meta, arrays = store.read(path, KIND)
        memory = Memory._make(arrays[name] for name in Memory._fields)
        ranker = Ranker._make(arrays[name] for name in Ranker._fields)
        added = Titles._make(arrays[name] for name in Titles._fields)
        return cls(
            index, arrays["profiles"], memory, ranker, added, meta["threshold"] if threshold is None else threshold
        )

    def save(self, path: Path, source: dict[str, Any]) -> None:
        """`source` says where the gold links came from, and under which licence."""
        arrays = {"profiles": self.profiles, **self.memory._asdict(), **self.ranker._asdict(), **self.added._asdict()}
        store.write(path, KIND, {"threshold": self.threshold, "source": source}, arrays)

    def __call__(self, batch: Batch, mentions: Mentions) -> Links:
        found = candidates(batch, mentions, self.index, self.profiles, self.memory)
        entities, probabilities = self.ranker.choose(found)
        entities[probabilities < self.threshold] = 0
        probabilities[entities == 0] = np.nan
        return Links(self.index.titles(entities, self.added), probabilities)
