"""Tagged documents in each output format. Workers `render` chunks, and one process writes them in order."""

import json
import zlib
from collections.abc import Callable, Iterable
from html import escape
from itertools import chain
from typing import IO, Any

import numpy as np

from knowtag.ner.documents.formats import Output
from knowtag.ner.documents.tagged import Document, Entity, Tagged, pieces

_to_json = json.JSONEncoder(ensure_ascii=False, default=str).encode
_PAGE = b"""<!DOCTYPE html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Tagged documents</title>
<style>
body { font: 1rem/1.9 system-ui, sans-serif; max-width: 50rem; margin: 2rem auto; padding: 0 1rem }
h2 { font-size: .85rem; color: #555; border-top: 1px solid #ddd; padding-top: .5rem }
p { white-space: pre-wrap; overflow-wrap: anywhere }
mark { background: hsl(var(--hue) 85% 85%); padding: .15em .3em; border-radius: .3em }
mark::after { content: attr(data-type); font-size: .65em; font-weight: 700; margin-inline-start: .5em }
</style>
"""


def encoded(text: str) -> bytes:
    """JSON can hold half a surrogate pair and UTF-8 cannot, so it goes out as the escape that it came in as."""
    return text.encode(errors="backslashreplace")


def json_line(value: Any) -> bytes:
    return encoded(_to_json(value) + "\n")


def _records(documents: list[Document], tagged: Tagged) -> list[dict[str, Any]]:
    return [
        document.fields | {"text": document.text, "entities": list(map(Entity._asdict, entities))}
        for document, entities in zip(documents, tagged.entities(), strict=True)
    ]


def _jsonl(documents: list[Document], tagged: Tagged) -> bytes:
    return b"".join(map(json_line, _records(documents, tagged)))


def _conll(documents: list[Document], tagged: Tagged) -> bytes:
    batch, starts, ends = tagged.tokens
    before, after = np.full(len(batch), "", object), np.full(len(batch), "\n", object)
    before[batch.documents[batch.documents < len(batch)]] = "-DOCSTART-\tO\n\n"
    after[batch.sentences[1:] - 1] = "\n\n"
    tokens, tags = pieces("".join(tagged.texts), starts, ends), tagged.prediction.mentions.iob2(len(batch))
    rows = zip(before.tolist(), tokens, "\t" * len(batch), tags, after.tolist(), strict=True)
    return encoded("".join(chain.from_iterable(rows)))


def _html(documents: list[Document], tagged: Tagged) -> bytes:
    parts = []
    for (text, fields), entities in zip(documents, tagged.entities(), strict=True):
        parts.append(f'<h2>{escape(str(fields["id"]))}</h2>\n<p dir="auto">')
        done = 0
        for start, end, name, kind, confidence, entity in entities:
            hint, hue = f"{entity or name}: {confidence:.0%}", zlib.crc32(encoded(kind)) % 360
            mark = f'<mark style="--hue:{hue}" data-type="{escape(kind)}" title="{escape(hint)}">{escape(name)}</mark>'
            parts += [escape(text[done:start]), mark]
            done = end
        parts.append(f"{escape(text[done:])}</p>\n")
    return encoded("".join(parts))


def _parquet_rows(documents: list[Document], tagged: Tagged) -> list[dict[str, Any]]:
    """A file has one schema, whatever its documents came with, so ids are text and other fields are dropped."""
    rows = _records(documents, tagged)
    for row in rows:
        row["id"] = encoded(str(row["id"]))
        # Half a surrogate pair becomes "?", which keeps the offsets.
        for record in (row, *row["entities"]):
            record["text"] = record["text"].encode(errors="replace")
    return rows


RENDERERS: dict[Output, Callable[[list[Document], Tagged], Any]] = {
    Output.jsonl: _jsonl,
    Output.conll: _conll,
    Output.html: _html,
    Output.parquet: _parquet_rows,
}


def write(rendered: Iterable[Any], output: Output, stream: IO[bytes]) -> None:
    if output == Output.parquet:
        _write_parquet(rendered, stream)
        return
    for part in chain([_PAGE] if output == Output.html else [], rendered):
        stream.write(part)
        stream.flush()


def _write_parquet(rendered: Iterable[list[dict[str, Any]]], stream: IO[bytes]) -> None:
    import pyarrow as pa
    import pyarrow.parquet as pq

    kinds = pa.int64(), pa.int64(), pa.string(), pa.string(), pa.float64(), pa.string()
    entity = pa.struct(zip(Entity._fields, kinds, strict=True))
    schema = pa.schema({"id": pa.string(), "text": pa.string(), "entities": pa.list_(entity)})
    with pq.ParquetWriter(stream, schema, compression="zstd") as writer:
        for rows in rendered:
            writer.write_table(pa.Table.from_pylist(rows, schema))
