"""A student against its teacher, and against the same fast model trained on the gold text alone."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np
import polars as pl

from knowtag.corpora.rows import renumber
from knowtag.ner.distil import student_features, train_student
from knowtag.ner.pipeline import Pipeline
from knowtag.ner.training import Trainer
from knowtag.report.outputs import Outputs
from knowtag.report.sections import Section
from knowtag.report.tables import Table
from knowtag.report.wording import change_in_words
from knowtag.studies.ablation.outcomes import Outcomes, interval_method
from knowtag.studies.encoder.comparison import SPEED_NOTE
from knowtag.studies.encoder.plan import ROLES


def split_labelled(train: pl.DataFrame, share: float, seed: int) -> tuple[pl.DataFrame, pl.DataFrame]:
    """Draw a share of the documents to keep their tags, and return those and the others, which lose theirs."""
    documents = train["document"].unique().sort().to_numpy()
    drawn = np.random.default_rng(seed).permutation(documents)[: max(round(share * len(documents)), 1)]
    is_labelled = pl.col("document").is_in(drawn.tolist())
    return renumber(train.filter(is_labelled)), train.filter(~is_labelled).drop("tag")


def train_roles(
    trainer: Trainer, labelled: pl.DataFrame, dev: pl.DataFrame, unlabelled: list[pl.DataFrame]
) -> dict[str, Pipeline]:
    """Train the model of each role. `trainer` is the teacher's."""
    alone = replace(trainer, features=student_features(trainer.features)).fit(labelled, dev)
    teacher = trainer.fit(labelled, dev)
    return {"alone": alone, "teacher": teacher, "student": train_student(teacher, trainer, labelled, dev, unlabelled)}


def distillation_section(
    outcomes: Outcomes, speeds: Mapping[str, int], labelled_tokens: int, unlabelled_tokens: int, outputs: Outputs
) -> Section:
    """Write the table. The `features` of each run of `outcomes` is its role."""
    runs = {run.features: run for run in outcomes.predicted}
    rows = [
        {"corpus": outcomes.corpus, "model": role, **outcomes.estimate(runs[role]), "tokens_per_second": speeds[role]}
        for role in ROLES
    ]
    gain, gap = outcomes.changes([(runs["alone"], runs["student"]), (runs["teacher"], runs["student"])])
    notes = [
        f"The teacher, which has Encoder, and the fast model alone learn from {labelled_tokens:,} labelled tokens. "
        f"The student is the fast model, trained on those and on the teacher's tags of {unlabelled_tokens:,} more. "
        "All three stop by the corpus's whole dev split.",
        interval_method(outcomes.resamples),
        SPEED_NOTE,
    ]
    finding = (
        f"On {outcomes.corpus}, distilling changes the fast model by {change_in_words(gain)}. Against its teacher the "
        f"student stands at {change_in_words(gap)}, and it tags "
        f"{speeds['student'] / speeds['teacher']:,.0f} times as fast."
    )
    table = Table.of(pl.DataFrame(rows), "Test F1 of a distilled model, of its teacher, and without one.", notes=notes)
    return Section(title="Distilling the encoder", findings=[finding], tables=[outputs.table("distil", table)])
