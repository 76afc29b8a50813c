"""Word-sense disambiguation: train an ensemble on sense-tagged examples, store it, and label new text."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from knowtag.senses.model import SenseModel

__all__ = ["load", "train"]


def train(
    examples: str | os.PathLike[str] | Iterable[Mapping[str, Any]],
    out: str | os.PathLike[str] | None = None,
    *,
    encoding: str = "utf-8",
) -> "SenseModel":
    """Train on a TSV or JSON-lines file, or on mappings with `word`, `sense` and `text`; store the model in `out`."""
    from knowtag.config.senses import Classifiers
    from knowtag.io.store import check_replaceable
    from knowtag.senses.example_files import read_examples
    from knowtag.senses.examples import check_examples
    from knowtag.senses.model import KIND, SenseModel

    if out is not None:
        check_replaceable(Path(out), KIND)
    if isinstance(examples, str | os.PathLike):
        checked = read_examples(Path(examples), encoding=encoding)
    else:
        checked = check_examples(examples)
    model = SenseModel.fit(checked, Classifiers())
    if out is not None:
        model.save(out)
    return model


def load(path: str | os.PathLike[str]) -> "SenseModel":
    """A stored model."""
    from knowtag.senses.model import SenseModel

    return SenseModel.load(path)
