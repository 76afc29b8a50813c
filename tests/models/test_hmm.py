from collections import Counter
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest

from knowtag.features import pos
from knowtag.models.blocks import Examples
from knowtag.models.design import Problem
from knowtag.models.engines import fit, hmm, solve
from knowtag.models.labels import Labels
from knowtag.text.batch import Batch
from tests.models import oracles
from tests.models.oracles import PLAIN, agnostic_blocks

LABELS = Labels(("D", "N", "V", "P", "C"))
TEXT = [
    [token.split("/") for token in sentence.split()]
    for sentence in (
        "the/D station/N walked/V",
        "Anna/P painted/V the/D nation/N",
        "the/D walks/N ended/V",
        "Boris/P walks/V",
        "the/D motion/N joined/V 12/C",
        "Clara/P counted/V the/D 40/C walks/N",
        "the/D nation/N counted/V 7/C",
    )
]


def examples(text, features):
    batch = Batch.from_documents([[[word for word, _ in sentence] for sentence in text]])
    return Examples(batch, features(batch), np.array([LABELS.names.index(tag) for line in text for _, tag in line]))


def shape(word):
    return "9" if word.isdigit() else "Xx" if word.istitle() else "x"


def emission(word):
    """log P(label | word) / P(label), counted from TEXT with no arrays of features."""
    tokens = [(token, LABELS.names.index(tag)) for sentence in TEXT for token, tag in sentence]
    seen = Counter(token for token, _ in tokens)
    rare = [(token, tag) for token, tag in tokens if seen[token] <= hmm.RARE]

    def smoothed(tags, prior, strength):
        return (np.bincount(np.array(tags, int), minlength=5) + strength * prior) / (len(tags) + strength)

    prior = smoothed([tag for _, tag in tokens], 1 / 5, 5 * hmm.PSEUDOCOUNT)
    guess = unknown = smoothed([tag for _, tag in rare], prior, 1)
    for length in range(1, hmm.LONGEST_SUFFIX + 1):
        guess = smoothed([tag for token, tag in rare if token[-length:] == word[-length:]], guess, hmm.SPELLING_PRIOR)
    alike = smoothed([tag for token, tag in rare if shape(token) == shape(word)], unknown, hmm.SPELLING_PRIOR)
    guess = guess * alike / unknown
    return np.log(
        smoothed([tag for token, tag in tokens if token == word], guess / guess.sum(), hmm.WORD_PRIOR) / prior
    )


@pytest.mark.parametrize("sentence", ["the nation walks", "Doris lifted the potion", "99 walks", "qqq"])
def test_against_counting_and_every_path(sentence):
    steps = np.full((6, 5), hmm.PSEUDOCOUNT)
    for line in TEXT:
        for step in pairwise([-1, *(LABELS.names.index(tag) for _, tag in line)]):
            steps[step] += 1
    words = sentence.split()
    paths = oracles.legal_paths(LABELS, len(words))
    weights = oracles.path_scores(paths, np.array(list(map(emission, words))), np.log(steps / steps.sum(1)[:, None]))
    model, batch = fit(examples(TEXT, pos.blocks), None, LABELS, "hmm", PLAIN), Batch.from_documents([[words]])
    assert model.marginals(batch, pos.blocks(batch)) == pytest.approx(oracles.marginals(paths, weights, 5), abs=1e-5)
    assert model.predict(batch, pos.blocks(batch)).tolist() == paths[weights.argmax()].tolist()


@pytest.mark.parametrize("features", [agnostic_blocks, pos.blocks])
def test_unknown_words_go_by_suffix_and_shape(features):
    model = fit(examples(TEXT, features), None, LABELS, "hmm", PLAIN)
    test = examples([[("Doris", "P"), ("lifted", "V"), ("the", "D"), ("potion", "N")], [("99", "C")]], features)
    assert model.predict(test.batch, test.blocks)[:4].tolist() == test.gold[:4].tolist()
    assert model.linear_scores(test.batch, test.blocks)[:, :5].argmax(axis=1)[[0, 1, 3, 4]].tolist() == [3, 2, 1, 4]


@pytest.mark.parametrize("features", [agnostic_blocks, pos.blocks])
def test_a_fold_is_the_model_of_its_sentences_alone(features):
    whole = examples(TEXT, features)
    fold = solve(replace(Problem.of(whole, None, LABELS), sentences=np.array([0, 2, 3])), "hmm", PLAIN)
    alone = fit(examples([TEXT[0], TEXT[2], TEXT[3]], features), None, LABELS, "hmm", PLAIN)
    assert fold.marginals(whole.batch, whole.blocks) == pytest.approx(
        alone.marginals(whole.batch, whole.blocks), abs=1e-5
    )


@pytest.mark.parametrize("left_out", ["word", "shape", "affixes"])
def test_it_does_without_any_one_feature(left_out):
    train = examples(TEXT * 2, lambda batch: [block for block in agnostic_blocks(batch) if block.feature != left_out])
    found = fit(train, None, LABELS, "hmm", PLAIN).predict(train.batch, train.blocks)
    assert np.mean(found == train.gold) > 0.9
