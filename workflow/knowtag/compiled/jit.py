"""The decorators for compiled loops, and where their machine code is kept.

A kernel makes no arrays: its caller passes in those that it fills. numba then counts no references, so a kernel is
quicker to compile, to load and to call.
"""

import atexit
import logging
import os
import shutil
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import numba
from numba.core import caching, event

from knowtag.io.fingerprint import text_digest

log = logging.getLogger(__name__)
_numba: Any = numba  # Its type stubs lack some options.
_OPTIONS = {"error_model": "numpy", "no_cfunc_wrapper": True, "no_rewrites": True, "_nrt": False}


def _is_writable(folder: Path) -> bool:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return False
    return True


@cache
def _cache_folder() -> Path | None:
    """NUMBA_CACHE_DIR or the package's own folder; or else the user's cache; or else one for this process alone.

    numba reads no cache that it cannot write to, so the kernels of a read-only folder are copied.
    """
    preferred = Path(os.environ.get("NUMBA_CACHE_DIR") or Path(__file__).parents[1] / "__pycache__")
    if _is_writable(preferred):
        return preferred
    from platformdirs import user_cache_path

    try:
        folder = user_cache_path("knowtag")
        if not (folder.is_absolute() and _is_writable(folder)):
            # Not a fixed name under /tmp, where another user could leave code for this process to run.
            folder = Path(tempfile.mkdtemp(prefix="knowtag-"))
            atexit.register(shutil.rmtree, folder, ignore_errors=True)
    except OSError:
        return None
    for compiled in preferred.glob("kernels-*"):
        with suppress(OSError):
            shutil.copytree(compiled, folder / compiled.name, copy_function=shutil.copyfile)
            for copied in (folder / compiled.name).glob("**/"):
                copied.chmod(0o700)
    return folder


class _CompilationNotice(event.Listener):
    """Explains the wait, the first time that one of the package's kernels is compiled."""

    is_given = False

    def on_start(self, started: event.Event) -> None:
        if not self.is_given and started.data["dispatcher"].py_func.__module__.startswith("knowtag."):
            self.is_given = True
            log.warning("compiling for this machine, which takes some seconds and is needed only once")

    def on_end(self, _: event.Event) -> None:
        pass


_NOTICE = _CompilationNotice()
event.register("numba:compile", _NOTICE)


def has_compiled() -> bool:
    """Whether this process has had to compile any kernel."""
    return _NOTICE.is_given


class _KernelCache(caching.FunctionCache):
    """numba's own cache first imports all that its compiler knows, which takes a third of a second and loads SciPy.

    Machine code that makes no arrays needs none of that.
    """

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        cache: Any = self
        with cache._guard_against_spurious_io_errors():
            return cache._load_overload(sig, target_context)


def kernel(function: Callable[..., Any]) -> Any:
    """Compile with numba on first use, and keep the machine code on disk.

    numba notices an edit to a kernel's own file, but not to a file that it calls into,
    so the cache folder is named after everything that the kernel's module imports.
    """
    compiled = _numba.njit(nogil=True, **_OPTIONS)(function)
    if folder := _cache_folder():
        previous = _numba.config.CACHE_DIR
        _numba.config.CACHE_DIR = str(folder / f"kernels-{text_digest(function.__module__)}")
        try:
            compiled._cache = _KernelCache(function)
        finally:
            _numba.config.CACHE_DIR = previous
    return compiled


def helper(function: Callable[..., Any]) -> Any:
    """A function that only kernels call. It is inlined."""
    return _numba.njit(forceinline=True, no_cpython_wrapper=True, **_OPTIONS)(function)
