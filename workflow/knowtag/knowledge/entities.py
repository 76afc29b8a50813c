"""Entities, their aliases, and the pages that link to them: what the linker chooses from."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import polars as pl

from knowtag.compiled.phrases import PAYLOAD_BITS, distinct, entries_of, listable
from knowtag.io import parquet, store
from knowtag.knowledge import provenance
from knowtag.knowledge.arrays import drained
from knowtag.knowledge.link_sketches import link_sketches
from knowtag.knowledge.readers.strings import unqualified
from knowtag.knowledge.storage import key_ranges, read_groups, writing
from knowtag.text.batch import Batch

CANDIDATES = 8
"""An alias keeps only its commonest entities."""
_TITLE_BYTES = 1000  # MediaWiki allows 255.
_ENTITIES = pl.Schema({"title": pl.String, "type": pl.String, "count": pl.Int64, "foreign": pl.Boolean})
_ALIASES = pl.Schema({"alias": pl.String, "entity": pl.String, "count": pl.Int64})
_ENTRIES = pl.Schema({"entry": pl.UInt64, "number": pl.Int32})
_COUNT = pl.col("count")


def _alias_rows(names: Path, anchors: Path, redirects: Path, foreign_sources: Sequence[str]) -> Iterator[pl.DataFrame]:
    once, untyped = pl.lit(1, pl.Int64), pl.lit(None, pl.String)
    for path, columns in (
        (names, {"alias": "name", "entity": "entity", "type": "type", "count": once}),
        (anchors, {"alias": "text", "entity": "target", "type": "type", "count": "count"}),
        (redirects, {"alias": unqualified(pl.col("title")), "entity": "target", "type": untyped, "count": once}),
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


def _alias_entries(aliases: pl.DataFrame) -> pl.DataFrame:
    """Phrase entries whose payload is how often the alias means the entity, each with that entity's `number`.

    The entries that only say how a longer alias begins have the number 0.
    """
    batch = Batch.from_phrases(aliases["alias"])
    kept = listable(batch.sentences)
    entries = entries_of(batch.folded, batch.sentences[kept], batch.sentences[kept + 1], np.zeros_like(kept))
    whole = aliases[kept].with_columns(entry=entries[: len(kept)]).group_by("entry", "number").agg(_COUNT.sum())
    whole = whole.select(pl.col("entry") | _COUNT.clip(1, 2**PAYLOAD_BITS - 2).cast(pl.UInt64), "number").sort("number")
    beginnings = pl.DataFrame({"entry": distinct(entries[len(kept) :]), "number": 0})
    return pl.concat([whole.cast(_ENTRIES), beginnings.cast(_ENTRIES)])


def _alias_arrays(unsorted: Path) -> dict[str, np.ndarray]:
    """The sorted entries of each alias's commonest entities."""
    aliases, entities = [np.zeros(0, np.uint64)], [np.zeros(0, np.int32)]
    phrase = pl.col("entry") // 2**PAYLOAD_BITS
    frames = (frame.with_columns(phrase=phrase) for frame in read_groups([unsorted]))
    for frame in key_ranges(frames, "phrase", unsorted.parent):
        commonest_first = frame.sort("entry", maintain_order=True).reverse()
        entries, numbers, phrases = (column.to_numpy() for column in commonest_first)
        kept = np.where(numbers > 0, _first_of_each(phrases, CANDIDATES + 1), _first_of_each(entries, 1))
        aliases.append(entries[kept][::-1])
        entities.append(numbers[kept][::-1])
    return {"aliases": drained(aliases), "entities": drained(entities)}


def _entity_arrays(entities: Path, types: list[str]) -> dict[str, np.ndarray]:
    """Each entity's type, title and whether it is foreign, after an empty place for entity 0."""
    parts = {"kinds": [np.zeros(1, np.uint16)], "title_sizes": [np.zeros(1, np.uint16)]}
    parts |= {"titles": [np.zeros(0, np.uint8)], "foreign": [np.zeros(1, np.bool_)]}
    for frame in read_groups([entities]):
        kinds = frame["type"].replace_strict(types, range(1, len(types) + 1), default=0, return_dtype=pl.UInt16)
        parts["kinds"].append(kinds.to_numpy())
        parts["title_sizes"].append(frame["title"].str.len_bytes().cast(pl.UInt16).to_numpy())
        parts["titles"].append(np.frombuffer(frame["title"].str.join("").item().encode(), np.uint8))
        parts["foreign"].append(frame["foreign"].to_numpy())
    return {name: drained(arrays) for name, arrays in parts.items()}


def _write_tables(alias_rows: Iterator[pl.DataFrame], entities: Path, aliases: Path, entries: Path) -> None:
    with (
        writing(entities, _ENTITIES) as entity_writer,
        writing(aliases, _ALIASES) as alias_writer,
        writing(entries, _ENTRIES, "none") as entry_writer,
    ):
        for rows in key_ranges(alias_rows, "entity", entries.parent):
            totals = _COUNT.sum(), pl.col("foreign").all()
            by_type = rows.group_by("entity", "type").agg(*totals).sort("count", "type", descending=True)
            found = by_type.group_by("entity").agg(pl.col("type").drop_nulls().first(), *totals).sort("entity")
            named = rows.group_by("entity", "alias").agg(_COUNT.sum()).sort("entity", "alias")
            numbered = named.with_columns(number=pl.col("entity").rle_id() + entity_writer.rows + 1)
            for some in numbered.iter_slices(500_000):
                entry_writer.write(_alias_entries(some))
            entity_writer.write(found.rename({"entity": "title"}))
            alias_writer.write(named)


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
    entities.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".entities-", dir=entities.parent) as scratch:
        entries = Path(scratch, "entries.parquet")
        _write_tables(_alias_rows(names, anchors, redirects, foreign_sources), entities, aliases, entries)
        # The sketches need the most memory while they are made, and the least afterwards.
        arrays = link_sketches(entities, links, Path(scratch)) | _alias_arrays(entries)
    types = sorted(parquet.scan(entities).select(pl.col("type").drop_nulls().unique()).collect()["type"])
    meta = {"types": types} | provenance.behind(names, anchors)
    store.write(index, "Entity index", meta, arrays | _entity_arrays(entities, types))
