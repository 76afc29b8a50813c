import json
import sys
from typing import NamedTuple

import polars as pl
import pytest

from benchmarks.prose import prose
from knowtag.cli import main


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def records(self):
        assert self.status == 0, self.err
        return [json.loads(line) for line in self.out.split("\n")[:-1]]


@pytest.fixture
def cli(capsys, monkeypatch, tmp_path):
    """Run the command in this process and in an empty directory. A traceback fails the test."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["knowtag", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            main()
        out, err = capsys.readouterr()
        code = stopped.value.code or 0
        return Result(1, out, err + code) if isinstance(code, str) else Result(code, out, err)

    return run


@pytest.fixture(scope="session")
def results(sample_run):
    return sample_run / "results/sample"


@pytest.fixture(scope="session")
def model(results):
    return results / "models/sample/A+Name+KB+Entity/native"


@pytest.fixture(scope="session")
def texts(results):
    return prose(pl.read_parquet(results / "corpora/sample/dev.parquet"))[:3]
