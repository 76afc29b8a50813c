"""Choosing a model's linker."""

from collections.abc import Callable
from numbers import Real
from pathlib import Path

from knowtag.errors import KnowtagError
from knowtag.knowledge.linking.links import FOLDER, Links
from knowtag.ner.pipeline import Pipeline
from knowtag.text.batch import Batch
from knowtag.text.tags import Mentions


def _no_links(batch: Batch, mentions: Mentions) -> Links:
    return Links.none(len(mentions))


def has_learnt_linker(about: dict) -> bool:
    """Whether a model's manifest lists a learnt linker among its parts."""
    return FOLDER in about.get("checksums", {})


def open_linker(path: Path, pipeline: Pipeline, threshold: float | None) -> Callable[[Batch, Mentions], Links]:
    """The learnt linker if the model has one, the plain one if it has the Entity category, or else none."""
    if threshold is not None and not (isinstance(threshold, Real) and 0 <= threshold <= 1):
        raise KnowtagError(f"the link threshold must be a probability from 0 to 1, not {threshold!r}")
    if has_learnt_linker(pipeline.about):
        from knowtag.knowledge.linking.learnt import LearntLinker

        return LearntLinker.load(path / FOLDER, pipeline.extractor.category("Entity").linker, threshold)
    if threshold is not None:
        raise KnowtagError(f"{path} has no learnt linker, so its links have no probability to compare with a threshold")
    if pipeline.features.two_rounds:
        from knowtag.knowledge.linking.plain import PlainLinker

        return PlainLinker(pipeline.extractor.category("Entity").linker)
    return _no_links
