import re
from pathlib import Path

from knowtag.config.base import NAME_PATTERN, WORKFLOW_ROOT
from knowtag.errors import KnowtagError
from knowtag.io.fingerprint import fingerprint
from knowtag.jobs.configure import configure
from knowtag.jobs.scheduling import stop_needless_polling


def refusal(message):
    """What to raise for bad input. Snakemake prints a traceback for any other exception from an input function."""
    return SystemExit(f"knowtag: {message}")


try:
    CONFIG = configure(config)
except KnowtagError as error:
    raise refusal(error) from None

RESULTS = f"results/{CONFIG.preset}"
LOGS = f"{RESULTS}/logs"
ENV = str(WORKFLOW_ROOT / "workflow/envs/knowtag.yaml")
TEMPLATES = WORKFLOW_ROOT / "workflow/report"
STAGE = str(WORKFLOW_ROOT / "workflow/scripts/stage.py")

CORPORA = {name: corpus for name, corpus in CONFIG.corpora.items() if corpus.available}
LANGUAGES = sorted({corpus.language for corpus in CORPORA.values()})


wildcard_constraints:
    corpus=NAME_PATTERN,
    language=NAME_PATTERN,
    split="train|dev|test",


onstart:
    stop_needless_polling(workflow.scheduler)


def stage(target, *also):
    """Name a job's function, as "jobs.module:function", with a digest of the code behind it.

    `also` has the code that the function reaches by name: modules, and the records of categories and engines.
    """
    modules = [f"knowtag.{name}" for name in (target, *also) if isinstance(name, str)]
    digests = [record.code_digest for record in also if not isinstance(record, str)]
    return f"{target}:{'-'.join([fingerprint(*modules), *digests])}"


def needs(mem_mb, minutes):
    """A rule's memory and run time, which double with each retry."""
    return {
        "mem_mb": lambda wildcards, attempt: mem_mb * 2 ** (attempt - 1),
        "runtime": lambda wildcards, attempt: minutes * 2 ** (attempt - 1),
    }


def corpus_of(wildcards):
    """The settings of the corpus that a job is about."""
    if wildcards.corpus in CORPORA:
        return CORPORA[wildcards.corpus]
    if wildcards.corpus in CONFIG.corpora:
        raise refusal(f"The corpus {wildcards.corpus} is licensed: give your copy under `corpora.{wildcards.corpus}`.")
    raise refusal(f"Unknown corpus {wildcards.corpus!r}. The preset {CONFIG.preset} has: {', '.join(CORPORA)}.")


def shown(path, caption, category):
    """An output that `snakemake --report` includes."""
    return report(path, caption=str(TEMPLATES / caption), category=category, labels={"name": Path(path).stem})


def table_files(*names):
    stems = [f"{RESULTS}/tables/{name}" for name in names]
    return [file for stem in stems for file in (shown(f"{stem}.tsv", "table.rst", "Tables"), f"{stem}.md", f"{stem}.tex")]


def figure_files(*names):
    stems = [f"{RESULTS}/figures/{name}" for name in names]
    return [file for stem in stems for file in (shown(f"{stem}.svg", "figure.rst", "Figures"), f"{stem}.pdf")]
