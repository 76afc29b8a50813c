"""The linker of a model whose corpus had no gold links."""

import numpy as np

from knowtag.knowledge.linker import Linker
from knowtag.knowledge.linking.links import ORGANIZATION, OTHER, PERSON, PLACE, Links, broad_types
from knowtag.text.batch import Batch
from knowtag.text.tags import Mentions

_UNTYPED = -1


class PlainLinker:
    """Round one's linker, less the links that contradict the mention's type or name another language's page."""

    def __init__(self, index: Linker) -> None:
        self.index = index
        entity_types = np.append(_UNTYPED, broad_types(index.types))
        self._fits = np.zeros((OTHER + 1, len(entity_types)), np.bool_)
        # Lists of people are the most complete, so what none of them has is taken to be no person.
        self._fits[PERSON] = entity_types == PERSON if PERSON in entity_types else entity_types == _UNTYPED
        for kind in (PLACE, ORGANIZATION):
            self._fits[kind] = np.isin(entity_types, (kind, _UNTYPED))
        self._fits[OTHER] = entity_types != PERSON  # "German" leads to Germany.

    def __call__(self, batch: Batch, mentions: Mentions) -> Links:
        entities = self.index.link(batch, mentions)
        kept = self._fits[broad_types(mentions.types)[mentions.kinds], self.index.kinds[entities]]
        if self.index.foreign is not None:
            kept &= ~self.index.foreign[entities]
        return Links(self.index.titles(entities * kept), np.full(len(mentions), np.nan))
