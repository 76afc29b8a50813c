"""The jobs of encoder.smk: an encoder's index, its vectors of each corpus, and the studies of what they add."""

import logging
from pathlib import Path
from typing import Any

from knowtag.config.encoders import Distillation
from knowtag.config.training import Training
from knowtag.io import parquet

log = logging.getLogger(__name__)
_TOKENS_BETWEEN_REPORTS = 10_000


def write_index(model: str, layers: list[int] | None, int8: bool, index: Path) -> None:
    from knowtag.features.encoder import build

    build(model, index, layers, int8)


def write_shard(tokens: Path, index: Path, shard: int, shards: int, vectors: Path) -> None:
    """Encode the documents that start in one of `shards` equal parts of a split. `shard` is counted from 1."""
    import numpy as np

    from knowtag.features.encoder.model import Encoder
    from knowtag.features.encoder.saved import write_vectors
    from knowtag.ner.pipeline import batch_of
    from knowtag.text.batch import run_ids

    whole, encoder = batch_of(parquet.read(tokens)), Encoder(index)
    document_start = whole.documents[run_ids(whole.documents)]
    batch = whole.only(document_start * shards // max(len(whole), 1) == shard - 1)
    parts = [np.zeros((0, encoder.width), np.float16)]
    for part in batch.parts(_TOKENS_BETWEEN_REPORTS):
        parts.append(encoder(part))
        log.info("encoded %d of %d tokens", sum(map(len, parts)), len(batch))
    write_vectors(vectors, batch, np.concatenate(parts), encoder.about["digest"])


def write_features(tokens: Path, index: Path, vectors: list[Path], file: Path) -> None:
    from knowtag.features.encoder import Features
    from knowtag.features.files import write_blocks
    from knowtag.ner.pipeline import batch_of

    batch, features = batch_of(parquet.read(tokens)), Features(index)
    features.reuse(vectors)
    write_blocks(features.context_blocks(batch), batch, file)


def write_comparison(
    predictions: list[Path],
    models: list[Path],
    sources: list[Path],
    conditions: dict[str, Any],
    resamples: int,
    tables: list[Path],
    figures: list[Path],
    section: Path,
) -> None:
    """`models` has the model behind each of the `predictions` on a test split, in their order."""
    from knowtag.io import store
    from knowtag.report.outputs import Outputs
    from knowtag.studies.ablation.notes import Conditions
    from knowtag.studies.ablation.outcomes import Outcomes
    from knowtag.studies.ablation.plan import Run
    from knowtag.studies.encoder.comparison import encoder_note, encoder_section, tokens_per_second

    outcomes = Outcomes.each(predictions, resamples)
    texts = {each.corpus: each.table for each in outcomes if each.split == "test"}
    tested = dict(zip((run for run in map(Run.of, predictions) if run.split == "test"), models, strict=True))
    speeds = {run[:2]: tokens_per_second(model, texts[run.corpus]) for run, model in tested.items()}
    indexes = {run.corpus: index for run, model in tested.items() if (index := model / "index/Encoder").exists()}
    notes = [encoder_note(corpus, store.manifest(index)["meta"]) for corpus, index in indexes.items()]
    outputs = Outputs(tables, figures, Conditions(**conditions).notes(sources))
    encoder_section(outcomes, speeds, notes, outputs).write(section)


def write_distilled(
    tokens: list[Path],
    unlabelled: list[Path],
    index: list[Path],
    vectors: list[Path],
    settings: Distillation,
    algorithm: str,
    training: Training,
    about: dict[str, Any],
    models: list[Path],
    predictions: list[Path],
) -> None:
    """`tokens` are the training, dev and test splits. `models` and `predictions` have a path for each role."""
    from knowtag.corpora.splits import require_mentions
    from knowtag.features.extract import Extractor
    from knowtag.features.sets import FeatureSet
    from knowtag.ner.distil import read_unlabelled
    from knowtag.ner.documents.read import Reader
    from knowtag.ner.training import Trainer
    from knowtag.studies.encoder.distillation import split_labelled, train_roles
    from knowtag.studies.encoder.plan import ROLES, with_encoder

    train, dev, test = parquet.read_each(tokens)
    labelled, rest = split_labelled(train, settings.labelled_share, training.seed)
    require_mentions(labelled, f"the labelled share of {tokens[0]}")
    texts = [rest, *read_unlabelled(unlabelled, labelled, Reader())]
    trainer = Trainer(
        FeatureSet.parse(with_encoder(settings.features)), Extractor(index[0].parent), algorithm, training
    )
    trainer.extractor.category("Encoder").reuse(vectors)
    pipelines = train_roles(trainer, labelled, dev, texts)
    for role, model, file in zip(ROLES, models, predictions, strict=True):
        pipelines[role].save(model, about)
        parquet.write(pipelines[role].with_tags(test), file)


def write_distillation(
    predictions: list[Path],
    models: list[Path],
    sources: list[Path],
    conditions: dict[str, Any],
    resamples: int,
    tables: list[Path],
    section: Path,
) -> None:
    """`predictions` and `models` have a path for each role, of which the student is the last."""
    from knowtag.io import store
    from knowtag.report.outputs import Outputs
    from knowtag.studies.ablation.notes import Conditions
    from knowtag.studies.ablation.outcomes import Outcomes
    from knowtag.studies.encoder.comparison import tokens_per_second
    from knowtag.studies.encoder.distillation import distillation_section
    from knowtag.studies.encoder.plan import ROLES

    (outcomes,) = Outcomes.each(predictions, resamples)
    speeds = {role: tokens_per_second(model, outcomes.table) for role, model in zip(ROLES, models, strict=True)}
    sizes = store.manifest(models[-1])["meta"]["distilled"]
    outputs = Outputs(tables, conditions=Conditions(**conditions).notes(sources))
    distillation_section(outcomes, speeds, sizes["labelled_tokens"], sizes["unlabelled_tokens"], outputs).write(section)
