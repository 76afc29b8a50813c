"""Word-sense disambiguation: train an ensemble on sense-tagged examples, store it, and label new text."""

import os
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from knowtag.senses.model import SenseModel

__all__ = ["load", "train"]


def train(
    examples: str | os.PathLike[str] | Iterable[Mapping[str, Any]],
    out: str | os.PathLike[str] | None = None,
    *,
    encoding: str = "utf-8",
    encoder: str | os.PathLike[str] | None = None,
) -> "SenseModel":
    """Train an ensemble for each word of some sense-tagged examples.

    Args:
        examples: A TSV, CSV or JSON file, or mappings, with `word`, `sense` and `text`.
        out: A directory to store the model in.
        encoding: The text encoding of the file.
        encoder: A Hugging Face encoder, by its name or its folder, as a sixth member of the ensemble.

    Returns:
        A model, whose `label(text)` gives the senses of the words that it knows.

    >>> texts = {"river": "We swam to the bank.", "money": "The bank lent us cash."}
    >>> model = train({"word": "bank", "sense": sense, "text": text} for sense, text in texts.items())
    >>> [(use.start, use.text, use.sense) for use in model.label("They swam to the bank.")]
    [(17, 'bank', 'river')]
    """
    from knowtag.config.senses import Classifiers
    from knowtag.io.files import checked_path
    from knowtag.io.store import check_replaceable
    from knowtag.senses.encoder import converted
    from knowtag.senses.example_files import read_examples
    from knowtag.senses.examples import check_examples
    from knowtag.senses.model import KIND, SenseModel

    if out is not None:
        check_replaceable(checked_path(out, "`out`"), KIND)
    if isinstance(examples, str | os.PathLike):
        checked = read_examples(checked_path(examples, "a file of examples"), encoding=encoding)
    else:
        checked = check_examples(examples)
    model = SenseModel.fit(checked, Classifiers(), converted(str(encoder)) if encoder else None)
    if out is not None:
        model.save(out)
    return model


def load(path: str | os.PathLike[str]) -> "SenseModel":
    """Open the model that `train` stored in this directory, or its zip file."""
    from knowtag.senses.model import SenseModel

    return SenseModel.load(path)
