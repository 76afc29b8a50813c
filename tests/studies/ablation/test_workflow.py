"""The rules for corpora and tables, as users run them."""

import json
import re

import polars as pl

import knowtag
from knowtag.config.experiments import CUMULATIVE
from knowtag.evaluate.scores import score

RESULTS = "results/sample"


def table(directory, name):
    return pl.read_csv(directory / f"{RESULTS}/tables/{name}.tsv", separator="\t")


def test_the_ablation_has_each_model_s_scores_once(sample_run):
    rows = table(sample_run, "ablation")
    assert rows["features", "split"].rows() == [(name, split) for name in CUMULATIVE for split in ("dev", "test")]
    for *run, f1 in rows["corpus", "features", "engine", "split", "f1"].rows():
        assert round(json.loads((sample_run / RESULTS / "scores" / f"{'/'.join(run)}.json").read_text())["f1"], 2) == f1
    assert "demonstration" in (sample_run / RESULTS / "tables/ablation.md").read_text()


def test_timing_covers_each_category_of_each_model(sample_run):
    for (features,), rows in table(sample_run, "timing").group_by("features"):
        assert {*features.split("+"), "decode", "total"} <= set(rows["stage"])
        assert rows.filter(stage="total")["us_per_token"].item() > 0


def test_the_case_table_scores_the_stored_model(sample_run):
    (row,) = table(sample_run, "letter_case").rows(named=True)
    assert row["as_written"] == table(sample_run, "ablation")["f1"][-1]
    text = pl.read_parquet(sample_run / RESULTS / "corpora/sample/test.parquet")
    tagger = knowtag.load(sample_run / RESULTS / f"models/sample/{row['features']}/native")
    lowered = tagger.tag_table(text.with_columns(pl.col("token").str.to_lowercase()))
    assert row["lower_case"] == round(score(lowered)["f1"], 2)


def test_the_report_opens_with_the_measured_findings(sample_run):
    opening = (sample_run / RESULTS / "report.html").read_text().partition("</section>")[0]
    assert "A demonstration" in opening
    assert f"scores {table(sample_run, 'ablation')['f1'][-1]:.2f} test F1" in opening
    assert f"{table(sample_run, 'linking')['mentions'][-1]} test mentions" in opening


def test_the_report_takes_in_the_studies_that_are_asked_for(snakemake, tmp_path):
    def sections(*targets):
        plan = snakemake(tmp_path, "-n", "--", *targets).stdout
        return set(re.findall(r"sections/(\w+)\.json", re.search(r"rule report_page:\n(.*)", plan)[1]))

    assert sections("paper", "senses") - sections("paper") == {"senses"}


def test_a_licensed_corpus_without_files_says_what_to_do(snakemake, tmp_path):
    result = snakemake(
        tmp_path, "-n", "--config", "preset=lite", "--", "results/lite/corpora/muc7/dev.parquet", check=False
    )
    assert result.returncode
    assert "give your copy under `corpora.muc7`" in result.stdout
