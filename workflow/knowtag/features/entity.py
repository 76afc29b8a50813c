"""Entity: what round one found elsewhere in the document."""

from pathlib import Path

import numpy as np

from knowtag.compiled.hashing import pair
from knowtag.compiled.lookup import Lookup
from knowtag.compiled.phrases import cover, span_keys
from knowtag.features.elsewhere import groups, majority
from knowtag.features.shares import type_shares
from knowtag.knowledge.linker import Linker
from knowtag.models.blocks import Block, shifted
from knowtag.text.batch import Batch, run_ids
from knowtag.text.spelling import shapes
from knowtag.text.tags import Mentions
from knowtag.text.words import TITLE_CASE, UPPER_CASE, intern, offsets


def _with_case(values: np.ndarray, batch: Batch) -> np.ndarray:
    return np.where(values, 8 * values + batch.cases.reshape(-1, *[1] * (values.ndim - 1)), 0)


def votes(batch: Batch, mentions: Mentions, document: np.ndarray, same: np.ndarray, labels: np.ndarray) -> list[Block]:
    """The labels of the same word elsewhere, and the types of the mentions that resemble the one over this token."""
    count, starts, last = len(mentions.types), mentions.starts, mentions.ends - 1
    by_word = np.column_stack([majority(same, (labels + 3) // 4, count + 1), majority(same, labels, 4 * count + 1)])
    shape = shapes(batch.words, 1)[batch.codes]
    likenesses = (
        span_keys(batch.folded, starts, mentions.ends),
        pair(shifted(batch.folded, batch, -1)[starts], shifted(batch.folded, batch, 1)[last]),
        # The rows of a table have the same shapes around their names.
        pair(shifted(shape, batch, -1)[starts], pair(shifted(shape, batch, 1)[last], shifted(shape, batch, 2)[last])),
        np.zeros_like(starts),
    )
    verdicts = [majority(groups(document[starts], keys), mentions.kinds, count) for keys in likenesses]
    by_mention = np.zeros((len(batch), len(verdicts)), np.uint64)
    by_mention[labels > 0] = np.repeat(np.column_stack(verdicts), mentions.ends - starts, axis=0)
    return [Block("votes.word", _with_case(by_word, batch)), Block("votes.mention", by_mention)]


def mention_parts(batch: Batch, mentions: Mentions, same: np.ndarray, labels: np.ndarray) -> Block:
    """The word's place in longer mentions elsewhere, which is how a surname gets its type."""
    in_longer = np.where(labels % 4, labels, -1)
    return Block("mention_parts", _with_case(majority(same, in_longer, 4 * len(mentions.types) + 1), batch))


def acronyms(batch: Batch, mentions: Mentions, document: np.ndarray, labels: np.ndarray) -> Block:
    """The type of the mention whose initials a word in capitals spells."""
    words = batch.words
    counted = (labels % 4 > 0) & (batch.cases == TITLE_CASE)
    bounds = offsets(counted)
    initials, codes = intern(
        words.points[words.starts[batch.codes[counted]]], bounds[mentions.starts], bounds[mentions.ends]
    )
    spelled = Lookup.of(pair(document[mentions.starts], initials.folded[codes]), mentions.kinds + 1)
    return Block("acronyms", spelled.get(pair(document, batch.folded) * (batch.cases == UPPER_CASE)))


class Features:
    def __init__(self, index: Path) -> None:
        self.linker = Linker(index)

    def alias_matches(self, batch: Batch, mentions: Mentions) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Where an alias of an entity that the document mentions starts and ends, and a mention of that entity."""
        document, linked = run_ids(batch.documents), self.linker.link(batch, mentions)
        sources = np.flatnonzero(linked)
        keys = pair(document[mentions.starts[sources]], linked[sources])
        matches = self.linker.aliases.find(batch.folded, batch.sentences)
        wanted = pair(document[matches.starts], self.linker.entities[matches.entries])
        first = Lookup.of(keys, sources + 1).get(wanted) - 1
        hits = first >= 0
        starts, ends, first = matches.starts[hits], matches.ends[hits], first[hits]
        last = Lookup.of(keys[::-1], sources[::-1]).get(wanted[hits])
        # Another mention is better evidence than the match itself.
        return starts, ends, np.where(mentions.starts[first] == starts, last, first)

    def aliases(self, batch: Batch, mentions: Mentions) -> Block:
        """The paper's flags, type by BILU, told apart by letter case and by whether another mention gave the entity."""
        starts, ends, sources = self.alias_matches(batch, mentions)
        other = (mentions.starts[sources] >= ends) | (mentions.ends[sources] <= starts)
        flags = cover(starts, ends, mentions.kinds[sources], other, len(batch), len(mentions.types), cap=1)
        return Block("aliases", np.hstack([flags, _with_case(flags, batch)]))

    def __call__(self, batch: Batch, mentions: Mentions, marginals: np.ndarray) -> list[Block]:
        document, labels = run_ids(batch.documents), mentions.bilou(len(batch))
        same = groups(document, batch.folded)
        return [
            self.aliases(batch, mentions),
            *votes(batch, mentions, document, same, labels),
            type_shares(batch, marginals, document, same),
            mention_parts(batch, mentions, same, labels),
            acronyms(batch, mentions, document, labels),
        ]
