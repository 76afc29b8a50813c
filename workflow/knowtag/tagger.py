"""A stored model, as programs use it."""

import time
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from itertools import chain, pairwise
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from knowtag.errors import KnowtagError
from knowtag.recogniser import Recogniser
from knowtag.text.batch import Batch, Documents
from knowtag.text.words import Words, offsets

if TYPE_CHECKING:
    import polars as pl


class Tagger:
    def __init__(self, path: str | PathLike[str]) -> None:
        self.recogniser = Recogniser.load(Path(path))

    @property
    def types(self) -> list[str]:
        return self.recogniser.types

    def tag_tokens(self, documents: Documents, pos: Documents | None = None) -> list[list[list[str]]]:
        """IOB2 tags for documents of sentences of tokens, nested alike. Without `pos`, the model's own are used."""
        batch = Batch.from_documents(documents)
        if pos is not None:
            batch.pos = Words.of(list(chain.from_iterable(chain.from_iterable(pos)))).keys
            if len(batch.pos) != len(batch):
                raise KnowtagError(f"`pos` has {len(batch.pos)} tags for {len(batch)} tokens")
        tags = self.recogniser.predict(batch, details=False).mentions.iob2(len(batch))
        sentences = [tags[start:end] for start, end in pairwise(batch.sentences.tolist())]
        return [sentences[start:end] for start, end in pairwise(offsets(list(map(len, documents))).tolist())]

    def tag_table(self, tokens: "pl.DataFrame") -> "pl.DataFrame":
        """A token table with `predicted`, and on each mention's first token its `confidence` and `entity`."""
        import polars as pl

        mentions, confidence, entities = self.recogniser.predict(Batch.from_table(tokens))
        return tokens.with_columns(
            pl.Series("predicted", mentions.iob2(len(tokens)), pl.String),
            pl.Series("confidence", [], pl.Float64).clear(len(tokens)).scatter(mentions.starts, confidence),
            pl.Series("entity", [], pl.String)
            .clear(len(tokens))
            .scatter(mentions.starts, pl.Series(self.recogniser.titles(entities), dtype=pl.String)),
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
        recogniser = replace(self.recogniser, extractor=self.recogniser.extractor.wrapped(timed))
        timed("decode", recogniser.predict)(batch, details=False)
        seconds["decode"] -= sum(spent for stage, spent in seconds.items() if stage not in ("tokens", "decode"))
        return dict(seconds)
