"""Tagged documents as Parquet, with a column for each field of the input.

A file has one schema, but any record may bring a new field or another type. So the chunks wait in a temporary file
until all have been seen. A field whose values have no type in common is written as text.
"""

from collections.abc import Iterable, Iterator
from itertools import chain
from tempfile import TemporaryFile
from typing import IO, Any

import pyarrow as pa
import pyarrow.parquet as pq

from knowtag.io.groups import in_groups
from knowtag.ner.documents.records import output_record
from knowtag.ner.documents.tagged import ENTITY_KEYS, Chunk, Entity, Tagged
from knowtag.ner.documents.write import as_text, check_width, encoded
from knowtag.text.words import offsets

_KINDS = pa.int64(), pa.int64(), pa.string(), pa.string(), pa.float64(), pa.string(), pa.float64()
_ENTITIES = pa.list_(pa.struct(zip(ENTITY_KEYS, _KINDS, strict=True)))
_OWN_TYPES = {"id": pa.string(), "text": pa.string(), "entities": _ENTITIES}
_NOT_CONVERTIBLE = (pa.ArrowException, OverflowError, ValueError, TypeError)
_DEEPEST, _MOST_KEYS = 10, 200
_ROW_GROUP_BYTES = 1 << 24


def _strings(texts: Iterable[str | None]) -> Any:
    """Half a surrogate pair becomes "?", which keeps the offsets."""
    return pa.array([text and text.encode(errors="replace") for text in texts], pa.string())


def _as_texts(values: Iterable[Any]) -> Any:
    return pa.array([None if value is None else encoded(as_text(value)) for value in values], pa.string())


def _is_storable(kind: Any, depth: int = 0) -> bool:
    """Parquet has no empty object. One that is very deep, or whose keys are data, is better kept as JSON."""
    if (pa.types.is_struct(kind) and not kind.num_fields) or kind.num_fields > _MOST_KEYS or depth > _DEEPEST:
        return False
    return all(_is_storable(kind.field(number).type, depth + 1) for number in range(kind.num_fields))


def _column(values: list[Any]) -> Any:
    kinds = set(map(type, values)) - {type(None)}
    try:
        if (len(kinds) <= 1 or kinds == {int, float}) and _is_storable(kind := pa.infer_type(values)):
            return pa.array(values, kind)
    except _NOT_CONVERTIBLE:
        pass
    return _as_texts(values)


def _entities(tagged: Tagged) -> Any:
    found = tagged.entities()
    flat = list(chain.from_iterable(found))
    fields: Iterable[Any] = zip(*flat, strict=True) if flat else [()] * len(Entity._fields)
    columns: list[Any] = [*fields, [entity.link_probability for entity in flat]]
    arrays = [
        _strings(cells) if kind == pa.string() else pa.array(cells, kind)
        for cells, kind in zip(columns, _KINDS, strict=True)
    ]
    bounds = pa.array(offsets(list(map(len, found))), pa.int32())
    return pa.ListArray.from_arrays(bounds, pa.StructArray.from_arrays(arrays, ENTITY_KEYS))


def render(chunk: Chunk, tagged: Tagged) -> Any:
    """A chunk as an Arrow table."""
    records, typed = list(map(output_record, chunk.documents)), chunk.columns or {}
    names = dict.fromkeys(chain.from_iterable(records))
    check_width(len(names))
    columns = {
        encoded(name).decode(): typed[name] if name in typed else _column([record.get(name) for record in records])
        for name in names
        if name not in _OWN_TYPES
    }
    columns["id"] = _as_texts(record["id"] for record in records)
    columns["text"] = _strings(record["text"] for record in records)
    return pa.table(columns | {"entities": _entities(tagged)})


def _common_type(first: Any, second: Any) -> Any:
    if first == second:
        return first
    try:
        schemas = [pa.schema({"value": kind}) for kind in (first, second)]
        common = pa.unify_schemas(schemas, promote_options="permissive").field(0).type
    except pa.ArrowException:
        return pa.string()
    return common if _is_storable(common) else pa.string()


def _converted(table: Any, name: str, kind: Any) -> Any:
    if name not in table.schema.names:
        return pa.nulls(len(table), kind)
    if table[name].type == kind:
        return table[name]
    values = table[name].to_pylist()
    return _as_texts(values) if kind == pa.string() else pa.array(values, kind)


def _stored(waiting: IO[bytes], sizes: list[int]) -> Iterator[Any]:
    waiting.seek(0)
    return (pa.ipc.open_stream(waiting.read(size)).read_all() for size in sizes)


def write(tables: Iterable[Any], stream: IO[bytes]) -> None:
    """Write the tables that `render` made as one file."""
    types: dict[str, Any] = {}
    varying, sizes = set(), []
    with TemporaryFile() as waiting:
        for table in tables:
            for name, kind in zip(table.schema.names, table.schema.types, strict=True):
                if types.setdefault(name, kind) != kind:
                    types[name] = _common_type(types[name], kind)
                    varying.add(name)
            check_width(len(types))
            start = waiting.tell()
            with pa.ipc.new_stream(
                waiting, table.schema, options=pa.ipc.IpcWriteOptions(compression="lz4", use_threads=False)
            ) as part:
                part.write_table(table)
            sizes.append(waiting.tell() - start)

        # A common type may still not hold every value: a float is too coarse for a very large integer.
        for table in _stored(waiting, sizes) if varying else ():
            for name in varying:
                try:
                    _converted(table, name, types[name])
                except _NOT_CONVERTIBLE:
                    types[name] = pa.string()

        others = {name: pa.string() if kind == pa.null() else kind for name, kind in types.items()}
        schema = pa.schema(_OWN_TYPES | others | _OWN_TYPES)
        whole = (
            pa.table(
                [_converted(table, *column) for column in zip(schema.names, schema.types, strict=True)], schema=schema
            )
            for table in _stored(waiting, sizes)
        )
        with pq.ParquetWriter(stream, schema, compression="zstd") as writer:
            for group in in_groups(whole, _ROW_GROUP_BYTES, lambda table: table.nbytes):
                writer.write_table(pa.concat_tables(group))
