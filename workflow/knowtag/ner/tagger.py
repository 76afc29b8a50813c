"""A stored model, as programs use it."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import chain, pairwise
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from knowtag.errors import KnowtagError
from knowtag.ner.arguments import check_same_nesting, checked_documents, checked_text, is_series, of_strings
from knowtag.ner.documents.tagged import Chunk, Document, Entity, Tagged, chunks
from knowtag.ner.explain import Explanation, explain
from knowtag.ner.pipeline import Pipeline
from knowtag.text.batch import Batch, Documents
from knowtag.text.splitter import Splitter
from knowtag.text.words import Words, offsets

if TYPE_CHECKING:
    import polars as pl


class Tagger:
    """What `knowtag.load` returns."""

    def __init__(self, path: str | PathLike[str]) -> None:
        if not isinstance(path, str | PathLike):
            raise KnowtagError(f"a model is given by the path of its directory, not by a {type(path).__name__}")
        self.pipeline = Pipeline.load(Path(path))
        self.splitter = Splitter(**self.pipeline.about["tokenizer"])

    @property
    def types(self) -> list[str]:
        return self.pipeline.types

    def tag(self, text: str) -> list[Entity]:
        """The entities of one document, in order."""
        return self.tag_chunk(Chunk([Document(checked_text(text, "`text`"), {})])).entities()[0]

    def tag_many(self, texts: Iterable[str]) -> Iterator[list[Entity]]:
        """What `tag` gives for each text, but faster. Texts are read a little ahead, and never all at once."""
        if not is_series(texts):
            raise KnowtagError(f"`texts` must be a list or an iterator of strings, not {type(texts).__name__}")
        documents = (Document(checked_text(text, f"`texts[{i}]`"), {}) for i, text in enumerate(texts))
        return (entities for chunk in chunks(documents) for entities in self.tag_chunk(chunk).entities())

    def tag_chunk(self, chunk: Chunk) -> Tagged:
        texts = chunk.texts
        tokens = chunk.tokens or self.splitter.split(texts)
        prediction = self.pipeline.predict(tokens.batch)
        return Tagged(texts, tokens, prediction, self.pipeline.titles(prediction.entities))

    def explain(self, text: str) -> list[Explanation]:
        """For each entity that `tag` finds, what each category of features added, and the evidence."""
        return explain(self.pipeline, self.tag_chunk(Chunk([Document(checked_text(text, "`text`"), {})])))

    def tag_tokens(self, documents: Documents, pos: Documents | None = None) -> list[list[list[str]]]:
        """IOB2 tags for documents of sentences of tokens, nested alike. Without `pos`, the model's own are used."""
        documents = checked_documents(documents, "documents")
        with of_strings(documents, "documents"):
            batch = Batch.from_documents(documents)
        if pos is not None:
            pos = checked_documents(pos, "pos")
            check_same_nesting(documents, pos)
            with of_strings(pos, "pos"):
                batch.pos = Words.of(list(chain.from_iterable(chain.from_iterable(pos)))).keys
        tags = self.pipeline.predict(batch, details=False).mentions.iob2(len(batch))
        sentences = [tags[start:end] for start, end in pairwise(batch.sentences.tolist())]
        return [sentences[start:end] for start, end in pairwise(offsets(list(map(len, documents))).tolist())]

    def tag_table(self, tokens: "pl.DataFrame") -> "pl.DataFrame":
        """A token table with `predicted`, and on each mention's first token its `confidence` and `entity`."""
        import polars as pl

        mentions, confidence, entities = self.pipeline.predict(Batch.from_table(tokens))
        return tokens.with_columns(
            pl.Series("predicted", mentions.iob2(len(tokens)), pl.String),
            pl.Series("confidence", [], pl.Float64).clear(len(tokens)).scatter(mentions.starts, confidence),
            pl.Series("entity", [], pl.String)
            .clear(len(tokens))
            .scatter(mentions.starts, pl.Series(self.pipeline.titles(entities), dtype=pl.String)),
        )

    def timings(self, tokens: "pl.DataFrame") -> dict[str, float]:
        """The seconds that one pass over a token table spends on tokens, POS tags, each category, and decoding."""
        seconds: dict[str, float] = Counter()  # type: ignore[assignment]

        def timed(stage: str, function: Callable[..., Any]) -> Callable[..., Any]:
            def call(*arguments: Any, **options: Any) -> Any:
                start = time.perf_counter()
                result = function(*arguments, **options)
                seconds[stage] += time.perf_counter() - start
                return result

            return call

        batch = timed("tokens", Batch.from_table)(tokens)
        pipeline = replace(self.pipeline, extractor=self.pipeline.extractor.wrapped(timed))
        timed("decode", pipeline.predict)(batch, details=False)
        seconds["decode"] -= sum(spent for stage, spent in seconds.items() if stage not in ("tokens", "decode"))
        return dict(seconds)
