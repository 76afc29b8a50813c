"""Entity: what round one found elsewhere in the document."""

from pathlib import Path

import numpy as np

from knowtag.features.elsewhere import groups, majority
from knowtag.knowledge.linker import Linker
from knowtag.lookup import Lookup
from knowtag.models.blocks import Block, around, shifted
from knowtag.phrases import capped, cover, span_keys
from knowtag.tags import Mentions
from knowtag.text.batch import Batch, owners
from knowtag.text.hashing import pair
from knowtag.text.words import TITLE_CASE, UPPER_CASE


class Features:
    def __init__(self, index: Path) -> None:
        self.linker = Linker(index)

    def alias_matches(self, batch: Batch, mentions: Mentions) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Where an alias of an entity that the document mentions starts and ends, and a mention of that entity."""
        document, linked = owners(batch.documents), self.linker.link(batch, mentions)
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

    def __call__(self, batch: Batch, mentions: Mentions) -> list[Block]:
        n, K = len(batch), len(mentions.types)
        document, cases = owners(batch.documents), batch.cases
        starts, ends, sources = self.alias_matches(batch, mentions)
        other = (mentions.starts[sources] >= ends) | (mentions.ends[sources] <= starts)
        aliases = capped(cover(starts, ends, mentions.kinds[sources].astype(np.int64), other.astype(np.int64), n, K), 1)
        aliases = np.where(aliases, aliases + (cases[:, None].astype(np.uint64) << np.uint64(8)), 0)

        labels = mentions.bilou(n)
        kinds = (labels + 3) // 4
        same = groups(document, batch.folded)
        type_votes, label_votes = majority(same, kinds, K + 1), majority(same, labels, 4 * K + 1)
        long = (labels > 0) & (labels % 4 != 0)
        part_votes = majority(same, np.where(long, labels, -1), 4 * K + 1)
        whole = groups(document[mentions.starts], span_keys(batch.folded, mentions.starts, mentions.ends))
        mention_votes = majority(whole, mentions.kinds, K).astype(np.int64)
        on_tokens = capped(cover(mentions.starts, mentions.ends, np.zeros(len(mentions), int), mention_votes, n, 1), 1)[
            :, 0
        ]
        on_tokens[on_tokens & np.uint64(2**32 - 4) == 0] = 0

        words = batch.words
        initials = words.points[np.minimum(words.starts, len(words.points) - 1)][batch.codes]
        from knowtag.features.spelling import shapes

        shape = shapes(words, 1)[batch.codes]
        ctx = pair(
            shifted(shape, batch, -1)[mentions.starts],
            pair(shifted(shape, batch, 1)[mentions.ends - 1], shifted(shape, batch, 2)[mentions.ends - 1]),
        )
        ctx2 = pair(
            shifted(batch.folded, batch, -1)[mentions.starts], shifted(batch.folded, batch, 1)[mentions.ends - 1]
        )

        def spread(values):
            return capped(
                cover(mentions.starts, mentions.ends, np.zeros(len(mentions), int), values.astype(np.int64), n, 1), 1
            )[:, 0] >> np.uint64(2) & np.uint64(2**20 - 1)

        md = document[mentions.starts]
        return [
            Block("aliases", aliases),
            Block("votes.type", np.where(type_votes, pair(type_votes, cases), 0), around(1)),
            Block("votes.label", label_votes),
            Block("votes.mention", on_tokens),
            Block("mention_parts", np.where(part_votes, pair(part_votes, cases), 0)),
            Block("votes.ctx", spread(majority(groups(md, ctx), mentions.kinds, K))),
            Block("votes.ctx2", spread(majority(groups(md, ctx2), mentions.kinds, K))),
            Block("votes.doc", spread(majority(groups(md, md), mentions.kinds, K))),
        ]
