"""knowtag with an encoder, a BERT checkpoint and spaCy on the same test text. Each is measured if it is installed."""

import logging
import time
from importlib.util import find_spec
from itertools import chain
from pathlib import Path

import polars as pl

import knowtag
from benchmarks.models import split
from benchmarks.process import call
from benchmarks.texts import f1, nested
from knowtag.config.load import load
from knowtag.io.extras import missing_for_encoder

BERT, SPACY = "dslim/bert-base-NER", "en_core_web_sm"
FEATURES, LAYERS = "A+Name+KB+Context+Cluster+Encoder", (10, 4)
"""The encoder models: the default one, and the faster point."""
_SPACY_TYPES = {"PERSON": "PER", "ORG": "ORG"} | dict.fromkeys(("GPE", "LOC", "FAC"), "LOC")
_SPACY_TYPES |= dict.fromkeys(("NORP", "EVENT", "LANGUAGE", "LAW", "PRODUCT", "WORK_OF_ART"), "MISC")


def _figures(table: pl.DataFrame, tags: list, start: float) -> dict:
    return {"tokens_per_s": round(len(table) / (time.perf_counter() - start)), "f1": f1(table, tags)}


def train_with_encoder(results: str, layer: int, model: str) -> dict:
    options = {"features": FEATURES, "knowledge": Path(results, "knowledge/en"), "encoder_layers": layer}
    encoder = load({"preset": "lite"}).encoders["en"].model
    knowtag.train(split(results, "train"), model, split(results, "dev"), encoder=encoder, **options)
    return {}


def with_encoder(results: str, model: str) -> dict:
    """Tag the corpus's tokens a document at a time, computing every vector. A few others start the runtime first."""
    tagger, table = knowtag.load(model), split(results, "test")
    tagger.tag_tokens(nested(split(results, "dev").head(500), "token"))
    documents = nested(table, "token")
    start = time.perf_counter()
    return _figures(table, tagger.tag_tokens(documents), start)


def _encoder_rows(results: Path) -> list[dict]:
    """The models take minutes to train, so they are kept for the next run."""
    rows = []
    for layer in LAYERS:
        if not (model := results / "benchmarks" / f"encoder-{layer}").exists():
            call(train_with_encoder, results, layer, model)
        system = f"knowtag with Encoder, {layer} layers"
        rows.append({"system": system} | call(with_encoder, results, model) | {"f1_comparable": True})
    return rows


def bert(results: str) -> dict:
    """Sentence by sentence, in batches of like length. A word has the label of its first piece."""
    import torch
    from transformers import AutoModelForTokenClassification, AutoTokenizer

    torch.set_num_threads(1)
    tokenizer, model = AutoTokenizer.from_pretrained(BERT), AutoModelForTokenClassification.from_pretrained(BERT).eval()
    table = split(results, "test")
    sentences = list(chain(*nested(table, "token")))
    start = time.perf_counter()
    lengths = list(map(len, tokenizer(sentences, is_split_into_words=True)["input_ids"]))
    order, tags = sorted(range(len(sentences)), key=lengths.__getitem__), {}
    for first in range(0, len(order), 32):
        numbers = order[first : first + 32]
        pieces = tokenizer([sentences[n] for n in numbers], is_split_into_words=True, padding=True, return_tensors="pt")
        with torch.inference_mode():
            best = model(**pieces).logits.argmax(-1).tolist()
        for row, n in enumerate(numbers):
            words = pieces.word_ids(row)
            tags[n] = [model.config.id2label[best[row][words.index(word)]] for word in range(len(sentences[n]))]
    return _figures(table, [[tags[n] for n in range(len(sentences))]], start)


def spacy_ner(results: str) -> dict:
    """The entity recogniser alone, on the corpus's tokens."""
    import spacy
    from spacy.tokens import Doc

    nlp, table = spacy.load(SPACY, enable=["ner"]), split(results, "test")
    sentences = list(chain(*nested(table, "token")))
    start = time.perf_counter()
    tags = [
        [f"{token.ent_iob_}-{kind}" if (kind := _SPACY_TYPES.get(token.ent_type_)) else "O" for token in sentence]
        for sentence in nlp.pipe(Doc(nlp.vocab, words) for words in sentences)
    ]
    return _figures(table, [tags], start)


def measure(results: Path) -> list[dict]:
    if missing := missing_for_encoder():
        logging.warning("the encoder models are left out: %s is not installed", missing[0])
    rows = [] if missing else _encoder_rows(results)
    for name, module, function, comparable in (
        (BERT, "transformers", bert, True),
        (f"spaCy {SPACY}", SPACY, spacy_ner, False),
    ):
        if find_spec(module):
            rows.append({"system": name} | call(function, results) | {"f1_comparable": comparable})
        else:
            logging.warning("%s is left out: %s is not installed", name, module)
    return rows
