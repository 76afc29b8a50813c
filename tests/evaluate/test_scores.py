import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from seqeval.metrics import classification_report

from knowtag.evaluate.scores import score

tags = st.sampled_from(["O", "O", *(f"{prefix}-{kind}" for prefix in "BBIIES" for kind in ("PER", "creative-work"))])


def table(sentences):
    rows = [(number, *pair) for number, pairs in enumerate(sentences) for pair in pairs]
    return pl.DataFrame(rows, ["sentence", "tag", "predicted"], orient="row")


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.lists(st.tuples(tags, tags) | tags.map(lambda tag: (tag, tag)), min_size=1, max_size=8), max_size=4))
def test_scores_equal_seqevals(sentences):
    sentences = [[("B-PER", "I-PER")], *sentences]
    gold, predicted = ([[pair[side] for pair in pairs] for pairs in sentences] for side in (0, 1))
    expected = classification_report(gold, predicted, output_dict=True, zero_division=0)
    found = score(table(sentences))
    assert {*found["types"], "micro avg", "macro avg", "weighted avg"} == set(expected)
    for name, ours in {"micro avg": found, **found["types"]}.items():
        theirs = [100 * expected[name][key] for key in ("precision", "recall", "f1-score")]
        assert [ours["precision"], ours["recall"], ours["f1"]] == pytest.approx(theirs)
        assert ours["gold"] == expected[name]["support"]


def test_a_type_that_is_never_predicted_counts_as_missed():
    found = score(table([[("B-PER", "B-PER"), ("B-NEW", "O")]]))
    assert (found["precision"], found["recall"], found["types"]["NEW"]["recall"]) == (100, 50, 0)


def test_text_without_mentions_scores_zero():
    assert score(table([[("O", "O")]]))["f1"] == 0
