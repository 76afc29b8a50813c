"""Digests of the package's own source, so that no result or compiled kernel survives an edit to its code."""

import hashlib
import re
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parent
_IMPORT = re.compile(r"^ *from (knowtag[\w.]*) import (\([^)]*\)|.*)", re.MULTILINE)


@cache
def _source(module: str) -> str:
    parts = module.split(".")[1:]
    if not parts:
        return ""  # The public API imports everything, and computes nothing.
    base = _PACKAGE.joinpath(*parts)
    files = [file for file in (base.with_suffix(".py"), base / "__init__.py") if file.is_file()]
    return files[0].read_text(encoding="utf-8") if files else ""


@cache
def _imports(module: str) -> list[str]:
    found = []
    for parent, names in _IMPORT.findall(_source(module)):
        found += [parent, *(f"{parent}.{name}" for name in re.findall(r"\w+", names) if name.islower())]
    return [name for name in found if _source(name)]


@cache
def fingerprint(*modules: str) -> str:
    """A digest of these modules and of every module of the package that they import, however indirectly."""
    seen: set[str] = set()
    waiting = list(modules)
    while waiting:
        if (module := waiting.pop()) not in seen:
            seen.add(module)
            waiting += _imports(module)
    return hashlib.sha256("".join(map(_source, sorted(seen))).encode()).hexdigest()[:16]
