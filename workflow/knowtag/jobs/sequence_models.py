"""The jobs of sequence_models.smk: reading segmented text, training segmenters, and comparing the engines."""

import json
from importlib.metadata import version
from pathlib import Path
from typing import Any

import polars as pl

from knowtag.config.sources import FileRef
from knowtag.config.studies import SegmentedFiles, SequenceModels, Task
from knowtag.config.training import Engine, Training
from knowtag.errors import KnowtagError
from knowtag.io import parquet
from knowtag.io.files import write_json


def write_words(train: Path, dev: list[Path], tests: list[Path], settings: SegmentedFiles, splits: list[Path]) -> None:
    """Write the train, dev and test tables. The last holds every test set, named in the column `corpus`."""
    from knowtag.corpora.splits import hold_out_end
    from knowtag.segmentation.corpus import read_conllu, read_words

    def read(path: Path, ref: FileRef) -> pl.DataFrame:
        return (read_conllu if settings.format == "conllu" else read_words)(path, ref.member, settings.encoding)

    words = read(train, settings.train)
    tables = (words, read(dev[0], settings.dev)) if settings.dev else hold_out_end(words)
    if not len(tables[0]):
        raise KnowtagError(f"{train}: too few sentences to hold out a dev split; give a `dev` file")
    test = pl.concat(
        read(path, ref).with_columns(corpus=pl.lit(name))
        for path, (name, ref) in zip(tests, settings.tests.items(), strict=True)
    )
    for table, path in zip((*tables, test), splits, strict=True):
        parquet.write(table, path)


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
    from knowtag.evaluate.timing import timed
    from knowtag.segmentation.corpus import read_dictionary
    from knowtag.segmentation.training import train

    words, dev = parquet.read_each(tokens)
    word_list = read_dictionary(dictionary[0], member, encoding) if dictionary else None
    about = {"knowtag": version("knowtag"), **about}
    segmenter, spent = timed(lambda: train(words, dev, word_list, task, algorithm, training, about))
    segmenter.save(model)
    write_json(spent, seconds)


def try_segmenters(tokens: list[Path], models: list[Path], seconds: list[Path], trials: Path) -> None:
    from knowtag.studies.sequence_models.segmenters import segmenter_trials

    train, dev, test = parquet.read_each(tokens)
    train_seconds = {model: json.loads(path.read_bytes()) for model, path in zip(models, seconds, strict=True)}
    write_json(segmenter_trials(train, dev, test, train_seconds), trials)


def try_ner(
    tokens: list[Path],
    index: list[Path],
    corpus: str,
    features: str,
    engines: list[Engine],
    training: Training,
    trials: Path,
) -> None:
    from knowtag.features.extract import Extractor
    from knowtag.features.sets import FeatureSet
    from knowtag.studies.sequence_models.tagging import ner_task

    train, dev, test = parquet.read_each(tokens)
    task = ner_task(train, dev, test, Extractor(index[0].parent), FeatureSet.parse(features))
    write_json(task.trials(engines, training, task="ner", corpus=corpus, split="test"), trials)


def try_pos(treebank: list[Path], language: str, engines: list[Engine], training: Training, trials: Path) -> None:
    from knowtag.studies.sequence_models.tagging import pos_task

    task = pos_task(*parquet.read_each(treebank))
    write_json(task.trials(engines, training, task="pos", corpus=f"treebank-{language}", split="dev"), trials)


def write_label_bias(results: Path) -> None:
    from knowtag.studies.sequence_models.label_bias import demonstrations

    write_json(demonstrations(), results)


def write_tables(
    trials: list[Path],
    label_bias: Path,
    settings: SequenceModels,
    demonstration: bool,
    tables: list[Path],
    figures: list[Path],
    section: Path,
) -> None:
    from knowtag.report.outputs import Outputs
    from knowtag.studies.sequence_models.report import comparison_section

    rows, bias = [row for path in trials for row in json.loads(path.read_bytes())], json.loads(label_bias.read_bytes())
    comparison_section(rows, bias, settings, demonstration, Outputs(tables, figures)).write(section)
