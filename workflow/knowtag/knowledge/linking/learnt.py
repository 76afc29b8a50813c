"""The linker that was learnt from gold links: it gives each link a probability, and abstains when it is unsure."""

from dataclasses import dataclass
from math import exp, log
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from knowtag.compiled.jit import kernel
from knowtag.compiled.simd import LANES, lane_sum, load, maximum, splat
from knowtag.io import store
from knowtag.knowledge.linker import Linker, Titles
from knowtag.knowledge.linking.candidates import CandidateFinder, Candidates, Memory
from knowtag.knowledge.linking.links import PERSON, Links
from knowtag.models.sums import weighted_sum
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
        chosen, probabilities = np.zeros(len(found.kinds), np.int64), np.zeros(len(found.kinds))
        layers = self.hidden_weights, self.hidden_biases[None], self.output_weights[None]
        _choose(found, *layers, self.calibration, chosen, probabilities)
        return chosen, probabilities


@kernel
def _choose(
    found: Candidates,
    hidden_weights: np.ndarray,
    hidden_biases: np.ndarray,
    output_weights: np.ndarray,
    calibration: np.ndarray,
    chosen: np.ndarray,
    probabilities: np.ndarray,
) -> None:
    """The number of hidden units is a multiple of LANES."""
    bounds, entities, features, abroad, full_forms, kinds = found
    zero = splat(np.float32(0))
    for mention in range(len(kinds)):
        best, others = 0.0, 1.0
        for candidate in range(bounds[mention], bounds[mention + 1]):
            outputs = zero
            for lane in range(0, hidden_weights.shape[1], LANES):
                hidden = weighted_sum(features, candidate, hidden_weights, 0, lane) + load(hidden_biases, 0, lane)
                outputs = outputs + maximum(hidden, zero) * load(output_weights, 0, lane)
            score = np.float64(lane_sum(outputs))
            odds = exp(min(score, 50.0))
            if odds > best and not abroad[candidate]:
                chosen[mention], best, odds = entities[candidate], odds, best
            others += odds
        if best:
            probabilities[mention] = 1 / (1 + exp(-calibration[0] * log(best / others) - calibration[1]))
    for mention, full_form in enumerate(full_forms):
        # A surname means the person whom the document names in full, even one who has no entity.
        if full_form >= 0 and (kinds[mention] == PERSON or probabilities[full_form] > probabilities[mention]):
            chosen[mention], probabilities[mention] = chosen[full_form], probabilities[full_form]


@dataclass
class LearntLinker:
    """`added` has the titles of the entities that the index lacks, which are numbered after the index's own."""

    finder: CandidateFinder
    ranker: Ranker
    added: Titles
    threshold: float

    @classmethod
    def load(cls, path: Path, index: Linker, threshold: float | None = None) -> "LearntLinker":
        meta, arrays = store.read(path, KIND)
        memory = Memory._make(arrays[name] for name in Memory._fields)
        ranker = Ranker._make(arrays[name] for name in Ranker._fields)
        added = Titles._make(arrays[name] for name in Titles._fields)
        finder = CandidateFinder(index, arrays["profiles"], memory)
        return cls(finder, ranker, added, meta["threshold"] if threshold is None else threshold)

    def save(self, path: Path, source: dict[str, Any]) -> None:
        """`source` says where the gold links came from, and under which licence."""
        arrays = {"profiles": self.finder.profiles}
        arrays |= self.finder.memory._asdict() | self.ranker._asdict() | self.added._asdict()
        store.write(path, KIND, {"threshold": self.threshold, "source": source}, arrays)

    def __call__(self, batch: Batch, mentions: Mentions) -> Links:
        entities, probabilities = self.ranker.choose(self.finder(batch, mentions))
        entities[probabilities < self.threshold] = 0
        probabilities[entities == 0] = np.nan
        return Links(self.finder.index.titles(entities, self.added), probabilities)
