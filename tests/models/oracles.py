"""Slow and plain computations to check the models against, and small problems to run them on."""

from itertools import pairwise, product

import numpy as np

from knowtag.compiled.simd import padded
from knowtag.config.training import Crfsuite, Native, Training
from knowtag.features.extract import Extractor
from knowtag.features.sets import FeatureSet
from knowtag.models.blocks import Block, Examples, around
from knowtag.models.labels import Labels
from knowtag.text.batch import Batch

FREE, BILOU = Labels(("a", "b", "c")), Labels.bilou(["X", "Y"])
PLAIN = Training(
    native=Native(epochs=15, patience=15, learning_rate=0.3, l2=0, dropout=0, group_dropout=0, margin=0),
    crfsuite=Crfsuite(c1=0, c2=0.01, max_iterations=40),
)


def well_formed(names):
    """BILOU, from its definition and not from `Labels.legal`."""
    unfinished = None
    for name in names:
        if (name[0] in "IL") != (unfinished is not None) or unfinished not in (None, name[2:]):
            return False
        unfinished = name[2:] if name[0] in "BI" else None
    return unfinished is None


def legal_paths(labels, length):
    paths = product(range(len(labels)), repeat=length)
    return np.array([p for p in paths if not labels.spans or well_formed(labels.names[i] for i in p)], int)


def path_scores(paths, scores, transitions):
    previous = np.column_stack([np.full(len(paths), -1), paths])[:, :-1]
    return (scores.astype(float)[np.arange(paths.shape[1]), paths] + transitions[previous, paths]).sum(axis=1)


def local_path_scores(paths, scores, transitions, legal):
    """An MEMM's log probabilities: at each step, a softmax over the labels that may follow."""
    count, totals = len(legal) - 1, np.zeros(len(paths))
    for number, path in enumerate(paths):
        for t, (before, label) in enumerate(pairwise([-1, *path])):
            odds = scores[t, :count].astype(float) + transitions[before, :count]
            totals[number] += odds[label] - np.logaddexp.reduce(odds[legal[before, :count]])
    return totals


def probabilities(log_weights):
    return np.exp(log_weights - np.logaddexp.reduce(log_weights))


def marginals(paths, log_weights, count):
    return np.tensordot(probabilities(log_weights), np.eye(count)[paths], 1)


def random_lattice(labels, tokens, seed, scale=1.0):
    """Padded scores, and transitions with the sentence's start as the last row."""
    random, count = np.random.default_rng(seed), len(labels)
    scores = np.zeros((tokens, padded(count)), np.float32)
    scores[:, :count] = random.normal(0, scale, (tokens, count))
    return scores, random.normal(size=(count + 1, count + 1)).astype(np.float32)


def random_examples(seed, sentences=60, longest=6, words=12):
    """Every kind of block, and labels of `FREE` that depend on the word, on the label before and on chance."""
    random = np.random.default_rng(seed)
    text = [random.integers(words, size=length) for length in random.integers(longest + 1, size=sentences)]
    batch = Batch.from_documents([[[f"w{number}" for number in sentence] for sentence in text]])
    numbers, gold = np.array([int(word[1:]) for word in batch.words.strings()]), []
    for number in np.concatenate(text):
        gold.append([number % 3, gold[-1] if gold else 0, random.integers(3)][random.choice(3, p=[0.6, 0.25, 0.15])])
    blocks = [
        Block("word", batch.words.keys, around(1), per_word=True),
        Block("bag", np.column_stack([numbers % 4, numbers % 5]), ((-3, -1), (1, 2)), per_word=True),
        Block("size", np.column_stack([numbers / words, np.cos(numbers)]), ((-2, -1), (0, 0)), per_word=True),
        Block("noise", random.integers(3, size=(len(batch), 2)), ((-1, 0), (2, 2))),
        Block("level", random.normal(size=(len(batch), 2))),
    ]
    return Examples(batch, blocks, np.array(gold))


def agnostic_blocks(batch):
    return Extractor(None).round_one(batch, FeatureSet.parse("A"))
