"""The jobs of features.smk: one category's features of a corpus's training and dev text."""

from pathlib import Path

from knowtag.config.training import Training
from knowtag.features.extract import Extractor
from knowtag.features.files import write_blocks
from knowtag.features.sets import FeatureSet
from knowtag.io import parquet
from knowtag.ner.pipeline import batch_of


def write_category(tokens: list[Path], index: list[Path], category: str, files: list[Path]) -> None:
    extractor = Extractor(index[0].parent if index else None)
    for table, file in zip(tokens, files, strict=True):
        batch = batch_of(parquet.read(table))
        write_blocks(extractor.round_one(batch, FeatureSet((category,))), batch, file)


def write_entity_features(
    tokens: list[Path],
    train: list[Path],
    dev: list[Path],
    round_one: Path,
    index: Path,
    features: str,
    algorithm: str,
    training: Training,
    files: list[Path],
) -> None:
    from knowtag.models.linear import LinearModel
    from knowtag.ner.training import Trainer

    trainer = Trainer.from_files(FeatureSet.parse(features), index.parent, algorithm, training, train, dev)
    splits = trainer.splits(*parquet.read_each(tokens))
    blocks = trainer.entity_blocks(splits, LinearModel.load(round_one / "main"))
    for examples, found, file in zip(splits[:2], blocks, files, strict=True):
        write_blocks(found, examples.batch, file)
