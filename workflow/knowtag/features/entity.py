"""Entity: what round one found elsewhere in the document."""

from pathlib import Path

import numpy as np

from knowtag.compiled.hashing import mix, number, pair
from knowtag.compiled.jit import kernel
from knowtag.compiled.phrases import cover, span_keys
from knowtag.features.case import ROOM_FOR_CASE
from knowtag.features.elsewhere import first_with_key, groups, majority
from knowtag.features.shares import type_shares
from knowtag.knowledge.linker import Linker
from knowtag.models.blocks import Block
from knowtag.text.batch import Batch, run_ids
from knowtag.text.spelling import shapes
from knowtag.text.tags import UNIT, Mentions
from knowtag.text.words import TITLE_CASE, UPPER_CASE, Words, offsets

_LABELS_PER_TYPE = UNIT
_LIKENESSES = 4


def _with_case(values: np.ndarray, cases: np.ndarray) -> np.ndarray:
    """Each value together with its token's letter case, except that 0 stays 0."""
    return (ROOM_FOR_CASE * values + cases) * (values != 0)


def _is_in_longer_mention(labels: np.ndarray) -> np.ndarray:
    """Which of these BILOU labels are B, I or L."""
    return labels % _LABELS_PER_TYPE != 0


@kernel
def _likenesses(
    texts: np.ndarray,
    starts: np.ndarray,
    ends: np.ndarray,
    folded: np.ndarray,
    shape: np.ndarray,
    edges: np.ndarray,
    document: np.ndarray,
) -> np.ndarray:
    """Four keys for each mention, each of which it shares with the document's mentions that resemble it in one way.

    They have the same text; the same words around them; the same shapes around them, as in a table; or nothing more.
    """
    keys, absent = np.empty((len(starts), _LIKENESSES), np.uint64), np.uint64(0)
    for mention in range(len(starts)):
        before, after = starts[mention] - 1, ends[mention]
        has_before, limit = before >= edges[starts[mention], 0], edges[starts[mention], 1]
        words = mix(folded[before] if has_before else absent, folded[after] if after < limit else absent)
        shapes_after = mix(shape[after] if after < limit else absent, shape[after + 1] if after + 1 < limit else absent)
        surroundings = mix(shape[before] if has_before else absent, shapes_after)
        for way, key in enumerate((texts[mention], words, surroundings, absent)):
            keys[mention, way] = mix(np.uint64(_LIKENESSES * document[starts[mention]] + way), key)
    return keys


def votes(batch: Batch, mentions: Mentions, document: np.ndarray, same: np.ndarray, labels: np.ndarray) -> list[Block]:
    """The labels of the same word elsewhere, and the types of the mentions that resemble the one over this token."""
    types, starts, ends = len(mentions.types), mentions.starts, mentions.ends
    by_word = np.empty((len(batch), 2), np.uint64)
    type_or_none = -(-labels // _LABELS_PER_TYPE)
    by_word[:, 0] = _with_case(majority(same, type_or_none, types + 1), batch.cases)
    by_word[:, 1] = _with_case(majority(same, labels, _LABELS_PER_TYPE * types + 1), batch.cases)

    texts, shape = span_keys(batch.folded, starts, ends), shapes(batch.words, 1)[batch.codes]
    alike = number(_likenesses(texts, starts, ends, batch.folded, shape, batch.edges, document).ravel())[0]
    verdicts = majority(alike, mentions.kinds.repeat(_LIKENESSES), types).reshape(-1, _LIKENESSES)
    by_mention = np.zeros((len(batch), _LIKENESSES), np.uint64)
    by_mention[labels > 0] = verdicts.repeat(ends - starts, axis=0)
    return [Block("votes.word", by_word), Block("votes.mention", by_mention)]


def mention_parts(batch: Batch, mentions: Mentions, same: np.ndarray, labels: np.ndarray) -> Block:
    """The word's place in longer mentions elsewhere, which is how a surname gets its type."""
    in_longer = np.where(_is_in_longer_mention(labels), labels, -1)
    verdicts = majority(same, in_longer, _LABELS_PER_TYPE * len(mentions.types) + 1)
    return Block("mention_parts", _with_case(verdicts, batch.cases))


def acronyms(batch: Batch, mentions: Mentions, document: np.ndarray, labels: np.ndarray) -> Block:
    """The type of the mention whose initials a word in capitals spells."""
    words, kinds = batch.words, np.zeros(len(batch), np.uint64)
    (in_capitals,) = (batch.cases == UPPER_CASE).nonzero()
    if len(in_capitals) and len(mentions):
        gives_initial = _is_in_longer_mention(labels) & (batch.cases == TITLE_CASE)
        letters, bounds = words.points[words.starts[batch.codes[gives_initial]]], offsets(gives_initial)
        initials = Words.between(letters, bounds[mentions.starts], bounds[mentions.ends]).folded
        wanted = pair(document[in_capitals], batch.folded[in_capitals])
        spelled = first_with_key(pair(document[mentions.starts], initials), wanted)
        kinds[in_capitals] = (mentions.kinds[spelled] + 1) * (spelled >= 0)
    return Block("acronyms", kinds)


class Features:
    def __init__(self, index: Path) -> None:
        self.linker = Linker(index)

    def alias_matches(self, batch: Batch, mentions: Mentions) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Where an alias of an entity that the document mentions starts and ends, and a mention of that entity."""
        document, linked = run_ids(batch.documents), self.linker.link(batch, mentions)
        (sources,) = linked.nonzero()
        if not len(sources):
            return sources, sources, sources
        keys = pair(document[mentions.starts[sources]], linked[sources])
        matches = self.linker.aliases.find(batch.folded, batch.sentences)
        wanted = pair(document[matches.starts], self.linker.entities[matches.entries])
        first = first_with_key(keys, wanted)
        (hits,) = (first >= 0).nonzero()
        starts, ends = matches.starts[hits], matches.ends[hits]
        first, last = sources[first[hits]], sources[::-1][first_with_key(keys[::-1], wanted[hits])]
        # Another mention is better evidence than the match itself.
        return starts, ends, np.where(mentions.starts[first] == starts, last, first)

    def aliases(self, batch: Batch, mentions: Mentions) -> Block:
        """The paper's flags, type by BILU, told apart by letter case and by whether another mention gave the entity."""
        starts, ends, sources = self.alias_matches(batch, mentions)
        is_other = (mentions.starts[sources] >= ends) | (mentions.ends[sources] <= starts)
        types = len(mentions.types)
        flags = cover(starts, ends, mentions.kinds[sources], is_other, len(batch), 2 * types, cap=1)
        covered_tokens, kinds = np.divmod(flags.ravel().astype(np.bool_).nonzero()[0], 2 * types)
        flags[covered_tokens, types + kinds] = _with_case(flags[covered_tokens, kinds], batch.cases[covered_tokens])
        return Block("aliases", flags)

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
