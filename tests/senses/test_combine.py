import numpy as np
import pytest

from knowtag.senses.combine import NO_SENSE, RULES, Combiner, best_rule

ACCURACY = np.array([0.9, 0.3, 0.4])


def borda(rows, sense):
    return sum(sorted(row).index(row[sense]) for row in rows)


PLAIN = {
    "weighted-probabilities": lambda rows, s: sum(a * row[s] for a, row in zip(ACCURACY, rows, strict=True)),
    "mean": lambda rows, s: sum(row[s] for row in rows),
    "product": lambda rows, s: np.prod([row[s] for row in rows]),
    "weighted-vote": lambda rows, s: sum(a * (row[s] == max(row)) for a, row in zip(ACCURACY, rows, strict=True)),
    "majority-vote": lambda rows, s: sum(row[s] == max(row) for row in rows),
    "rank-vote": borda,
    "max": lambda rows, s: max(row[s] for row in rows),
    "min": lambda rows, s: min(row[s] for row in rows),
    "best-single": lambda rows, s: rows[0][s],
}


def random_probabilities(cases=200):
    return np.random.default_rng(0).dirichlet([2] * 4, (cases, 3))


@pytest.mark.parametrize("rule", PLAIN)
def test_rules_against_their_definitions(rule):
    probabilities = random_probabilities()
    expected = [
        max(range(4), key=lambda s: (PLAIN[rule](rows, s), PLAIN["mean"](rows, s))) for rows in probabilities.tolist()
    ]
    assert Combiner(ACCURACY, np.zeros(6)).choose(rule, probabilities).tolist() == expected


@pytest.mark.parametrize("rule", RULES)
def test_padding_changes_nothing(rule):
    probabilities = random_probabilities() * (random_probabilities()[::-1] > 0.2)
    probabilities[0] = 0
    senses, padded = np.arange(200) % 4, np.pad(probabilities, ((0, 0), (0, 0), (0, 3)))
    chosen = Combiner.fit(probabilities, senses).choose(rule, probabilities)
    assert chosen[0] == NO_SENSE
    assert (Combiner.fit(padded, senses).choose(rule, padded) == chosen).all()


def test_stacking_finds_the_member_that_is_right_and_is_chosen_for_it():
    probabilities = random_probabilities(600)
    senses = (probabilities[:, 1] / probabilities[:, 2]).argmax(1)
    combiner = Combiner.fit(probabilities[:400], senses[:400])
    assert combiner.accuracy.argmax() == 1
    assert (combiner.choose("stacking", probabilities[400:]) == senses[400:]).mean() > 0.9
    assert best_rule(probabilities, senses, np.arange(600) % 3) == "stacking"


def test_the_rule_that_made_the_senses_is_chosen():
    probabilities = random_probabilities()
    assert best_rule(probabilities, probabilities.min(1).argmax(1), np.arange(200) % 3) == "min"
