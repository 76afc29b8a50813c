"""The examples in the package's docstrings."""

import doctest
from importlib import import_module

import pytest

from tests.conftest import ROOT

SOURCES = [path for path in sorted((ROOT / "workflow/knowtag").rglob("*.py")) if ">>> " in path.read_text("utf-8")]
MODULES = [".".join(path.relative_to(ROOT / "workflow").with_suffix("").parts) for path in SOURCES]


@pytest.mark.parametrize("name", [name.removesuffix(".__init__") for name in MODULES])
def test_docstring_examples(name, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    failed, attempted = doctest.testmod(import_module(name), optionflags=doctest.ELLIPSIS)
    assert attempted and not failed
