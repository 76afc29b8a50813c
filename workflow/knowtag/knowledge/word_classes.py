"""Words by the company they keep: Brown clusters, vectors from the running text, and vectors that were given."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import polars as pl
from scipy import sparse

from knowtag.compiled.hashing import ABSENT, number
from knowtag.compiled.lookup import Lookup
from knowtag.io import parquet, store
from knowtag.knowledge import provenance
from knowtag.knowledge.given_vectors import GivenVectors, unit_bytes
from knowtag.knowledge.storage import read_groups
from knowtag.knowledge.word_table import WordTable
from knowtag.models.blocks import shifted
from knowtag.text.batch import Batch
from knowtag.text.words import Words

PREFIXES = (4, 6, 10, 20)
DIMENSIONS = 48
_WORDS, _CONTEXTS, _MIN_COUNT = 100_000, 5_000, 4
_OFFSETS = (-2, -1, 1, 2)
_PARAGRAPHS_AT_ONCE = 20_000


def _clusters(frame: pl.DataFrame) -> WordTable:
    """Each prefix of a path as the number that its bits spell after a leading 1."""
    prefixes = frame.select(
        (pl.lit("1") + pl.col("path").str.head(n)).str.to_integer(base=2).alias(str(n)) for n in PREFIXES
    )
    return WordTable.of(Words.of(frame["word"]).keys, prefixes.to_numpy().astype(np.uint32))


def _batches(text: Path) -> Iterator[Batch]:
    for frame in read_groups([text]):
        yield from (Batch.from_phrases(rows["text"]) for rows in frame.iter_slices(_PARAGRAPHS_AT_ONCE))


def _commonest(keys: list[np.ndarray], counts: list[np.ndarray], limit: int) -> Lookup:
    """Numbers from 1 for the commonest keys."""
    joined = np.concatenate(keys)
    numbers, firsts = number(joined)
    totals = np.bincount(numbers, np.concatenate(counts))
    top = np.argsort(-totals, kind="stable")[: min(limit, (totals >= _MIN_COUNT).sum())]
    return Lookup.of(joined[firsts[top]], np.arange(1, len(top) + 1))


def _vocabularies(text: Path) -> tuple[Lookup, Lookup, Lookup]:
    """Ranks of the commonest words and of the commonest folded words, and the rank of each folded word's usual form."""
    exact, folded, counts = [np.zeros(0, np.uint64)], [np.zeros(0, np.uint64)], [np.zeros(0, np.int64)]
    for batch in _batches(text):
        exact.append(batch.words.keys)
        folded.append(batch.words.folded)
        counts.append(np.bincount(batch.codes))
    words = _commonest(exact, counts, _WORDS)
    ranks = words.get(np.concatenate(exact))
    order = np.argsort(ranks, kind="stable")[(ranks == 0).sum() :]
    return words, _commonest(folded, counts, _CONTEXTS), Lookup.of(np.concatenate(folded)[order], ranks[order])


def _vectors(text: Path, words: Lookup, contexts: Lookup) -> WordTable:
    """The leading singular vectors of the positive mutual information of a word and its neighbour at each offset."""
    from sklearn.utils.extmath import randomized_svd

    shape = (len(words.keys) + 1, len(_OFFSETS) * (len(contexts.keys) + 1))
    together = sparse.csr_array(shape, dtype=np.float32)
    for batch in _batches(text):
        rows, seen = words.get(batch.words.keys)[batch.codes], contexts.get(batch.words.folded)[batch.codes]
        columns = np.column_stack([shifted(seen, batch, at) * len(_OFFSETS) + i for i, at in enumerate(_OFFSETS)])
        cells = (np.repeat(rows, len(_OFFSETS)), columns.ravel())
        together += sparse.csr_array((np.ones(columns.size, np.float32), cells), shape)
    rows = np.zeros((shape[0], DIMENSIONS), np.int8)
    if together.nnz:
        pairs = together.tocoo()
        # Raising the contexts' counts to a power below 1 keeps rare contexts from dominating.
        expected = together.sum(axis=0) ** 0.75
        pairs.data = np.log(pairs.data * expected.sum() / (together.sum(axis=1)[pairs.row] * expected[pairs.col]))
        positive = pairs.tocsr().maximum(0)
        left, values, _ = randomized_svd(positive, min(DIMENSIONS, *shape), n_iter=4, random_state=0)
        rows[1:, : len(values)] = unit_bytes(left * np.sqrt(values))[1:]
    return WordTable(words, rows)


def build(clusters: Path, vectors: Path, text: Path, index: Path) -> None:
    """Write the index of the Cluster features."""
    words, contexts, usual = _vocabularies(text)
    by_rank = np.append(ABSENT, words.keys[np.argsort(words.values)])
    arrays = _vectors(text, words, contexts).arrays("vectors") | WordTable(usual, by_rank).arrays("usual_forms")
    sources = parquet.read(clusters).partition_by("source")
    for position, frame in enumerate(sources):
        arrays |= _clusters(frame).arrays(f"brown{position}")
    given = parquet.scan(vectors).select(pl.col("source").unique(maintain_order=True)).collect()
    for position, source in enumerate(given["source"]):
        arrays |= GivenVectors.of(vectors, source).arrays(f"given{position}")
    meta = {"clusterings": len(sources), "given_vectors": len(given)}
    store.write(index, "Cluster index", meta | provenance.behind(clusters), arrays)
