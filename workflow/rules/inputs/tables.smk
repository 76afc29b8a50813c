import os
from pathlib import Path
from types import SimpleNamespace

from knowtag.studies.ablation.plan import Plan, ladder, reported_pairs
from snakemake.logging import logger

with refusing():
    PLAN = Plan(CONFIG)
    CONDITIONS = PLAN.conditions

REPORT = f"{RESULTS}/report.html"
STUDIES = {}
SEED_SCORES = [f"{RESULTS}/scores/{run}.json" for run in PLAN.all_seeds]
PUBLISHED = ["published"] * PLAN.repeats_paper
LINKED_CORPORA = list(dict.fromkeys(run.corpus for run in PLAN.linked))


def sources_of(plan):
    return [f"{RESULTS}/knowledge/{language}/sources.json" for language in plan.knowledge_languages]


KNOWLEDGE_SOURCES = sources_of(PLAN)


def require_corpora(plan):
    if not plan.corpora:
        raise refusal("No corpus has any files: see `corpora` and `experiments.corpora` in the config.")


def optional_study(name, has_data=True, in_all=False, in_paper=False):
    """Give the report the section `section_file(name)` whenever the target `name` is asked for or already built."""
    if has_data:
        STUDIES[name] = SimpleNamespace(in_all=in_all, in_paper=in_paper)


def files_of_runs(pattern, runs, setting):
    """An input function, so that only a job that needs these runs complains if there are none."""

    def files(wildcards):
        require_corpora(PLAN)
        if not runs:
            raise refusal(f"The config asks for no models for this table: see `{setting}`.")
        return [pattern.format(run=run, owner=PLAN.owner(run.corpus)) for run in runs]

    return files


def scores_of(runs, setting="experiments"):
    return files_of_runs(f"{RESULTS}/scores/{{run}}.json", runs, setting)


def predictions_of(runs, setting="experiments"):
    return files_of_runs(f"{RESULTS}/predictions/{{run}}.parquet", runs, setting)


def models_of(runs):
    return files_of_runs(f"{RESULTS}/models/{{owner}}/{{run.features}}/{{run.engine}}", runs, "experiments")


def on_test(corpora, features):
    return [run for run in PLAN.runs(list(corpora), features) if run.split == "test"]


def linked_knowledge(table):
    return [f"{RESULTS}/knowledge/{PLAN.language(name)}/{table}.parquet" for name in LINKED_CORPORA]


def asked_for(*targets):
    """Whether the command line names any of these. That is not known while the rules are being read."""
    return not set(targets).isdisjoint(workflow.dag_settings.targets)


def report_sections(wildcards):
    """In the order of the page. A study is there if this run asks for it, or an earlier one has built it."""
    planned = {"left_out": PLAN.left_out, "seeds": PLAN.seeds, "letter_case": True, "linking": PLAN.linked}
    studies = [
        name
        for name, study in STUDIES.items()
        if study.in_paper or asked_for(name, section_file(name), *["all"] * study.in_all) or os.path.exists(section_file(name))
    ]
    names = ["scores", *PUBLISHED, "gains", "types", "unseen", *filter(planned.get, planned), "timing", *studies]
    return [section_file(name) for name in (*names, "corpora")]


def study_files(wildcards):
    return [file for name, study in STUDIES.items() if study.in_all for file in getattr(rules, name).input]


def corpus_records():
    """Each corpus file's split, licence, place and checksum."""
    return [
        [name, split, *((listed.licence, listed.url, listed.sha256) if listed else ("unstated", file.path, None))]
        for name, corpus in PLAN.corpora.items()
        for split, file in corpus.files.items()
        for listed in [CONFIG.sources.get(file.source)]
    ]


def shown_settings():
    """All that bears on a result. The report lists the sources apart."""
    return CONFIG.model_dump(mode="json", exclude={"sources", "mirror", "drop_downloads"}, exclude_none=True)


def all_local_cores(wildcards):
    """On a cluster, a job has its cores to itself anyway."""
    return workflow.cores if workflow.local_exec and workflow.is_main_process else 1


def announce_report():
    if os.path.exists(REPORT) and (not workflow.dag_settings.targets or asked_for("paper", "all", REPORT)):
        logger.warning(f"The report is ready: {os.path.abspath(REPORT)}")
