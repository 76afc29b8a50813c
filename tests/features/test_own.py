"""Users' own categories and columns."""

import random

import pytest

import knowtag
from knowtag import KnowtagError
from knowtag.features.categories import CATEGORIES
from knowtag.io import plugins

HEAD = "import knowtag\nimport numpy as np\nimport polars as pl\nfrom knowtag.models.blocks import Block\n\n"


def corpus(path, seed, sentences=300):
    """A word is a mention if its middle letter is a vowel, which only column 1 and no built-in feature shows."""
    draw, lines = random.Random(seed), []
    for _ in range(sentences):
        for _ in range(4):
            word = "".join(draw.choices("abcdeiou", k=13))
            word = word[:6] + draw.choice("ab") + word[7:]
            lines.append(f"{word} {'yes B-X' if word[6] == 'a' else 'no O'}\n")
        lines.append("\n")
    path.write_text("".join(lines))
    return path


@pytest.fixture
def train(tmp_path):
    return corpus(tmp_path / "train.conll", 0)


def plugin(folder, body, decorator='category("Mine")'):
    (folder / "mine.py").write_text(f"{HEAD}@knowtag.{decorator}\ndef mine(tokens):\n    return {body}\n")
    return folder / "mine.py"


MIDDLE = 'pl.col("token").str.slice(6, 1)'


@pytest.mark.parametrize(
    "body",
    [
        f"tokens.select(middle={MIDDLE})",
        f"tokens.with_columns(vowel={MIDDLE} == 'a')",
        f"[({MIDDLE} == 'a').cast(float) * 1e12 + 5e12]",
        f"tokens.select(({MIDDLE} == 'a').cast(float) * 1e-9).to_series()",
        "{'middle': [token[6] for token in tokens['token']]}",
    ],
)
def test_a_feature_is_learnt_whatever_its_form_and_scale(body, train, tmp_path):
    file = plugin(tmp_path, body, 'category("Mine", window=1)')
    tagger = knowtag.train(train, features="A+Mine", plugins=file)
    assert tagger.evaluate(corpus(tmp_path / "test.conll", 1, 50))["f1"] > 90


@pytest.mark.parametrize(
    ("body", "decorator", "message"),
    [
        (
            "tokens.select(ratio=pl.col('sentence') / 0)",
            "category",
            "'ratio' of the category Mine is nan for the token",
        ),
        ("tokens.select(big=pl.col('sentence') + 1e300)", "category", "'big' of the category Mine is inf"),
        ("tokens.select(one=pl.lit('x'))", "category", "has 1 rows for"),
        ("tokens.select(pl.col('token').str.split('a'))", "category", "holds List"),
        ("tokens.select('tag')", "category", r"mine\.py, line 8: ColumnNotFoundError"),
        ("None", "category", "returned a NoneType"),
        ("[Block('short', np.ones(3, int), per_word=True)]", "block_category", "3 rows for .* distinct words"),
    ],
)
def test_bad_values_are_refused_by_name(body, decorator, message, train, tmp_path):
    with pytest.raises(KnowtagError, match=message):
        knowtag.train(train, plugins=plugin(tmp_path, body, f'{decorator}("Mine")'))


def test_a_model_runs_no_code_that_was_not_named_and_none_that_has_changed(train, tmp_path):
    file = plugin(tmp_path, MIDDLE)
    knowtag.train(train, tmp_path / "model", plugins=file)
    del CATEGORIES["Mine"], plugins._loaded[file]
    with pytest.raises(KnowtagError, match=r"--plugin mine\.py"):
        knowtag.load(tmp_path / "model")
    assert knowtag.load(tmp_path / "model", plugins=plugin(tmp_path, f"{MIDDLE}  # A comment.")).types == ["X"]
    with pytest.raises(KnowtagError, match="has changed since"):
        knowtag.load(tmp_path / "model", plugins=plugin(tmp_path, MIDDLE.replace("6", "5")))


def test_an_installed_category_is_used_only_by_name(train, tmp_path, monkeypatch):
    plugin(tmp_path, MIDDLE)
    (record := tmp_path / "mine-1.dist-info").mkdir()
    (record / "METADATA").write_text("Metadata-Version: 2.1\nName: mine\nVersion: 1\n")
    (record / "entry_points.txt").write_text("[knowtag.plugins]\nmine = mine\n")
    monkeypatch.syspath_prepend(tmp_path)
    plugins.load_installed.cache_clear()
    assert knowtag.train(train).pipeline.about["features"] == "A+Context"
    assert knowtag.train(train, features="A+Mine").pipeline.about["scores"]["dev"]["f1"] > 90


@pytest.mark.parametrize("name", ["KB", "kb", "A+B", ""])
def test_a_name_must_be_new_and_plain(name, tmp_path):
    with pytest.raises(KnowtagError, match=r"already a category|needs a name"):
        plugins.load_files(plugin(tmp_path, MIDDLE, f"category({name!r})"))


def test_a_feature_column_is_learnt_and_then_needed(train, tmp_path):
    test = corpus(tmp_path / "test.conll", 1, 50)
    tagger = knowtag.train(train, feature_columns=[1])
    assert tagger.evaluate(test)["f1"] > 95 > 80 > knowtag.train(train).evaluate(test)["f1"]
    with pytest.raises(KnowtagError, match=r"trained with the feature column\(s\) 1"):
        tagger.tag("Some raw text.")
