"""The ways in which text may cut a listed name into tokens."""

from collections.abc import Iterator

import polars as pl

from knowtag.knowledge.gazetteer import MIN_FOLDED
from knowtag.text.batch import Batch
from knowtag.text.tokenizer import Tokenizer


def spellings(names: pl.DataFrame) -> Iterator[tuple[Batch, pl.DataFrame]]:
    """Batches with a sentence for each `name` of some rows, with those rows. The first batch has all of them.

    Whether a full stop belongs to the word before it depends on the corpus, so a name that has one is listed both
    ways. A short name must match letter for letter, so it is also listed with the stop that it may take in text: "Q.".
    """
    name = pl.col("name")
    yield Batch.from_phrases(names["name"]), names
    if len(dotted := names.filter(name.str.contains(r"\p{L}\.(?: |$)"))):
        abbreviations = dotted["name"].str.extract_all(r"[\w.&'-]*\p{L}\.").explode().unique().to_list()
        yield Batch.from_phrases(dotted["name"], Tokenizer(abbreviations=tuple(abbreviations))), dotted
        yield Batch.from_phrases(dotted["name"].str.replace_all(r"(\p{L})\.( |$)", "$1 .$2")), dotted
    if len(short := names.filter(name.str.contains(rf"^\p{{Lu}}\p{{L}}{{0,{MIN_FOLDED - 3}}}$"))):
        stopped = short["name"] + "."
        yield Batch.from_phrases(stopped, Tokenizer(abbreviations=tuple(stopped.unique()))), short
