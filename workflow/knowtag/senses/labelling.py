"""Labelling a file of plain text or of examples."""

from collections.abc import Iterator
from itertools import tee
from pathlib import Path
from typing import Any

from knowtag.io.files import describe, plain_suffix
from knowtag.io.lines import numbered_lines
from knowtag.senses.example_files import header_line, is_json, parse_examples, with_head
from knowtag.senses.model import SenseModel

_EXAMPLE_SUFFIXES = {".tsv", ".csv", ".jsonl", ".json"}


def label_file(model: SenseModel, path: Path, encoding: str, plain: bool) -> Iterator[dict[str, Any]]:
    """Yield a record with `text` and `senses` for each example, or for each line of plain text that is not blank."""
    head, lines = with_head(numbered_lines(path, encoding=encoding))
    if not plain and (plain_suffix(path) in _EXAMPLE_SUFFIXES or header_line(head[:1]) or is_json(head)):
        examples, asked = tee(parse_examples(lines, describe(path), tagged=False))
        labelled = ((e.text, [sense]) for e, sense in zip(examples, model.label_examples(asked), strict=True))
    else:
        texts, given = tee(text for _, text in lines if text.strip())
        labelled = ((text, senses) for text, senses in zip(texts, model.label_many(given), strict=True))
    yield from ({"text": text, "senses": list(map(vars, senses))} for text, senses in labelled)
