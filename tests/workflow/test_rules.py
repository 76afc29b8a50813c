"""What the presets, the rules and the Slurm profile promise."""

import re
import sys

import pytest
import yaml

from knowtag.config.load import load
from tests.conftest import ROOT


@pytest.mark.parametrize("preset", ["lite", "full"])
def test_no_sample_source_leaks_into_a_real_preset(preset, snakemake, tmp_path):
    file = ROOT / f"config/{preset}.yaml"
    assert "sample-" not in load(yaml.safe_load(file.read_bytes())).model_dump_json(exclude={"sources"})
    plan = snakemake(tmp_path, "--dry-run", "--configfile", file, "--", "all").stdout
    assert "resources/downloads/" in plan
    assert not re.search("(resources|results)/sample", plan)


def test_every_rule_states_threads_memory_and_run_time():
    text = "".join(path.read_text() for path in (ROOT / "workflow/rules").glob("*.smk"))
    rules = dict(re.findall(r"^(?:rule|checkpoint) (\w+):\n((?:    .*\n|\n)+)", text, re.MULTILINE))
    working = {name: body for name, body in rules.items() if "    output:" in body}
    assert {"download", "train"} <= working.keys()
    needed = (r"    threads:", r"\*\*needs\(|mem_mb=", r"\*\*needs\(|runtime=")
    assert [name for name, body in working.items() if not all(re.search(need, body) for need in needed)] == []


def test_the_slurm_profile_gives_more_memory_to_the_jobs_that_tag(snakemake, tmp_path):
    plan = snakemake(tmp_path, "--dry-run", "--profile", ROOT / "profiles/slurm", "--executor", "dryrun").stdout
    memory = dict(re.findall(r"rule (\w+):\n(?:    .*\n)*?    resources: .*\bmem_mb=(\d+)", plan))
    assert {memory[rule] for rule in ("train", "predict", "letter_case_table", "timing_table")} == {"8000"}


def test_memory_and_run_time_grow_with_each_attempt(snakemake, tmp_path):
    def needs(attempt):
        plan = snakemake(tmp_path, "--dry-run", "--attempt", attempt, "--", "all").stdout
        blocks = [block for block in plan.split("\n[") if "    output: " in block]
        return {
            (re.search("output: (.*)", block)[1], name): int(re.search(rf"\b{name}=(\d+)", block)[1])
            for block in blocks
            for name in ("mem_mb", "runtime")
        }

    first = needs("1")
    assert max(value for (_, name), value in first.items() if name == "mem_mb") <= 4000
    assert needs("2") == {key: 2 * value for key, value in first.items()}


@pytest.mark.parametrize(("options", "limit"), [((), sys.maxsize), (("--max-jobs-per-timespan", "7/1s"), 7)])
def test_jobs_start_at_a_limited_rate_only_if_the_user_asks(snakemake, tmp_path, options, limit):
    log = snakemake(tmp_path, "--verbose", *options, "--", "results/sample/corpora/sample/train.parquet").stdout
    assert int(re.search(r"after job selection: .*'_job_count': (\d+)", log)[1]) == limit
