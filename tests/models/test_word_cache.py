import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from knowtag.compiled.simd import padded
from knowtag.features import agnostic
from knowtag.models import word_cache
from knowtag.models.design import Vocabulary, Weights
from knowtag.models.word_cache import WordCache, forget_words
from tests.models.oracles import BILOU, agnostic_blocks, random_examples

BATCHES = [random_examples(seed, sentences=1 + seed % 7, words=60).batch for seed in range(40)]


@pytest.fixture(scope="module")
def scorer():
    vocabulary, random = Vocabulary(agnostic_blocks(random_examples(0, words=40).batch)), np.random.default_rng(0)
    weights = random.normal(size=(len(vocabulary), padded(len(BILOU)))).astype(np.float32)
    return vocabulary.linear_model(BILOU, Weights(weights, np.zeros((len(BILOU) + 1,) * 2))).scorer


def totals(cache, batch):
    return cache.totals(batch, agnostic.context_blocks(batch))


def alone(scorer):
    return [totals(WordCache(scorer, agnostic.word_blocks), batch).tobytes() for batch in BATCHES]


def test_totals_are_the_scorers_own(scorer):
    cache = WordCache(scorer, agnostic.word_blocks)
    for batch in BATCHES:
        assert totals(cache, batch) == pytest.approx(scorer.totals(batch, agnostic_blocks(batch)), abs=1e-4)


@pytest.mark.parametrize("most_words", [1, 10, 25, 1000])
def test_no_bit_depends_on_what_came_before_or_beside(scorer, monkeypatch, most_words):
    expected = alone(scorer)
    monkeypatch.setattr(word_cache, "MOST_WORDS", most_words)
    cache = WordCache(scorer, agnostic.word_blocks)
    assert [totals(cache, batch).tobytes() for batch in BATCHES] == expected
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(lambda batch: totals(cache, batch).tobytes(), BATCHES * 5)) == expected * 5
    assert totals(pickle.loads(pickle.dumps(cache)), BATCHES[3]).tobytes() == expected[3]


def test_a_word_is_described_once_until_it_is_forgotten(scorer):
    described = []
    cache = WordCache(scorer, lambda words: described.extend(words.strings()) or agnostic.word_blocks(words))
    distinct = sorted({word for batch in BATCHES for word in batch.words.strings()})
    for _ in range(2):
        described.clear()
        for batch in BATCHES:
            totals(cache, batch)
        assert sorted(described) == distinct
        forget_words()


def test_an_interruption_leaves_no_word_without_its_sums(scorer):
    interruptions = []

    def describe(words):
        if interruptions:
            raise interruptions.pop()
        return agnostic.word_blocks(words)

    cache = WordCache(scorer, describe)
    interruptions.append(KeyboardInterrupt())
    with pytest.raises(KeyboardInterrupt):
        totals(cache, BATCHES[6])
    assert [totals(cache, batch).tobytes() for batch in BATCHES] == alone(scorer)
