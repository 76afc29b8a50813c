import polars as pl
import pytest

import knowtag
from benchmarks.prose import LAYOUTS, detokenize, measure, prose


def test_detokenize():
    tokens = "\" Obama 's plan ( $ 5 ) is n't new , \" he said .".split()  # noqa: SIM905
    assert detokenize(tokens) == "\"Obama's plan ($5) isn't new,\" he said."


@pytest.mark.parametrize("layout", LAYOUTS)
def test_prose_loses_nothing_but_spaces(sample_run, layout):
    table = pl.read_parquet(sample_run / "results/sample/corpora/sample/dev.parquet")
    assert "".join("".join(prose(table, layout)).split()) == "".join(table["token"])


def test_the_sample_scores_alike_from_tokens_and_from_prose(sample_run):
    tagger = knowtag.load(sample_run / "results/sample/models/sample/A+Name+KB+Entity/native")
    scores = measure(tagger, pl.read_parquet(sample_run / "results/sample/corpora/sample/dev.parquet"))
    assert scores["tokens"] > 80
    assert all(abs(scores[layout] - scores["tokens"]) < 1 for layout in LAYOUTS), scores
