"""Word vectors that a user brings, reduced to a size that a linear model learns from quickly."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from knowtag.compiled.lookup import Lookup
from knowtag.knowledge.word_table import WordTable
from knowtag.text.words import Words

MAX_DIMENSIONS = 128
_LARGEST = 127
"""A unit vector's component is kept as a signed byte."""


def unit_bytes(vectors: np.ndarray) -> np.ndarray:
    """Rows scaled to length 1, and then to the range of a signed byte."""
    return np.rint(_LARGEST * _unit(vectors)).astype(np.int8)


def _unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9)


@dataclass
class GivenVectors:
    """One source's vectors. A word that it lacks takes those of the first word that differs only in letter case."""

    exact: WordTable
    folded: Lookup

    @classmethod
    def of(cls, table: Path, source: str) -> "GivenVectors":
        """Centre the source's rows of the `vectors` table, and keep their leading principal components."""
        from knowtag.io import parquet  # Tagging does without polars.

        rows = parquet.scan(table).filter(source=source)
        words = Words.of(rows.select("word").collect()["word"])

        def blocks() -> Iterator[np.ndarray]:
            for batch in rows.select("vector").collect_batches(chunk_size=50_000):
                yield _unit(batch["vector"].explode().to_numpy().reshape(len(batch), -1))

        sums = [(block.sum(axis=0), block.T @ block) for block in blocks()]
        mean, products = (np.sum(parts, axis=0) / len(words) for parts in zip(*sums, strict=True))
        _, axes = np.linalg.eigh(products - np.outer(mean, mean))
        leading = axes[:, ::-1][:, :MAX_DIMENSIONS]
        reduced = [unit_bytes((block - mean) @ leading) for block in blocks()]
        numbers = np.arange(1, len(words) + 1)
        unknown = np.zeros_like(reduced[0][:1])
        return cls(
            WordTable(Lookup.of(words.keys, numbers), np.vstack([unknown, *reduced])), Lookup.of(words.folded, numbers)
        )

    def get(self, words: Words) -> np.ndarray:
        """Each word's unit vector, or zeros."""
        found = self.exact.lookup.get(words.keys)
        return self.exact.rows[np.where(found, found, self.folded.get(words.folded))] / np.float32(_LARGEST)

    def arrays(self, name: str) -> dict[str, np.ndarray]:
        folded = {f"{name}.folded_keys": self.folded.keys, f"{name}.folded_numbers": self.folded.values}
        return self.exact.arrays(name) | folded

    @classmethod
    def stored(cls, arrays: Mapping[str, np.ndarray], name: str) -> "GivenVectors":
        folded = Lookup(arrays[f"{name}.folded_keys"], arrays[f"{name}.folded_numbers"])
        return cls(WordTable.stored(arrays, name), folded)
