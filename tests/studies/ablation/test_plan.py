import json
from itertools import combinations

import pytest

from knowtag.config.experiments import CUMULATIVE
from knowtag.config.load import load
from knowtag.errors import KnowtagError
from knowtag.features.categories import CATEGORIES
from knowtag.features.sets import FeatureSet
from knowtag.studies.ablation.notes import Conditions
from knowtag.studies.ablation.plan import Plan, ladder


def lite(**changes):
    return Plan(load({"preset": "lite", **changes}))


def test_the_grid_has_each_combination_once_on_each_available_corpus():
    grid = lite().grid
    assert len(grid) == len(set(grid))
    assert {run.corpus for run in grid} == {
        "conll2003-en",
        "conll2002-es",
        "conll2002-nl",
        "ieer",
        "wnut17",
        "wikigold",
    }
    wanted = {"+".join(["A", *more]) for size in range(4) for more in combinations(["Name", "KB", "Entity"], size)}
    assert wanted < {run.features for run in grid if run.corpus == "ieer"}
    assert {run.split for run in grid if run.corpus == "wikigold"} == {"test"}
    assert {run[:2] for run in grid if run.engine == "crfsuite"} == {("conll2003-en", name) for name in CUMULATIVE}


def test_one_setting_puts_the_grid_on_crfsuite():
    plan = lite(engine="crfsuite")
    assert {run.engine for run in plan.grid + plan.left_out + plan.seeds} == {"crfsuite"}


def test_features_left_out_and_seeds():
    plan = lite(training={"seed": 5})
    sets = [FeatureSet.parse(run.features) for run in plan.left_out]
    assert {each.left_out[0] for each in sets if len(each.left_out) == 1} == set(sets[0].features)
    assert any(set(each.features) & set(CATEGORIES["Entity"].features) == {"aliases"} for each in sets)
    assert {run.engine for run in plan.seeds} == {"native", "native.seed6", "native.seed7"}


def test_the_ladder_holds_only_subsets_of_the_last_set():
    assert ladder(["A", "A+Name", "A+Name+KB", "A+Name+Context"]) == ["A", "A+Name", "A+Name+Context"]
    assert ladder(["A+KB"]) == ["A+KB"]


def test_notes_state_the_knowledge_and_how_to_add_a_corpus(tmp_path):
    (sources := tmp_path / "es/sources.json").parent.mkdir()
    records = [
        {"name": name, "format": "name-list", "rows": rows, "holds": "names from lists"}
        for name, rows in [("a", 900), ("a", 900), ("b", 200)]
    ]
    sources.write_text(json.dumps(records))
    notes = Conditions(**lite().conditions).notes([sources])
    assert "Knowledge behind conll2002-es (es): 1,100 names from lists; no YAGO and no Wikipedia pages." in notes
    assert any("corpora: {muc7: {train: PATH" in note for note in notes)


@pytest.mark.parametrize(
    ("experiments", "message"),
    [
        ({"corpora": ["nope"]}, "`experiments.corpora`: there is no corpus 'nope'"),
        ({"features": ["KB+A"]}, r"`experiments\.features\.0`.*unknown feature set"),
        ({"features": ["A-shape"]}, "whole categories"),
    ],
)
def test_bad_settings_name_their_key(experiments, message):
    with pytest.raises(KnowtagError, match=message):
        _ = lite(experiments=experiments).grid
