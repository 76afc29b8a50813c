import os
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock

from knowtag.features import categories
from knowtag.io import plugins
from knowtag.models import engines

ROOT = Path(__file__).parents[1]


def run_snakemake(directory, *arguments, check=True, cores=2, env=None):
    """Run the workflow in `directory`; the result's `stdout` holds both output streams."""
    command = [sys.executable, "-m", "snakemake", "-s", ROOT / "Snakefile", "--cores", str(cores), *arguments]
    result = subprocess.run(
        command, cwd=directory, env=env, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False
    )
    assert not (check and result.returncode), result.stdout[-5000:]
    return result


def built_once(tmp_path_factory, name, build):
    """A directory that `build` has filled, shared by all the worker processes of a test run."""
    base = tmp_path_factory.getbasetemp()
    directory = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / name
    with FileLock(f"{directory}.lock"):
        if not (directory / ".built").exists():
            directory.mkdir(exist_ok=True)
            build(directory)
            (directory / ".built").touch()
    return directory


@pytest.fixture(scope="session")
def snakemake():
    return run_snakemake


@pytest.fixture(scope="session")
def sample_run(tmp_path_factory):
    """A directory in which the default target has been built. Tests only read it."""
    return built_once(tmp_path_factory, "sample-run", run_snakemake)


@pytest.fixture(scope="session")
def real_data(tmp_path_factory):
    """A directory with `mirror`, `own-copies` and `formats`: outside data that the repository may not hold."""
    if "KNOWTAG_TEST_DATA" in os.environ:
        return Path(os.environ["KNOWTAG_TEST_DATA"])
    unpack = ROOT.parent / "shared/unpack"
    if not unpack.exists():
        pytest.skip("the real corpora are not here: set KNOWTAG_TEST_DATA to a directory that holds them")
    return built_once(tmp_path_factory, "real-data", lambda path: subprocess.run(["sh", unpack, path], check=True))


@pytest.fixture(autouse=True)
def without_plugins_of_other_tests():
    """What a plug-in registers lasts as long as the process, so it is taken back after each test."""
    registries = (categories.CATEGORIES, engines.ENGINES, plugins._loaded)
    before = [set(registry) for registry in registries]
    yield
    for registry, known in zip(registries, before, strict=True):
        for name in set(registry) - known:
            del registry[name]
