"""Records of a text and its character spans, as Prodigy, doccano, Label Studio and knowtag itself write them."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import polars as pl

from knowtag.corpora.offsets import UTF16
from knowtag.corpora.source import Source
from knowtag.corpora.spans import Annotated, Span, span_rows
from knowtag.errors import KnowtagError
from knowtag.io.records import Record

_TEXT_FIELDS = ("text", "data", "content", "sentence")
_NOT_TEXT = ("id", "answer")
_SPAN_FIELDS = ("spans", "entities", "ents", "label", "labels", "annotations")
_OFFSET = re.compile(r"(-?[0-9]{1,15})(?:\.0)?")
_STARTS = ("start", "start_offset", "start_char", "begin")
_ENDS = ("end", "end_offset", "end_char")
_TYPES = ("label", "labels", "type", "tag", "entity_group", "entity")


def _first(fields: Mapping[str, Any], names: Iterable[str]) -> Any:
    for name in names:
        if (value := fields.get(name)) is not None:
            return value
    return None


def _is_span_list(value: Any) -> bool:
    """Prodigy's `tokens` have a start and an end too, but no type."""
    if not (isinstance(value, list | tuple) and value):
        return False
    if isinstance(value[0], Mapping):
        return _first(value[0], _STARTS) is not None and _first(value[0], _TYPES) is not None
    return isinstance(value[0], list | tuple) and len(value[0]) == 3 and isinstance(value[0][2], str)


def _is_task(record: Mapping[str, Any]) -> bool:
    """Whether the record is a task in Label Studio's full export."""
    return isinstance(record.get("data"), Mapping)


def has_spans(records: Iterable[Mapping[str, Any]]) -> bool:
    """Whether some of these records are texts with character spans."""
    return any(
        _is_task(record)
        or record.get("answer") in ("accept", "reject", "ignore")
        or any(map(_is_span_list, record.values()))
        or (any(record.get(name) == [] for name in _SPAN_FIELDS) and isinstance(_first(record, _TEXT_FIELDS), str))
        for record in records
    )


class _Reader:
    """Turns the records of one export into annotated texts."""

    def __init__(self, source: Source) -> None:
        self.source, self.line = source, 0
        self.text_field, self.span_field = source.layout.text_field, source.layout.tag_column
        self.found_field = False

    def _error(self, cause: str) -> KnowtagError:
        return KnowtagError.at(self.source.name, self.line, cause)

    def read(self, records: Iterable[Record]) -> Iterator[Annotated]:
        for self.line, record in records:
            if self.source.tagged and (answer := record.get("answer")) in ("reject", "ignore"):
                self.source.count("record", f'with the answer "{answer}": left out')
            elif annotated := self._task(record) if _is_task(record) else self._record(record):
                yield annotated
        if self.source.tagged and self.source.layout.tag_column is not None and not self.found_field:
            raise KnowtagError(f"{self.source.name}: `tag_column` is {self.span_field}, but no record has that field")

    def _text(self, fields: Mapping[str, Any], usual: Iterable[str]) -> str | None:
        """The text is in the field that the user names, or in a usual one, or in the only one that holds a string."""
        strings = [name for name, value in fields.items() if isinstance(value, str) and name not in _NOT_TEXT]
        if self.text_field is None:
            found = [name for name in usual if name in strings or fields.get(name, "") is None]
            self.text_field = found[0] if found else strings[0] if len(strings) == 1 else None
        if self.text_field not in fields or not isinstance(text := fields[str(self.text_field)], str | None):
            there = f"the fields with a string are {', '.join(strings)}" if strings else "no field holds a string"
            raise self._error(f"name the field that holds the text with `text_field`: {there}")
        self.source.count("record", "without a text: left out", text is None)
        return text

    def _record(self, record: Mapping[str, Any]) -> Annotated | None:
        if (text := self._text(record, _TEXT_FIELDS)) is None:
            return None
        written = self._span_list(record) if self.source.tagged else []
        accepted = [span for span in written if not isinstance(span, Mapping) or span.get("answer") in (None, "accept")]
        self.source.count("span", "that the annotator did not accept: left out", len(written) - len(accepted))
        if record.get("_view_id") == "ner":
            self.source.count("record", "from a yes-or-no question: read as if all mentions in the text were marked")
        # doccano counts as JavaScript does. These are the shapes of its two exports.
        from_doccano = any(
            "start_offset" in span if isinstance(span, Mapping) else self.span_field in ("label", "labels")
            for span in accepted[:1]
        )
        spans = [span for item in accepted for span in self._spans(item)]
        return Annotated(text, spans, self.line, UTF16 if from_doccano else None)

    def _span_list(self, record: Mapping[str, Any]) -> list[Any]:
        if self.source.layout.tag_column is None and self.source.predicted and "entities" in record:
            self.span_field = "entities"
        elif self.source.layout.tag_column is None:
            fields = [name for name, value in record.items() if _is_span_list(value) and name != "tokens"]
            fields = list(dict.fromkeys([*filter(None, [self.span_field]), *fields]))  # type: ignore[list-item]
            if len(fields) > 1:
                choices = " or ".join(f"`tag_column: {name}`" for name in fields)
                raise self._error(f"the spans could be in {' or in '.join(fields)}: choose with {choices}")
            self.span_field = fields[0] if fields else None
        name = self.span_field or next((name for name in _SPAN_FIELDS if isinstance(record.get(name), list)), None)
        self.found_field |= name in record
        spans = record.get(str(name)) or []
        if not isinstance(spans, list | tuple):
            raise self._error(f"{name} is not a list of spans")
        if spans:
            self.source.note(f"Found character spans in the field {name}.")
        return list(spans)

    def _spans(self, item: Any) -> list[Span]:
        """One span for each type that an item gives its characters."""
        start = end = kinds = quoted = None
        if isinstance(item, Mapping):
            start, end, kinds = _first(item, _STARTS), _first(item, _ENDS), _first(item, _TYPES)
            quoted = item.get("text")
        elif isinstance(item, list | tuple) and len(item) == 3:
            start, end, kinds = item
        kinds = kinds if isinstance(kinds, list) else [kinds]
        offsets = [int(found[1]) for edge in (start, end) if (found := _OFFSET.fullmatch(str(edge)))]
        if not (len(offsets) == 2 and kinds and all(isinstance(k, str) and k.strip() for k in kinds)):
            raise self._error(f"a span needs a start, an end and the name of a type, but one is {item!r:.100}")
        return [Span(offsets[0], offsets[1], kind, quoted if isinstance(quoted, str) else None) for kind in kinds]

    def _chosen_annotation(self, task: Mapping[str, Any]) -> Mapping[str, Any] | None:
        """The one marked as ground truth, or else the latest. Predictions and skipped annotations never count."""
        given = _first(task, ("annotations", "completions"))
        done = [item for item in _objects(given) if not (item.get("was_cancelled") or item.get("skipped"))]
        if not done:
            self.source.count("task", "that nobody has annotated: left out")
            return None
        self.source.count("further annotation", "of the same task: left out", len(done) - 1)
        return max(reversed(done), key=lambda item: (bool(item.get("ground_truth")), str(item.get("updated_at") or "")))

    def _task(self, task: Mapping[str, Any]) -> Annotated | None:
        self.source.note("Found the tasks of Label Studio.")
        self.found_field = True
        annotation = self._chosen_annotation(task) if self.source.tagged else {}
        if annotation is None:
            return None
        results = _objects(annotation.get("result"))
        marked = [result for result in results if result.get("type") == "labels"]
        if (control := self.source.layout.tag_column) is not None:
            marked = [result for result in marked if result.get("from_name") == control]
        self.source.count("result", "other than a labelled span of text: left out", len(results) - len(marked))
        targets = list(dict.fromkeys(str(result.get("to_name")) for result in marked))
        if len(targets) > 1:
            cause = f"the spans are on several texts ({', '.join(targets)}): name one set of labels with `tag_column`"
            raise self._error(cause)
        text = self._text(task["data"], [*targets, *_TEXT_FIELDS])
        spans = [span for result in marked for span in self._spans(result.get("value"))]
        return None if text is None else Annotated(text, spans, self.line)


def _objects(value: Any) -> list[Mapping[str, Any]]:
    return [item for item in value if isinstance(item, Mapping)] if isinstance(value, list) else []


def export_rows(records: Iterable[Record], source: Source) -> Iterator[pl.DataFrame]:
    return span_rows(_Reader(source).read(records), source)
