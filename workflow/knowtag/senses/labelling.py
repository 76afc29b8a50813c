"""Labelling a file of plain text or of examples."""

from collections.abc import Iterator
from itertools import chain, tee
from pathlib import Path
from typing import Any

from knowtag.io.files import describe
from knowtag.senses.example_files import header, numbered_lines, parse_examples
from knowtag.senses.model import SenseModel

_EXAMPLE_SUFFIXES = {".tsv", ".csv", ".jsonl", ".json"}


def label_file(model: SenseModel, path: Path, encoding: str, plain: bool) -> Iterator[dict[str, Any]]:
    """A record with `text` and `senses` for each example, or for each line of plain text that is not blank."""
    lines = numbered_lines(path, encoding=encoding)
    if (first := next(lines, None)) is None:
        return
    lines = chain([first], lines)
    declared = _EXAMPLE_SUFFIXES.intersection(map(str.lower, path.suffixes))
    if not plain and (declared or header(first[1]) or first[1].lstrip().startswith("{")):
        examples, asked = tee(parse_examples(lines, describe(path), tagged=False))
        labelled = ((e.text, [sense]) for e, sense in zip(examples, model.label_examples(asked), strict=True))
    else:
        texts, given = tee(text for _, text in lines)
        labelled = ((text, senses) for text, senses in zip(texts, model.label_many(given), strict=True))
    yield from ({"text": text, "senses": list(map(vars, senses))} for text, senses in labelled)
