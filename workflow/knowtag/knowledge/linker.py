"""Linking mentions to entities, by prior, type and coherence."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from knowtag.compiled.hashing import pair
from knowtag.compiled.jit import kernel
from knowtag.compiled.lookup import Lookup
from knowtag.compiled.phrases import PhraseTable
from knowtag.io import store
from knowtag.text.batch import Batch
from knowtag.text.tags import Mentions
from knowtag.text.words import offsets

SAME_TYPE, OTHER_TYPE, COHERENCE, THRESHOLD = 0.3, -0.5, 0.5, 0.1
"""Added to a candidate's prior, which is from 0 to 1; the best candidate must reach THRESHOLD."""
WELL_KNOWN = 10
"""A one-word mention that is linked this often keeps its own entity: "Africa" is not "South Africa"."""
_NOBODY, _SEVERAL = 0, -1


@kernel
def _choose(
    documents: np.ndarray,
    bounds: np.ndarray,
    entities: np.ndarray,
    scores: np.ndarray,
    page_bounds: np.ndarray,
    pages: np.ndarray,
) -> np.ndarray:
    """Each mention's best candidate, or -1. Mentions are chosen alone, and then again in view of the others."""
    chosen = np.full(len(bounds) - 1, -1)
    claims, claimed_in = np.zeros(2**16, np.int32), np.zeros(2**16, np.int32)
    for document in range(1, len(documents)):
        for turn in range(2):
            for mention in range(documents[document - 1], documents[document]):
                own, best = entities[chosen[mention]] if chosen[mention] >= 0 else _NOBODY, THRESHOLD
                for candidate in range(bounds[mention], bounds[mention + 1]):
                    entity, shared = entities[candidate], 0
                    for i in range(page_bounds[entity], page_bounds[entity + turn]):
                        claim = claims[pages[i]]
                        shared += claimed_in[pages[i]] == document and claim != entity and claim != own
                    score = scores[candidate] + COHERENCE * shared / (page_bounds[entity + 1] - page_bounds[entity] + 2)
                    if score >= best:
                        chosen[mention], best = candidate, score
                if turn == 0 and chosen[mention] >= 0:
                    entity = entities[chosen[mention]]
                    for i in range(page_bounds[entity], page_bounds[entity + 1]):
                        fresh = claimed_in[pages[i]] != document or claims[pages[i]] == entity
                        claims[pages[i]], claimed_in[pages[i]] = entity if fresh else _SEVERAL, document
    return chosen


class Titles(NamedTuple):
    """Title `i` is the UTF-8 text `title_bytes[title_bounds[i]:title_bounds[i + 1]]`."""

    title_bytes: np.ndarray
    title_bounds: np.ndarray

    @classmethod
    def of(cls, titles: Sequence[str]) -> "Titles":
        encoded = list(map(str.encode, titles))
        return cls(np.frombuffer(b"".join(encoded), np.uint8), offsets(list(map(len, encoded))))

    def get(self, number: int) -> str:
        bounds = self.title_bounds.data
        return str(self.title_bytes.data[bounds[number] : bounds[number + 1]], "utf-8")


class Linker:
    """Entities are numbers from 1, and 0 is no entity."""

    def __init__(self, index: Path) -> None:
        meta, arrays = store.read(index, "Entity index")
        self.types = [name.upper() for name in meta["types"]]
        self.aliases, self.entities, self.kinds = PhraseTable(arrays["aliases"]), arrays["entities"], arrays["kinds"]
        self._titles = Titles(arrays["titles"], offsets(arrays["title_sizes"]))
        self._pages, self._page_bounds = arrays["pages"], offsets(arrays["page_counts"])
        self.foreign = arrays.get("foreign")
        """Which entities are pages of another language's Wikipedia. An older index does not say."""

    def titles(self, entities: np.ndarray, added: Titles | None = None) -> list[str | None]:
        """Each entity's title, or None. `added` has the titles of entities that are numbered after the index's own."""
        numbers, count = entities.tolist(), len(self.kinds)
        titles = {
            entity: added.get(entity - count) if added and entity >= count else self._titles.get(entity) or None
            for entity in set(numbers)
        }
        return list(map(titles.__getitem__, numbers))

    def link(self, batch: Batch, mentions: Mentions) -> np.ndarray:
        """The entity of each mention."""
        matches = self.aliases.find_from(batch.folded, mentions.starts, mentions.ends)
        owners = np.searchsorted(mentions.starts, matches.starts)
        whole = np.flatnonzero(matches.ends == mentions.ends[owners])
        whole = whole[np.argsort(owners[whole], kind="stable")]
        owners, entities = owners[whole], self.entities[matches.entries[whole]]
        counts = self.aliases.payloads(matches)[whole]
        numbers = [self.types.index(name.upper()) + 1 if name.upper() in self.types else 0 for name in mentions.types]
        wanted, found = np.array(numbers, np.int64)[mentions.kinds[owners]], self.kinds[entities]
        agreement = np.where((wanted == 0) | (found == 0), 0, np.where(wanted == found, SAME_TYPE, OTHER_TYPE))
        scores = counts / (np.bincount(owners, counts)[owners] + 1) + agreement
        documents = np.searchsorted(mentions.starts, batch.documents)
        bounds = np.searchsorted(owners, np.arange(len(mentions) + 1))
        chosen = _choose(documents, bounds, entities, scores, self._page_bounds, self._pages)
        linked, sure = (
            np.append(entities, 0)[chosen],
            np.append((counts >= WELL_KNOWN) & (agreement >= 0), False)[chosen],
        )
        return self._with_short_forms(batch, mentions, linked, sure)

    @staticmethod
    def _with_short_forms(batch: Batch, mentions: Mentions, linked: np.ndarray, sure: np.ndarray) -> np.ndarray:
        """A surname means the document's longer mention of the same type that ends in it."""
        document = np.searchsorted(batch.documents, mentions.starts, "right")
        keys = pair(pair(document, mentions.kinds), batch.folded[mentions.ends - 1])
        long = mentions.ends - mentions.starts > 1
        full_forms = Lookup.of(keys[long], np.flatnonzero(long) + 1).get(keys)
        return np.where((full_forms > 0) & ~long & ~sure, linked[full_forms - 1], linked)
