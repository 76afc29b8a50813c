import re
from types import SimpleNamespace

import pytest

from knowtag import KnowtagError
from knowtag.jobs.runner import arguments_for
from tests.conftest import ROOT


def job(**params):
    files = {"input": {"tokens": ["a"]}, "output": {}}
    return SimpleNamespace(rule="mine", threads=2, wildcards={"corpus": "c", "split": "s"}, params=params, **files)


def function(tokens, corpus, seed=0):
    pass


def test_wildcards_are_optional_but_any_other_name_must_match():
    assert arguments_for(function, job(stage="", seed=1)) == {"tokens": ["a"], "corpus": "c", "seed": 1}
    with pytest.raises(KnowtagError, match=r"the rule mine gives `sead`, which function\(\) does not take"):
        arguments_for(function, job(stage="", sead=1))


def test_rules_call_only_functions_of_jobs():
    rules = "".join(path.read_text() for path in (ROOT / "workflow/rules").rglob("*.smk"))
    modules = set(re.findall(r'stage\(\s*f?"([\w.]+):', rules))
    assert "jobs.models" in modules
    assert [module for module in modules if not module.startswith("jobs.")] == []
