"""A few of the pages that link to each entity, from which the linker tells how related two entities are."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from knowtag.compiled.jit import kernel
from knowtag.compiled.lookup import Lookup
from knowtag.knowledge.arrays import drained
from knowtag.knowledge.storage import read_groups
from knowtag.text.words import Words

SKETCH = 16
"""An entity keeps the pages with the lowest keys among those that link to it, so related entities keep the same."""
_PAIRS_AT_ONCE = 1 << 22


def _numbering(entities: Path) -> tuple[Lookup, int]:
    """The entities' numbers from 1, by the keys of their titles, and how many there are."""
    keys = drained([np.zeros(0, np.uint64), *(Words.of(frame["title"]).keys for frame in read_groups([entities]))])
    order = np.argsort(keys, kind="stable")
    return Lookup(keys[order], order.astype(np.int32) + 1), len(keys)


def _pairs(links: Path, numbers: Lookup) -> Iterator[np.ndarray]:
    """Rows of an entity's number and the upper half of the key of a page that it is related to."""
    for frame in read_groups([links]):
        runs = frame["page"].rle().struct.unnest()
        pages = Words.of(runs["value"]).keys
        halves = (pages >> np.uint64(32)).astype(np.uint32)
        # A page is related to what it links to, and to itself.
        entities = numbers.get(np.append(Words.of(frame["target"]).keys, pages)).astype(np.uint32)
        yield np.column_stack([entities, np.append(np.repeat(halves, runs["len"]), halves)])[entities > 0]


@kernel
def _keep_lowest(pairs: np.ndarray, bounds: np.ndarray, sizes: np.ndarray, pages: np.ndarray) -> None:
    """Insert each page among its entity's sorted, distinct pages. Those past the entity's room drop out."""
    for row in range(len(pairs)):
        entity, page = pairs[row, 0], pairs[row, 1]
        start, limit = bounds[entity], bounds[entity + 1]
        at = end = start + sizes[entity]
        while at > start and pages[at - 1] > page:
            at -= 1
        if at < limit and not (at > start and pages[at - 1] == page):
            for moved in range(min(end, limit - 1), at, -1):
                pages[moved] = pages[moved - 1]
            pages[at] = page
            sizes[entity] += end < limit


@kernel
def _count_room(pairs: np.ndarray, room: np.ndarray) -> None:
    for row in range(len(pairs)):
        room[pairs[row, 0]] += room[pairs[row, 0]] < SKETCH


@kernel
def _pack(bounds: np.ndarray, sizes: np.ndarray, pages: np.ndarray, packed: np.ndarray) -> None:
    """The low 16 bits of the pages that were kept, without the room that repeats left unused."""
    count = 0
    for entity in range(len(sizes)):
        for at in range(bounds[entity], bounds[entity] + sizes[entity]):
            packed[count] = pages[at]
            count += 1


def link_sketches(entities: Path, links: Path, scratch: Path) -> dict[str, np.ndarray]:
    """The arrays `pages` and `page_counts` of the Entity index.

    A first pass counts the room that each entity needs, and leaves the links in `scratch` as numbers for the second.
    """
    numbers, count = _numbering(entities)
    room = np.zeros(count + 1, np.uint8)
    with (scratch / "links").open("w+b") as file:
        for pairs in _pairs(links, numbers):
            _count_room(pairs, room)
            pairs.tofile(file)
        del numbers
        bounds = np.zeros(len(room) + 1, np.int64)
        np.cumsum(room, out=bounds[1:])
        sizes, pages = np.zeros_like(room), np.empty(bounds[-1], np.uint32)
        file.seek(0)
        while len(pairs := np.fromfile(file, np.uint32, 2 * _PAIRS_AT_ONCE)):
            _keep_lowest(pairs.reshape(-1, 2), bounds, sizes, pages)
    packed = np.empty(sizes.sum(), np.uint16)
    _pack(bounds, sizes, pages, packed)
    return {"pages": packed, "page_counts": sizes}
