"""knowtag as a component of a spaCy pipeline. spaCy finds it by an entry point, and nothing else imports it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, Any

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc, Span
from spacy.util import minibatch

import knowtag

if TYPE_CHECKING:
    from knowtag.ner.documents.tagged import Entity

_EXTENSIONS = ("confidence", "link_probability")


def _split_tokens(doc: Doc, edges: Sequence[int]) -> None:
    """Split each token that has one of these character offsets inside it."""
    starts, lengths = doc.to_array(["IDX", "LENGTH"]).astype(np.int64).T
    offsets = np.unique(edges)
    tokens = np.searchsorted(starts, offsets, "right") - 1
    inside = (offsets > starts[tokens]) & (offsets < (starts + lengths)[tokens])
    if not inside.any():
        return
    parsed = doc.has_annotation("DEP")
    with doc.retokenize() as retokenizer:
        for token in map(doc.__getitem__, np.unique(tokens[inside]).tolist()):
            cuts = [0, *(offsets[inside & (tokens == token.i)] - token.idx).tolist(), len(token)]
            pieces = [token.text[start:end] for start, end in pairwise(cuts)]
            # The first piece takes the token's place in a parse, and the others depend on it.
            first_head = (token, 0) if token.head == token else token.head
            heads = [first_head, *((token, 0 if parsed else piece) for piece in range(1, len(pieces)))]
            labels: dict = {"DEP": [token.dep_, *["dep"] * (len(pieces) - 1)]} if parsed else {}
            retokenizer.split(token, pieces, heads, labels)


def _set_entities(doc: Doc, entities: "Sequence[Entity]") -> Doc:
    if not entities:
        return doc
    _split_tokens(doc, [edge for entity in entities for edge in (entity.start, entity.end)])
    spans: list[Any] = [
        doc.char_span(entity.start, entity.end, entity.type, entity.entity or "", alignment_mode="expand")
        for entity in entities
    ]
    covered = np.zeros(len(doc), np.bool_)
    for span, entity in zip(spans, entities, strict=True):
        covered[span.start : span.end] = True
        span._.confidence, span._.link_probability = entity.confidence, entity.link_probability
    doc.set_ents([*spans, *(span for span in doc.ents if not covered[span.start : span.end].any())])
    return doc


class Component:
    """Sets `doc.ents`, with each link as the span's `kb_id_`. Earlier entities stay unless they overlap a new one."""

    def __init__(self, tagger: "knowtag.Tagger") -> None:
        self.tagger = tagger

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(self.tagger.types)

    def __call__(self, doc: Doc) -> Doc:
        return _set_entities(doc, self.tagger.tag(doc.text))

    def pipe(self, docs: Iterable[Doc], batch_size: int = 1000) -> Iterator[Doc]:
        for batch in minibatch(docs, batch_size):
            yield from map(_set_entities, batch, self.tagger.tag_many([doc.text for doc in batch]))


@Language.factory(
    "knowtag",
    default_config={"model": "en", "options": {}},
    assigns=["doc.ents", "token.ent_iob", "token.ent_type", "token.ent_kb_id"],
    retokenizes=True,
)
def make_component(nlp: Language, name: str, model: str, options: dict) -> Component:
    """`model` and `options` are the arguments of `knowtag.load`."""
    for extension in _EXTENSIONS:
        if not Span.has_extension(extension):
            Span.set_extension(extension, default=None)
    return Component(knowtag.load(model, **options))
