"""Scoring a corpus's stored segmenters on raw text, as a user would run them."""

from collections import deque
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl

from knowtag.evaluate.timing import costs
from knowtag.segmentation.corpus import sentences
from knowtag.segmentation.segmenter import Segmenter
from knowtag.studies.sequence_models.scores import compare
from knowtag.text.tags import Mentions, precision_recall_f1
from knowtag.text.words import pack


def _untyped(words: Mentions) -> Mentions:
    return replace(words, kinds=np.zeros_like(words.kinds), types=[""])


def score(words: pl.DataFrame, known: pl.Series, predicted: dict[str, Mentions], task: str) -> dict[str, dict]:
    """Score predictions by character offset. `word_f1` and `unseen_recall` ask only for the right boundaries."""
    bounds, tags = pack(words["token"])[1], words["pos"].fill_null("")
    gold = Mentions(bounds[:-1], bounds[1:], tags.rank("dense").to_numpy() - 1, tags.unique().sort().to_list())
    units = np.repeat(words["sentence"].to_numpy(), np.diff(bounds))
    rows: dict[str, dict] = compare(units, _untyped(gold) if task == "words" else gold, predicted)
    unseen = ~words["token"].is_in(known.implode()).to_numpy()
    for engine, found in predicted.items():
        right = _untyped(gold).found_in(_untyped(found))
        rows[engine] |= {
            "word_f1": precision_recall_f1(right.sum(), len(found), len(gold))[2],
            "unseen_share": 100 * unseen.mean(),
            "unseen_recall": 100 * right[unseen].mean() if unseen.any() else None,
        }
    return rows


def _segment(segmenter: Segmenter, texts: list[str]) -> None:
    deque(segmenter.segment_many(texts), 0)


def segmenter_trials(
    train: pl.DataFrame, dev: pl.DataFrame, test: pl.DataFrame, train_seconds: dict[Path, float]
) -> list[dict[str, Any]]:
    """Score and time the segmenters whose folders are the keys of `train_seconds`.

    The dev split is listed under the name of the first test set, which is also the one that is timed.
    """
    tests = test.partition_by("corpus", maintain_order=True)
    texts = [(tests[0]["corpus"][0], "dev", dev), *((table["corpus"][0], "test", table) for table in tests)]
    timed_text, rows = sentences(tests[0]), list[dict[str, Any]]()
    for task in dict.fromkeys(model.parent.name for model in train_seconds):
        loaded, spent = {}, {}
        for model, seconds in train_seconds.items():
            if model.parent.name == task:
                loaded[model.name] = Segmenter.load(model)
                work = partial(_segment, loaded[model.name], timed_text)
                spent[model.name] = costs(seconds, work, sum(map(len, timed_text)), model)
        for corpus, split, words in texts:
            raw = sentences(words)
            scores = score(words, train["token"], {name: one.spans(raw) for name, one in loaded.items()}, task)
            for engine, row in scores.items():
                about = {"corpus": corpus, "task": task, "engine": engine, "split": split}
                rows.append(about | row | (spent[engine] if words is tests[0] else {}))
    return rows
