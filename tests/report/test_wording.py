import pytest

from knowtag.report.wording import kind_of_change, some_of


@pytest.mark.parametrize(
    ("number", "total", "words"),
    [
        (1, 1, "the only step"),
        (0, 2, "neither step"),
        (2, 2, "both steps"),
        (0, 3, "none of the 3 steps"),
        (1, 3, "1 of the 3 steps"),
        (3, 3, "all 3 steps"),
    ],
)
def test_counts_read_as_english(number, total, words):
    assert some_of(number, total, "step") == words


@pytest.mark.parametrize(
    ("change", "low", "high", "clear", "words"),
    [
        (2, 1, 3, "yes", "a clear gain"),
        (-2, -3, -1, "yes", "a clear loss"),
        (2, 1, 3, "no", "a gain that may be chance"),
        (2, -1, 3, "no", "no clear difference"),
    ],
)
def test_a_change_is_named_by_its_evidence(change, low, high, clear, words):
    assert kind_of_change({"change": change, "low": low, "high": high, "clear": clear}) == words
