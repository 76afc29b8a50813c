"""`knowtag build`, and the commands that take what it has built."""

import json
import shutil
from importlib.metadata import version

import pytest

import knowtag
from knowtag.config import ready


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("KNOWTAG_HOME", str(tmp_path / "a home"))
    return tmp_path / "a home"


def test_a_failed_build_says_why_and_the_next_goes_on_from_there(cli, home, tmp_path, monkeypatch):
    """The bundled sample stands in for the real sources, with one file that has to come from the mirror."""
    from knowtag.config.base import WORKFLOW_ROOT

    sources = {"sample-dev": {"url": "https://example.org/dev.conll"}}
    monkeypatch.setattr(ready, "CORPORA", {"en": "sample"})
    monkeypatch.setattr(ready, "settings", lambda _, mirror: {"preset": "sample", "mirror": mirror, "sources": sources})
    monkeypatch.setattr(ready, "target", lambda *_: "results/sample/models/sample/A/native")
    (mirrored := tmp_path / "mirror/example.org").mkdir(parents=True)
    failed = cli("build", "en", "--mirror", mirrored.parent)
    assert failed.status == 1
    assert "dev.conll is not in the mirror" in failed.err
    assert "knowtag build en" in cli("info", "en").err

    shutil.copy(WORKFLOW_ROOT / "resources/sample/corpus/dev.conll", mirrored)
    built = cli("build", "en", "--mirror", mirrored.parent)
    assert built.status == 0, built.err
    assert "licences" in built.err
    assert sorted(path.name for path in (home / "work/results/sample/models/sample").iterdir()) == ["A"]
    shutil.rmtree(home / "work")
    assert knowtag.load("en").evaluate(mirrored / "dev.conll")["f1"] > 50


@pytest.mark.parametrize("language", ready.CORPORA)
def test_a_ready_model_needs_no_test_file(language):
    from knowtag.config.load import load

    corpus = load(ready.settings(language, None)).corpora[ready.CORPORA[language]]
    assert corpus.language == language
    assert corpus.test == corpus.dev != corpus.train


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["fr"], "only for en, es, nl"),
        (["en", "--name", "../x"], "only letters"),
        (["en", "--mirror", "x"], "no folder"),
    ],
)
def test_a_bad_request_is_refused_before_any_work(cli, home, arguments, message):
    assert message in cli("build", *arguments).err
    assert not home.exists()


def test_a_name_is_found_from_anywhere_but_a_local_model_comes_first(cli, home, model, results, tmp_path):
    knowtag.load(model).save(home / "models/en")
    (tmp_path / "en").mkdir()
    assert cli("info", "en", "--json").records[0]["features"] == "A+Name+KB+Entity"
    assert cli("info", "./en").status == 1
    knowtag.load(results / "models/sample/A/native").save(tmp_path / "en")
    assert cli("info", "en", "--json").records[0]["features"] == "A"
    assert "built: en" in cli("info", "english").err


def test_info_describes_a_packed_model(cli, model, results):
    assert "must end in .zip" in cli("pack", model, "model.tar").err
    assert cli("pack", model, "model.zip").status == 0
    (info,) = cli("info", "model.zip", "--json").records
    scored = json.loads((results / "scores/sample/A+Name+KB+Entity/native/dev.json").read_bytes())
    assert sorted(info["types"]) == sorted(scored["types"])
    assert info["scores"]["dev"]["f1"] == pytest.approx(scored["f1"])
    assert info["linker"] == "learnt"
    text = cli("info", "model.zip").out
    assert {"corpus", "gold links"} < {source["name"] for source in info["sources"]}
    assert all(source["licence"] in text for source in info["sources"])


def test_the_version(cli):
    assert cli("--version").out == f"knowtag {knowtag.__version__}\n" == f"knowtag {version('knowtag')}\n"
