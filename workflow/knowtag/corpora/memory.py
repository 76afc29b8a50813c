"""Corpora that a Python program already holds: data frames, datasets and lists of records."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import polars as pl

from knowtag.corpora.records import frame_rows, label_names_of, record_rows
from knowtag.corpora.source import Source
from knowtag.errors import KnowtagError


def _is_tagged_sentence(item: Any) -> bool:
    """Whether this is a list with a tuple for each token, from the token to its tag, as NLTK has them."""
    return isinstance(item, list) and all(isinstance(row, tuple) and len(row) > 1 for row in item)


def _as_record(item: Any, number: int, source: Source) -> dict[str, Any]:
    """Beside mappings, Python programs often hold a corpus in tuples, and hold their lists in NumPy arrays."""
    if _is_tagged_sentence(item):
        item = {"tokens": [row[0] for row in item], "tags": [row[-1] for row in item]}
    elif isinstance(item, list | tuple) and len(item) == 2 and not isinstance(item[1], str):
        if isinstance(item[0], str):
            item = {"text": item[0], **(item[1] if isinstance(item[1], Mapping) else {"entities": item[1]})}
        else:
            item = {"tokens": item[0], "tags": item[1]}
    if not isinstance(item, Mapping):
        cause = "expected a mapping, a pair of tokens and tags, or a pair of a text and its spans"
        raise KnowtagError.at(source.name, number, f"{cause}, but found {item!r:.60}")
    return {str(name): value.tolist() if hasattr(value, "tolist") else value for name, value in item.items()}


def memory_rows(corpus: Any, source: Source) -> Iterator[pl.DataFrame]:
    """The rows of a polars or pandas frame, a Hugging Face dataset, or any other iterable of records."""
    if isinstance(corpus, pl.LazyFrame | pl.DataFrame):
        return frame_rows([corpus.lazy().collect()], source, {})
    if hasattr(corpus, "notna") and hasattr(corpus, "columns"):
        try:
            return frame_rows([pl.from_pandas(corpus.rename(columns=str))], source, {})
        except (TypeError, ValueError):  # A column mixes types, as a span's [0, 3, "PER"] does.
            corpus = corpus.astype(object).where(corpus.notna(), None).to_dict("records")
    if isinstance(corpus, Mapping | bytes) or not isinstance(corpus, Iterable):
        raise KnowtagError(f"a corpus is a path, a data frame or a list of records, not {type(corpus).__name__}")
    features = getattr(corpus, "features", None)
    records = ((number, _as_record(item, number, source)) for number, item in enumerate(corpus, 1))
    return record_rows(records, source, label_names_of(features.to_dict()) if features else {})
