"""The decorator for compiled loops."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numba

from knowtag.io.fingerprint import fingerprint

_njit: Any = numba.njit  # Its type stubs lack some options.
_CACHE = Path(os.environ.get("NUMBA_CACHE_DIR") or Path(__file__).parents[1] / "__pycache__")


def kernel(function: Callable[..., Any]) -> Any:
    """Compile with numba on first use, and keep the machine code on disk.

    numba notices an edit to a kernel's own file, but not to a file that it calls into,
    so the cache folder is named after everything that the kernel's module imports.
    """
    previous = numba.config.CACHE_DIR  # type: ignore[attr-defined]
    numba.config.CACHE_DIR = str(_CACHE / f"kernels-{fingerprint(function.__module__)}")  # type: ignore[attr-defined]
    try:
        return _njit(cache=True, nogil=True, error_model="numpy", no_cfunc_wrapper=True)(function)
    finally:
        numba.config.CACHE_DIR = previous  # type: ignore[attr-defined]


def helper(function: Callable[..., Any]) -> Any:
    """A function that only kernels call. It is inlined, which spares them counting references to its arrays."""
    return _njit(forceinline=True, error_model="numpy", no_cpython_wrapper=True, no_cfunc_wrapper=True)(function)
