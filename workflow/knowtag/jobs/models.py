"""The jobs of models.smk: training from feature files, and tagging a corpus as a user would."""

from pathlib import Path
from typing import Any

from knowtag.config.training import Training
from knowtag.io import parquet
from knowtag.io.files import write_json


def train_model(
    tokens: list[Path],
    train: list[Path],
    dev: list[Path],
    round_one: list[Path],
    linker: list[Path],
    index: list[Path],
    features: str,
    algorithm: str,
    training: Training,
    about: dict[str, Any],
    model: Path,
) -> None:
    from knowtag.features.sets import FeatureSet
    from knowtag.ner.pipeline import load_linear_models
    from knowtag.ner.training import Trainer, dev_scores

    trainer = Trainer.from_files(FeatureSet.parse(features), index[0].parent, algorithm, training, train, dev)
    train_tokens, dev_tokens = parquet.read_each(tokens)
    pipeline = trainer.fit(train_tokens, dev_tokens, load_linear_models(round_one[0]) if round_one else None)
    if "Encoder" not in pipeline.features.categories:  # With it, scoring would encode the dev text once more.
        about = about | {"scores": {"dev": dev_scores(pipeline, dev_tokens)}}
    pipeline.save(model, about, {"linker": linker[0]} if linker else {})


def write_predictions(
    model: Path, vectors: list[Path], tokens: list[Path], predictions: list[Path], scores: list[Path]
) -> None:
    from knowtag.evaluate.scores import score
    from knowtag.ner.tagger import Tagger

    tagger = Tagger(model)
    if vectors:
        tagger.pipeline.extractor.category("Encoder").reuse(vectors)
    for tokens_file, predictions_file, scores_file in zip(tokens, predictions, scores, strict=True):
        tagged = tagger.tag_table(parquet.read(tokens_file))
        parquet.write(tagged, predictions_file)
        write_json(score(tagged), scores_file)
