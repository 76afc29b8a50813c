"""The jobs of senses.smk: from a corpus's files to every system's answers, and from those to the tables."""

from pathlib import Path

from knowtag.config.senses import Classifiers, SenseCorpus, Senses, Template
from knowtag.io import parquet


def write_answers(
    settings: SenseCorpus,
    classifiers: Classifiers,
    templates: dict[str, Template],
    train: Path,
    answers: Path,
    test: Path | None = None,
    segmenter: Path | None = None,
    general: Path | None = None,
    encoder: Path | None = None,
) -> None:
    from knowtag.features.encoder.model import Encoder
    from knowtag.studies.senses.cases import read_cases, read_general
    from knowtag.studies.senses.study import run

    cases = read_cases(settings, train, test, segmenter)
    counts = read_general(general) if general else None
    parquet.write(run(cases, classifiers, templates, counts, Encoder(encoder) if encoder else None), answers)


def write_tables(
    answers: list[Path], settings: Senses, demonstration: bool, tables: list[Path], figures: list[Path], section: Path
) -> None:
    """`answers` has a file for each of the settings' corpora, in their order."""
    from knowtag.report.outputs import Outputs
    from knowtag.studies.senses.report import senses_section

    corpora = {name: parquet.read(path) for name, path in zip(settings.corpora, answers, strict=True)}
    senses_section(corpora, settings, demonstration, Outputs(tables, figures)).write(section)
