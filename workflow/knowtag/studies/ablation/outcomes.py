"""Several models' predictions on the same text, and what can be said of their differences."""

import json
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from statistics import variance
from typing import Any

import numpy as np
import polars as pl

from knowtag.corpora.schemes import mentions
from knowtag.evaluate.resample import bootstrap, f1, holm, interval, p_with_seeds, paired_p, unit_counts, unit_of
from knowtag.io import parquet
from knowtag.studies.ablation.plan import Run
from knowtag.text.tags import Mentions

SIGNIFICANCE = 0.05
MEASURES = ("precision", "recall", "f1", "correct", "predicted", "gold")
CHANGE_COLUMNS = dict.fromkeys(("change", "low", "high", "p", "p_adjusted"), float) | {"clear": str}
P_DIGITS = {"p": 4, "p_adjusted": 4}
_SWAPS_PER_COMPARISON = 40
"""With fewer, the smallest p that the paired test can give might not survive the adjustment."""


def read_scores(files: Sequence[Path]) -> pl.DataFrame:
    """Return a row for each scores file."""
    rows = [Run.of(path)._asdict() | json.loads(path.read_bytes()) for path in files]
    return pl.DataFrame([{key: row[key] for key in (*Run._fields, *MEASURES)} for row in rows])


def texts(tokens: pl.Series, found: Mentions) -> pl.Series:
    """Return each mention's tokens, joined by spaces."""
    lengths = found.ends - found.starts
    mention_of_token = np.repeat(np.arange(len(found)), lengths)
    positions = np.arange(len(mention_of_token)) + (found.starts - (lengths.cumsum() - lengths))[mention_of_token]
    words = pl.DataFrame({"mention": mention_of_token, "token": tokens.gather(positions)})
    return words.group_by("mention", maintain_order=True).agg(pl.col("token").str.join(" "))["token"]


class Outcomes:
    """The runs on one split of one corpus. `table` is its text, with the gold tags."""

    def __init__(self, table: pl.DataFrame, predicted: dict[Run, Mentions], resamples: int = 0) -> None:
        self.corpus, _, _, self.split = next(iter(predicted))
        self.table, self.gold, self.predicted = table, mentions(table), predicted
        self.unit, self.resamples = unit_of(table), resamples
        self._by_seed: dict[Run, dict[str, float]] = {}

    @classmethod
    def read(cls, files: Mapping[Run, Path], resamples: int = 0) -> list["Outcomes"]:
        """Read each run's predictions, and group the runs by corpus and split."""
        splits: dict[tuple[str, str], list[Run]] = {}
        for run in files:
            splits.setdefault((run.corpus, run.split), []).append(run)

        def columns(run: Run, *names: str) -> pl.DataFrame:
            return parquet.read(files[run], ["sentence", *names])

        return [
            cls(
                columns(runs[0], "document", "token", "tag"),
                {run: mentions(columns(run, "predicted"), "predicted") for run in runs},
                resamples,
            )
            for runs in splits.values()
        ]

    @classmethod
    def each(cls, files: Sequence[Path], resamples: int = 0, seed_scores: Sequence[Path] = ()) -> list["Outcomes"]:
        """Read predictions whose paths name their runs, and the scores of models that have several seeds."""
        found = {
            (each.corpus, each.split): each for each in cls.read({Run.of(path): path for path in files}, resamples)
        }
        for run, path in zip(map(Run.of, seed_scores), seed_scores, strict=True):
            if (run.corpus, run.split) in found:
                found[run.corpus, run.split].add_seed(run, json.loads(path.read_bytes())["f1"])
        return list(found.values())

    def run(self, features: str, engine: str) -> Run:
        return Run(self.corpus, features, engine, self.split)

    def add_seed(self, run: Run, score: float) -> None:
        """Record the F1 of a model that was trained with one of several seeds, the default one included."""
        engine, _, seed = run.engine.partition(".")
        self._by_seed.setdefault(run._replace(engine=engine), {})[seed] = score

    def add_own_seeds(self) -> None:
        """Record the F1 of every run, for a study whose predictions include those of the further seeds."""
        for run in self.predicted:
            self.add_seed(run, self.f1(run))

    @cached_property
    def _counts(self) -> dict[Run, np.ndarray]:
        units = self.table[self.unit].rle_id().to_numpy()
        return {run: unit_counts(units, self.gold, found) for run, found in self.predicted.items()}

    @cached_property
    def _draws(self) -> dict[Run, np.ndarray]:
        draws = bootstrap(np.stack(list(self._counts.values()), 1), self.resamples)
        return dict(zip(self._counts, draws.T, strict=True))

    def _seed_variance(self) -> tuple[float, int]:
        """Pool the variance of F1 over the models that have several seeds, and give its degrees of freedom."""
        samples = [list(scores.values()) for scores in self._by_seed.values() if len(scores) > 1]
        freedom = sum(len(scores) - 1 for scores in samples)
        return sum((len(scores) - 1) * variance(scores) for scores in samples) / max(freedom, 1), freedom

    def _seeds_agree(self, before: Run, after: Run, change: float) -> bool:
        """Tell whether the change has the same sign under every seed with which both models were trained."""
        old, new = self._by_seed.get(before, {}), self._by_seed.get(after, {})
        return all((new[seed] - old[seed]) * change > 0 for seed in old.keys() & new.keys())

    def f1(self, run: Run) -> float:
        return float(f1(self._counts[run].sum(0)))

    def estimate(self, run: Run) -> dict[str, float]:
        return {"f1": self.f1(run), **interval(self._draws[run])}

    def changes(self, pairs: Sequence[tuple[Run, Run]]) -> list[dict[str, Any]]:
        """Compare each (before, after) pair of runs, allowing for how many pairs there are. `method` says how."""
        swaps, largest_p = max(self.resamples, _SWAPS_PER_COMPARISON * len(pairs)), []
        rows: list[dict[str, Any]] = []
        for before, after in pairs:
            change, draws = self.f1(after) - self.f1(before), self._draws[after] - self._draws[before]
            p = paired_p(self._counts[before], self._counts[after], swaps)
            rows.append({"change": change, **interval(draws), "p": p})
            largest_p.append(max(p, p_with_seeds(change, float(draws.var()), *self._seed_variance())))
        for pair, row, adjusted in zip(pairs, rows, holm(largest_p), strict=True):
            leaves_out_zero = row["low"] > 0 or row["high"] < 0
            is_clear = leaves_out_zero and adjusted < SIGNIFICANCE and self._seeds_agree(*pair, row["change"])
            row |= {"p_adjusted": adjusted, "clear": "yes" if is_clear else "no"}
        return rows

    def change(self, before: Run, after: Run) -> dict[str, Any]:
        """Compare one pair of runs on its own."""
        return self.changes([(before, after)])[0]


def interval_method(resamples: int) -> str:
    return (
        f"Intervals are 95% bootstrap intervals from {resamples:,} resamples of the documents, or of the sentences "
        "where a split has fewer than ten documents."
    )


def method(resamples: int, seeds: bool = True) -> str:
    """Return the note for a table of `Outcomes.changes`. Without `seeds`, the study trains each model only once."""
    opening = f"{interval_method(resamples)} p is from a paired, two-sided randomisation test."
    if not seeds:
        return (
            f"{opening} The adjusted p allows, by Holm's method, for the other comparisons on the same split. A change "
            f"is clear if its interval leaves out zero and its adjusted p is below {SIGNIFICANCE}. Each model is "
            "trained once, so nothing here counts the noise of training."
        )
    return (
        f"{opening} The adjusted p also allows for the spread of F1 over training seeds and, by Holm's method, for the "
        "other comparisons on the same split. A change is clear if its interval leaves out zero, its adjusted p is "
        f"below {SIGNIFICANCE}, and no seed that was tried on both models reverses it."
    )
