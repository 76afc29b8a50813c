"""F1 against tagging speed, for the feature sets and the peers."""

from pathlib import Path

import polars as pl
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter

from benchmarks.models import BEST


def draw(tagging: pl.DataFrame, neural: pl.DataFrame, path: Path) -> None:
    runs = tagging.filter(input="test split")
    ours = runs.filter(pl.col("from") == "raw text").sort("tokens_per_s")
    is_ours = pl.col("system").str.starts_with("knowtag")
    encoders = neural.filter(is_ours)
    peers = pl.concat([runs, neural], how="diagonal_relaxed").filter(~is_ours)
    figure = Figure(figsize=(8, 4.4), layout="constrained")
    axes = figure.subplots()
    axes.scatter(ours["tokens_per_s"], ours["f1"], color="#1f6fb2", label="knowtag, from raw text", zorder=3)
    for row in ours.iter_rows(named=True):
        best = row["features"] == BEST
        place = {"xytext": (-7, -3), "ha": "right"} if best else {"xytext": (7, -1)}
        name = "all six categories" if best else row["features"]
        axes.annotate(name, (row["tokens_per_s"], row["f1"]), textcoords="offset points", fontsize=8, **place)
    label = "knowtag with Encoder, from tokens"
    axes.scatter(encoders["tokens_per_s"], encoders["f1"], color="#2a8c5a", marker="D", label=label, zorder=3)
    for system, speed, f1 in encoders.select("system", "tokens_per_s", "f1").rows():
        name = system.removeprefix("knowtag with ")
        axes.annotate(name, (speed, f1), xytext=(7, -3), textcoords="offset points", fontsize=8)
    scored = peers.filter(pl.col("f1_comparable").fill_null(True))
    axes.scatter(
        scored["tokens_per_s"], scored["f1"], color="#c2571a", marker="s", label="peers, from tokens", zorder=3
    )
    for row in peers.iter_rows(named=True):
        if row["f1_comparable"] is False:
            axes.axvline(row["tokens_per_s"], color="#c2571a", linestyle=":", linewidth=1)
            note = f"{row['system']}\n(other types: speed only)"
            axes.annotate(
                note,
                (row["tokens_per_s"], 0.4),
                xycoords=("data", "axes fraction"),
                xytext=(-5, 0),
                textcoords="offset points",
                ha="right",
                fontsize=8,
            )
        else:
            axes.annotate(
                row["system"], (row["tokens_per_s"], row["f1"]), xytext=(7, -3), textcoords="offset points", fontsize=8
            )
    axes.set(xscale="log", xlabel="tokens a second on one core", ylabel="F1 on CoNLL-2003 English test")
    axes.set_xlim(right=12 * ours["tokens_per_s"].max())
    axes.xaxis.set_major_formatter(EngFormatter())
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.25)
    axes.legend(loc="lower left", fontsize=8, framealpha=1)
    figure.savefig(path, metadata={"Date": None})
