"""A run that is killed and taken up again, on one core, gives what a clean run gives on two."""

import os
import signal
import subprocess
import sys
import time

from tests.conftest import ROOT
from tests.workflow.compare import tables
from tests.workflow.runs import outputs


def contents(directory):
    folders = ("knowledge", "corpora", "features", "models", "predictions", "scores")
    paths = [path for folder in folders for path in (directory / "results/sample" / folder).rglob("[!.]*")]
    return {str(path.relative_to(directory)): path.read_bytes() for path in paths if path.is_file()}


def test_a_killed_run_on_one_core_ends_with_the_clean_results(sample_run, snakemake, tmp_path):
    log = tmp_path / "results/sample/logs/train/sample/A/native.log"
    command = [sys.executable, "-m", "snakemake", "-s", ROOT / "Snakefile", "--cores", "1"]
    with subprocess.Popen(command, cwd=tmp_path, start_new_session=True) as process:
        # A job opens its log before it imports anything slow.
        while not log.exists():
            assert process.poll() is None
            time.sleep(0.01)
        os.killpg(process.pid, signal.SIGKILL)

    snakemake(tmp_path, "--unlock")
    assert "results/sample/models/sample/A/native" in outputs(snakemake(tmp_path, cores=1))
    assert tables(sample_run)["ablation.tsv"]
    assert tables(tmp_path) == tables(sample_run)
    found, clean = contents(tmp_path), contents(sample_run)
    assert [name for name in found | clean if found.get(name) != clean.get(name)] == []
