"""A stored model, as programs use it."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, pairwise
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from knowtag.config.ready import find_model
from knowtag.errors import KnowtagError
from knowtag.io.plugins import load_files, loaded_files
from knowtag.io.sending import Origin, by_path
from knowtag.knowledge.linking.links import Links
from knowtag.ner.arguments import (
    check_same_nesting,
    checked_documents,
    checked_layout,
    checked_text,
    is_series,
    of_strings,
)
from knowtag.ner.documents.tagged import Chunk, Document, Entity, Tagged, chunks
from knowtag.ner.explain import Explanation, explain
from knowtag.ner.links import open_linker
from knowtag.ner.pipeline import Pipeline, bounded
from knowtag.text.batch import Batch, Documents
from knowtag.text.splitter import Splitter
from knowtag.text.tags import Mentions
from knowtag.text.words import Words, offsets

if TYPE_CHECKING:
    import polars as pl


class Entities(list[Entity]):
    """The entities of a text. It is a list that also keeps the text, so that a notebook can show both."""

    text = ""

    @classmethod
    def of(cls, text: str, entities: Iterable[Entity]) -> "Entities":
        found = cls(entities)
        found.text = text
        return found

    def _repr_html_(self) -> str:
        from knowtag.ner.documents.html import highlighted

        return highlighted(self.text, sorted(self))


class Tagger:
    """A model that finds entities in text and links them. `knowtag.load` and `knowtag.train` return one.

    Several threads may use one tagger at once. It can also be sent to other processes: only the model's path and
    checksum travel, and each process opens the model once.

    Args:
        path: The name of a built model such as `"en"`, a model's directory, or its zip file.
        rules: Names whose type is fixed, as for `knowtag.load`.
        link_threshold: A link is given only if it is at least this probable. By default the model's own is used.
    """

    def __init__(self, path: str | PathLike[str], *, rules: Any = None, link_threshold: float | None = None) -> None:
        found = find_model(path)
        self.pipeline = Pipeline.load(found, rules)
        self.splitter = Splitter.stored(self.pipeline.about["tokenizer"], self.types)
        self._linker = open_linker(found, self.pipeline, link_threshold)
        self.origin, self._link_threshold = Origin.of(found), link_threshold
        self.path = self.origin.path

    def __reduce__(self) -> tuple[Any, ...]:
        rules = tuple(self.pipeline.rules.rules) if self.pipeline.rules else None
        return by_path(_load_sent, self.origin, tuple(loaded_files()), rules, self._link_threshold)

    def __repr__(self) -> str:
        return f"<Tagger {self.pipeline.features} for {', '.join(self.types)} at {self.path}>"

    def links(self, batch: Batch, mentions: Mentions) -> Links:
        """The entity of each mention in a batch, by the model's linker or by a rule."""
        if not len(mentions):
            return Links.none(0)
        batch = bounded(batch)
        links = self._linker(batch, mentions)
        if self.pipeline.rules:
            numbers, entities = self.pipeline.rules.entities(batch, mentions)
            titles = np.array(links.titles, object)
            titles[numbers], links.probabilities[numbers] = entities, 1
            links = links._replace(titles=titles.tolist())
        return links

    @property
    def types(self) -> list[str]:
        """The types of entity that the model finds."""
        return self.pipeline.types

    def tag(self, text: str) -> Entities:
        """Find the entities of one document.

        Args:
            text: The whole document, because a name in one sentence helps to find and link it in another.

        Returns:
            A list of `Entity`, in the order of the text. A notebook shows it as highlighted text.

        Example:
            >>> import knowtag
            >>> cities = ["Oslo", "Lima", "Accra", "Hanoi", "Quito", "Riga"]
            >>> tagger = knowtag.train([{"tokens": ["To", city], "ner_tags": ["O", "B-CITY"]} for city in cities])
            >>> [(entity.start, entity.end, entity.type) for entity in tagger.tag("To Lima")]
            [(3, 7, 'CITY')]
        """
        return self._entities(Chunk([Document(checked_text(text, "`text`"), {})]))[0]

    def tag_many(self, texts: Iterable[str]) -> Iterator[Entities]:
        """Find the entities of many documents, which is faster than calling `tag` for each.

        Args:
            texts: Any iterable of strings. It is read a little ahead, and never all at once.

        Returns:
            An iterator over what `tag` gives for each text, in order.
        """
        if not is_series(texts):
            raise KnowtagError(f"`texts` must be a list or an iterator of strings, not {type(texts).__name__}")
        documents = (Document(checked_text(text, f"`texts[{i}]`"), {}) for i, text in enumerate(texts))
        return chain.from_iterable(map(self._entities, chunks(documents)))

    def tag_chunk(self, chunk: Chunk) -> Tagged:
        """Tag several documents at once, and keep the result as arrays for the writers of output."""
        texts = chunk.texts
        tokens = chunk.tokens or self.splitter.split(texts)
        prediction = self.pipeline.predict(tokens.batch)
        return Tagged(texts, tokens, prediction, *self.links(tokens.batch, prediction.mentions))

    def _entities(self, chunk: Chunk) -> list[Entities]:
        tagged = self.tag_chunk(chunk)
        return list(map(Entities.of, tagged.texts, tagged.entities()))

    def explain(self, text: str) -> list[Explanation]:
        """For each entity that `tag` finds, what each category of features added, and the evidence."""
        return explain(self.pipeline, self.tag_chunk(Chunk([Document(checked_text(text, "`text`"), {})])))

    def tag_tokens(self, documents: Documents, pos: Documents | None = None) -> list[list[list[str]]]:
        """Tag text that is already cut into sentences and tokens.

        Args:
            documents: Documents, each a list of sentences, each a list of tokens.
            pos: A part-of-speech tag for each token, nested alike. By default the model predicts its own.

        Returns:
            An IOB2 tag for each token, nested alike.
        """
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
        """Add `predicted`, and on each mention's first token `confidence`, `entity` and `link_probability`."""
        import polars as pl

        batch = Batch.from_table(tokens)
        prediction = self.pipeline.predict(batch)
        mentions, links = prediction.mentions, self.links(batch, prediction.mentions)
        on_first_tokens = (
            pl.Series("confidence", prediction.confidence, pl.Float64),
            pl.Series("entity", links.titles, pl.String),
            pl.Series("link_probability", links.probabilities, pl.Float64, nan_to_null=True),
        )
        return tokens.with_columns(
            pl.Series("predicted", mentions.iob2(len(tokens)), pl.String),
            *(column.clear(len(tokens)).scatter(mentions.starts, column) for column in on_first_tokens),
        )

    def evaluate(self, corpus: Any, *, report: Callable[[str], object] | None = None, **layout: Any) -> dict[str, Any]:
        """Score the model on a tagged corpus, as `knowtag evaluate --json` does.

        Args:
            corpus: A file in any corpus format, a polars or pandas frame, or records.
            report: A function, such as `print`, that is told what was read.
            **layout: How the corpus is written, with the keys of `Layout`, such as `tag_column`.

        Returns:
            `precision`, `recall` and `f1` from 0 to 100, the counts behind them, and the same under `types`.
        """
        from knowtag.corpora.read import load_corpus
        from knowtag.evaluate.scores import score

        checked = checked_layout(self.pipeline.corpus_layout, layout)
        return score(self.tag_table(load_corpus(corpus, checked, report=report, splitter=self.splitter)))

    def save(self, path: str | PathLike[str]) -> None:
        """Store the model as a directory or, if `path` ends in .zip, as one file."""
        from knowtag.ner.packing import copy_model

        if Origin.of(self.path) != self.origin:
            raise KnowtagError(f"{self.path} has been replaced since this tagger was loaded; load it again")
        copy_model(self.path, Path(path))


def _load_sent(path: Path, plugins: tuple[Path, ...], rules: Any, link_threshold: float | None) -> Tagger:
    load_files(plugins)
    return Tagger(path, rules=rules, link_threshold=link_threshold)
