"""Learning a linker from a corpus with gold links."""

import numpy as np
import polars as pl
from scipy import optimize, special
from sklearn.linear_model import LogisticRegression

from knowtag.compiled.phrases import span_keys
from knowtag.errors import KnowtagError
from knowtag.knowledge.linker import WELL_KNOWN, Linker, Titles
from knowtag.knowledge.linking.candidates import (
    CandidateFinder,
    Candidates,
)
from knowtag.knowledge.linking.learnt import LearntLinker, Ranker
from knowtag.knowledge.linking.memory import Background, Linked, extended_names, learn_word_topics, remember
from knowtag.knowledge.linking.profiles import Knowledge, describe, listed_people, short_names
from knowtag.text.batch import run_ids

FOLDS = 4
SETTLED = 0.8
"""The share of a name's anchors that makes their target its settled meaning."""
HIDDEN_UNITS, PENALTY, ITERATIONS = 32, 25.0, 150
THRESHOLD = 0.65
"""Chosen on AIDA's dev text; docs/linking.md says how."""


def without_oversights(text: Linked, index: Linker) -> Linked:
    """Leave out mentions without a gold entity whose name the knowledge links often, and nearly always alike.

    AIDA gives "EU" and "US" no entity, and a linker should not learn that.
    """
    batch, mentions, entities, _ = text
    bounds, _, counts = index.aliases_of(span_keys(batch.folded, mentions.starts, mentions.ends))
    owners = run_ids(bounds)
    settled = (counts >= WELL_KNOWN) & (counts >= SETTLED * np.bincount(owners, counts)[owners])
    return text.only((entities > 0) | ~np.isin(np.arange(len(mentions)), owners[settled]))


def out_of_fold(text: Linked, index: Linker, background: Background) -> list[tuple[Candidates, np.ndarray]]:
    """Each fold's candidates, described by the links of the other folds alone, and its gold entities.

    A fold is a run of documents, because neighbouring news stories share more names than a later text will. Each
    fold is described twice: by all the others, and by one alone, as a text far from the training text would be.
    """
    folds, examples = text.documents * FOLDS // (len(text.batch.documents) - 1), []
    for fold in range(FOLDS):
        own = text.only(folds == fold)
        for others in (folds != fold, folds == (fold + FOLDS // 2) % FOLDS):
            finder = CandidateFinder(index, background.profiles, remember(text.only(others), background))
            examples.append((finder(own.batch, own.mentions), own.entities))
    return examples


def fit_ranker(examples: list[tuple[Candidates, np.ndarray]]) -> Ranker:
    """Maximise the likelihood of the gold entities. Where the gold entity is no candidate, "no entity" is right."""
    features = np.concatenate([found.features for found, _ in examples])
    if not len(features):
        raise KnowtagError("no linker can be learnt: the knowledge has no name that the training text mentions")
    sizes = np.concatenate([np.diff(found.bounds) for found, _ in examples])
    owners = np.repeat(np.arange(len(sizes)), sizes)
    right = np.concatenate([found.entities == np.repeat(gold, np.diff(found.bounds)) for found, gold in examples])
    mean, spread = features.mean(axis=0), features.std(axis=0) + np.float32(0.1)
    inputs = np.column_stack([(features - mean) / spread, np.ones(len(features), np.float32)])

    def loss_and_gradient(flat: np.ndarray) -> tuple[float, np.ndarray]:
        weights = flat.reshape(-1, HIDDEN_UNITS).astype(np.float32)
        hidden = np.maximum(inputs @ weights[:-1], 0)
        scores = np.minimum(hidden @ weights[-1], 50).astype(np.float64)
        totals = 1 + np.bincount(owners, np.exp(scores), len(sizes))
        errors = (np.exp(scores) / totals[owners] - right).astype(np.float32)
        gradient = np.vstack([inputs.T @ ((hidden > 0) * errors[:, None]) * weights[-1], errors @ hidden])
        return np.log(totals).sum() - scores[right].sum() + PENALTY * flat @ flat / 2, gradient.ravel() + PENALTY * flat

    start = np.random.default_rng(0).normal(0, 0.1, (inputs.shape[1] + 1) * HIDDEN_UNITS)
    best = optimize.minimize(loss_and_gradient, start, jac=True, method="L-BFGS-B", options={"maxiter": ITERATIONS})
    weights = best.x.reshape(-1, HIDDEN_UNITS).astype(np.float32)
    unscaled = weights[:-2] / spread[:, None]
    return Ranker(unscaled, weights[-2] - mean @ unscaled, weights[-1], np.array([1.0, 0.0]))


def calibrated(ranker: Ranker, found: Candidates, gold: np.ndarray) -> Ranker:
    """Platt scaling on held-out text, if that has both right and wrong links."""
    entities, probabilities = ranker.choose(found)
    log_odds, right = special.logit(probabilities[entities > 0].clip(1e-9, 1 - 1e-9)), (entities == gold)[entities > 0]
    if len(np.unique(right)) < 2:
        return ranker
    fitted = LogisticRegression().fit(log_odds[:, None], right)
    return ranker._replace(calibration=np.array([fitted.coef_.item(), fitted.intercept_.item()]))


def prepare(train: pl.DataFrame, knowledge: Knowledge, index: Linker) -> tuple[pl.Series, Linked, Background]:
    """Each entity's title, the training text, and the background. The index's entities keep their numbers."""
    known = knowledge.entities.select("title", "type", "foreign").collect()
    people = listed_people(knowledge, index)
    added = pl.concat([people, train.select("title").drop_nulls()], how="diagonal").unique("title", keep="first")
    added = added.join(known, "title", "anti").sort("title")
    entities = pl.concat([pl.DataFrame({"title": [""]}), known, added], how="diagonal")
    entities = entities.with_columns(presumed=pl.col("title").is_in(people["title"].implode()))
    titles, profiles = entities["title"], describe(entities, knowledge)
    text = without_oversights(Linked.of(train, titles), index)
    other_names = short_names(titles, profiles, len(known) + 1)
    return titles, text, Background(profiles, learn_word_topics(text.batch), other_names, extended_names(text, titles))


def train_linker(train: pl.DataFrame, dev: pl.DataFrame, index: Linker, knowledge: Knowledge) -> LearntLinker:
    """Learn from `train` and calibrate on `dev`: token tables with the gold `title` on each mention's first token."""
    moves = knowledge.redirects.collect().unique("title")
    resolved = pl.col("title").replace(moves["title"], moves["target"])
    titles, text, background = prepare(train.with_columns(resolved), knowledge, index)
    finder = CandidateFinder(index, background.profiles, remember(text, background))
    ranker = fit_ranker(out_of_fold(text, index, background))
    held_out = Linked.of(dev.with_columns(resolved), titles)
    found = finder(held_out.batch, held_out.mentions)
    ranker, added = calibrated(ranker, found, held_out.entities), Titles.of(titles[len(index.kinds) :].to_list())
    return LearntLinker(finder, ranker, added, THRESHOLD)
