"""Running one function of the package as a workflow job."""

import gc
import inspect
import logging
import os
import resource
import sys
from importlib import import_module
from typing import Any

from knowtag.errors import KnowtagError

_THREAD_LIMITS = ("POLARS_MAX_THREADS", "NUMBA_NUM_THREADS", "OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS")


def run(job: Any) -> None:
    """Call the rule's `stage` with those of its inputs, outputs, parameters and wildcards that it names.

    Values are converted to the function's annotations, so paths arrive as `Path` and settings as their model.
    """
    # These libraries read their limits once, when first imported.
    os.environ.update(dict.fromkeys(_THREAD_LIMITS, str(job.threads)))
    gc.disable()  # What imports make lasts until exit, and searching it for cycles slows a short job.
    from pydantic import validate_call

    to_file = logging.FileHandler(job.log[0], "w", encoding="utf-8")
    to_terminal = logging.StreamHandler()
    to_terminal.setLevel(logging.WARNING)
    log = logging.getLogger("knowtag")
    log.setLevel(logging.INFO)
    log.handlers = [to_file, to_terminal]

    module, name, _fingerprint = job.params.stage.split(":")
    function = getattr(import_module(f"knowtag.{module}"), name)
    gc.freeze()
    gc.enable()
    offered = {"threads": job.threads}
    for group in (job.wildcards, job.params, job.input, job.output):
        offered |= {key: list(value) if isinstance(value, list) else value for key, value in group.items()}
    wanted = inspect.signature(function).parameters
    try:
        validate_call(function)(**{key: value for key, value in offered.items() if key in wanted})
    except (KnowtagError, OSError) as error:
        log.error("knowtag: %s", error)
        sys.exit(1)
    used = resource.getrusage(resource.RUSAGE_SELF)
    megabytes = used.ru_maxrss // (2**20 if sys.platform == "darwin" else 2**10)
    log.info("done: %.1f s of CPU, %d MB at the peak", used.ru_utime + used.ru_stime, megabytes)
    gc.freeze()
