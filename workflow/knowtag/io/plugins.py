"""Running the plug-ins that a user has named or installed. Nothing else ever runs code from outside the package.

A plug-in is a Python module that registers feature categories, engines or file formats when it is imported.
"""

import hashlib
import linecache
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

from knowtag.errors import KnowtagError
from knowtag.io.files import Files, as_paths

ENTRY_POINT_GROUP = "knowtag.plugins"
_loaded: dict[Path, bytes] = {}
"""The source of each file, as it was when it ran."""


@contextmanager
def blamed_on(plugin: str, file: Path | None = None) -> Iterator[None]:
    """Turn an exception from a user's code into a message that names the plug-in, and the line if it is in `file`."""
    try:
        yield
    except KnowtagError:
        raise
    except Exception as error:
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if Path(frame.filename) == file]
        place = f" at {file}, line {lines[-1]}" if lines else ""
        raise KnowtagError(f"{plugin} failed{place}: {type(error).__name__}: {error}") from error


def load_files(files: Files) -> list[Path]:
    """Run each of these Python files, unless it has already run and has not changed since. Return their whole paths."""
    paths = []
    for given in as_paths(files):
        path = given.expanduser().resolve()
        name = f"knowtag_plugin_{hashlib.sha256(bytes(path)).hexdigest()[:12]}"
        if path.suffix != ".py" or not path.is_file() or not (spec := spec_from_file_location(name, path)):
            raise KnowtagError(f"{given}: a plug-in is a Python file whose name ends in .py, and there is no such file")
        if _loaded.get(path) != (source := path.read_bytes()):
            linecache.cache.pop(str(path), None)
            module = sys.modules[name] = module_from_spec(spec)
            # Not the import system's loader: its cache misses an edit that is made within a second of the last one.
            with blamed_on(f"the plug-in {given}", path):
                exec(compile(source, path, "exec"), vars(module))
            _loaded[path] = source
        paths.append(path)
    return paths


def loaded_files() -> list[Path]:
    """The files that have run, which a worker process has to run too."""
    return list(_loaded)


@cache
def load_installed() -> None:
    """Import the modules that installed packages offer as entry points."""
    from importlib.metadata import entry_points

    for entry_point in sorted(entry_points(group=ENTRY_POINT_GROUP), key=lambda entry_point: entry_point.name):
        with blamed_on(f"the installed plug-in {entry_point.name}"):
            entry_point.load()
