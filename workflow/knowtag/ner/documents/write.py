"""Tagged documents in each output format. Workers render chunks, and one process writes them in order."""

import csv
import io
import json
from base64 import b64encode
from collections.abc import Callable, Iterable
from functools import partial
from html import escape
from itertools import chain
from tempfile import TemporaryFile
from typing import IO, Any, NamedTuple

import numpy as np

from knowtag.errors import KnowtagError
from knowtag.io.delimited import inert
from knowtag.ner.documents.formats import Output
from knowtag.ner.documents.html import PAGE, paragraph
from knowtag.ner.documents.records import output_record, renamed
from knowtag.ner.documents.tagged import ENTITY_KEYS, Chunk, Entity, Tagged
from knowtag.text.words import pieces

MAX_COLUMNS = 2000


def _without_json_form(value: Any) -> str:
    return b64encode(value).decode() if isinstance(value, bytes) else str(value)


_to_json = json.JSONEncoder(ensure_ascii=False, default=_without_json_form).encode


def as_text(value: Any) -> str:
    """A value for a column of text. Lists, objects and truth values are written as JSON."""
    return _to_json(value) if isinstance(value, dict | list | bool) else _without_json_form(value)


def encoded(text: str) -> bytes:
    """JSON can hold half a surrogate pair and UTF-8 cannot, so it goes out as the escape that it came in as."""
    return text.encode(errors="backslashreplace")


def json_line(value: Any) -> bytes:
    return encoded(_to_json(value) + "\n")


def check_width(columns: int) -> None:
    if columns > MAX_COLUMNS:
        raise KnowtagError(f"the records have over {MAX_COLUMNS:,} fields, too many for a table; write JSON lines")


def _jsonl(chunk: Chunk, tagged: Tagged) -> bytes:
    return b"".join(
        json_line(output_record(document) | {"entities": list(map(Entity.as_dict, entities))})
        for document, entities in zip(chunk.documents, tagged.entities(), strict=True)
    )


def _conll(chunk: Chunk, tagged: Tagged) -> bytes:
    batch, starts, ends = tagged.tokens
    before, after = np.full(len(batch), "", object), np.full(len(batch), "\n", object)
    before[batch.documents[batch.documents < len(batch)]] = "-DOCSTART-\tO\n\n"
    after[batch.sentences[1:] - 1] = "\n\n"
    tokens, tags = pieces("".join(tagged.texts), starts, ends), tagged.prediction.mentions.iob2(len(batch))
    rows = zip(before.tolist(), tokens, "\t" * len(batch), tags, after.tolist(), strict=True)
    return encoded("".join(chain.from_iterable(rows)))


def _html(chunk: Chunk, tagged: Tagged) -> bytes:
    sections = (
        f"<h2>{escape(as_text(document.fields['id']))}</h2>\n{paragraph(document.text, entities)}"
        for document, entities in zip(chunk.documents, tagged.entities(), strict=True)
    )
    return encoded("".join(sections))


def _cell(value: Any) -> str:
    return "" if value is None else inert(as_text(value))


def _mention_rows(chunk: Chunk, tagged: Tagged) -> list[tuple[dict[str, str], list[list[Any]]]]:
    """For each document, the cells of its fields and the cells of each of its mentions."""
    found = []
    for (_, fields, text_field), entities in zip(chunk.documents, tagged.entities(), strict=True):
        cells = {name: _cell(value) for name, value in fields.items() if name != text_field or name == "id"}
        mentions = [
            [e.start, e.end, inert(e.text), inert(e.type), e.confidence, _cell(e.entity), e.link_probability]
            for e in entities
        ]
        found.append((renamed(cells, ENTITY_KEYS), mentions))
    return found


def _write_table(rendered: Iterable[Any], stream: IO[bytes], delimiter: str) -> None:
    """Any record may bring a new field, so the rows wait in a temporary file until the header is known."""
    others: dict[str, None] = {}
    with TemporaryFile() as waiting:
        for documents in rendered:
            others |= dict.fromkeys(name for fields, _ in documents for name in fields if name != "id")
            check_width(len(others))
            waiting.write(json_line([document for document in documents if document[1]]))
        waiting.seek(0)

        def write_rows(rows: Iterable[Iterable[Any]]) -> None:
            csv.writer(text := io.StringIO(), delimiter=delimiter).writerows(rows)
            stream.write(encoded(text.getvalue()))

        write_rows([["id", *ENTITY_KEYS, *map(inert, others)]])
        for fields, mentions in chain.from_iterable(map(json.loads, waiting)):
            key, rest = fields["id"], list(map(fields.get, others))
            write_rows([key, *mention, *rest] for mention in mentions)


def _write_parts(rendered: Iterable[bytes], stream: IO[bytes], start: bytes = b"") -> None:
    for part in chain([start], rendered):
        stream.write(part)
        stream.flush()


class Writer(NamedTuple):
    """An output format. `render` runs beside the model, and `write` takes its results in order."""

    render: Callable[[Chunk, Tagged], Any]
    write: Callable[[Iterable[Any], IO[bytes]], None]


def writer_for(output: Output) -> Writer:
    if output == Output.parquet:
        from knowtag.ner.documents import parquet

        return Writer(parquet.render, parquet.write)
    return {
        Output.jsonl: Writer(_jsonl, _write_parts),
        Output.conll: Writer(_conll, _write_parts),
        Output.html: Writer(_html, partial(_write_parts, start=PAGE.encode())),
        Output.csv: Writer(_mention_rows, partial(_write_table, delimiter=",")),
        Output.tsv: Writer(_mention_rows, partial(_write_table, delimiter="\t")),
    }[output]
