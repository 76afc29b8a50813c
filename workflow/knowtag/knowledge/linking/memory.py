"""What a linker remembers of its training links."""

from typing import NamedTuple

import numpy as np
import polars as pl
from scipy import sparse, special
from sklearn.utils.extmath import randomized_svd

from knowtag.compiled.phrases import span_keys
from knowtag.knowledge.linking.candidates import (
    PROFILE,
    TOPICS,
    WORD_BITS,
    Memory,
    document_topics,
    neighbours,
)
from knowtag.knowledge.linking.links import BROAD_TYPES, PERSON, PLACE, broad_types
from knowtag.knowledge.linking.profiles import name_keys
from knowtag.text.batch import Batch, run_ids
from knowtag.text.tags import Mentions
from knowtag.text.words import offsets

PATTERN_ENTITIES = 4
"""A way to extend a name into a title counts once the training links show it for this many entities."""
_PATTERN = ["prefix", "suffix"]
_BY_TYPE = {str(kind): (pl.col("kind") == kind).sum().cast(pl.Int32) for kind in range(BROAD_TYPES)}


class Linked(NamedTuple):
    """Text with its gold mentions, and the number of each one's entity, which is 0 if it has none.

    `patterns` has what stands before and after each mention's name in its title, as `prefix` and `suffix`.
    """

    batch: Batch
    mentions: Mentions
    entities: np.ndarray
    patterns: pl.DataFrame

    @classmethod
    def of(cls, tokens: pl.DataFrame, titles: pl.Series) -> "Linked":
        """From a token table in which a mention's first token has its `title`, and the title of each entity."""
        batch = Batch.from_table(tokens)
        mentions = Mentions.from_tags(tokens["tag"], batch.first)
        inside = tokens.filter(pl.col("tag") != "O").with_columns(
            mention=run_ids(offsets(mentions.ends - mentions.starts))
        )
        found = inside.group_by("mention", maintain_order=True).agg(
            pl.col("title").first(), name=pl.col("token").str.join(" ")
        )
        found = found.join(titles.to_frame("title").with_row_index("entity"), "title", "left", maintain_order="left")
        prefix, suffix = found.select(
            pl.col("title").str.split(pl.col("name")).list.get(i, null_on_oob=True).alias(str(i)) for i in (0, 1)
        )
        patterns = pl.DataFrame({"prefix": prefix, "suffix": suffix})
        return cls(batch, mentions, found["entity"].fill_null(0).to_numpy().astype(np.int64), patterns)

    @property
    def documents(self) -> np.ndarray:
        """The number of each mention's document."""
        return np.searchsorted(self.batch.documents, self.mentions.starts, "right") - 1

    @property
    def table(self) -> pl.DataFrame:
        """A row for each mention."""
        mentions = self.mentions
        return self.patterns.with_columns(
            name=span_keys(self.batch.folded, mentions.starts, mentions.ends),
            entity=self.entities,
            kind=broad_types(mentions.types)[mentions.kinds],
            document=self.documents,
        )

    def only(self, kept: np.ndarray) -> "Linked":
        """The same text with only the mentions that a mask keeps."""
        old = self.mentions
        mentions = Mentions(old.starts[kept], old.ends[kept], old.kinds[kept], old.types)
        return Linked(self.batch, mentions, self.entities[kept], self.patterns.filter(kept))


class Background(NamedTuple):
    """What a memory is made from besides the links, which is the same for every fold.

    `other_names` has the key of a `name` that an `entity` may have, though no alias says so. `extended` has the
    same for the titles that fit a pattern, with its `prefix` and `suffix`. A memory takes only its own patterns.
    """

    profiles: np.ndarray
    word_topics: np.ndarray
    other_names: pl.DataFrame
    extended: pl.DataFrame


def learn_word_topics(batch: Batch) -> np.ndarray:
    """Latent semantic analysis of the documents, whose words are hashed. It reads no link."""
    cells = run_ids(batch.documents), (batch.folded % 2**WORD_BITS).astype(np.int64)
    counts = sparse.csr_array((np.ones(len(batch)), cells), shape=(len(batch.documents) - 1, 2**WORD_BITS)).log1p()
    frequency = (counts > 0).sum(axis=0)
    rarity = np.log((counts.shape[0] + 1) / (frequency + 1)) * (frequency > 2)
    weighted = counts * rarity
    lengths = np.sqrt(weighted.power(2).sum(axis=1)) + 1e-9
    axes = randomized_svd(sparse.csr_array(weighted / lengths[:, None]), TOPICS, random_state=0)[2]
    padded = np.pad(axes * rarity, ((0, TOPICS - len(axes)), (0, 0)))
    return np.ascontiguousarray(padded.T).astype(np.float16).astype(np.float32)


def _patterns(table: pl.DataFrame) -> pl.DataFrame:
    """The common ways in which whole words extend a name into its title, each with a `pattern` number from 1."""
    prefix, suffix = pl.col("prefix"), pl.col("suffix")
    whole_words = prefix.str.contains("^$| $") & suffix.str.contains(r"^$|^ [^(]") & (prefix + suffix != "")
    found = table.filter(whole_words, pl.col("kind") != PERSON).group_by(_PATTERN).agg(pl.col("entity").n_unique())
    return (
        found.filter(pl.col("entity") >= PATTERN_ENTITIES).select(_PATTERN).sort(_PATTERN).with_row_index("pattern", 1)
    )


def extended_names(text: Linked, titles: pl.Series) -> pl.DataFrame:
    """Each title that fits a pattern of the text, such as "Peru national football team", under its inner name."""
    numbered, title = titles.to_frame("title").with_columns(entity=pl.int_range(pl.len())), pl.col("title")
    parts = [pl.DataFrame(schema={"entity": pl.Int64, "inner": pl.String, "prefix": pl.String, "suffix": pl.String})]
    for prefix, suffix in _patterns(text.table).select(_PATTERN).rows():
        inner = title.str.strip_prefix(prefix).str.strip_suffix(suffix)
        fitting = numbered.filter(title.str.starts_with(prefix), title.str.ends_with(suffix))
        parts.append(fitting.select("entity", inner=inner, prefix=pl.lit(prefix), suffix=pl.lit(suffix)))
    found = pl.concat(parts)
    return found.with_columns(name=name_keys(found["inner"])).drop("inner")


def _homes(linked: pl.DataFrame, count: int) -> np.ndarray:
    """For each `row` of an entity that is no place, the row of the place that most of its documents also name."""
    is_place = (pl.col("kind") == PLACE).any().over("row")
    places = linked.filter(is_place).select("document", home="row").unique()
    others = linked.filter(~is_place).select("document", "row").unique().with_columns(documents=pl.len().over("row"))
    together = others.join(places, "document").group_by("row", "home", "documents").len()
    together = together.with_columns(fame=pl.col("len").sum().over("home"))
    best = (
        together.filter(2 * pl.col("len") > pl.col("documents")).sort("len", "fame", "home").unique("row", keep="last")
    )
    homes = np.zeros(count, np.int64)
    homes[best["row"]] = best["home"]
    return homes


def _usage(uses: pl.DataFrame, count: int, topics: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For each `row`, in how many documents it was used as each type, and the mean topic of those documents."""
    rows, kinds, documents = uses.select("row", "kind", "document").unique(maintain_order=True).to_numpy().T
    by_type, sums = np.zeros((count, BROAD_TYPES), np.int64), np.zeros((count, TOPICS), np.float32)
    np.add.at(by_type, (rows, kinds), 1)
    np.add.at(sums, rows, topics[documents])
    return by_type, sums / (np.linalg.norm(sums, axis=1, keepdims=True) + 1e-9)


def _neighbour_weights(text: Linked, profiles: np.ndarray) -> np.ndarray:
    """How much each word before and after a place's name raises the log-odds that the name stands for no place."""
    batch, mentions = text.batch, text.mentions
    places = (broad_types(mentions.types)[mentions.kinds] == PLACE) & (text.entities > 0)
    figurative = profiles[text.entities[places], PROFILE.index("type")] != PLACE
    words = neighbours(batch, mentions)[places]
    usual, smoothing = (figurative.sum() + 1) / (len(figurative) + 2), 5
    seen, hits = (
        np.bincount(words.ravel(), np.repeat(chosen, 2), 2**WORD_BITS) for chosen in (places[places], figurative)
    )
    return (special.logit((hits + smoothing * usual) / (seen + smoothing)) - special.logit(usual)).astype(np.float32)


def remember(text: Linked, background: Background) -> Memory:
    """Count what each name meant, and how and where each entity and each pattern was used."""
    table = text.table
    topics = document_topics(text.batch, background.word_topics)
    linked, patterns = table.filter(pl.col("entity") > 0), _patterns(table)
    seen, rows = np.unique(np.append(0, linked["entity"]), return_inverse=True)
    linked = linked.with_columns(row=rows[1:])
    by_pattern = linked.join(patterns, _PATTERN, maintain_order="left").with_columns(
        row=pl.col("pattern").cast(pl.Int64)
    )
    uses = table.select("name", "entity", "kind", "document").unique()
    names = pl.concat([uses, background.other_names, background.extended.join(patterns, _PATTERN)], how="diagonal")
    names = (
        names.group_by("name", "entity")
        .agg(pl.col("pattern").max().fill_null(0).cast(pl.Int64), **_BY_TYPE)
        .sort("name", "entity")
    )
    return Memory(
        names["name"].to_numpy(writable=True),
        names["entity"].to_numpy(writable=True),
        names["pattern"].to_numpy(writable=True),
        names.select(*_BY_TYPE).to_numpy(order="c", writable=True),
        seen,
        *_usage(linked, len(seen), topics),
        _homes(linked, len(seen)),
        *_usage(by_pattern, len(patterns) + 1, topics),
        background.word_topics,
        _neighbour_weights(text, background.profiles),
    )
