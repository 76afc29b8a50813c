import pytest

from knowtag.studies.sequence_models.label_bias import rib_rob, textbook


def test_local_normalisation_favours_the_state_with_few_successors():
    best, weights = textbook()
    assert best in ("1111", "1112")
    assert weights == pytest.approx({"1111": 0.09, "1112": 0.09, "1122": 0.066, "1212": 0.06, "2222": 0.018}, 1e-5)


def test_without_it_the_other_state_wins():
    best, weights = textbook(10)
    assert (best, weights[best]) == ("2222", pytest.approx(18, 1e-5))


@pytest.mark.filterwarnings("error::RuntimeWarning")
@pytest.mark.parametrize("seed", range(3))
def test_rib_and_rob(seed):
    assert rib_rob("native", seed)["word_error"] < 10
    memm = rib_rob("memm", seed)
    # It follows a whole chain, chosen no better than by a coin: the two differ in two of their three states.
    assert 30 < memm["word_error"] < 60
    assert memm["label_error"] == pytest.approx(memm["word_error"] * 2 / 3)
