"""Each mention's candidate entities, and the features by which they are ranked. Training and tagging share this."""

from math import log1p, sqrt
from typing import NamedTuple

import numpy as np

from knowtag.compiled.hashing import mix, number
from knowtag.compiled.jit import helper, kernel
from knowtag.compiled.phrases import span_keys
from knowtag.knowledge.linker import Linker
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


@helper
def _row_in(seen: np.ndarray, entity: int) -> int:
    """The entity's row in the memory, or 0, which is the empty row of no entity."""
    row = np.searchsorted(seen, entity)
    return int(row) if row < len(seen) and seen[row] == entity else 0


@helper
def _fits(kind: int, one_word: bool, entity_type: int, mentioned: np.ndarray, pattern_uses: np.ndarray) -> bool:
    """Whether an entity can be what a mention of this type means.

    `mentioned` and `pattern_uses` count, by type, the training mentions of the entity and of its title's pattern.
    """
    if entity_type == NO_PAGE:
        return 2 * mentioned[kind] > mentioned.sum()
    if entity_type == kind:
        return True
    if entity_type == PERSON or (kind == PERSON and entity_type != UNTYPED):
        return False
    if kind == OTHER:  # "German" leads to Germany.
        return True
    if 2 * mentioned[kind] > mentioned.sum() or 2 * pattern_uses[kind] > pattern_uses.sum():
        return True
    return entity_type == UNTYPED and not (kind == PERSON and one_word)


@kernel
def _gather(
    starts: np.ndarray,
    ends: np.ndarray,
    kinds: np.ndarray,
    keys: np.ndarray,
    match_starts: np.ndarray,
    match_ends: np.ndarray,
    match_entities: np.ndarray,
    match_counts: np.ndarray,
    profiles: np.ndarray,
    names: np.ndarray,
    meanings: np.ndarray,
    patterns: np.ndarray,
    uses: np.ndarray,
    seen: np.ndarray,
    mentioned: np.ndarray,
    pattern_uses: np.ndarray,
) -> tuple[np.ndarray, ...]:
    """The candidates that fit each mention's type, from the knowledge's aliases and from the training links.

    The result is the mentions' bounds; each candidate's entity, memory row, pattern and counts; and each mention's
    totals, whose last column is how often its name had no entity.
    """
    aliases = np.zeros((len(starts), 2), np.int64)
    for match in range(len(match_starts)):  # The matches of one span are together.
        mention = np.searchsorted(starts, match_starts[match])
        if match_ends[match] == ends[mention]:
            aliases[mention, 0] = aliases[mention, 0] if aliases[mention, 1] else match
            aliases[mention, 1] = match + 1
    first_uses, last_uses = np.searchsorted(names, keys), np.searchsorted(names, keys, "right")
    room = len(match_starts) + (last_uses - first_uses).sum()
    entities, rows, counts = np.empty(room, np.int64), np.empty(room, np.int64), np.zeros((room, 3), np.float32)
    extensions = np.zeros(room, np.int64)
    bounds, totals, end = np.zeros(len(starts) + 1, np.int64), np.zeros((len(starts), 4), np.float32), 0
    for mention in range(len(starts)):
        kind, one_word = kinds[mention], ends[mention] - starts[mention] == 1
        from_aliases = aliases[mention, 1] - aliases[mention, 0]
        # Who was meant by a bare surname in the training text says nothing about another year's news.
        bare_name = kind == PERSON and one_word
        from_memory = 0 if bare_name else last_uses[mention] - first_uses[mention]
        for i in range(from_aliases + from_memory):
            pattern = 0
            if i < from_aliases:
                match = aliases[mention, 0] + i
                entity, found = np.int64(match_entities[match]), (real(match_counts[match]), real(0), real(0))
            else:
                use = first_uses[mention] + i - from_aliases
                pattern = patterns[use] if pattern_uses[patterns[use], kind] else 0
                entity, found = np.int64(meanings[use]), (real(0), real(uses[use].sum()), real(uses[use, kind]))
            for column in range(3):
                totals[mention, column] += found[column]
            row = _row_in(seen, entity)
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
    return bounds, entities[:end], rows[:end], extensions[:end], counts[:end], totals


@kernel
def _full_forms(
    words: np.ndarray, documents: np.ndarray, starts: np.ndarray, ends: np.ndarray, kinds: np.ndarray
) -> np.ndarray:
    """For a person or organization in one word, the document's longer mention that ends or starts with the word.

    That is the nearest before it, or else the nearest after it. Other mentions get -1.
    """
    keys = np.empty(2 * len(starts), np.uint64)
    for mention in range(len(starts)):
        scope = mix(np.searchsorted(documents, starts[mention], "right"), kinds[mention])
        keys[2 * mention], keys[2 * mention + 1] = (
            mix(scope, words[starts[mention]]),
            mix(scope, words[ends[mention] - 1]),
        )
    groups, firsts = number(keys)
    nearest, full_forms = np.full(len(firsts), -1), np.full(len(starts), -1)
    for step in range(1 - len(starts), len(starts)):  # Backwards and then forwards.
        mention = abs(step)
        if ends[mention] - starts[mention] > 1:
            nearest[groups[2 * mention]] = nearest[groups[2 * mention + 1]] = mention
        elif kinds[mention] == PERSON or kinds[mention] == ORGANIZATION:
            full_forms[mention] = nearest[groups[2 * mention]]
    return full_forms


@kernel
def document_topics(words: np.ndarray, documents: np.ndarray, word_topics: np.ndarray) -> np.ndarray:
    """Each document's topic, as a vector of length 1, or of zeros if it has no known word."""
    topics = np.zeros((len(documents) - 1, TOPICS), np.float32)
    for document in range(len(topics)):
        for token in range(documents[document], documents[document + 1]):
            row = words[token] % np.uint64(2**WORD_BITS)
            for i in range(TOPICS):
                topics[document, i] += word_topics[row, i]
        length = 1e-9
        for i in range(TOPICS):
            length += topics[document, i] ** 2
        for i in range(TOPICS):
            topics[document, i] /= sqrt(length)
    return topics


@kernel
def neighbours(
    words: np.ndarray, cases: np.ndarray, first: np.ndarray, starts: np.ndarray, ends: np.ndarray
) -> np.ndarray:
    """The hashed word before and after each mention. All numbers are one word, and so are the sentence's edges."""
    found = np.empty((len(starts), 2), np.int64)
    for mention in range(len(starts)):
        for side, (token, edge) in enumerate(((starts[mention] - 1, starts[mention]), (ends[mention], ends[mention]))):
            if edge == len(words) or first[edge]:
                word = np.uint64(0)
            else:
                word = np.uint64(1) if cases[token] == NUMBER else words[token]
            found[mention, side] = mix(word, side) % np.uint64(2**WORD_BITS)
    return found


@kernel
def _features(
    cases: np.ndarray,
    documents: np.ndarray,
    starts: np.ndarray,
    ends: np.ndarray,
    kinds: np.ndarray,
    keys: np.ndarray,
    full_forms: np.ndarray,
    bounds: np.ndarray,
    entities: np.ndarray,
    rows: np.ndarray,
    patterns: np.ndarray,
    counts: np.ndarray,
    totals: np.ndarray,
    profiles: np.ndarray,
    mentioned: np.ndarray,
    entity_topics: np.ndarray,
    homes: np.ndarray,
    pattern_uses: np.ndarray,
    pattern_topics: np.ndarray,
    topics: np.ndarray,
    beside: np.ndarray,
) -> tuple[np.ndarray, np.ndarray]:
    """Each candidate's features, and whether it belongs to a place that the document does not name."""
    abroad = np.zeros(len(entities), np.bool_)
    features, similarity = np.empty((len(entities), FEATURES), np.float32), np.zeros(len(entities), np.float32)
    mention_bounds = np.searchsorted(starts, documents)
    last_named_in = np.full(len(homes), -1, np.int32)
    for document in range(len(documents) - 1):
        first, last = documents[document], documents[document + 1]
        for mention in range(mention_bounds[document], mention_bounds[document + 1]):
            for i in range(bounds[mention], bounds[mention + 1]):
                if 2 * (counts[i, _ANCHORS] + counts[i, _USES]) > totals[mention, _ANCHORS] + totals[mention, _USES]:
                    last_named_in[rows[i]] = document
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
            for i in range(bounds[mention], bounds[mention + 1]):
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
                abroad[i] = home > 0 and last_named_in[home] != document and generic and not same_name
                anchored, used = totals[mention, _ANCHORS], totals[mention, _USES]
                in_knowledge = (
                    counts[i, _ANCHORS] / (anchors + 0.5),
                    counts[i, _ANCHORS] / (anchored + 0.5),
                    log1p(real(counts[i, _ANCHORS])),
                    log1p(real(anchored)),
                    real(same_name),
                )
                in_training = (
                    counts[i, _USES] / (used + 0.5),
                    counts[i, _TYPED_USES] / (totals[mention, _TYPED_USES] + 0.5),
                    totals[mention, _NO_ENTITY] / (used + 0.5),
                    log1p(real(counts[i, _USES])),
                    log1p(real(used)),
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
    return features, abroad


def candidates(batch: Batch, mentions: Mentions, index: Linker, profiles: np.ndarray, memory: Memory) -> Candidates:
    """The entities that each mention may mean, with their features."""
    words, starts, ends = batch.folded, mentions.starts, mentions.ends
    kinds, keys = broad_types(mentions.types)[mentions.kinds], span_keys(words, starts, ends)
    matches = index.aliases.find_from(words, starts, ends)
    aliases = matches.starts, matches.ends, index.entities[matches.entries], index.aliases.payloads(matches)
    remembered = memory.names, memory.meanings, memory.patterns, memory.uses, memory.seen, memory.mentioned
    gathered = _gather(starts, ends, kinds, keys, *aliases, profiles, *remembered, memory.pattern_uses)
    full_forms = _full_forms(words, batch.documents, starts, ends, kinds)
    text = batch.cases, batch.documents, starts, ends, kinds, keys, full_forms
    topics = document_topics(words, batch.documents, memory.word_topics)
    beside = memory.neighbour_weights[neighbours(words, batch.cases, batch.first, starts, ends)]
    usage = memory.mentioned, memory.topics, memory.homes, memory.pattern_uses, memory.pattern_topics
    features, abroad = _features(*text, *gathered, profiles, *usage, topics, beside)
    return Candidates(gathered[0], gathered[1], features, abroad, full_forms, kinds)
