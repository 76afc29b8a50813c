"""The paper's Entity feature: matches of the aliases of entities that the document mentions."""

import numpy as np

from knowtag.compiled.hashing import empty_table, mix, slot_of
from knowtag.compiled.jit import kernel
from knowtag.compiled.phrases import Matches, cap_span, cover_span
from knowtag.features.case import ROOM_FOR_CASE
from knowtag.knowledge.linker import Linker
from knowtag.models.blocks import Block
from knowtag.text.batch import Batch
from knowtag.text.tags import Mentions


@kernel
def _keep_aliases_of_mentions(
    matches: Matches,
    entities: np.ndarray,
    mention_starts: np.ndarray,
    linked: np.ndarray,
    document: np.ndarray,
    slots: np.ndarray,
    keys: np.ndarray,
    lasts: np.ndarray,
    sources: np.ndarray,
) -> int:
    """Keep the matches of entities that their document mentions, put such a mention in `sources`, and count them.

    `slots` and `keys` are a hash table from a document and an entity to its first mention, counted from 1.
    """
    starts, ends, _, _ = matches
    for mention in range(len(linked)):
        if linked[mention]:
            key = keys[mention + 1] = mix(document[mention_starts[mention]], linked[mention])
            slot = slot_of(key, slots, keys)
            slots[slot] = slots[slot] if slots[slot] else np.uint32(mention + 1)
            lasts[slots[slot] - 1] = mention
    count = 0
    for match in range(len(starts)):
        first = slots[slot_of(mix(document[starts[match]], entities[match]), slots, keys)] - 1
        if first >= 0:
            # Another mention is better evidence than the match itself.
            sources[count] = lasts[first] if mention_starts[first] == starts[match] else first
            starts[count], ends[count] = starts[match], ends[match]
            count += 1
    return count


@kernel
def _fill_alias_flags(
    starts: np.ndarray, ends: np.ndarray, kinds: np.ndarray, is_other: np.ndarray, cases: np.ndarray, flags: np.ndarray
) -> None:
    """`flags` has a column for each type, and then another for each in which the token's letter case counts too."""
    types = flags.shape[1] // 2
    for match in range(len(starts)):
        cover_span(flags, np.int64(kinds[match]), starts[match], ends[match], np.int64(is_other[match]))
    for match in range(len(starts)):
        kind = np.int64(kinds[match])
        cap_span(flags, kind, starts[match], ends[match], 1)
    for match in range(len(starts)):
        for t in range(starts[match], ends[match]):
            flags[t, types + kinds[match]] = ROOM_FOR_CASE * np.int64(flags[t, kinds[match]]) + cases[t]


def alias_matches(
    linker: Linker, batch: Batch, mentions: Mentions, among: np.ndarray | None = None
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Where an alias of an entity that the document mentions starts and ends, and a mention of that entity.

    `among` has the tokens at which an alias may start, if that is not all of them.
    """
    linked, count = linker.link(batch, mentions), len(mentions)
    matches = linker.aliases.find(batch.folded, batch.edges, among)
    entities, sources = linker.entities.take(matches.entries), np.empty(len(matches.starts), np.int64)
    table = *empty_table(count), np.empty(count, np.int64)
    kept = _keep_aliases_of_mentions(matches, entities, mentions.starts, linked, batch.document, *table, sources)
    return matches.starts[:kept], matches.ends[:kept], sources[:kept]


def aliases(linker: Linker, batch: Batch, mentions: Mentions, tokens: np.ndarray) -> Block:
    """The paper's flags, type by BILU, told apart by letter case and by whether another mention gave the entity."""
    # An alias may start a word before the first token that is in doubt, as "the Netherlands" does.
    may_start = np.zeros(len(batch) + 1, np.bool_)
    may_start[tokens] = may_start[tokens - 1] = True
    starts, ends, sources = alias_matches(linker, batch, mentions, may_start[:-1].nonzero()[0])
    is_other = (mentions.starts[sources] >= ends) | (mentions.ends[sources] <= starts)
    flags = np.zeros((len(batch), 2 * len(mentions.types)), np.uint64)
    _fill_alias_flags(starts, ends, mentions.kinds[sources], is_other, batch.cases, flags)
    return Block("aliases", flags.take(tokens, axis=0))
