"""Sharing the first compilation among the processors.

numba compiles each kernel when tagging first reaches it, one after another. Meanwhile other processes run the later
steps on a few made-up words, and leave their machine code in the cache for tagging to find.
"""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import numpy as np

from knowtag.compiled.jit import has_compiled
from knowtag.ner.documents.workers import start_worker
from knowtag.ner.tagger import Tagger
from knowtag.text.batch import Batch
from knowtag.text.tags import Mentions

_Step = Callable[[Tagger, Batch, Mentions], object]


def _compute_entity_features(tagger: Tagger, batch: Batch, mentions: Mentions) -> None:
    if tagger.pipeline.features.two_rounds:
        marginals = np.ones((len(batch), len(mentions.types) + 1), np.float32)
        tagger.pipeline.extractor.entity(batch, mentions, marginals)


def _decode(tagger: Tagger, batch: Batch, mentions: Mentions) -> None:
    lattice = tagger.pipeline.linear_models["main"].lattice
    scores, path = np.zeros((len(batch), lattice.width), np.float32), np.zeros(len(batch), np.int32)
    lattice.confidence(scores, batch.sentences, path, mentions.starts, mentions.ends)
    lattice.marginals(scores, batch.sentences)
    lattice.best_path(scores, batch.sentences)


_LAST_STEPS_FIRST: tuple[_Step, ...] = (Tagger.links, _compute_entity_features, _decode)


def _rehearse(tagger: Tagger, steps: tuple[_Step, ...]) -> None:
    start_worker()
    batch = Batch.from_documents([[["Ana", "Ruiz", "left", "the", "UN"]]])
    mentions = Mentions(np.array([0]), np.array([2]), np.zeros(1, np.int32), tagger.types)
    for step in steps:
        step(tagger, batch, mentions)


@contextmanager
def rehearsing(tagger: Tagger) -> Iterator[None]:
    """Compile ahead on any spare processors while the block runs, if loading the tagger found the cache empty."""
    processors = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    if processors == 1 or not has_compiled():
        yield
        return
    from multiprocessing import get_context

    count = min(processors - 1, len(_LAST_STEPS_FIRST))
    shares = [_LAST_STEPS_FIRST[number::count] for number in range(count)]
    helpers = [get_context("fork").Process(target=_rehearse, args=(tagger, steps)) for steps in shares]
    for helper in helpers:
        helper.start()
    try:
        yield
    finally:
        for helper in helpers:
            helper.kill()
            helper.join()
