from pathlib import Path

import polars as pl

from knowtag.config.load import load
from knowtag.io import parquet
from knowtag.jobs.tables import write_comparison
from knowtag.studies.ablation.notes import Conditions
from knowtag.studies.ablation.plan import Plan


def test_results_are_read_from_a_folder_with_brackets_in_its_name(tmp_path):
    def files(names, suffix):
        return [Path(tmp_path, "results [old]", f"{name}.{suffix}") for name in names]

    plan = Plan(load({"experiments": {"features": ["A", "A+Name"]}}))
    numbers, tags = pl.Series([0, 0, 1, 1], dtype=pl.UInt32), ["B-LOC", "O"] * 2
    text = pl.DataFrame({"document": numbers, "sentence": numbers, "token": "Rome", "tag": tags, "predicted": tags})
    predictions, training = files(plan.grid, "parquet"), files(["train"], "parquet")
    for path in predictions + training:
        parquet.write(text, path)
    tables = files(["summary", "intervals", "gains", "types", "unseen", "corpora"], "tsv")
    figures = files(["ablation", "gains", "types"], "svg")
    sections = files(["scores", "gains", "types", "unseen", "corpora"], "json")
    write_comparison(predictions, [], training, [], Conditions(**plan.conditions), 100, tables, figures, sections)
    assert set(pl.read_csv(tables[1].read_bytes(), separator="\t")["f1"]) == {100}
