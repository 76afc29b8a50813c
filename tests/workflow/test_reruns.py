"""After a finished run, a change leads to the jobs that it touches and to no others."""

import os
import shutil

import pytest

from tests.conftest import ROOT
from tests.workflow.runs import jobs, outputs

READERS = {"read_corpus", "read_treebank", "read_source", "read_wiki"}
MODELS = ["A", "A+Name", "A+Name+KB", "A+Name+KB+Entity"]


@pytest.fixture
def finished(sample_run, tmp_path):
    return shutil.copytree(sample_run, tmp_path / "run", symlinks=True)


def retrained(result):
    return sorted({path.split("/")[4] for path in outputs(result) if path.startswith("results/sample/models/sample/")})


def test_a_second_run_does_nothing(finished, snakemake):
    assert "Nothing to be done" in snakemake(finished).stdout


@pytest.mark.parametrize(
    ("setting", "models", "readers"),
    [
        ("training: {native: {epochs: 3}}", MODELS, 0),
        ("training: {folds: 2}", MODELS[3:], 0),
        ("training: {crfsuite: {c2: 7}}", [], 0),
        ("experiments: {resamples: 123}", [], 0),
        ("knowledge: {names: {skip: ^A}}", MODELS[1:], 1),
    ],
)
def test_a_setting_reruns_what_it_touches(finished, snakemake, setting, models, readers):
    (finished / "change.yaml").write_text(setting)
    result = snakemake(finished, "--dry-run", "--configfile", "change.yaml")
    assert retrained(result) == models
    assert sum(jobs(result)[rule] for rule in READERS) == readers


@pytest.mark.parametrize(
    ("module", "rule", "models"),
    [
        ("cli/run.py", None, []),
        ("features/kb.py", "features", MODELS[2:]),
        ("knowledge/readers/mediawiki.py", "read_wiki", MODELS[1:]),
        ("evaluate/resample.py", "compare", []),
    ],
)
def test_an_edit_reruns_what_it_touches(finished, snakemake, tmp_path, module, rule, models):
    package = shutil.copytree(ROOT / "workflow/knowtag", tmp_path / "edited/knowtag")
    (package / "_workflow").symlink_to(ROOT)
    with (package / module).open("a") as file:
        file.write("EDITED = True\n")
    result = snakemake(finished, "--dry-run", env=os.environ | {"PYTHONPATH": str(package.parent)})
    assert retrained(result) == models
    assert rule in jobs(result) if rule else not jobs(result)
    assert jobs(result).keys() & READERS <= {rule}
