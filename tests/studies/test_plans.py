"""Which models the optional studies ask for."""

import pytest

from knowtag.config.experiments import GRID
from knowtag.config.load import load
from knowtag.errors import KnowtagError
from knowtag.features.categories import CATEGORIES, Category
from knowtag.studies import plans
from knowtag.studies.ablation.plan import Plan, reported_pairs

BEST = "A+Name+KB+Context+Cluster+Entity"


def lite(**changes):
    return Plan(load({"preset": "lite", **changes}))


@pytest.fixture
def plugin(monkeypatch):
    monkeypatch.setitem(CATEGORIES, "Mine", Category("Mine", {"Mine": None}, plugin="mine.py"))


def test_the_default_grid_measures_a_plugin_and_keeps_its_last_set(plugin):
    plan, with_mine = lite(), "A+Name+KB+Context+Cluster+Mine+Entity"
    assert plan.features == [*GRID[:-1], "A+Mine", with_mine, BEST]
    assert {("A", "A+Mine"), (BEST, with_mine)} < set(reported_pairs(plan.features, plan.plugins))


@pytest.mark.parametrize(
    ("given", "planned"),
    [
        (["A", "A+KB"], ["A", "A+KB"]),
        (["A", "A+Mine"], ["A", "A+Mine"]),
        (["A", "A+KB+Mine"], ["A", "A+KB", "A+KB+Mine"]),
        (["Mine+Entity"], ["Mine+Entity"]),
    ],
)
def test_a_chosen_grid_gains_only_what_a_named_plugin_is_compared_with(plugin, given, planned):
    assert lite(experiments={"features": given}).features == planned


def test_knowledge_is_not_credited_with_context():
    assert lite().knowledge_step == ("A+Context", "A+Name+KB+Context+Cluster")
    assert lite(experiments={"features": ["A", "A+KB+Context"]}).knowledge_step is None


def test_other_domains_stay_out_of_the_paper_and_a_dictionary_is_tried_both_ways():
    plan = lite(experiments={"domains": {"peers": ["crfsuite"]}})
    trials = plans.domain_trials(plans.domains(plan))
    assert len({trial.corpus for trial in trials} - plan.corpora.keys()) == 6
    own = [trial[1:] for trial in trials if trial.corpus == "bc5cdr"]
    assert own[:2] == [("peer", "none", "crfsuite"), ("A+Context", "en.biomedical", "native")]
    assert own[-2:] == [(BEST, "en", "native"), (BEST, "en.biomedical", "native")]


def test_the_learning_curve_takes_in_a_corpus_that_has_knowledge_of_its_domain():
    assert list(plans.learning_curve(lite()).corpora) == ["conll2003-en", "bc5cdr"]
    assert list(plans.learning_curve(lite(experiments={"corpora": ["ieer"]})).corpora) == ["ieer"]


def test_every_source_of_the_language_is_left_out_once():
    plan = lite()
    left_out = [name for group in plans.BySource(plan).groups.values() for name in group]
    assert sorted(left_out) == sorted(
        n for n, source in plan.config.knowledge.items() if source.language in (None, "en")
    )


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"learning_curve": {"corpora": ["nope"]}}, "learning_curve.corpora`: there is no corpus"),
        ({"learning_curve": {"features": ["A", "Z"]}}, "learning_curve.features.1`: unknown feature set"),
        ({"by_source": {"features": "A+Context"}}, "by_source.features`: A.Context uses no knowledge"),
        ({"by_source": {"left_out": ["nope"]}}, "by_source.left_out`: .* no source or group"),
        ({"other_engines": ["crf"]}, "other_engines.0`: Unknown engine"),
    ],
)
def test_a_bad_setting_is_named(settings, message):
    with pytest.raises(KnowtagError, match=message):
        plan = lite(experiments=settings)
        _ = plans.learning_curve(plan), plans.BySource(plan).trials
