"""Text whose letter case says little, on a model of the real CoNLL-2003."""

import polars as pl
import pytest

import knowtag
from knowtag.corpora.read import read_corpus
from knowtag.evaluate.scores import score
from knowtag.ner.letter_case import passages
from knowtag.text.batch import Batch

TOKEN = pl.col("token")
LOWER, CAPITALISED = TOKEN.str.to_lowercase(), TOKEN.str.to_titlecase()
RARELY = pl.int_range(pl.len()) % 29 == 0
HABITS = {
    "one capital": pl.when(pl.col("document").is_first_distinct()).then(CAPITALISED).otherwise(LOWER),
    "sentence starts": pl.when(pl.col("sentence").is_first_distinct()).then(CAPITALISED).otherwise(LOWER),
    "I and acronyms": pl.when(TOKEN.str.contains("^[A-Z]{1,3}$")).then(TOKEN).otherwise(LOWER),
    "capitals with slips": pl.when(RARELY).then(TOKEN).otherwise(TOKEN.str.to_uppercase()),
}


@pytest.mark.parametrize(
    ("sentences", "caseless", "suspects"),
    [
        (["i flew to oslo"], True, []),
        (["I FLEW FROM OSLO TO LIMA and BACK"], True, []),
        (["We flew to oslo", "I like the UN"], False, [(0, 8)]),
        (["We flew to Oslo with the two of them", "It rained", "Then Ann left for good"], False, []),
        (["We flew to Oslo with the two of them", "it rained in lima", "Then Ann left for good"], False, [(9, 13)]),
        (["12 : 30"], False, []),
    ],
)
def test_which_passages_are_caseless_or_suspect(sentences, caseless, suspects):
    found = passages(Batch.from_documents([[], [sentence.split() for sentence in sentences]]))
    assert set(found.caseless) == {caseless}
    assert list(zip(found.starts, found.ends, strict=True)) == suspects


@pytest.fixture(scope="module")
def conll(real_data):
    folder = next(real_data.glob("mirror/*/synalp/NER/*/corpus/CoNLL-2003"))
    tagger = knowtag.train(folder / "eng.train", dev=folder / "eng.testa", training={"native": {"epochs": 5}})
    return lambda table: score(tagger.tag_table(table))["f1"], read_corpus(folder / "eng.testa"), tagger


def test_a_few_capitals_cost_little_and_ordinary_text_nothing(conll):
    f1, dev, tagger = conll
    lower_case = f1(dev.with_columns(token=LOWER))
    assert {name for name, token in HABITS.items() if f1(dev.with_columns(token=token)) < lower_case - 1} == set()

    in_paragraph = (pl.col("sentence") - pl.col("sentence").min().over("document")).is_between(3, 5)
    mixed = tagger.tag_table(dev.with_columns(token=pl.when(in_paragraph).then(LOWER).otherwise(TOKEN)))
    assert score(mixed.filter(in_paragraph))["f1"] > lower_case - 10

    ordinary = f1(dev)
    del tagger.pipeline.linear_models["caseless"]
    assert ordinary > f1(dev) - 0.1
