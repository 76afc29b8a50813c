"""A model's links against gold links, at several thresholds, and how well their probabilities are calibrated.

Usage: `python -m benchmarks.links MODEL LINKS REDIRECTS DEV TEST`, where the last three are Parquet files of a run.
"""

import sys
from pathlib import Path

import numpy as np
import polars as pl
from tabulate import tabulate

import knowtag
from knowtag.corpora.links import read_links, with_links
from knowtag.io import parquet

THRESHOLDS = (0, 0.5, 0.65, 0.8, 0.9)
BINS = [0.2, 0.4, 0.6, 0.8, 0.9]
_RIGHT, _PROBABILITY = pl.col("right"), pl.col("link_probability")


def scores(mentions: pl.DataFrame, threshold: float) -> list[str]:
    """Precision and accuracy, each with a 95% bootstrap interval over documents."""
    made = pl.col("entity").is_not_null() & (_PROBABILITY.fill_null(1) >= threshold)
    counts = mentions.group_by("document", maintain_order=True).agg(
        (made & _RIGHT).sum(), made.sum().alias("made"), pl.col("title").count()
    )
    counts = counts.drop("document").to_numpy()
    samples = counts[np.random.default_rng(0).integers(len(counts), size=(2000, len(counts)))].sum(axis=1)
    cells = []
    for total in (1, 2):
        low, high = np.percentile(100 * samples[:, 0] / samples[:, total], [2.5, 97.5])
        cells.append(f"{100 * counts[:, 0].sum() / counts[:, total].sum():.1f} ({low:.1f} to {high:.1f})")
    return cells


def main(model: str, links_file: str, redirects_file: str, *splits: str) -> None:
    try:
        tagger, thresholds = knowtag.load(model, link_threshold=0), THRESHOLDS
    except knowtag.KnowtagError:  # The plain linker has no threshold.
        tagger, thresholds = knowtag.load(model), THRESHOLDS[:1]
    links, end = read_links(Path(links_file))
    redirects = dict(parquet.read(redirects_file).rows())
    for split in reversed(splits):
        tagged = tagger.tag_table(parquet.read(split))
        end -= tagged["document"].n_unique()
        mentions = with_links(tagged, links, end, Path(links_file)).filter("annotated")
        mentions = mentions.with_columns(
            right=(pl.col("title").replace(redirects) == pl.col("entity").replace(redirects)).fill_null(False)
        )
        print(split)
        print(tabulate([(at, *scores(mentions, at)) for at in thresholds], ("threshold", "precision", "accuracy")))
        bins = mentions.drop_nulls("link_probability").group_by(
            pl.sum_horizontal(edge < _PROBABILITY for edge in BINS).alias("bin")
        )
        calibration = bins.agg(pl.len(), _PROBABILITY.mean(), _RIGHT.mean()).sort(_PROBABILITY)
        print(tabulate(calibration.drop("bin").rows(), ("links", "mean probability", "share right"), floatfmt=".2f"))


if __name__ == "__main__":
    main(*sys.argv[1:])
