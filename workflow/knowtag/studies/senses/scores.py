"""Accuracies and their 95% intervals, from the answers that `study.run` gives for a corpus."""

import math
from collections.abc import Sequence

import numpy as np
import polars as pl

MEMBERS = ("maxent", "naive-bayes", "crf", "knn", "rfr-sum")
WITHOUT_ENCODER = "ensemble-without-encoder"
MICRO, MACRO = "all", "macro"
_Z = 1.959964
_KEYS = ("word", "split", "sense", "rule")


def _right(answers: pl.DataFrame) -> pl.DataFrame:
    return answers.select("word", "split", pl.exclude(_KEYS).eq_missing(pl.col("sense")))


def members_of(answers: pl.DataFrame) -> list[str]:
    """Name the members of a corpus's ensemble. The encoder is one only where it was available."""
    return [*MEMBERS, *["encoder"] * (WITHOUT_ENCODER in answers.columns)]


def _wilson(share: pl.Expr, size: pl.Expr) -> dict[str, pl.Expr]:
    centre, spread = share + _Z**2 / (2 * size), _Z * (share * (1 - share) / size + (_Z / (2 * size)) ** 2).sqrt()
    scale = 100 / (1 + _Z**2 / size)
    return {"accuracy": 100 * share, "low": scale * (centre - spread), "high": scale * (centre + spread)}


def accuracies(answers: pl.DataFrame) -> pl.DataFrame:
    """Return `word`, `system`, `split`, `accuracy`, `low`, `high` and `cases` for both averages and for each word."""
    counts = (
        _right(answers)
        .with_columns(pl.col("word").replace({name: f"{name} (word)" for name in (MICRO, MACRO)}))
        .sort("split", "word")
        .group_by("split", "word", maintain_order=True)
        .agg(pl.all().sum(), cases=pl.len())
        .unpivot(index=["split", "word", "cases"], variable_name="system", value_name="right")
    )
    right, cases = pl.col("right"), pl.col("cases")
    systems = counts.group_by("system", "split", maintain_order=True)
    parts = [
        systems.agg(cases.sum(), word=pl.lit(MICRO), share=right.sum() / cases.sum(), size=cases.sum()),
        # A mean of shares is as uncertain as one share of this many cases, or less.
        systems.agg(cases.sum(), word=pl.lit(MACRO), share=(right / cases).mean(), size=pl.len() / (1 / cases).mean()),
        counts.sort("word", maintain_order=True).with_columns(share=right / cases, size=cases),
    ]
    interval = _wilson(pl.col("share"), pl.col("size").cast(pl.Float64))
    columns = [value.alias(name) for name, value in interval.items()]
    return pl.concat(part.select("word", "system", "split", *columns, "cases") for part in parts)


def paired_interval(first: np.ndarray, second: np.ndarray) -> tuple[float, float]:
    """Return Agresti and Min's interval for the gain in accuracy of `first` over `second` on the same cases."""
    wins, losses, size = int((first & ~second).sum()), int((second & ~first).sum()), len(first) + 2
    spread = _Z * math.sqrt(wins + losses + 1 - (wins - losses) ** 2 / size)
    return 100 * (wins - losses - spread) / size, 100 * (wins - losses + spread) / size


def summary(answers: pl.DataFrame) -> list[dict]:
    """For each split, compare the ensemble with the member that scores highest on that split."""
    rows, members = [], members_of(answers)
    for (split,), part in sorted(answers.partition_by("split", as_dict=True).items()):
        right = _right(part)
        share = {name: 100 * right[name].to_numpy().mean() for name in ("most-frequent", "ensemble", *members)}
        best = max(members, key=share.__getitem__)
        low, high = paired_interval(right["ensemble"].to_numpy(), right[best].to_numpy())
        rows.append(
            {
                "split": split,
                "cases": len(part),
                "most frequent": share["most-frequent"],
                "ensemble": share["ensemble"],
                "rule": ", ".join(sorted(part["rule"].unique())),
                "best member": best,
                "its accuracy": share[best],
                "gain": share["ensemble"] - share[best],
                "gain low": low,
                "gain high": high,
                "any member right": 100 * right.select(members).to_numpy().any(1).mean(),
            }
        )
    return rows


def encoder_gains(answers: pl.DataFrame) -> list[dict]:
    """For each split, compare the ensemble with and without its encoder, if it has one."""
    rows = []
    for (split,), part in sorted(answers.partition_by("split", as_dict=True).items()):
        if WITHOUT_ENCODER in part.columns:
            alone, without, together = _right(part).select("encoder", WITHOUT_ENCODER, "ensemble").to_numpy().T
            low, high = paired_interval(together, without)
            shares = {"encoder alone": alone, "ensemble without it": without, "ensemble with it": together}
            rows.append(
                {"split": split}
                | {name: 100 * right.mean() for name, right in shares.items()}
                | {"change": 100 * (together.mean() - without.mean()), "low": low, "high": high}
            )
    return rows


def disagreement(answers: pl.DataFrame, systems: Sequence[str] = MEMBERS) -> np.ndarray:
    """For each pair of systems, return the percentage of cases on which their answers differ."""
    return np.array([[100 * answers[a].ne_missing(answers[b]).to_numpy().mean() for b in systems] for a in systems])
