"""Entity: what round one found elsewhere in the document."""

from pathlib import Path

import numpy as np

from knowtag.compiled.hashing import mix, number, pair
from knowtag.compiled.jit import kernel
from knowtag.compiled.phrases import span_key
from knowtag.features.aliases import aliases
from knowtag.features.case import ROOM_FOR_CASE
from knowtag.features.elsewhere import first_with_key, majority
from knowtag.features.shares import type_shares
from knowtag.knowledge.linker import Linker
from knowtag.models.blocks import Block
from knowtag.text.batch import Batch
from knowtag.text.tags import UNIT, Mentions
from knowtag.text.words import TITLE_CASE, UPPER_CASE, Words

_LABELS_PER_TYPE = UNIT
_LIKENESSES = 4


def _with_case(values: np.ndarray, cases: np.ndarray) -> np.ndarray:
    """Each value together with its token's letter case, except that 0 stays 0."""
    return (ROOM_FOR_CASE * values + cases) * (values != 0)


def _is_in_longer_mention(labels: np.ndarray) -> np.ndarray:
    """Which of these BILOU labels are B, I or L."""
    return labels & (_LABELS_PER_TYPE - 1) != 0


@kernel
def _fill_likenesses(
    starts: np.ndarray,
    ends: np.ndarray,
    folded: np.ndarray,
    shape: np.ndarray,
    edges: np.ndarray,
    document: np.ndarray,
    keys: np.ndarray,
) -> None:
    """Four keys for each mention, each of which it shares with the document's mentions that resemble it in one way.

    They have the same text; the same words around them; the same shapes around them, as in a table; or nothing more.
    """
    absent = np.uint64(0)
    for mention in range(len(starts)):
        before, after = starts[mention] - 1, ends[mention]
        has_before, limit = before >= edges[starts[mention], 0], edges[starts[mention], 1]
        words = mix(folded[before] if has_before else absent, folded[after] if after < limit else absent)
        shapes_after = mix(shape[after] if after < limit else absent, shape[after + 1] if after + 1 < limit else absent)
        surroundings = mix(shape[before] if has_before else absent, shapes_after)
        text = span_key(folded, starts[mention], ends[mention])
        for way, key in enumerate((text, words, surroundings, absent)):
            keys[mention, way] = mix(np.uint64(_LIKENESSES * document[starts[mention]] + way), key)


def votes(batch: Batch, mentions: Mentions, labels: np.ndarray, tokens: np.ndarray) -> list[Block]:
    """The labels of the same word elsewhere, and the types of the mentions that resemble the one over this token."""
    types, starts, ends, same = len(mentions.types), mentions.starts, mentions.ends, batch.same_word
    by_word = np.empty((len(tokens), 2), np.uint64)
    type_or_none = -(-labels // _LABELS_PER_TYPE)
    by_word[:, 0] = majority(same, type_or_none, types + 1, tokens)
    by_word[:, 1] = majority(same, labels, _LABELS_PER_TYPE * types + 1, tokens)

    likenesses = np.empty((len(starts), _LIKENESSES), np.uint64)
    _fill_likenesses(starts, ends, batch.folded, batch.shapes, batch.edges, batch.document, likenesses)
    verdicts = majority(number(likenesses.ravel())[0], mentions.kinds.repeat(_LIKENESSES), types)
    by_mention = np.zeros((len(tokens), _LIKENESSES), np.uint64)
    by_mention[labels.take(tokens).nonzero()[0]] = verdicts.reshape(-1, _LIKENESSES).repeat(ends - starts, axis=0)
    return [
        Block("votes.word", _with_case(by_word, batch.cases.take(tokens)[:, None])),
        Block("votes.mention", by_mention),
    ]


def mention_parts(batch: Batch, mentions: Mentions, labels: np.ndarray, tokens: np.ndarray) -> Block:
    """The word's place in longer mentions elsewhere, which is how a surname gets its type."""
    in_longer = np.where(_is_in_longer_mention(labels), labels, -1)
    verdicts = majority(batch.same_word, in_longer, _LABELS_PER_TYPE * len(mentions.types) + 1, tokens)
    return Block("mention_parts", _with_case(verdicts, batch.cases.take(tokens)))


def acronyms(batch: Batch, mentions: Mentions, labels: np.ndarray, tokens: np.ndarray) -> Block:
    """The type of the mention whose initials a word in capitals spells."""
    words, document, kinds = batch.words, batch.document, np.zeros(len(tokens), np.uint64)
    (rows,) = (batch.cases.take(tokens) == UPPER_CASE).nonzero()
    if len(rows) and len(mentions):
        (initial_tokens,) = (_is_in_longer_mention(labels) & (batch.cases == TITLE_CASE)).nonzero()
        letters = words.points[words.starts[batch.codes[initial_tokens]]]
        initials = Words.between(letters, *map(initial_tokens.searchsorted, (mentions.starts, mentions.ends))).folded
        wanted = pair(document[tokens[rows]], batch.folded[tokens[rows]])
        spelled = first_with_key(pair(document[mentions.starts], initials), wanted)
        kinds[rows] = (mentions.kinds[spelled] + 1) * (spelled >= 0)
    return Block("acronyms", kinds)


class Features:
    def __init__(self, index: Path) -> None:
        self.linker = Linker(index)

    def context_blocks(
        self, batch: Batch, mentions: Mentions, marginals: np.ndarray, tokens: np.ndarray
    ) -> list[Block]:
        """Blocks with a row for each of `tokens`, which must include those of the mentions."""
        labels = mentions.bilou(len(batch))
        return [
            aliases(self.linker, batch, mentions, tokens),
            *votes(batch, mentions, labels, tokens),
            type_shares(batch, marginals, tokens),
            mention_parts(batch, mentions, labels, tokens),
            acronyms(batch, mentions, labels, tokens),
        ]
