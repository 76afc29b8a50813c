"""The jobs of tables.smk: the ablation study's tables, figures and sections, and the page that gathers them."""

from pathlib import Path
from typing import Any

from knowtag.io import parquet
from knowtag.report.outputs import Outputs, named
from knowtag.report.sections import Section
from knowtag.studies.ablation.notes import Conditions, read_sources
from knowtag.studies.ablation.outcomes import Outcomes, read_scores


def write_ablation(scores: list[Path], sources: list[Path], conditions: Conditions, tables: list[Path]) -> None:
    from knowtag.studies.ablation.grid import write_grid

    write_grid(read_scores(scores), conditions, Outputs(tables, conditions=conditions.notes(sources)))


def write_seeds(
    scores: list[Path], sources: list[Path], conditions: Conditions, tables: list[Path], section: Path
) -> None:
    from knowtag.studies.ablation.grid import seeds_section

    seeds_section(read_scores(scores), conditions, Outputs(tables, conditions=conditions.notes(sources))).write(section)


def write_comparison(
    predictions: list[Path],
    seed_scores: list[Path],
    training: list[Path],
    sources: list[Path],
    conditions: Conditions,
    resamples: int,
    tables: list[Path],
    figures: list[Path],
    parts: list[Path],
) -> None:
    """`training` has the training split behind each corpus, in the order of `conditions.languages`."""
    from knowtag.studies.ablation import breakdown, context, gains
    from knowtag.studies.ablation.plan import compared_pairs

    outcomes = Outcomes.each(predictions, resamples, seed_scores)
    trained_on = {name: parquet.read(path) for name, path in zip(conditions.languages, training, strict=True)}
    sizes, scores = context.sizes_of(outcomes, trained_on, conditions), gains.estimates(outcomes)
    pairs = compared_pairs(conditions.features, conditions.knowledge_step)
    changes = gains.changes_of(outcomes, pairs, scores["engine"].unique(maintain_order=True).to_list())
    outputs = Outputs(tables, figures, conditions.notes(sources) + context.notes_on_documents(sizes))
    sections = {
        "scores": gains.scores_section(scores, changes, conditions, resamples, outputs),
        "gains": gains.gains_section(changes, conditions, resamples, outputs),
        "types": breakdown.types_section(outcomes, conditions, outputs),
        "unseen": breakdown.unseen_section(outcomes, trained_on, conditions, outputs),
        "corpora": context.corpora_section(sizes, Outputs(tables)),
    }
    if any(path.stem == "published" for path in parts):
        sections["published"] = context.published_section(scores, conditions, read_sources(sources), Outputs(tables))
    for name, section in sections.items():
        section.write(named(parts, name))


def write_left_out(
    predictions: list[Path],
    seed_scores: list[Path],
    sources: list[Path],
    conditions: Conditions,
    resamples: int,
    tables: list[Path],
    figures: list[Path],
    section: Path,
) -> None:
    from knowtag.studies.ablation.left_out import left_out_section

    outcomes = Outcomes.each(predictions, resamples, seed_scores)
    left_out_section(outcomes, Outputs(tables, figures, conditions.notes(sources, [outcomes[0].corpus]))).write(section)


def write_linking(
    predictions: list[Path],
    links: list[Path],
    entities: list[Path],
    redirects: list[Path],
    sources: list[Path],
    conditions: Conditions,
    tables: list[Path],
    section: Path,
) -> None:
    from knowtag.studies.ablation.linking import linking_section
    from knowtag.studies.ablation.plan import Run

    corpora = list(dict.fromkeys(Run.of(path).corpus for path in predictions))
    outputs = Outputs(tables, conditions=conditions.notes(sources, corpora))
    linking_section(predictions, links, entities, redirects, conditions, outputs).write(section)


def write_letter_case(
    models: list[Path],
    texts: list[Path],
    sources: list[Path],
    conditions: Conditions,
    tables: list[Path],
    section: Path,
) -> None:
    """`models` has a model for each of the `texts`."""
    from knowtag.ner.tagger import Tagger
    from knowtag.studies.ablation.letter_case import letter_case_section, scores_by_case

    rows = [
        {"corpus": text.parent.name, "features": model.parent.name, "engine": model.name}
        | scores_by_case(Tagger(model), parquet.read(text))
        for model, text in zip(models, texts, strict=True)
    ]
    letter_case_section(rows, Outputs(tables, conditions=conditions.notes(sources))).write(section)


def write_timing(
    models: list[Path],
    scores: list[Path],
    text: Path,
    conditions: Conditions,
    threads: int,
    tables: list[Path],
    figures: list[Path],
    section: Path,
) -> None:
    """`scores` has each model's scores on `text`."""
    from knowtag.ner.tagger import Tagger
    from knowtag.studies.ablation.timing import seconds_by_stage, timing_section

    table = parquet.read(text)
    timings = [seconds_by_stage(Tagger(model), table) for model in models]
    timing_section(read_scores(scores), timings, table, conditions, threads, Outputs(tables, figures)).write(section)


def write_report(
    parts: list[Path],
    predictions: list[Path],
    scores: list[Path],
    sources: list[Path],
    template: Path,
    conditions: Conditions,
    corpus_files: list[list[str | None]],
    settings: dict[str, Any],
    tables: list[Path],
    page: Path,
) -> None:
    """`predictions` are those whose errors are shown, and `scores` are the ladder's on test."""
    import yaml

    from knowtag.report.page import write_page
    from knowtag.studies.ablation import report
    from knowtag.studies.ablation.errors import Inspection

    inspections = [Inspection(each, settings["experiments"]["examples"]) for each in Outcomes.each(predictions)]
    sections = {path.stem: Section.read(path) for path in parts}
    sizes = sections.pop("corpora").tables
    write_page(
        template,
        sections,
        page,
        preset=settings["preset"],
        conditions=conditions,
        cards=report.cards(read_scores(scores), conditions),
        provenance=sizes + report.provenance(read_sources(sources), corpus_files),
        errors=report.errors_of(inspections, Outputs(tables)),
        error_finding=report.error_finding(inspections[0]),
        settings=yaml.safe_dump(settings, sort_keys=False, allow_unicode=True, default_flow_style=None, width=100),
    )
