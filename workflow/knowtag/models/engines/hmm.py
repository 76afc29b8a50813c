"""A hidden Markov model, counted and then written as weights, so that the common lattice decodes it.

It emits the word alone. By Bayes' rule P(word | label) is P(label | word) / P(label) times a factor that all labels
share. For an unknown word, P(label | word) comes from the rare words with its suffixes and, independently, its shape.
"""

import numpy as np

from knowtag.compiled.simd import padded
from knowtag.config.base import Section
from knowtag.models.design import Problem, Weights
from knowtag.text.batch import run_ids
from knowtag.text.spelling import affixes, shapes

RARE = 3
"""Words seen at most this often stand in for the unknown ones."""
PSEUDOCOUNT = 0.1
"""Added to the count of each label and each legal transition."""
SPELLING_PRIOR = 10.0
"""A suffix's labels are smoothed with this many tokens' worth of the shorter suffix's; a shape's, of rare words'."""
WORD_PRIOR = 0.5
"""A word's labels are smoothed with this many tokens' worth of the guess from its spelling."""
LONGEST_SUFFIX = 4


def _rows(problem: Problem, *candidates: np.ndarray) -> np.ndarray | None:
    """Each word's weight row for the first of these keys that the features hold for the token itself."""
    blocks = [b for b in problem.examples.blocks if b.per_word and not b.real and (0, 0) in b.window]
    for keys in candidates:
        for block in blocks:
            for column in np.flatnonzero((block.values == keys[:, None]).all(axis=0))[-1:]:
                return problem.vocabulary.rows.get(block.keys()[:, column]) + block.window.index((0, 0))
    return None


def _smoothed(counts: np.ndarray, rows: np.ndarray, prior: np.ndarray, strength: float) -> np.ndarray:
    """For each word, the label probabilities of all the words that share its row."""
    groups = np.unique(rows, return_inverse=True)[1]
    totals = np.zeros((groups.max() + 1, counts.shape[1]))
    np.add.at(totals, groups, counts)
    return (totals[groups] + strength * prior) / (totals.sum(axis=1, keepdims=True)[groups] + strength)


def _transitions(problem: Problem, used: np.ndarray) -> np.ndarray:
    """Log probabilities of the next label. The lattice has no weight for a sentence's end."""
    count, gold = len(problem.labels), problem.train.gold
    steps = np.full((count + 1, count), PSEUDOCOUNT)
    np.add.at(steps, (np.where(problem.train.first, count, np.roll(gold, 1))[used], gold[used]), 1)
    return np.log(steps / (steps * problem.labels.legal[:, :-1]).sum(axis=1, keepdims=True))


def hmm(problem: Problem, settings: Section, seed: int) -> Weights:
    """Of the features it uses the word, its suffixes and its shape, as far as they are there, and ignores the rest."""
    batch, count = problem.examples.batch, len(problem.labels)
    words, used = batch.words, np.isin(run_ids(batch.sentences), problem.sentences)
    counts = np.zeros((len(words), count))
    np.add.at(counts, (batch.codes[used], problem.train.gold[used]), 1)
    frequencies = counts.sum(axis=1, keepdims=True)
    prior = (counts.sum(axis=0) + PSEUDOCOUNT) / (counts.sum() + PSEUDOCOUNT * count)
    word_rows = _rows(problem, words.keys)
    # Where the features leave out the word, every word is unknown.
    rare = counts if word_rows is None else counts * (frequencies <= RARE)
    unknown = (rare.sum(axis=0) + prior) / (rare.sum() + 1)

    features = np.zeros((len(problem.vocabulary), padded(count)), np.float32)
    # Each suffix's row holds what it adds to the shorter one, so the sum backs off to the longest that is known.
    guess = np.broadcast_to(unknown, counts.shape)
    for length in range(1, LONGEST_SUFFIX + 1):
        if (rows := _rows(problem, affixes(words, -length)[:, 0])) is not None:
            shorter, guess = guess, _smoothed(rare, rows, guess, SPELLING_PRIOR)
            features[rows, :count] = np.log(guess / shorter)
    if (rows := _rows(problem, shapes(words), shapes(words, 1))) is not None:
        ratios = _smoothed(rare, rows, unknown, SPELLING_PRIOR) / unknown
        features[rows, :count], guess = np.log(ratios), guess * ratios
    # A known word's row cancels the guess. For a word of another fold the two differ by a constant, and it stays empty.
    if word_rows is not None:
        known = _smoothed(counts, word_rows, guess / guess.sum(axis=1, keepdims=True), WORD_PRIOR)
        features[word_rows, :count] = np.log(known / guess) * (frequencies > 0)

    # Every token takes one transition, so those carry the part of the emission that all words share.
    transitions = np.zeros((count + 1, count + 1))
    transitions[:, :count] = _transitions(problem, used) + np.log(unknown / prior)
    return Weights(features, transitions)
