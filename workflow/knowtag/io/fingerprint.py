"""Digests of the package's own code, so that no result or compiled kernel survives an edit to it.

A digest is taken from the syntax tree, so an edit to a comment, a docstring or the layout changes none.
"""

import ast
import hashlib
import inspect
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

_PACKAGE = Path(__file__).parents[1]
_Definition = ast.FunctionDef | ast.ClassDef
_FIRST_DEFINITION = re.compile(rb"\n\r?\n\r?\n(?:def |class |@)")


class _Code(NamedTuple):
    """Some statements: their digest, and the names of the package's modules that they import."""

    digest: str
    imports: tuple[str, ...]


@cache
def _file_of(module: str) -> Path | None:
    package, *parts = module.split(".")
    if package != _PACKAGE.name or not parts:
        return None  # The public API imports everything, and computes nothing.
    base = _PACKAGE.joinpath(*parts)
    return next((file for file in (base.with_suffix(".py"), base / "__init__.py") if file.is_file()), None)


def _is_docstring(node: ast.AST) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def _parse(source: str | bytes) -> list[ast.stmt]:
    """A file's statements, without docstrings."""
    tree = ast.parse(source)
    waiting: list[ast.Module | _Definition] = [tree]
    for node in waiting:
        node.body = [statement for statement in node.body if not _is_docstring(statement)]
        waiting += [statement for statement in node.body if isinstance(statement, _Definition)]
    return tree.body


def _imported(statements: Iterable[ast.AST], package: str) -> Iterator[str]:
    """Every name that may be a module which these statements import. `package` is where a relative import starts."""
    for node in statements:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            start = [package.rsplit(".", node.level - 1)[0]] if node.level else []
            parent = ".".join([*start, *filter(None, [node.module])])
            yield from (parent, *(f"{parent}.{alias.name}" for alias in node.names))
        elif not isinstance(node, ast.expr):
            yield from _imported(ast.iter_child_nodes(node), package)


def _package_of(file: Path) -> str:
    return ".".join(file.parent.relative_to(_PACKAGE.parent).parts)


def _code_of(statements: list[ast.stmt], file: Path) -> _Code:
    digest = hashlib.sha256("".join(map(ast.dump, statements)).encode()).hexdigest()
    return _Code(digest, tuple(filter(_file_of, _imported(statements, _package_of(file)))))


def _needed_by(function: str, statements: list[ast.stmt]) -> list[ast.stmt]:
    """A module's statements without the functions and classes that `function` never names, however indirectly."""
    definitions = {node.name: node for node in statements if isinstance(node, _Definition)}
    needed: list[ast.stmt] = [definitions.pop(function)]
    needed += [node for node in statements if not isinstance(node, _Definition)]
    for statement in needed:
        names = sorted({node.id for node in ast.walk(statement) if isinstance(node, ast.Name)})
        needed += [definitions.pop(name) for name in names if name in definitions]
    return needed


@cache
def _code(target: str) -> _Code:
    module, _, function = target.partition(":")
    if (file := _file_of(module)) is None:
        raise ModuleNotFoundError(f"knowtag has no module {module}")
    statements = _parse(file.read_bytes())
    return _code_of(_needed_by(function, statements) if function else statements, file)


@cache
def _text(module: str) -> _Code:
    """A module's text as it stands, with the imports above its first definition."""
    if (file := _file_of(module)) is None:
        return _Code("", ())
    source = file.read_bytes()
    header = _FIRST_DEFINITION.split(source, maxsplit=1)[0]
    imports = _imported(ast.parse(header).body, _package_of(file))
    return _Code(hashlib.sha256(source).hexdigest(), tuple(filter(_file_of, imports)))


def _digest_with_imports(targets: Iterable[str], code_of: Callable[[str], _Code]) -> str:
    seen: set[str] = set()
    waiting = list(targets)
    while waiting:
        if (target := waiting.pop()) not in seen:
            seen.add(target)
            waiting += code_of(target).imports
    return hashlib.sha256("".join(code_of(target).digest for target in sorted(seen)).encode()).hexdigest()[:16]


@cache
def text_digest(module: str) -> str:
    """A digest of a module and of those that it imports at its top, comments included.

    Every start of the tagger needs these for its kernels, and they take a fraction of the time of a `fingerprint`.
    """
    return _digest_with_imports([module], _text)


@cache
def fingerprint(*targets: str) -> str:
    """A digest of some code, and of every module of the package that it imports, however indirectly.

    A target is a module's name, or `module:function` to leave out the module's other functions and what they import.
    """
    return _digest_with_imports(targets, _code)


def definition_digest(definition: Callable[..., Any]) -> str:
    """A digest of a plug-in's function or class, with all that it uses of its file.

    Models record this, so it is taken from the code written out again: the tree's form changes with Python's version.
    """
    definition = inspect.unwrap(definition)
    source = "".join(inspect.findsource(definition)[0])
    statements = _parse(source)
    if any(isinstance(node, _Definition) and node.name == definition.__qualname__ for node in statements):
        statements = _needed_by(definition.__qualname__, statements)
    return hashlib.sha256("\n".join(map(ast.unparse, statements)).encode()).hexdigest()[:16]
