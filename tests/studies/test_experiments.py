"""The optional studies and a plug-in on the sample, in one run of the workflow."""

import json
import shutil

import polars as pl
import pytest
from seqeval.metrics import f1_score

from knowtag.config.experiments import Domains
from knowtag.report.sections import Section
from tests.conftest import built_once
from tests.report.test_latex import compiled
from tests.studies.test_trials import text

STUDIES = ("learning_curve", "cross_validation", "by_source", "domains")
PLUGIN = """
import knowtag, polars as pl

@knowtag.category("Length")
def length(tokens):
    return tokens.select(characters=pl.col("token").str.len_chars())
"""
CONFIG = """
plugins: [length.py]
corpora: {sample: {folds: 2}}
experiments:
  features: [A, A+Length]
  learning_curve: {features: [A, A+Name], tokens: [1000], draws: 2}
  by_source: {features: A+Name, left_out: [yago], shares: [0.5]}
  domains: {features: [A+Name], peers: [crfsuite]}
"""


@pytest.fixture(scope="module")
def results(tmp_path_factory, sample_run, snakemake):
    def build(directory):
        shutil.copytree(
            sample_run, directory, symlinks=True, dirs_exist_ok=True, ignore=shutil.ignore_patterns(".built")
        )
        (directory / "length.py").write_text(PLUGIN)
        (directory / "mine.yaml").write_text(CONFIG)
        snakemake(directory, "--configfile", "mine.yaml", "--", "paper", "learning_curve", "by_source", "domains")

    return built_once(tmp_path_factory, "experiments", build) / "results/sample"


def table(results, name, **where):
    return pl.read_csv(results / f"tables/{name}.tsv", separator="\t").filter(True, **where)


def by_seqeval(path):
    sentences = pl.read_parquet(path).group_by("sentence").agg("tag", "predicted")
    return pytest.approx(100 * f1_score(sentences["tag"].to_list(), sentences["predicted"].to_list()), abs=0.005)


def test_each_study_has_a_section_with_a_figure(results):
    page = (results / "report.html").read_text()
    for name in STUDIES:
        section = Section.read(results / f"sections/{name}.json")
        assert section.figures and section.findings
        assert f'<section id="{name}">' in page


def test_a_plugin_is_reported_with_its_paired_interval(results):
    (row,) = table(results, "gains", added="Length", split="test").rows(named=True)
    assert f"95% interval {row['low']:+z.2f} to {row['high']:+z.2f}" in (results / "report.html").read_text()


def test_the_learning_curve_rises_to_the_grid_s_model(results):
    few, whole = table(results, "learning_curve", features="A", split="test").rows(named=True)
    assert (few["tokens"], few["draws"]) == (1000, 2)
    assert few["lowest"] < few["f1"] < few["highest"] < whole["f1"]
    assert whole["f1"] == table(results, "ablation", features="A", split="test")["f1"].item()


def test_cross_validation_scores_train_and_dev_once_and_leaves_test_alone(results):
    path = results / "cross_validation/sample/A/native/folds.parquet"
    assert table(results, "cross_validation", features="A")["f1"].item() == by_seqeval(path)
    sizes = table(results, "corpora").filter(pl.col("split") != "test")
    assert len(pl.read_parquet(path)) == sizes["tokens"].sum()


def test_a_source_is_measured_against_the_whole_knowledge(results):
    whole = json.loads((results / "scores/sample/A+Name/native/test.json").read_text())["f1"]
    (row,) = table(results, "by_source", split="test").rows(named=True)
    assert row["f1"] == by_seqeval(results / "trials/sample/A+Name/en@without+yago/native/test.parquet")
    assert row["change"] == pytest.approx(row["f1"] - whole, abs=0.011)
    assert row["size"] > 0 and row["licence"]
    assert table(results, "by_share", split="test")["share"].to_list() == [50, 100]


def test_a_peer_is_scored_on_the_same_text(results):
    peer, ours = table(results, "domains", split="test").rows(named=True)
    assert peer["f1"] == by_seqeval(results / "trials/sample/peer/none/crfsuite/test.parquet")
    assert peer["f1"] > 70
    assert ours["change"] == pytest.approx(ours["f1"] - peer["f1"], abs=0.016)


def test_spacy_learns_from_token_tables():
    pytest.importorskip("spacy")
    from knowtag.studies.domains.spacy import Tagger

    tagger = Tagger(text(20), text(3), Domains(spacy_steps=30))
    assert tagger.tag(text(3)) == text(3)["tag"].to_list()
    assert tagger.note == "reached the cap of 30 steps"


def test_every_table_compiles_and_fits(results, tmp_path):
    assert "Output written" in compiled(tmp_path, sorted((results / "tables").glob("*.tex")))
