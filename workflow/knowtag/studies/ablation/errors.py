"""A model's errors: which types it confuses, and what each category fixed and broke, in their sentences."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
import polars as pl

from knowtag.studies.ablation.outcomes import Outcomes, texts
from knowtag.studies.ablation.plan import added
from knowtag.text.tags import Mentions

BOUNDARY, NOTHING = "(other span)", "(none)"
_CONTEXT = 14
"""An example shows at most this many tokens on either side of its mention."""


@dataclass
class Example:
    """A stretch of a sentence, and how gold and each model read it."""

    before: str
    text: str
    after: str
    readings: list[tuple[str, str]]


def _overlapping(these: Mentions, those: Mentions) -> tuple[np.ndarray, np.ndarray]:
    """For each of these mentions, return the range of those that share a token with it."""
    return np.searchsorted(those.ends, these.starts, "right"), np.searchsorted(those.starts, these.ends)


def _answers(these: Mentions, those: Mentions) -> np.ndarray:
    """For each of these mentions, return the type that `those` gives the same tokens, or else BOUNDARY or NOTHING."""
    first, last = _overlapping(these, those)
    answers = np.where(first < last, BOUNDARY, NOTHING).astype(object)
    touching = np.flatnonzero(first < last)
    other = first[touching]
    same = (those.starts[other] == these.starts[touching]) & (those.ends[other] == these.ends[touching])
    answers[touching[same]] = np.array(those.types, object)[those.kinds[other[same]]]
    return answers


def confusion(gold: Mentions, predicted: Mentions) -> pl.DataFrame:
    """Count the gold mentions by what was predicted for them, and the predictions that touch no gold mention."""
    spurious = predicted.kinds[_answers(predicted, gold) == NOTHING]
    pairs = {
        "gold": np.array(gold.types, object)[gold.kinds].tolist() + [NOTHING] * len(spurious),
        "predicted": _answers(gold, predicted).tolist() + np.array(predicted.types, object)[spurious].tolist(),
    }
    return pl.DataFrame(pairs, dict.fromkeys(pairs, pl.String)).group_by(*pairs).len("mentions").sort(*pairs)


class Inspection:
    """The ladder's models on one split, first to last."""

    def __init__(self, outcomes: Outcomes, examples: int) -> None:
        self.corpus, self.split, self.examples = outcomes.corpus, outcomes.split, examples
        self.tokens, self.sentences = outcomes.table["token"], outcomes.table["sentence"].to_numpy()
        self.gold = outcomes.gold
        self.models = {run.features: found for run, found in outcomes.predicted.items()}
        self.final = list(self.models)[-1]
        self.confusion = confusion(self.gold, self.models[self.final])

    def _words(self, start: int, end: int) -> str:
        return " ".join(self.tokens[int(start) : int(end)])

    def _reading(self, found: Mentions, start: int, end: int) -> str:
        """Name the type of each mention that touches a span, and quote its words if it has another span."""
        parts = []
        for mention in np.flatnonzero((found.starts < end) & (found.ends > start)):
            kind, span = found.types[found.kinds[mention]], (found.starts[mention], found.ends[mention])
            parts.append(kind if span == (start, end) else f"{kind} “{self._words(*span)}”")
        return ", ".join(parts) or "nothing"

    def _example(self, start: int, end: int, models: list[str]) -> Example:
        first, last = np.searchsorted(self.sentences, self.sentences[start] + np.arange(2)).tolist()
        left, right = max(first, start - _CONTEXT), min(last, end + _CONTEXT)
        readers = {"gold": self.gold} | {name: self.models[name] for name in models}
        return Example(
            "… " * (left > first) + self._words(left, start),
            self._words(start, end),
            self._words(end, right) + " …" * (right < last),
            [(name, self._reading(found, start, end)) for name, found in readers.items()],
        )

    def _sample(self, found: Mentions, chosen: np.ndarray, models: list[str]) -> dict[str, Any]:
        """Count the chosen mentions, and take evenly spaced examples with distinct texts, so that nobody picks them."""
        indices = np.flatnonzero(chosen)
        distinct = indices[texts(self.tokens, found).gather(indices).is_first_distinct().to_numpy()]
        shown = distinct[np.linspace(0, len(distinct), min(self.examples, len(distinct)), False, dtype=int)]
        spans = zip(found.starts[shown].tolist(), found.ends[shown].tolist(), strict=True)
        return {"count": len(indices), "examples": [self._example(*span, models) for span in spans]}

    def steps(self) -> list[dict[str, Any]]:
        """Return the gold mentions that each step of the ladder fixed and broke."""
        right = {name: self.gold.found_in(found) for name, found in self.models.items()}
        return [
            {
                "before": before,
                "added": "+".join(added(before, after)),
                "fixed": self._sample(self.gold, ~right[before] & right[after], [before, after]),
                "broke": self._sample(self.gold, right[before] & ~right[after], [before, after]),
            }
            for before, after in pairwise(self.models)
        ]

    def remaining(self) -> dict[str, dict[str, Any]]:
        """Return the last model's errors by kind."""
        predicted = self.models[self.final]
        answers, wrong = _answers(self.gold, predicted), ~self.gold.found_in(predicted)
        kinds = {
            "Wrong type": (self.gold, wrong & (answers != BOUNDARY) & (answers != NOTHING)),
            "Wrong span": (self.gold, answers == BOUNDARY),
            "Missed": (self.gold, answers == NOTHING),
            "Spurious": (predicted, _answers(predicted, self.gold) == NOTHING),
        }
        return {kind: self._sample(found, chosen, [self.final]) for kind, (found, chosen) in kinds.items()}
