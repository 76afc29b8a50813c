"""The recipes of docs/extending.md, run as they are written."""

import os
import re
import subprocess
import sys
from pathlib import Path

import polars as pl
import pytest

import knowtag
from tests.conftest import ROOT
from tests.workflow.runs import jobs, outputs

PAGE = (ROOT / "docs/extending.md").read_text(encoding="utf-8")
FILES = dict(re.findall(r"Save (?:this|it) as `([^`]+)`:\n\n```\w+\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE))
COMMANDS = re.findall(r"^```sh\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE)
CORPUS = ROOT / "resources/sample/corpus"


@pytest.fixture
def folder(tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)
    return tmp_path


def shell(script, folder):
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    result = subprocess.run(["sh", "-ec", script], cwd=folder, env=environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr[-5000:]
    return result.stdout


def test_a_feature_reaches_the_report_and_an_edit_reruns_only_its_own_jobs(folder, snakemake):
    explained = shell("".join(COMMANDS), folder)
    assert re.search(r"^ +Length +[+-]\d", explained, re.MULTILINE)
    gains = pl.read_csv(folder / "results/sample/tables/gains.tsv", separator="\t").rows(named=True)
    assert any("A+Length" in row.values() and row["low"] <= row["high"] for row in gains)
    assert "A+Length" in (folder / "results/sample/report.html").read_text()
    assert '"f1"' in (folder / "my_table.json").read_text()

    def after(old, new):
        (folder / "my_features.py").write_text(FILES["my_features.py"].replace(old, new))
        return snakemake(folder, "--dry-run", "--configfile", "length.yaml")

    assert not jobs(after("    return", "    # A comment.\n    return"))
    edited = after("12", "9")
    made = {path for path in outputs(edited) if re.search("/(features|models|knowledge|corpora)/", path)}
    assert made and all("Length" in path for path in made)


def test_the_fast_form_and_an_engine(folder):
    plugins = [folder / "fast_features.py", folder / "my_engine.py"]
    settings = {"perceptron": {"epochs": 4}}
    tagger = knowtag.train(CORPUS / "train.conll", plugins=plugins, engine="perceptron", training=settings)
    about = tagger.pipeline.about
    assert (about["features"], about["training"]["perceptron"]["epochs"]) == ("A+Context+WordLength", 4)
    assert tagger.evaluate(CORPUS / "test.conll")["f1"] > 50
    with pytest.raises(knowtag.KnowtagError, match=r"training\.perceptron\.epoch"):
        knowtag.train(CORPUS / "train.conll", engine="perceptron", training={"perceptron": {"epoch": 4}})


def test_a_corpus_format_and_a_knowledge_format(folder, snakemake):
    (folder / "notes.inline").write_text("".join(f"Give [aspirin](DRUG) on day {day}.\n" for day in range(40)))
    (folder / "drugs.json").write_text('{"aspirin": ["ASA"]}')
    config = re.search(r"```yaml\n(plugins: \[thesaurus.*?)```", PAGE, re.DOTALL)[1].replace("[", "[inline_format.py, ")
    (folder / "own.yaml").write_text(config + "preset: own\ncorpora: {notes: {language: en, train: notes.inline}}\n")
    targets = "results/own/knowledge/en/names.parquet", "results/own/corpora/notes/dev.parquet"
    snakemake(folder, "--configfile", "own.yaml", "--", *targets)
    names, dev = (pl.read_parquet(folder / target) for target in targets)
    assert set(names["name"]) == {"aspirin", "ASA"}
    assert set(dev.filter(tag="B-DRUG")["token"]) == {"aspirin"}
