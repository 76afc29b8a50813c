"""Linking mentions to entities, by prior, type and coherence."""

from collections.abc import Sequence
from functools import cache
from itertools import repeat
from pathlib import Path
from typing import NamedTuple

import numpy as np

from knowtag.compiled.hashing import empty_table, mix, slot_of
from knowtag.compiled.jit import kernel
from knowtag.compiled.phrases import PhraseTable, payload, span_keys
from knowtag.compiled.simd import prefetch, soon
from knowtag.io import store
from knowtag.text.batch import Batch
from knowtag.text.tags import Mentions
from knowtag.text.words import offsets

SAME_TYPE, OTHER_TYPE, COHERENCE, THRESHOLD = 0.3, -0.5, 0.5, 0.1
"""Added to a candidate's prior, which is from 0 to 1; the best candidate must reach THRESHOLD."""
WELL_KNOWN = 10
"""A one-word mention that is linked this often keeps its own entity: "Africa" is not "South Africa"."""
_NOBODY, _SEVERAL = 0, -1
_HASHED_PAGES = 2**16


class Aliases(NamedTuple):
    """Mention `m` has the rows `bounds[m]:bounds[m + 1]`: an entity, and how often the mention's text leads to it."""

    bounds: np.ndarray
    entities: np.ndarray
    counts: np.ndarray


@kernel
def _fill_aliases(firsts: np.ndarray, entries: np.ndarray, entities: np.ndarray, found: Aliases) -> None:
    for mention in range(len(firsts)):
        prefetch(entries, soon(firsts, mention), 0)
        prefetch(entities, soon(firsts, mention), 0)
        for row in range(found.bounds[mention], found.bounds[mention + 1]):
            entry = firsts[mention] + row - found.bounds[mention]
            found.entities[row], found.counts[row] = entities[entry], payload(entries[entry])


@kernel
def _fill_scores(
    aliases: Aliases, wanted_kinds: np.ndarray, found_kinds: np.ndarray, scores: np.ndarray, is_sure: np.ndarray
) -> None:
    """Each candidate's prior, raised or lowered by its type, and whether it is too well known to be a short form."""
    bounds, _, counts = aliases
    for mention in range(len(wanted_kinds)):
        total, wanted = 1, wanted_kinds[mention]
        for candidate in range(bounds[mention], bounds[mention + 1]):
            total += counts[candidate]
        for candidate in range(bounds[mention], bounds[mention + 1]):
            found = found_kinds[candidate]
            agreement = 0.0 if (wanted == 0) | (found == 0) else SAME_TYPE if wanted == found else OTHER_TYPE
            scores[candidate] = counts[candidate] / total + agreement
            is_sure[candidate] = (counts[candidate] >= WELL_KNOWN) & (agreement >= 0)


@kernel
def _choose(
    documents: np.ndarray,
    aliases: Aliases,
    scores: np.ndarray,
    page_starts: np.ndarray,
    page_ends: np.ndarray,
    pages: np.ndarray,
    claims: np.ndarray,
    chosen: np.ndarray,
) -> None:
    """Find each mention's best candidate, or -1. Mentions are chosen alone, and then again in view of the others.

    For each hashed page, `claims` keeps the last document with a chosen entity that it links to, and that entity.
    """
    bounds, entities, _ = aliases
    for document in range(1, len(documents)):
        for turn in range(2):
            for mention in range(documents[document - 1], documents[document]):
                chosen[mention] = chosen[mention] if turn else -1
                own, best = entities[chosen[mention]] if chosen[mention] >= 0 else _NOBODY, THRESHOLD
                for candidate in range(bounds[mention], bounds[mention + 1]):
                    entity, score = entities[candidate], scores[candidate]
                    prefetch(pages, soon(page_starts, candidate), 0)
                    # Coherence adds less than COHERENCE, and cannot take anything from the only candidate.
                    is_alone = (bounds[mention + 1] - bounds[mention] == 1) & (score >= best)
                    if turn and score + COHERENCE >= best and not is_alone:
                        first, end, shared = page_starts[candidate], page_ends[candidate], 0
                        for i in range(first, end):
                            claimed_in, claim = claims[pages[i], 0], claims[pages[i], 1]
                            shared += (claimed_in == document) & (claim != entity) & (claim != own)
                        score += COHERENCE * shared / (end - first + 2)
                    if score >= best:
                        chosen[mention], best = candidate, score
                if turn == 0 and chosen[mention] >= 0:
                    entity = entities[chosen[mention]]
                    for i in range(page_starts[chosen[mention]], page_ends[chosen[mention]]):
                        is_fresh = (claims[pages[i], 0] != document) | (claims[pages[i], 1] == entity)
                        claims[pages[i], 0], claims[pages[i], 1] = document, entity if is_fresh else _SEVERAL


@kernel
def _fill_links(
    words: np.ndarray,
    document: np.ndarray,
    starts: np.ndarray,
    ends: np.ndarray,
    kinds: np.ndarray,
    chosen: np.ndarray,
    entities: np.ndarray,
    is_sure: np.ndarray,
    slots: np.ndarray,
    keys: np.ndarray,
    linked: np.ndarray,
) -> None:
    """Give each mention its chosen entity. A surname means the first longer mention of the same type that ends in it.

    `slots` and `keys` are a hash table from a document, a type and a last word to that mention, counted from 1.
    """
    for mention in range(len(starts)):
        linked[mention] = entities[chosen[mention]] if chosen[mention] >= 0 else _NOBODY
        keys[mention + 1] = mix(mix(document[starts[mention]], kinds[mention]), words[ends[mention] - 1])
        slot = slot_of(keys[mention + 1], slots, keys)
        if ends[mention] - starts[mention] > 1 and not slots[slot]:
            slots[slot] = mention + 1
    for mention in range(len(starts)):
        full_form = slots[slot_of(keys[mention + 1], slots, keys)] - 1
        if full_form >= 0 and ends[mention] - starts[mention] == 1:
            keeps_own = chosen[mention] >= 0 and is_sure[chosen[mention]]
            linked[mention] = linked[mention if keeps_own else full_form]


@cache
def _type_numbers(known: tuple[str, ...], names: tuple[str, ...]) -> np.ndarray:
    """For each name of a type, its number among the known ones, from 1, or 0."""
    return np.array([known.index(name.upper()) + 1 if name.upper() in known else 0 for name in names], np.int64)


class Titles(NamedTuple):
    """Title `i` is the UTF-8 text `title_bytes[title_bounds[i]:title_bounds[i + 1]]`."""

    title_bytes: np.ndarray
    title_bounds: np.ndarray

    @classmethod
    def of(cls, titles: Sequence[str]) -> "Titles":
        encoded = list(map(str.encode, titles))
        return cls(np.frombuffer(b"".join(encoded), np.uint8), offsets(list(map(len, encoded))))

    def get(self, numbers: np.ndarray) -> list[str]:
        places = map(slice, self.title_bounds.take(numbers).tolist(), self.title_bounds.take(numbers + 1).tolist())
        return list(map(str, map(self.title_bytes.data.__getitem__, places), repeat("utf-8")))


class Linker:
    """Entities are numbers from 1, and 0 is no entity."""

    def __init__(self, index: Path) -> None:
        meta, arrays = store.read(index, "Entity index")
        self.types = tuple(name.upper() for name in meta["types"])
        self.aliases, self.entities, self.kinds = PhraseTable(arrays["aliases"]), arrays["entities"], arrays["kinds"]
        self._titles = Titles(arrays["titles"], offsets(arrays["title_sizes"]))
        self._pages, self._page_bounds = arrays["pages"], offsets(arrays["page_counts"])
        self.foreign = arrays.get("foreign")
        """Which entities are pages of another language's Wikipedia. An older index does not say."""

    def titles(self, entities: np.ndarray, added: Titles | None = None) -> list[str | None]:
        """Each entity's title, or None. `added` has the titles of entities that are numbered after the index's own."""
        distinct, numbers = np.unique(entities, return_inverse=True)
        first_own, first_added = distinct.searchsorted([1, len(self.kinds)])
        titles = [None] * first_own + self._titles.get(distinct[first_own:first_added])
        if added and first_added < len(distinct):
            titles += added.get(distinct[first_added:] - len(self.kinds))
        return list(map(titles.__getitem__, numbers.tolist()))

    def aliases_of(self, names: np.ndarray) -> Aliases:
        """The entities that have an alias with each of these keys."""
        firsts, ends = self.aliases.entries_for(names)
        bounds = offsets(ends - firsts)
        found = Aliases(bounds, np.empty(bounds[-1], np.int64), np.empty(bounds[-1], np.int64))
        _fill_aliases(firsts, self.aliases.searched, self.entities, found)
        return found

    def link(self, batch: Batch, mentions: Mentions) -> np.ndarray:
        """The entity of each mention."""
        starts, ends, count = mentions.starts, mentions.ends, len(mentions)
        aliases = self.aliases_of(span_keys(batch.folded, starts, ends))
        wanted_kinds = _type_numbers(self.types, tuple(mentions.types)).take(mentions.kinds)
        scores, is_sure = np.empty(len(aliases.entities)), np.empty(len(aliases.entities), np.bool_)
        _fill_scores(aliases, wanted_kinds, self.kinds.take(aliases.entities), scores, is_sure)

        chosen, claims = np.empty(count, np.int64), np.zeros((_HASHED_PAGES, 2), np.int32)
        page_ranges = self._page_bounds.take(aliases.entities), self._page_bounds.take(aliases.entities + 1)
        _choose(starts.searchsorted(batch.documents), aliases, scores, *page_ranges, self._pages, claims, chosen)

        linked = np.empty(count, np.int64)
        spans = batch.folded, batch.document, starts, ends, mentions.kinds
        _fill_links(*spans, chosen, aliases.entities, is_sure, *empty_table(count), linked)
        return linked
