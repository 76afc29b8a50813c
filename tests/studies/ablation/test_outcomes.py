"""When a change is called clear."""

import numpy as np
import polars as pl
import pytest

from knowtag.corpora.schemes import mentions
from knowtag.studies.ablation.outcomes import Outcomes
from knowtag.studies.ablation.plan import Run

DOCUMENTS = 200


def outcomes(**found):
    """Each document is one mention, and each model finds the first so many of them."""
    numbers = np.arange(DOCUMENTS)
    text = pl.DataFrame({"document": numbers, "sentence": numbers}).with_columns(token=pl.lit("x"), tag=pl.lit("B-X"))
    predicted = {
        run(name): mentions(text.with_columns(tag=np.where(numbers < count, "B-X", "O")))
        for name, count in found.items()
    }
    return Outcomes(text, predicted, 2000)


def run(features, engine="native"):
    return Run("mine", features, engine, "test")


def with_seeds(each, **scores):
    for features, values in scores.items():
        for seed, value in enumerate(values):
            each.add_seed(run(features, f"native.seed{seed}"), value)
    return each.change(run("old"), run("new"))["clear"]


@pytest.mark.parametrize(("spread", "clear"), [(0.1, "yes"), (5, "no")])
def test_a_gain_must_stand_out_from_the_spread_over_seeds(spread, clear):
    assert with_seeds(outcomes(old=150, new=170), old=[85 - spread, 85, 85 + spread]) == clear


def test_one_seed_that_reverses_a_gain_makes_it_unclear():
    steady = [85.0] * 60
    assert with_seeds(outcomes(old=150, new=170), old=steady, new=[91.0] * 59 + [86.0]) == "yes"
    assert with_seeds(outcomes(old=150, new=170), old=steady, new=[91.0] * 59 + [84.0]) == "no"


def test_a_slight_gain_is_lost_among_many_comparisons():
    each = outcomes(old=150, new=157, same=150)
    alone = each.change(run("old"), run("new"))
    among_many = each.changes([(run("old"), run("new")), *[(run("old"), run("same"))] * 9])[0]
    assert alone["p"] == pytest.approx(2 / 2**7, abs=0.008)
    assert (alone["clear"], among_many["clear"]) == ("yes", "no")
    assert among_many["p_adjusted"] == pytest.approx(10 * alone["p_adjusted"])
