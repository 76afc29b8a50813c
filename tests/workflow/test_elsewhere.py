"""The workflow away from its checkout: as a module of another workflow, and installed from a wheel."""

import os
import subprocess
import sys

import polars as pl

from tests.conftest import ROOT
from tests.workflow.server import serving

NAMES = "results/sample/knowledge/en/names.parquet"
PARENT = """
module knowtag:
    snakefile: {snakefile!r}
    config: {{"preset": "mine", "extends": "sample", "sources": {{"sample-names": {source!r}}}}}

use rule * from knowtag as knowtag_*

rule mine:
    input: "results/mine/knowledge-parts/names/all", "results/mine/corpora/sample/test.parquet"
    output: touch("done")
"""


def run(directory, *command, **env):
    result = subprocess.run(command, cwd=directory, env=os.environ | env, text=True, capture_output=True, check=False)
    assert result.returncode == 0, (result.stdout + result.stderr)[-5000:]
    return result.stdout + result.stderr


def test_another_workflow_can_use_it_as_a_module(tmp_path):
    with serving() as server:
        server.files["/names.tsv"] = b"name\ttype\nAda\tPER\n"
        source = {"url": f"{server.url}/names.tsv"}
        (tmp_path / "Snakefile").write_text(PARENT.format(snakefile=str(ROOT / "Snakefile"), source=source))
        run(tmp_path, sys.executable, "-m", "snakemake", "--cores", "2", "done")
    assert len(pl.read_parquet(tmp_path / "results/mine/corpora/sample/test.parquet")) > 2000
    assert len(server.exchanges) == 1
    assert "knowtag_report_page" in run(tmp_path, sys.executable, "-m", "snakemake", "--dry-run", "knowtag_all")


def test_the_wheel_runs_in_an_empty_directory(tmp_path):
    site, empty = tmp_path / "site", tmp_path / "empty"
    empty.mkdir()
    run(ROOT, sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path)
    (wheel,) = tmp_path.glob("*.whl")
    run(tmp_path, sys.executable, "-m", "pip", "install", "--no-deps", "--no-index", "--target", site, wheel)

    command = (site / "bin/knowtag", "run", "--cores", "2")
    said = run(empty, *command, NAMES, PYTHONPATH=str(site))
    assert "European Union" in pl.read_parquet(empty / NAMES)["name"]
    said += run(empty, *command, "--dry-run", PYTHONPATH=str(site))
    assert "results/sample/report.html" in said
    assert f"{site}/knowtag/_workflow/resources/sample/" in said
    assert f"{ROOT}/resources" not in said
    assert f"{ROOT}/workflow" not in said
