"""Texts with character spans, cut into tokens and sentences as raw text is when it is tagged."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
import polars as pl

from knowtag.compiled.phrases import distinct
from knowtag.corpora.offsets import Counting, Span, best_counting, is_wrong
from knowtag.corpora.source import Source
from knowtag.errors import KnowtagError
from knowtag.io.groups import in_groups
from knowtag.text.tags import Mentions
from knowtag.text.words import offsets, pieces

if TYPE_CHECKING:
    from knowtag.text.splitter import Splitter

__all__ = ["Annotated", "Span", "cut_at_edges", "span_rows"]

_CHARACTERS_AT_ONCE, _CHARACTERS_SEEN = 1 << 20, 20_000
_LETTERS_FOR_OFTEN = 1000
_ELISION = re.compile(r"\b(?:[cdjlmns]|qu)['’]\w\w", re.IGNORECASE)
_SUFFIX = re.compile(r"\b[A-ZÇİÖŞÜ]\w+['’](?!(?:s|m|d|t|re|ve|ll|em)\b)[a-zçğıöşü]")
_HANGUL = re.compile("[가-힣]")


class Annotated(NamedTuple):
    """One document. `line` is where the file has it, and `counting` is how its tool counts, if not as Python does."""

    text: str
    spans: Sequence[Span]
    line: int = 1
    counting: Counting | None = None
    file: str | None = None
    """The file that holds the spans, in a corpus of several."""


def _placed(document: Annotated, source: Source) -> list[Span]:
    """A document's spans as Python counts characters."""
    text, expected = document.text, document.counting or Counting()
    counting = best_counting(text, document.spans, expected)
    spans = counting.as_code_points(text, document.spans)
    if counting != expected and spans != expected.as_code_points(text, document.spans):
        source.count("text", f"whose offsets fit only when counted {counting}: read so")
    for written, span in zip(document.spans, spans, strict=True):
        if is_wrong(text, span):
            cause = f"does not fit a text of {len(text):,} characters"
            if 0 <= span.start <= span.end <= len(text):
                cause = f"should be {span.quoted!r:.60}, but the text there is {text[span.start : span.end]!r:.60}"
            place = f"{document.file}: " if document.file else f"{source.name}, line {document.line}: "
            raise KnowtagError(f"{place}the span from {written.start} to {written.end} {cause}")
    return spans


def _without_overlaps(text: str, spans: list[Span], source: Source) -> list[Span]:
    """Spans in text order, without blanks at their ends. Of two that overlap, the longer stays, or else the earlier."""
    trimmed = []
    for start, end, kind, _ in spans:
        found = text[start:end]
        trimmed.append(
            Span(end - len(found.lstrip()), start + len(found.rstrip()), kind.strip().encode(errors="replace").decode())
        )
    filled = [span for span in trimmed if span.start < span.end]
    source.count("span", "of nothing but white space: left out", len(trimmed) - len(filled))
    typed = [span for span in filled if span.type != "O"]
    source.count("span", "of the type O: read as outside any mention", len(filled) - len(typed))
    kept: list[Span] = []
    for span in sorted(typed, key=lambda span: (span.start - span.end, span.start)):
        place = bisect_left(kept, span.start, key=lambda other: other.start)
        if (place and kept[place - 1].end > span.start) or (place < len(kept) and kept[place].start < span.end):
            source.count("span", "overlapping a longer or earlier one: left out")
        else:
            kept.insert(place, span)
    return kept


def _inside_tokens(starts: np.ndarray, ends: np.ndarray, edges: np.ndarray) -> np.ndarray:
    return np.searchsorted(starts, edges) > np.searchsorted(ends, edges, "right")


def cut_at_edges(
    starts: np.ndarray, ends: np.ndarray, spans: Sequence[Span]
) -> tuple[np.ndarray, np.ndarray, Mentions]:
    """Cut the tokens in which a span starts or ends, such as "Boston-based". Return the tokens and the mentions."""
    edges = np.array([span[:2] for span in spans], np.int64).reshape(-1, 2)
    inside = edges[_inside_tokens(starts, ends, edges)]
    starts, ends = distinct(np.append(starts, inside)), distinct(np.append(ends, inside))
    first, last = np.searchsorted(starts, edges.T)
    types, kinds = np.unique([span.type for span in spans], return_inverse=True)
    worded = first < last
    return starts, ends, Mentions(first[worded], last[worded], kinds[worded], types.tolist())


def _splitter_for(texts: list[str]) -> "Splitter":
    """Cut wherever a mention may end, so that a model learns to cut raw text there too.

    That is at hyphens in any text. It is at apostrophes in text that often has words like "l'Italie" or "Ankara'da",
    and after each syllable in Korean, which joins particles to a name.
    """
    from knowtag.text.splitter import Splitter

    sample = "".join(texts)[:_CHARACTERS_SEEN]
    letters = sum(map(str.isalpha, sample))
    elisions, suffixes = len(_ELISION.findall(sample)), len(_SUFFIX.findall(sample))
    return Splitter(
        hyphens=True,
        elisions=elisions > max(letters / _LETTERS_FOR_OFTEN, suffixes),
        suffixes=suffixes > max(letters / _LETTERS_FOR_OFTEN, elisions),
        characters=2 * len(_HANGUL.findall(sample)) > letters,
    )


def _rows(documents: list[Annotated], source: Source) -> pl.DataFrame:
    texts = [document.text for document in documents]
    bounds = offsets(list(map(len, texts)))
    spans = [
        Span(span.start + offset, span.end + offset, span.type)
        for document, offset in zip(documents, bounds.tolist(), strict=False)
        for span in _without_overlaps(document.text, _placed(document, source), source)
    ]
    source.splitter = source.splitter or _splitter_for(texts)
    tokens = source.splitter.split(texts)
    starts, ends, mentions = cut_at_edges(tokens.starts, tokens.ends, spans)
    source.count("span edge", "inside a token: the token is cut there", len(starts) - len(tokens.starts))
    source.count("span", "of nothing but invisible characters: left out", len(spans) - len(mentions))
    # A frame cannot hold half of a surrogate pair, so that becomes a question mark.
    written = pieces("".join(texts).encode(errors="replace").decode(), starts, ends)
    document = np.searchsorted(bounds, starts, "right") - 1
    starts_document = np.diff(document, prepend=-1) > 0
    source.count("text", "without tokens: left out", len(documents) - int(starts_document.sum()))
    rows = pl.DataFrame(
        {
            "line": pl.Series([document.line for document in documents], dtype=pl.UInt32).gather(document),
            "start": starts - bounds[document],
            "token": pl.Series(written, dtype=pl.String),
            "tag": pl.Series(mentions.iob2(len(starts)), dtype=pl.String),
            "gap": np.isin(starts, tokens.starts[tokens.batch.first]),
            "mark": starts_document,
        }
    )
    return rows.with_columns(pl.col("gap") & ~pl.col("tag").str.starts_with("I-"))


def span_rows(documents: Iterable[Annotated], source: Source) -> Iterator[pl.DataFrame]:
    """The rows of annotated texts, for the reader of any format that has character spans. Each text is a document."""
    if source.layout.feature_columns:
        raise KnowtagError(f"{source.name}: texts with character spans have no columns for `feature_columns` to name")
    for group in in_groups(documents, _CHARACTERS_AT_ONCE, lambda document: len(document.text)):
        yield _rows(group, source)
