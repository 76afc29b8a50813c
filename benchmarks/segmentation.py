"""Segmenting raw text on one core, beside jieba and plain python-crfsuite. The target is twice the faster one's speed.

It needs the `lite` preset's `sequence_models` target to have been built.
"""

import logging
import tempfile
import time
import unicodedata
from collections.abc import Callable
from functools import partial
from itertools import accumulate, chain, pairwise
from pathlib import Path

import jieba
import polars as pl
import pycrfsuite

from benchmarks.texts import source_path
from knowtag import segmentation
from knowtag.io import parquet
from knowtag.models.word_cache import forget_words
from knowtag.segmentation.corpus import sentences

_PEERS = ("jieba", "python-crfsuite")
_PASSES = 5


def _features(text: str) -> list[list[str]]:
    """The usual template: characters within two, adjacent pairs, and the character's class."""
    wide = f"^^{text}$$"
    return [
        [f"-2={a}", f"-1={b}", f"0={c}", f"1={d}", f"2={e}", f"<{b}{c}", f">{c}{d}", unicodedata.category(c)]
        for a, b, c, d, e in zip(wide, wide[1:], wide[2:], wide[3:], wide[4:], strict=False)
    ]


def _words(table: pl.DataFrame) -> list[list[str]]:
    return table.group_by("sentence", maintain_order=True).agg("token")["token"].to_list()


def _crfsuite(train: pl.DataFrame, path: Path) -> Callable[[str], list[str]]:
    trainer = pycrfsuite.Trainer("lbfgs", {"c2": 0.1, "max_iterations": 100}, verbose=False)
    for words in _words(train):
        tags = "".join("s" if len(word) == 1 else f"b{'c' * (len(word) - 2)}e" for word in words)
        trainer.append(_features("".join(words)), list(tags))
    trainer.train(str(path))
    tagger = pycrfsuite.Tagger()
    tagger.open(str(path))

    def cut(text: str) -> list[str]:
        starts = [i for i, tag in enumerate(tagger.tag(_features(text))) if tag in "sb" or not i]
        return [text[start:end] for start, end in pairwise([*starts, len(text)])]

    return cut


def _f1(gold: list[list[str]], found: list[list]) -> float:
    wanted, given = (
        set(pairwise(accumulate((len(getattr(word, "text", word)) for word in chain(*side)), initial=0)))
        for side in (gold, found)
    )
    return round(200 * len(wanted & given) / (len(wanted) + len(given)), 2)


def _race(systems: dict[str, Callable], train: pl.DataFrame, test: pl.DataFrame) -> list[dict]:
    """Systems take turns, and each one's best pass counts. A first pass, for F1, loads what each needs.

    Before each pass, knowtag forgets the characters that it has met, and then meets those of the training text.
    """
    texts, earlier, gold = sentences(test), sentences(train), _words(test)
    f1 = {name: _f1(gold, list(system(texts))) for name, system in systems.items()}
    best = dict.fromkeys(systems, float("inf"))
    for name in list(systems) * _PASSES:
        forget_words()
        if name not in _PEERS:
            list(systems[name](earlier))
        start = time.process_time()
        for _ in systems[name](texts):
            pass
        best[name] = min(best[name], time.process_time() - start)
    peer, characters = min(_PEERS, key=best.__getitem__), sum(map(len, texts))
    return [
        {
            "corpus": test["corpus"][0],
            "system": name,
            "characters": characters,
            "characters_per_second": round(characters / seconds),
            "speedup": round(best[peer] / seconds, 2),
            "against": peer,
            "word_f1": f1[name],
        }
        for name, seconds in best.items()
    ]


def measure(results: Path, mirror: Path | None) -> list[dict]:
    """A row for each test set and system."""
    jieba.setLogLevel(logging.WARNING)
    cutter = jieba.Tokenizer(str(source_path("jieba-dictionary", mirror)))
    rows = []
    with tempfile.TemporaryDirectory() as scratch:
        cutter.tmp_dir = scratch
        for corpus, tasks in (("gsdsimp", ["words"]), ("evahan", ["words", "words+pos"])):
            train, test = (
                parquet.read(results / f"segmentation/{corpus}/{name}.parquet") for name in ("train", "test")
            )
            ours = {task: segmentation.load(results / f"segmenters/{corpus}/{task}/native") for task in tasks}
            systems = {
                "jieba": partial(map, cutter.lcut),
                "python-crfsuite": partial(map, _crfsuite(train, Path(scratch, corpus))),
                **{f"knowtag, {task}": model.segment_many for task, model in ours.items()},
                "knowtag, words, a call for each sentence": partial(map, ours["words"].segment),
            }
            rows += _race(systems, train, test.filter(corpus=test["corpus"][0]))
    return rows
