import pytest

from knowtag.io import fingerprint as module

JOBS = """
def helper():
    {statement}

def one():
    helper()

def other():
    import knowtag.unrelated
"""


@pytest.fixture
def digest(tmp_path, monkeypatch):
    """The digest of a job's function in a package of these files."""
    monkeypatch.setattr(module, "_PACKAGE", package := tmp_path / "knowtag")

    def clear():
        for cached in (module._file_of, module._code, module.fingerprint):
            cached.cache_clear()

    def of(statement, leaf="VALUE = 1", unrelated=""):
        files = {"jobs/tasks": JOBS.format(statement=statement), "deep/Leaf": leaf, "unrelated": unrelated}
        for name, text in (files | {"deep/__init__": "", "middle": "import knowtag.deep.Leaf"}).items():
            (package / name).parent.mkdir(parents=True, exist_ok=True)
            (package / f"{name}.py").write_text(text)
        clear()
        return module.fingerprint("knowtag.jobs.tasks:one")

    yield of
    clear()


@pytest.mark.parametrize(
    "statement",
    [
        "import knowtag.deep.Leaf",
        "import os, knowtag.deep.Leaf as leaf",
        "from knowtag.deep import Leaf",
        "from knowtag.deep.Leaf import (\n        VALUE,  # (a remark)\n    )",
        "from ..deep import Leaf",
        "if True: from .. import middle",
    ],
)
def test_every_form_of_import_is_followed(digest, statement):
    assert digest(statement) != digest(statement, leaf="VALUE = 2")


def test_comments_docstrings_layout_and_other_functions_do_not_count(digest):
    statement = "import knowtag.deep.Leaf"
    plain = digest(statement, leaf="def f(): return 1")
    assert plain == digest(statement, leaf='"""A module."""\n# Why.\ndef f():\n    """Doc."""\n    return (1)\n')
    assert plain == digest(statement, leaf="def f(): return 1", unrelated="CHANGED = True")
