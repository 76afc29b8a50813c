import subprocess
import sys
from pathlib import Path

from knowtag.cli.run import with_packaged_files
from knowtag.config.base import WORKFLOW_ROOT


def test_presets_and_profiles_are_the_packaged_ones_unless_the_user_has_their_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("config").mkdir()
    Path("config/full.yaml").touch()
    given = [
        "--configfile",
        "config/lite.yaml",
        "config/full.yaml",
        "--profile=profiles/slurm",
        "--",
        "config/lite.yaml",
    ]
    assert list(with_packaged_files(given, WORKFLOW_ROOT)) == [
        "--configfile",
        str(WORKFLOW_ROOT / "config/lite.yaml"),
        "config/full.yaml",
        f"--profile={WORKFLOW_ROOT / 'profiles/slurm'}",
        "--",
        "config/lite.yaml",
    ]


def test_a_preset_runs_in_an_empty_directory(tmp_path):
    target = "results/lite/corpora/wnut17/dev.parquet"
    command = [sys.executable, "-m", "knowtag", "run", "--dry-run", "--configfile", "config/lite.yaml", "--", target]
    result = subprocess.run(command, cwd=tmp_path, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    assert result.returncode == 0, result.stdout
    assert target in result.stdout and "profiles/default" in result.stdout
