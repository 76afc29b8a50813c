"""Several models' predictions on the same text, and what can be said of their differences."""

from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl

from knowtag.corpora.schemes import mentions
from knowtag.evaluate.resample import bootstrap, f1, interval, paired_p, unit_counts, unit_of
from knowtag.studies.ablation.plan import Run
from knowtag.text.tags import Mentions

SIGNIFICANCE = 0.05


def texts(tokens: pl.Series, found: Mentions) -> pl.Series:
    """Each mention's tokens, joined by spaces."""
    lengths = found.ends - found.starts
    run_ids = np.repeat(np.arange(len(found)), lengths)
    positions = np.arange(len(run_ids)) + (found.starts - (lengths.cumsum() - lengths))[run_ids]
    words = pl.DataFrame({"mention": run_ids, "token": tokens.gather(positions)})
    return words.group_by("mention", maintain_order=True).agg(pl.col("token").str.join(" "))["token"]


class Outcomes:
    """The runs on one split of one corpus."""

    def __init__(self, files: list[Path], resamples: int = 0) -> None:
        self.corpus, _, _, self.split = Run.of(files[0])
        self.table = pl.read_parquet(files[0], columns=["document", "sentence", "token", "tag"])
        self.gold = mentions(self.table)
        self.predicted = {
            Run.of(path): mentions(pl.read_parquet(path, columns=["sentence", "predicted"]), "predicted")
            for path in files
        }
        self.unit, self.resamples = unit_of(self.table), resamples

    @classmethod
    def each(cls, files: list[Path], resamples: int = 0) -> list["Outcomes"]:
        groups: dict[tuple[str, str], list[Path]] = {}
        for path in files:
            groups.setdefault((Run.of(path).corpus, path.stem), []).append(path)
        return [cls(group, resamples) for group in groups.values()]

    def run(self, features: str, engine: str) -> Run:
        return Run(self.corpus, features, engine, self.split)

    @cached_property
    def _counts(self) -> dict[Run, np.ndarray]:
        units = self.table[self.unit].rle_id().to_numpy()
        return {run: unit_counts(units, self.gold, found) for run, found in self.predicted.items()}

    @cached_property
    def _draws(self) -> dict[Run, np.ndarray]:
        draws = bootstrap(np.stack(list(self._counts.values()), 1), self.resamples)
        return dict(zip(self._counts, draws.T, strict=True))

    def f1(self, run: Run) -> float:
        return float(f1(self._counts[run].sum(0)))

    def estimate(self, run: Run) -> dict[str, float]:
        return {"f1": self.f1(run), **interval(self._draws[run])}

    def change(self, before: Run, after: Run) -> dict[str, Any]:
        """It is `clear` if the interval leaves out zero and the paired test agrees."""
        ends = interval(self._draws[after] - self._draws[before])
        p = paired_p(self._counts[before], self._counts[after], self.resamples)
        clear = p < SIGNIFICANCE and (ends["low"] > 0 or ends["high"] < 0)
        return {"change": self.f1(after) - self.f1(before), **ends, "p": p, "clear": "yes" if clear else "no"}


def change_in_words(row: dict[str, Any]) -> str:
    return f"{row['change']:+z.2f} F1 (95% interval {row['low']:+z.2f} to {row['high']:+z.2f})"


def method(resamples: int) -> str:
    return (
        f"Low and high bound a 95% bootstrap interval from {resamples:,} resamples of the documents (of the sentences "
        "where a split has under ten). p is from a paired, two-sided randomisation test, not corrected for the number "
        f"of comparisons. A change is clear if its interval leaves out zero and p < {SIGNIFICANCE}."
    )
