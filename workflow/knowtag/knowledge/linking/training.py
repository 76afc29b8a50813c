"""Learning a linker from a corpus with gold links."""

from typing import NamedTuple

import numpy as np
import polars as pl
from scipy import optimize, sparse, special
from sklearn.linear_model import LogisticRegression
from sklearn.utils.extmath import randomized_svd

from knowtag.compiled.phrases import span_keys
from knowtag.knowledge.linker import WELL_KNOWN, Linker
from knowtag.knowledge.linking.candidates import (
    NO_PAGE,
    PROFILE,
    TOPIC_BITS,
    TOPICS,
    Candidates,
    Memory,
    candidates,
    document_topics,
)
from knowtag.knowledge.linking.learnt import LearntLinker, Ranker
from knowtag.knowledge.linking.links import BROAD_TYPES, PLACE, broad_types
from knowtag.knowledge.linking.profiles import Knowledge, describe, short_names
from knowtag.text.batch import Batch, run_ids
from knowtag.text.tags import Mentions

FOLDS = 4
SETTLED = 0.8
"""The share of a name's anchors that makes their target its settled meaning."""
HIDDEN_UNITS, PENALTY, ITERATIONS = 16, 30.0, 150
THRESHOLD = 0.65
"""The lowest, in steps of 0.05, at which precision on AIDA's dev text is over 91 from end to end."""


class Linked(NamedTuple):
    """Text with its gold mentions, and the number of each one's entity, which is 0 if it has none."""

    batch: Batch
    mentions: Mentions
    entities: np.ndarray

    @classmethod
    def of(cls, tokens: pl.DataFrame, numbers: pl.DataFrame) -> "Linked":
        """From a token table in which a mention's first token has its `title`, and a table of each title's `entity`."""
        batch = Batch.from_table(tokens)
        mentions = Mentions.from_tags(tokens["tag"], batch.first)
        found = tokens[mentions.starts].select("title").join(numbers, "title", "left", maintain_order="left")
        return cls(batch, mentions, found["entity"].fill_null(0).to_numpy().astype(np.int64))

    @property
    def documents(self) -> np.ndarray:
        """The number of each mention's document."""
        return np.searchsorted(self.batch.documents, self.mentions.starts, "right") - 1

    def only(self, kept: np.ndarray) -> "Linked":
        """The same text with only the mentions that a mask keeps."""
        old = self.mentions
        return Linked(
            self.batch, Mentions(old.starts[kept], old.ends[kept], old.kinds[kept], old.types), self.entities[kept]
        )


class Unlinked(NamedTuple):
    """The part of a memory that comes from no gold link, and so is the same for every fold."""

    word_topics: np.ndarray
    short_names: pl.DataFrame


def learn_word_topics(batch: Batch) -> np.ndarray:
    """Latent semantic analysis of the documents, whose words are hashed. It reads no link."""
    cells = run_ids(batch.documents), (batch.folded % 2**TOPIC_BITS).astype(np.int64)
    counts = sparse.csr_array((np.ones(len(batch)), cells), shape=(len(batch.documents) - 1, 2**TOPIC_BITS)).log1p()
    frequency = (counts > 0).sum(axis=0)
    rarity = np.log((counts.shape[0] + 1) / (frequency + 1)) * (frequency > 2)
    weighted = counts * rarity
    lengths = np.sqrt(weighted.power(2).sum(axis=1)) + 1e-9
    axes = randomized_svd(sparse.csr_array(weighted / lengths[:, None]), TOPICS, random_state=0)[2]
    padded = np.pad(axes * rarity, ((0, TOPICS - len(axes)), (0, 0)))
    return np.ascontiguousarray(padded.T).astype(np.float16).astype(np.float32)


def _homes(linked: pl.DataFrame, count: int) -> np.ndarray:
    """For each `row` of an entity that is no place, the row of the place that most of its documents also name."""
    is_place = (pl.col("kind") == PLACE).any().over("row")
    places = linked.filter(is_place).select("document", home="row").unique()
    others = linked.filter(~is_place).select("document", "row").unique().with_columns(documents=pl.len().over("row"))
    together = others.join(places, "document").group_by("row", "home", "documents").len()
    together = together.with_columns(fame=pl.col("len").sum().over("home")).filter(
        2 * pl.col("len") > pl.col("documents")
    )
    best = together.sort("len", "fame", "home").unique("row", keep="last")
    homes = np.zeros(count, np.int64)
    homes[best["row"]] = best["home"]
    return homes


def without_oversights(text: Linked, index: Linker) -> Linked:
    """Leave out mentions without a gold entity whose name the knowledge links often, and nearly always alike.

    AIDA gives "EU" and "US" no entity, and a linker should not learn that.
    """
    batch, mentions, entities = text
    matches = index.aliases.find_from(batch.folded, mentions.starts, mentions.ends)
    owners = np.searchsorted(mentions.starts, matches.starts)
    counts = index.aliases.payloads(matches) * (matches.ends == mentions.ends[owners])
    settled = (counts >= WELL_KNOWN) & (counts >= SETTLED * np.bincount(owners, counts)[owners])
    return text.only((entities > 0) | ~np.isin(np.arange(len(mentions)), owners[settled]))


def remember(text: Linked, unlinked: Unlinked) -> Memory:
    """Count what each name meant, and how and where each entity was mentioned."""
    word_topics = unlinked.word_topics
    batch, mentions, entities = text
    table = pl.DataFrame(
        {
            "name": span_keys(batch.folded, mentions.starts, mentions.ends),
            "entity": entities,
            "kind": broad_types(mentions.types)[mentions.kinds],
            "document": text.documents,
        }
    ).unique(maintain_order=True)
    by_type = {str(kind): (pl.col("kind") == kind).sum().cast(pl.Int64) for kind in range(BROAD_TYPES)}
    all_names = pl.concat([table, unlinked.short_names], how="diagonal")
    names = all_names.group_by("name", "entity").agg(**by_type).sort("name", "entity")
    linked = table.filter(pl.col("entity") > 0).unique(["entity", "kind", "document"], maintain_order=True)
    seen, rows = np.unique(np.append(0, linked["entity"]), return_inverse=True)
    mentioned, topics = np.zeros((len(seen), BROAD_TYPES), np.int64), np.zeros((len(seen), TOPICS), np.float32)
    np.add.at(mentioned, (rows[1:], linked["kind"]), 1)
    np.add.at(topics, rows[1:], document_topics(batch.folded, batch.documents, word_topics)[linked["document"]])
    topics /= np.linalg.norm(topics, axis=1, keepdims=True) + 1e-9
    name_keys, meanings = (names[column].to_numpy(writable=True) for column in ("name", "entity"))
    uses = names.select(*by_type).to_numpy(order="c", writable=True)
    return Memory(
        name_keys,
        meanings,
        uses,
        seen,
        mentioned,
        topics,
        _homes(linked.with_columns(row=rows[1:]), len(seen)),
        word_topics,
    )


def out_of_fold(
    text: Linked, index: Linker, profiles: np.ndarray, unlinked: Unlinked
) -> list[tuple[Candidates, np.ndarray]]:
    """Each fold's candidates, described by the links of the other folds alone, and its gold entities.

    A fold is a run of documents, because neighbouring news stories share more names than a later text will.
    """
    folds = text.documents * FOLDS // (len(text.batch.documents) - 1)
    parts = [(text.only(folds == fold), remember(text.only(folds != fold), unlinked)) for fold in range(FOLDS)]
    return [(candidates(own.batch, own.mentions, index, profiles, memory), own.entities) for own, memory in parts]


def fit_ranker(examples: list[tuple[Candidates, np.ndarray]]) -> Ranker:
    """Maximise the likelihood of the gold entities. Where the gold entity is no candidate, "no entity" is right."""
    features = np.concatenate([found.features for found, _ in examples])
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


def train_linker(train: pl.DataFrame, dev: pl.DataFrame, index: Linker, knowledge: Knowledge) -> LearntLinker:
    """Learn from `train` and calibrate on `dev`: token tables with the gold `title` on each mention's first token."""
    moves = knowledge.redirects.collect().unique("title")
    train, dev = (
        split.with_columns(pl.col("title").replace(moves["title"], moves["target"])) for split in (train, dev)
    )
    known = knowledge.entities.select("title", "type").collect()
    added = train.select("title").drop_nulls().unique().join(known, "title", "anti").sort("title")
    entities = pl.concat([pl.DataFrame({"title": [""]}), known, added], how="diagonal")
    profiles = describe(entities, knowledge)
    if index.foreign is not None:
        profiles[np.flatnonzero(index.foreign), PROFILE.index("type")] = NO_PAGE
    numbers = entities.select("title").with_row_index("entity")
    text, held_out = without_oversights(Linked.of(train, numbers), index), Linked.of(dev, numbers)
    unlinked = Unlinked(learn_word_topics(text.batch), short_names(entities["title"], profiles))
    memory, ranker = remember(text, unlinked), fit_ranker(out_of_fold(text, index, profiles, unlinked))
    ranker = calibrated(
        ranker, candidates(held_out.batch, held_out.mentions, index, profiles, memory), held_out.entities
    )
    return LearntLinker(index, profiles, memory, ranker, {"threshold": THRESHOLD, "titles": added["title"].to_list()})
