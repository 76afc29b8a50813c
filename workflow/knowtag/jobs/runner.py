"""Running one function of the package as a workflow job."""

import gc
import inspect
import logging
import os
import resource
import sys
from collections.abc import Callable
from importlib import import_module
from typing import Any

from knowtag.errors import KnowtagError
from knowtag.io.plugins import load_files, load_installed

_THREAD_LIMITS = ("POLARS_MAX_THREADS", "NUMBA_NUM_THREADS", "OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS")


def arguments_for(function: Callable[..., Any], job: Any) -> dict[str, Any]:
    """A job's named inputs, outputs and parameters, and those of its wildcards and `threads` that the function takes.

    An input that only has to exist is given no name in its rule. Any other name must be one of the function's.
    """
    wanted = inspect.signature(function).parameters
    arguments = {key: value for key, value in [("threads", job.threads), *job.wildcards.items()] if key in wanted}
    for group in (job.params, job.input, job.output):
        arguments |= {key: list(value) if isinstance(value, list) else value for key, value in group.items()}
    del arguments["stage"]
    if unknown := sorted(arguments.keys() - wanted.keys()):
        raise KnowtagError(f"the rule {job.rule} gives `{unknown[0]}`, which {function.__name__}() does not take")
    return arguments


def run(job: Any) -> None:
    """Call the function that the rule's `stage` names.

    Values are converted to the function's annotations, so paths arrive as `Path` and settings as their model.
    """
    # These libraries read their limits once, when first imported.
    os.environ.update(dict.fromkeys(_THREAD_LIMITS, str(job.threads)))
    # Imports make many lasting objects and little garbage, so frequent searches for cycles only slow a short job.
    gc.set_threshold(100_000)
    from pydantic import validate_call

    to_file = logging.FileHandler(job.log[0], "w", encoding="utf-8")
    to_terminal = logging.StreamHandler()
    to_terminal.setLevel(logging.WARNING)
    log = logging.getLogger("knowtag")
    log.setLevel(logging.INFO)
    log.handlers = [to_file, to_terminal]
    logging.getLogger("knowtag.compiled").setLevel(logging.ERROR)  # Nobody waits for one job to compile.

    module, name, _digest = job.params.stage.split(":")
    function = getattr(import_module(f"knowtag.{module}"), name)
    try:
        load_installed()
        load_files(job.config.get("plugins") or [])
        validate_call(function)(**arguments_for(function, job))
    except (KnowtagError, OSError) as error:
        log.error("knowtag: %s", error)
        sys.exit(1)
    used = resource.getrusage(resource.RUSAGE_SELF)
    megabytes = used.ru_maxrss // (2**20 if sys.platform == "darwin" else 2**10)
    log.info("done: %.1f s of CPU, %d MB at the peak", used.ru_utime + used.ru_stime, megabytes)
    gc.freeze()
