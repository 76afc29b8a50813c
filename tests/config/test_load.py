import pytest

from knowtag import KnowtagError
from knowtag.config.load import load
from knowtag.jobs.configure import configure

CORPUS = {"corpora": {"recipes": {"language": "en", "train": "recipes.conll"}}}


@pytest.mark.parametrize(
    "given",
    [
        CORPUS,
        CORPUS | {"preset": "sample"},
        {"extends": "lite"},
        {"extends": ["lite"]},
        {"extends": ["full", "parts/lite-knowledge"]},
        {"extends": ["parts/corpora"]},
        {"senses": {"corpora": {"mine": {"language": "en", "train": "senses.tsv"}}}},
        {"sequence_models": {"segmentation": {"mine": {"train": "a.txt", "tests": {"b": "b.txt"}}}}},
    ],
)
def test_made_up_data_never_stands_behind_a_users_corpus(given):
    assert "sample-" not in load(given).model_dump_json(exclude={"sources"})


def test_unless_it_is_asked_for():
    assert "yago" in load(CORPUS | {"extends": ["parts/sample-knowledge"]}).knowledge
    assert "yago" in load({"corpora": {"mine": {"language": "en", "models_from": "sample", "test": "a"}}}).knowledge


@pytest.mark.parametrize("name", ["lite", "parts/lite-knowledge"])
def test_one_name_under_extends_is_a_list_of_one(name):
    assert load(CORPUS | {"extends": name}) == load(CORPUS | {"extends": [name]})


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"engine": "svm"}, "config key `engine`: Unknown engine 'svm'"),
        ({"training": {"epochs": 3}}, "config key `training.epochs`"),
        ({"plugins": ["absent.py"]}, "absent.py: a plug-in is a Python file"),
        ({"tuning": {"features": ["A+Mine"]}}, "config key `tuning.features`.*no category 'Mine'"),
    ],
)
def test_an_error_names_its_key(given, message):
    with pytest.raises(KnowtagError, match=message):
        configure(given)
