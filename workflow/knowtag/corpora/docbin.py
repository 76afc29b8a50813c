"""spaCy's DocBin, which only spaCy itself can read."""

from collections.abc import Iterable, Iterator
from typing import Any

import polars as pl

from knowtag.corpora.source import Source
from knowtag.corpora.spans import Annotated, Span, span_rows
from knowtag.errors import KnowtagError


def _docs(source: Source) -> Iterator[Any]:
    try:
        from spacy.tokens import DocBin
        from spacy.vocab import Vocab
    except ImportError:
        raise KnowtagError(f"{source.name}: reading a DocBin needs spaCy: pip install spacy") from None
    data = source.bytes().read()
    try:
        yield from DocBin().from_bytes(data).get_docs(Vocab())
    except (ValueError, KeyError, TypeError, IndexError, AssertionError):
        raise KnowtagError(f"{source.name}: this is not a DocBin that spaCy can read") from None


def _documents(docs: Iterable[Any], source: Source) -> Iterator[Annotated]:
    """Mentions are `Doc.ents`, or the span group that `tag_column` names."""
    group = source.layout.tag_column
    source.note(f"Found spaCy's documents, with spans in {'ents' if group is None else f'the group {group}'}.")
    for number, doc in enumerate(docs, 1):
        spans = (doc.ents if group is None else doc.spans.get(str(group), ())) if source.tagged else ()
        if source.tagged and group is None:
            for name, others in doc.spans.items():
                source.count("span", f"in the group {name}: left out (`tag_column: {name}` reads it)", len(others))
            if doc.has_annotation("ENT_IOB") and not doc.has_annotation("ENT_IOB", require_complete=True):
                source.count("document", "with tokens whose tag is missing: those are read as O")
        yield Annotated(doc.text, [Span(span.start_char, span.end_char, span.label_) for span in spans], number)


def docbin_rows(source: Source) -> Iterator[pl.DataFrame]:
    """A document's line is its number. spaCy's tokens are not used, because raw text will not be cut by spaCy."""
    return span_rows(_documents(_docs(source), source), source)
