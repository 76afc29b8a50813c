import numpy as np
import polars as pl
import pytest
from sklearn.base import clone
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import BernoulliNB, MultinomialNB
from sklearn.pipeline import make_pipeline

from knowtag.config.senses import Classifiers, Template
from knowtag.senses.cases import keys_of, tokenize
from knowtag.senses.crf import Crf
from knowtag.senses.ensemble import members
from knowtag.senses.examples import Example
from knowtag.senses.features import Cases, collocations
from knowtag.senses.members import GeneralCorpus, MaximumEntropy, NaiveBayes, RfrSum
from knowtag.studies.senses.pedersen import ALPHA, GRID, pedersen, window_choices
from knowtag.studies.senses.scores import MEMBERS


def table_of(*texts):
    return tokenize([Example.of({"word": "x", "text": text}, tagged=False) for text in texts])


@pytest.mark.parametrize("name", MEMBERS)
def test_the_contract(name, spring):
    cases, senses, train = spring
    member = members(Classifiers())[name]
    fitted = clone(member).fit(cases[train], senses[train] + 10)
    found = fitted.predict_proba(cases[~train])
    assert found.min() >= 0
    assert found.sum(1) == pytest.approx(1)
    assert fitted.score(cases[~train], senses[~train] + 10) > 0.55  # Chance is a third.

    # Neither the cases that it is not given nor the order of those that it is asked about make a difference.
    table = cases.contexts.table
    alone = clone(member).fit(Cases.of(table.filter(train)), senses[train] + 10)
    assert alone.predict_proba(Cases.of(table.filter(~train))) == pytest.approx(found)
    assert fitted.predict_proba(cases[np.flatnonzero(~train)[::-1]]) == pytest.approx(found[::-1])
    assert clone(member).restore(fitted.arrays()).predict_proba(cases[~train]) == pytest.approx(found)


@pytest.mark.parametrize("name", MEMBERS)
@pytest.mark.parametrize("senses", [[0], [0, 0], [0, 1]])
def test_next_to_no_training_data(name, senses):
    cases = Cases.of(table_of("x", "x", "a new x here"))
    found = members(Classifiers())[name].fit(cases[np.arange(len(senses))], np.array(senses)).predict_proba(cases)
    assert found.sum(1) == pytest.approx(1)


@pytest.mark.parametrize("classes", [2, 3])
@pytest.mark.parametrize(
    ("member", "oracle"),
    [
        (MaximumEntropy(10), make_pipeline(TfidfTransformer(), LogisticRegression(C=10, tol=1e-8))),
        (NaiveBayes(0.3), MultinomialNB(alpha=0.3)),
    ],
)
def test_stored_weights_give_scikit_learns_probabilities(spring, member, oracle, classes):
    cases, senses, train = spring
    senses, matrix = senses % classes, collocations(cases.contexts).matrix.toarray()
    matrix = matrix[:, matrix[train].any(0)]
    expected = oracle.fit(matrix[train], senses[train]).predict_proba(matrix[~train])
    assert member.fit(cases[train], senses[train]).predict_proba(cases[~train]) == pytest.approx(expected, abs=0.01)


def test_rfr_sum_by_hand():
    general = GeneralCorpus.of(keys_of(pl.Series(["a", "b", "c", "A"])), np.array([4, 1, 90, 5]))
    cases = Cases.of(table_of("a x b", "a x", "b x b", "a x b", "b x a", "z x z"))
    member = RfrSum(1, general).fit(cases[np.arange(3)], np.array([0, 0, 1]))
    a, b = (9 + 1) / 100, (1 + 1) / 100
    sums = np.array([[1 / a + 0.5 / b, 1 / b], [0, 1 / b], [2, 1]])  # With no evidence, the senses' sizes decide.
    assert member.predict_proba(cases[np.arange(3, 6)]) == pytest.approx(sums / sums.sum(1, keepdims=True))


@pytest.mark.parametrize(
    ("template", "learns"),
    [
        (Template(words=1), False),
        (Template(words=2), True),
        (Template(bigrams=1), False),
        (Template(bigrams=2), True),
        (Template(bag=2), True),
    ],
)
def test_a_template_sees_as_far_as_it_says(template, learns):
    cases, senses = Cases.of(table_of(*["x and one", "x and two"] * 20)), np.arange(40) % 2
    found = Crf(template).fit(cases, senses).predict_proba(cases)[np.arange(40), senses]
    assert (found.min() > 0.7) == learns


@pytest.mark.parametrize("template", [Template(pos=1), Template(pairs=1)])
def test_a_template_sees_tags(template):
    table = table_of(*["x y"] * 40).with_columns(pos=pl.Series([["N", "N"], ["N", "V"]] * 20))
    cases, senses = Cases.of(table), np.arange(40) % 2
    assert Crf(template).fit(cases, senses).score(cases, senses) == 1
    assert Crf(Template(words=1)).fit(cases, senses).score(cases, senses) == 0.5


@pytest.mark.parametrize(("left", "right"), [(0, 2), (3, 1), (50, 50)])
def test_pedersens_members_are_bernoulli_naive_bayes(spring, left, right):
    cases, senses, train = spring
    bags = [
        {word.lower() for word in tokens[max(at - left, 0) : at] + tokens[at + 1 : at + 1 + right]}
        for tokens, at in cases.contexts.table.select("tokens", "target").rows()
    ]
    words = sorted(set().union(*np.array(bags)[train]))
    matrix = np.array([[word in bag for word in words] for bag in bags])
    logs = BernoulliNB(alpha=ALPHA).fit(matrix[train], senses[train]).predict_log_proba(matrix)
    chosen = window_choices(cases, senses, train)[:, GRID.index((left, right))]
    assert logs[np.arange(len(logs)), chosen] == pytest.approx(logs.max(1))


def test_pedersens_nine_can_win_where_the_81_lose():
    """A clue 10 words to the left and 50 to the right is seen by 33 of the 81, but by the best of five groups."""
    senses = np.array([0, 0, 1] * 30)
    cases = Cases.of(table_of(*(f"{sense} {'and ' * 9}x {'and ' * 49}{sense}" for sense in senses)))
    found = pedersen(cases, senses, np.arange(90) < 81, seed=0)[81:]
    expected = [left >= 10 or right == 50 for left, right in GRID]
    assert (found == senses[81:, None]).all(0).tolist() == [*expected, True, False]
