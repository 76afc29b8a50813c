"""Each mention's candidate entities, and the features by which they are ranked. Training and tagging share this."""

from math import log1p, sqrt
from typing import NamedTuple

import numpy as np

from knowtag.compiled.hashing import empty_table, mix, slot_of
from knowtag.compiled.jit import helper, kernel
from knowtag.compiled.lookup import SortedKeys
from knowtag.compiled.phrases import span_keys
from knowtag.compiled.simd import LANES, load, prefetch, soon, splat, store
from knowtag.knowledge.linker import Aliases, Linker
from knowtag.knowledge.linking.links import BROAD_TYPES, ORGANIZATION, OTHER, PERSON, PLACE, broad_types
from knowtag.text.batch import Batch
from knowtag.text.tags import Mentions
from knowtag.text.words import NUMBER, UPPER_CASE

PROFILE = (
    "type",
    "name_key",
    "dated",
    "lists",
    "plain_lists",
    "presumed",
    "qualified",
    "links",
    "length",
    "first_names",
    "surnames",
)
"""The columns of the profiles, which have a row of bytes for each entity. All from "lists" on are features."""
_TYPE, _NAME_KEY, _DATED, _LISTS = range(4)
UNTYPED, NO_PAGE = BROAD_TYPES, BROAD_TYPES + 1
"""Two more types of entity. The second is for a title that is no article of this language's Wikipedia."""
WORD_BITS, TOPICS = 15, 16
FEATURES = 41
_ANCHORS, _USES, _TYPED_USES, _NO_ENTITY = range(4)
real = np.float64


class Memory(NamedTuple):
    """What the training links say. All counts are of documents, and row 0 of a table stands for none."""

    names: np.ndarray
    """Sorted keys of names. A name has a row, here and in the next three arrays, for each entity that it may mean."""
    meanings: np.ndarray
    patterns: np.ndarray
    """The pattern that extends the name into that entity's title."""
    uses: np.ndarray
    """How often the name meant that entity, as a mention of each type."""
    seen: np.ndarray
    """The sorted entities of the training links. Each has a row in the next three arrays."""
    mentioned: np.ndarray
    topics: np.ndarray
    homes: np.ndarray
    """The row of the place that goes with the entity."""
    pattern_uses: np.ndarray
    pattern_topics: np.ndarray
    word_topics: np.ndarray
    """Each hashed word's part in a document's topic."""
    neighbour_weights: np.ndarray
    """What each hashed word beside a place's name says for its meaning something else, such as a team."""


class Candidates(NamedTuple):
    """Mention `m` has the rows `bounds[m]:bounds[m + 1]` of `entities`, `features` and `abroad`.

    `full_forms[m]` is the longer mention that it may be short for, or -1, and `kinds[m]` is its broad type.
    """

    bounds: np.ndarray
    entities: np.ndarray
    features: np.ndarray
    abroad: np.ndarray
    full_forms: np.ndarray
    kinds: np.ndarray


class _Gathered(NamedTuple):
    """Mention `m` has the candidates `bounds[m]:bounds[m + 1]`, each with its entity, memory row, pattern and counts.

    `totals` has each mention's sums of those counts, and then how often its name had no entity.
    """

    bounds: np.ndarray
    entities: np.ndarray
    rows: np.ndarray
    patterns: np.ndarray
    counts: np.ndarray
    totals: np.ndarray


@helper
def _total(counts: np.ndarray) -> int:
    """The sum of a count for each broad type."""
    return counts[PERSON] + counts[PLACE] + counts[ORGANIZATION] + counts[OTHER]


@helper
def _fits(kind: int, one_word: bool, entity_type: int, mentioned: np.ndarray, pattern_uses: np.ndarray) -> bool:
    """Whether an entity can be what a mention of this type means.

    `mentioned` and `pattern_uses` count, by type, the training mentions of the entity and of its title's pattern.
    """
    if entity_type == NO_PAGE:
        return 2 * mentioned[kind] > _total(mentioned)
    if entity_type == kind:
        return True
    if entity_type == PERSON or (kind == PERSON and entity_type != UNTYPED):
        return False
    if kind == OTHER:  # "German" leads to Germany.
        return True
    if 2 * mentioned[kind] > _total(mentioned) or 2 * pattern_uses[kind] > _total(pattern_uses):
        return True
    return entity_type == UNTYPED and not (kind == PERSON and one_word)


@kernel
def _gather(
    starts: np.ndarray,
    ends: np.ndarray,
    kinds: np.ndarray,
    keys: np.ndarray,
    aliases: Aliases,
    first_uses: np.ndarray,
    last_uses: np.ndarray,
    profiles: np.ndarray,
    memory: Memory,
    memory_rows: np.ndarray,
    gathered: _Gathered,
) -> None:
    """The candidates that fit each mention's type, from the knowledge's aliases and from the training links."""
    bounds, entities, rows, extensions, counts, totals = gathered
    uses, mentioned, pattern_uses, end = memory.uses, memory.mentioned, memory.pattern_uses, 0
    for mention in range(len(starts)):
        kind, one_word = kinds[mention], ends[mention] - starts[mention] == 1
        prefetch(memory.meanings, soon(first_uses, mention), 0)
        prefetch(memory.patterns, soon(first_uses, mention), 0)
        prefetch(uses, soon(first_uses, mention), 0)
        from_aliases = aliases.bounds[mention + 1] - aliases.bounds[mention]
        # Who was meant by a bare surname in the training text says nothing about another year's news.
        bare_name = kind == PERSON and one_word
        from_memory = 0 if bare_name else np.int64(last_uses[mention]) - first_uses[mention]
        for i in range(from_aliases + from_memory):
            pattern = 0
            if i < from_aliases:
                alias = aliases.bounds[mention] + i
                prefetch(profiles, soon(aliases.entities, alias), 0)
                prefetch(memory_rows, soon(aliases.entities, alias), 0)
                entity, found = aliases.entities[alias], (real(aliases.counts[alias]), real(0), real(0))
            else:
                use = first_uses[mention] + i - from_aliases
                pattern = memory.patterns[use] if pattern_uses[memory.patterns[use], kind] else 0
                entity, found = (
                    np.int64(memory.meanings[use]),
                    (real(0), real(_total(uses[use])), real(uses[use, kind])),
                )
            for column in range(3):
                totals[mention, column] += found[column]
            row = np.int64(memory_rows[entity])
            if entity == 0:
                totals[mention, _NO_ENTITY] = found[_USES]
            elif profiles[entity, _DATED] and profiles[entity, _NAME_KEY] != np.uint8(keys[mention]):
                continue  # "World Cup" does not mean the one of the training text's year.
            elif _fits(kind, one_word, profiles[entity, _TYPE], mentioned[row], pattern_uses[pattern]):
                at = bounds[mention]
                while at < end and entities[at] != entity:
                    at += 1
                entities[at], rows[at], end = entity, 0 if bare_name else row, max(end, at + 1)
                extensions[at] = max(extensions[at], pattern)
                for column in range(3):
                    counts[at, column] += found[column]
        bounds[mention + 1] = end


@kernel
def _fill_full_forms(
    words: np.ndarray,
    document: np.ndarray,
    starts: np.ndarray,
    ends: np.ndarray,
    kinds: np.ndarray,
    slots: np.ndarray,
    keys: np.ndarray,
    full_forms: np.ndarray,
) -> None:
    """For a person or organization in one word, the document's longer mention that ends or starts with the word.

    That is the nearest before it, or else the nearest after it. Other mentions get -1. `slots` and `keys` are a hash
    table in which mention `m` has the keys `2 * m + 1` and `2 * m + 2`, for its first and its last word.
    """
    for step in range(1 - len(starts), len(starts)):  # Backwards and then forwards.
        mention = max(step, -step)
        scope, full_forms[mention] = mix(document[starts[mention]], kinds[mention]), -1
        if ends[mention] - starts[mention] > 1:
            for side, token in enumerate((starts[mention], ends[mention] - 1)):
                key = keys[2 * mention + 1 + side] = mix(scope, words[token])
                slots[slot_of(key, slots, keys)] = 2 * mention + 1 + side
        elif kinds[mention] == PERSON or kinds[mention] == ORGANIZATION:
            full_forms[mention] = (slots[slot_of(mix(scope, words[starts[mention]]), slots, keys)] - 1) // 2


@kernel
def _fill_topics(words: np.ndarray, documents: np.ndarray, word_topics: np.ndarray, topics: np.ndarray) -> None:
    for document in range(len(topics)):
        for lane in range(0, TOPICS, LANES):
            total = splat(np.float32(0))
            for token in range(np.uint64(documents[document]), np.uint64(documents[document + 1])):
                total = total + load(word_topics, words[token] % np.uint64(2**WORD_BITS), lane)
            store(topics, document, lane, total)
        length = 1e-9
        for i in range(TOPICS):
            length += topics[document, i] * topics[document, i]
        for i in range(TOPICS):
            topics[document, i] /= sqrt(length)


def document_topics(batch: Batch, word_topics: np.ndarray) -> np.ndarray:
    """Each document's topic, as a vector of length 1, or of zeros if it has no known word."""
    topics = np.empty((len(batch.documents) - 1, TOPICS), np.float32)
    _fill_topics(batch.folded, batch.documents, word_topics, topics)
    return topics


@kernel
def _fill_neighbours(
    words: np.ndarray, cases: np.ndarray, first: np.ndarray, starts: np.ndarray, ends: np.ndarray, found: np.ndarray
) -> None:
    for mention in range(len(starts)):
        for side in range(2):
            edge = ends[mention] if side else starts[mention]
            token, word = edge - 1 + side, np.uint64(0)
            if edge < len(words) and not first[edge]:
                word = np.uint64(1) if cases[token] == NUMBER else words[token]
            found[mention, side] = mix(word, side) % np.uint64(2**WORD_BITS)


def neighbours(batch: Batch, mentions: Mentions) -> np.ndarray:
    """The hashed word before and after each mention. All numbers are one word, and so are the sentence's edges."""
    found = np.empty((len(mentions), 2), np.int64)
    _fill_neighbours(batch.folded, batch.cases, batch.first, mentions.starts, mentions.ends, found)
    return found


@kernel
def _describe(
    cases: np.ndarray,
    documents: np.ndarray,
    mention_bounds: np.ndarray,
    starts: np.ndarray,
    ends: np.ndarray,
    keys: np.ndarray,
    gathered: _Gathered,
    profiles: np.ndarray,
    memory: Memory,
    topics: np.ndarray,
    beside: np.ndarray,
    last_named_in: np.ndarray,
    similarity: np.ndarray,
    candidates: Candidates,
) -> None:
    """Fill in each candidate's features, and whether it belongs to a place that the document does not name.

    `last_named_in` keeps the last document, counted from 1, that named each entity of the memory.
    """
    bounds, entities, rows, patterns, counts, totals = gathered
    _, _, features, abroad, full_forms, kinds = candidates
    mentioned, entity_topics, homes = memory.mentioned, memory.topics, memory.homes
    pattern_uses, pattern_topics = memory.pattern_uses, memory.pattern_topics
    for document in range(len(documents) - 1):
        first, last = documents[document], documents[document + 1]
        for mention in range(mention_bounds[document], mention_bounds[document + 1]):
            for i in range(bounds[mention], bounds[mention + 1]):
                if 2 * (counts[i, _ANCHORS] + counts[i, _USES]) > totals[mention, _ANCHORS] + totals[mention, _USES]:
                    last_named_in[rows[i]] = document + 1
        for mention in range(mention_bounds[document], mention_bounds[document + 1]):
            start, end, kind = starts[mention], ends[mention], kinds[mention]
            numbers = 0
            for token in range(max(first, start - 3), min(last, end + 3)):
                numbers += cases[token] == NUMBER
            # Every country has a "Congress" or an "Army". Acronyms and the teams in a table of results are less alike.
            generic = kind == ORGANIZATION and cases[start] != UPPER_CASE and numbers == 0
            of_mention = (
                real(kind == PERSON),
                real(kind == PLACE),
                real(kind == ORGANIZATION),
                real(kind == OTHER),
                real(end - start == 1),
                real(end - start > 2),
                real(cases[start] == UPPER_CASE),
                real(full_forms[mention] >= 0),
                real(numbers),
                log1p(real(bounds[mention + 1] - bounds[mention])),
            )
            anchors, most_similar, most_listed = 0.0, 0.0, 0.0
            anchored, used = totals[mention, _ANCHORS], totals[mention, _USES]
            log_anchored, log_used = log1p(real(anchored)), log1p(real(used))
            for i in range(bounds[mention], bounds[mention + 1]):
                prefetch(profiles, soon(entities, i), 0)
                prefetch(entity_topics, soon(rows, i), 0)
                for topic in range(TOPICS):
                    similarity[i] += topics[document, topic] * entity_topics[rows[i], topic]
                anchors += counts[i, _ANCHORS]
                most_similar, most_listed = (
                    max(most_similar, similarity[i]),
                    max(most_listed, profiles[entities[i], _LISTS]),
                )
            for i in range(bounds[mention], bounds[mention + 1]):
                entity, home = entities[i], homes[rows[i]]
                same_name = profiles[entity, _NAME_KEY] == np.uint8(keys[mention])
                abroad[i] = home > 0 and last_named_in[home] != document + 1 and generic and not same_name
                in_knowledge = (
                    counts[i, _ANCHORS] / (anchors + 0.5),
                    counts[i, _ANCHORS] / (anchored + 0.5),
                    log1p(real(counts[i, _ANCHORS])),
                    log_anchored,
                    real(same_name),
                )
                in_training = (
                    counts[i, _USES] / (used + 0.5),
                    counts[i, _TYPED_USES] / (totals[mention, _TYPED_USES] + 0.5),
                    totals[mention, _NO_ENTITY] / (used + 0.5),
                    log1p(real(counts[i, _USES])),
                    log_used,
                    log1p(real(mentioned[rows[i], kind])),
                    real(rows[i] > 0),
                    real(patterns[i] > 0),
                    log1p(real(pattern_uses[patterns[i], kind])),
                )
                of_entity = (
                    real(profiles[entity, _TYPE] == kind),
                    real(profiles[entity, _TYPE] >= UNTYPED),
                    profiles[entity, _LISTS] - most_listed,
                )
                pattern_similarity = 0.0
                for topic in range(TOPICS):
                    pattern_similarity += topics[document, topic] * pattern_topics[patterns[i], topic]
                figurative = 0.0 if kind != PLACE else -1.0 if profiles[entity, _TYPE] == PLACE else 1.0
                in_context = (
                    real(similarity[i]),
                    similarity[i] - most_similar,
                    pattern_similarity,
                    figurative,
                    figurative * beside[mention, 0],
                    figurative * beside[mention, 1],
                )
                for column, value in enumerate(of_mention + in_knowledge + in_training + of_entity + in_context):
                    features[i, column] = value
                for column in range(_LISTS, len(PROFILE)):
                    features[i, FEATURES - len(PROFILE) + column] = profiles[entity, column]


class CandidateFinder:
    """Finds and describes the entities that mentions may mean, by an index, its entities' profiles and a memory."""

    def __init__(self, index: Linker, profiles: np.ndarray, memory: Memory) -> None:
        self.index, self.profiles, self.memory = index, profiles, memory
        self._names = SortedKeys(memory.names)
        self._memory_rows = np.zeros(len(profiles), np.int32)
        self._memory_rows[memory.seen] = np.arange(len(memory.seen))

    def _gathered(self, mentions: Mentions, kinds: np.ndarray, keys: np.ndarray) -> _Gathered:
        aliases, (first_uses, last_uses) = self.index.aliases_of(keys), self._names.ranges(keys)
        room = len(aliases.entities) + int((last_uses - first_uses).sum())
        gathered = _Gathered(
            np.zeros(len(keys) + 1, np.int64),
            np.empty(room, np.int64),
            np.empty(room, np.int64),
            np.zeros(room, np.int64),
            np.zeros((room, 3), np.float32),
            np.zeros((len(keys), 4), np.float32),
        )
        knowledge = self.profiles, self.memory, self._memory_rows
        _gather(mentions.starts, mentions.ends, kinds, keys, aliases, first_uses, last_uses, *knowledge, gathered)
        return gathered

    def __call__(self, batch: Batch, mentions: Mentions) -> Candidates:
        starts, ends, memory = mentions.starts, mentions.ends, self.memory
        kinds, keys = broad_types(mentions.types).take(mentions.kinds), span_keys(batch.folded, starts, ends)
        gathered = self._gathered(mentions, kinds, keys)
        full_forms, count = np.empty(len(keys), np.int64), gathered.bounds[-1]
        _fill_full_forms(batch.folded, batch.document, starts, ends, kinds, *empty_table(2 * len(keys)), full_forms)

        features, abroad = np.empty((count, FEATURES), np.float32), np.empty(count, np.bool_)
        found = Candidates(gathered.bounds, gathered.entities[:count], features, abroad, full_forms, kinds)
        text = batch.cases, batch.documents, starts.searchsorted(batch.documents), starts, ends, keys
        context = document_topics(batch, memory.word_topics), memory.neighbour_weights.take(neighbours(batch, mentions))
        scratch = np.zeros(len(memory.seen), np.int32), np.zeros(count, np.float32)
        _describe(*text, gathered, self.profiles, memory, *context, *scratch, found)
        return found
