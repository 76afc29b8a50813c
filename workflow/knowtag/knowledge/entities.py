"""Entities, their aliases, and the pages that link to them: what the linker chooses from."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import polars as pl

from knowtag.compiled.lookup import Lookup
from knowtag.compiled.phrases import PAYLOAD_BITS, distinct, entries_of, listable
from knowtag.io import store
from knowtag.knowledge import provenance
from knowtag.knowledge.storage import key_ranges, read_groups, writing
from knowtag.text.batch import Batch
from knowtag.text.words import Words

CANDIDATES = 8
"""An alias keeps only its commonest entities."""
SKETCH = 16
"""An entity keeps the pages with the lowest keys among those that link to it, so related entities keep the same."""
_TITLE_BYTES = 1000  # MediaWiki allows 255.
_ENTITIES = pl.Schema({"title": pl.String, "type": pl.String, "count": pl.Int64, "foreign": pl.Boolean})
_ALIASES = pl.Schema({"alias": pl.String, "entity": pl.String, "count": pl.Int64})
_COUNT = pl.col("count")


def _alias_rows(names: Path, anchors: Path, redirects: Path, foreign_sources: Sequence[str]) -> Iterator[pl.DataFrame]:
    once, untyped = pl.lit(1, pl.Int64), pl.lit(None, pl.String)
    unqualified = pl.col("title").str.replace(r" \([^()]*\)$", "")
    for path, columns in (
        (names, {"alias": "name", "entity": "entity", "type": "type", "count": once}),
        (anchors, {"alias": "text", "entity": "target", "type": "type", "count": "count"}),
        (redirects, {"alias": unqualified, "entity": "target", "type": untyped, "count": once}),
    ):
        for frame in read_groups([path]):
            foreign = pl.col("source").is_in(list(foreign_sources)) if path == names else False
            rows, alias = frame.select(**columns, foreign=foreign).drop_nulls(["alias", "entity"]), pl.col("alias")
            rows = rows.filter(pl.col("entity").str.len_bytes() <= _TITLE_BYTES)
            # An anchor all in lower case leads to a concept, not to a named entity.
            yield rows.filter(alias.str.contains(r"[\p{Lu}\p{Lo}]")) if path == anchors else rows


def _first_of_each(groups: np.ndarray, limit: int) -> np.ndarray:
    """A mask of the first `limit` items of each run."""
    kept = np.ones(len(groups), np.bool_)
    kept[limit:] = groups[limit:] != groups[:-limit]
    return kept


def _sketches(links: Path, numbers: Lookup, count: int) -> dict[str, np.ndarray]:
    half = np.uint64(32)

    def trimmed(parts: list[np.ndarray]) -> np.ndarray:
        merged = distinct(np.concatenate(parts))
        return merged[_first_of_each(merged >> half, SKETCH)]

    parts = [np.zeros(0, np.uint64)]
    for frame in read_groups([links]):
        pages = Words.of(frame["page"]).keys
        for keys in (Words.of(frame["target"]).keys, pages):  # A page is related to what it links to.
            entities = numbers.get(keys).astype(np.uint64)
            parts.append((entities << half | pages >> half)[entities > 0])
        if sum(map(len, parts[1:])) > max(len(parts[0]), 10**7):
            parts = [trimmed(parts)]
    pairs = trimmed(parts)
    sizes = np.bincount((pairs >> half).view(np.int64), minlength=count + 1)
    return {"pages": pairs.astype(np.uint16), "page_counts": sizes.astype(np.uint8)}


def _alias_entries(aliases: pl.DataFrame) -> tuple[np.ndarray, np.ndarray]:
    """Phrase entries whose payload is how often the alias means the entity, and the number of that entity."""
    batch = Batch.from_phrases(aliases["alias"])
    kept = listable(batch.sentences)
    entries = entries_of(batch.folded, batch.sentences[kept], batch.sentences[kept + 1], np.zeros_like(kept))
    whole = aliases[kept].with_columns(entry=entries[: len(kept)]).group_by("entry", "number").agg(_COUNT.sum())
    whole = whole.select(pl.col("entry") | _COUNT.clip(1, 2**PAYLOAD_BITS - 2).cast(pl.UInt64), "number").sort("number")
    beginnings = distinct(entries[len(kept) :])
    return np.append(whole["entry"], beginnings), np.pad(whole["number"].to_numpy(), (0, len(beginnings)))


def _alias_arrays(parts: list[tuple[np.ndarray, np.ndarray]]) -> dict[str, np.ndarray]:
    """The sorted entries of each alias's commonest entities. `parts` is emptied, to free its memory."""
    entries, numbers = map(np.concatenate, zip(*parts, strict=True))
    parts.clear()
    order = np.argsort(entries, kind="stable")[::-1]
    entries, numbers = entries[order], numbers[order]
    del order
    kept = np.where(
        numbers > 0, _first_of_each(entries >> np.uint64(PAYLOAD_BITS), CANDIDATES + 1), _first_of_each(entries, 1)
    )
    return {"aliases": entries[kept][::-1], "entities": numbers[kept][::-1].astype(np.int32)}


def _entity_arrays(entities: Path, types: list[str]) -> tuple[dict[str, np.ndarray], Lookup]:
    """Each entity's type and title, after an empty place for entity 0, and the entities' numbers by title."""
    parts = [(np.zeros(1, np.uint16), np.zeros(1, np.uint16), np.zeros(0, np.uint8), np.zeros(0, np.uint64))]
    for kind, title in (frame.select("type", "title") for frame in read_groups([entities])):
        kinds = kind.replace_strict(types, range(1, len(types) + 1), default=0, return_dtype=pl.UInt16)
        sizes = title.str.len_bytes().cast(pl.UInt16)
        text = np.frombuffer(title.str.join("").item().encode(), np.uint8)
        parts.append((kinds.to_numpy(), sizes.to_numpy(), text, Words.of(title).keys))
    *columns, keys = map(np.concatenate, zip(*parts, strict=True))
    parts.clear()
    arrays = dict(zip(("kinds", "title_sizes", "titles"), columns, strict=True))
    return arrays, Lookup.of(keys, np.arange(1, len(keys) + 1, dtype=np.int32))


def build(
    names: Path,
    anchors: Path,
    redirects: Path,
    links: Path,
    entities: Path,
    aliases: Path,
    index: Path,
    foreign_sources: Sequence[str] = (),
) -> None:
    """Write both tables and the linker's index. Entities are numbered from 1, in the order of their titles.

    `foreign_sources` list the titles of another language's Wikipedia. An entity that only they name is `foreign`.
    """
    entry_parts = [(np.zeros(0, np.uint64), np.zeros(0, np.uint32))]
    with writing(entities, _ENTITIES) as entity_writer, writing(aliases, _ALIASES) as alias_writer:
        for rows in key_ranges(_alias_rows(names, anchors, redirects, foreign_sources), "entity", entities.parent):
            totals = _COUNT.sum(), pl.col("foreign").all()
            by_type = rows.group_by("entity", "type").agg(*totals).sort("count", "type", descending=True)
            found = by_type.group_by("entity").agg(pl.col("type").drop_nulls().first(), *totals).sort("entity")
            named = rows.group_by("entity", "alias").agg(_COUNT.sum()).sort("entity", "alias")
            numbered = named.with_columns(number=pl.col("entity").rle_id() + entity_writer.rows + 1)
            entry_parts += map(_alias_entries, numbered.iter_slices(500_000))
            entity_writer.write(found.rename({"entity": "title"}))
            alias_writer.write(named)

    arrays = _alias_arrays(entry_parts)
    types = sorted(pl.scan_parquet(entities, glob=False).select(pl.col("type").drop_nulls().unique()).collect()["type"])
    described, numbering = _entity_arrays(entities, types)
    arrays |= described | _sketches(links, numbering, entity_writer.rows)
    arrays["foreign"] = np.append(False, pl.read_parquet(entities, columns=["foreign"], glob=False)["foreign"])
    store.write(index, "Entity index", {"types": types} | provenance.behind(names, anchors), arrays)
