"""The workflow's job that trains a segmenter."""

from importlib.metadata import version
from pathlib import Path
from typing import Any

import polars as pl

from knowtag.config.studies import Task
from knowtag.config.training import Engine, Training
from knowtag.evaluate.timing import timed
from knowtag.io.files import write_json
from knowtag.segmentation.corpus import read_dictionary
from knowtag.segmentation.training import train


def train_segmenter(
    tokens: list[Path],
    dictionary: list[Path],
    member: str | None,
    encoding: str,
    task: Task,
    algorithm: Engine,
    training: Training,
    about: dict[str, Any],
    model: Path,
    seconds: Path,
) -> None:
    words, dev = (pl.read_parquet(path, glob=False) for path in tokens)
    word_list = read_dictionary(dictionary[0], member, encoding) if dictionary else None
    about = {"knowtag": version("knowtag"), **about}
    segmenter, spent = timed(lambda: train(words, dev, word_list, task, algorithm, training, about))
    segmenter.save(model)
    write_json(spent, seconds)
