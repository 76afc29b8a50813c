"""Measuring in fresh processes, each held to one core."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

# A process inherits the peak memory of the one that starts it, so a small one stands between.
_LAUNCH = """
import json, resource, subprocess, sys
subprocess.run(sys.argv[2:], check=True)
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
with open(sys.argv[1], "w") as file:
    json.dump([usage.ru_utime + usage.ru_stime, usage.ru_maxrss], file)
"""
_CALL = """
import importlib, json, sys
module, name, arguments, out = sys.argv[1:]
result = getattr(importlib.import_module(module), name)(*json.loads(arguments))
with open(out, "w") as file:
    json.dump(result, file)
"""
_ONE_THREAD = dict.fromkeys(("POLARS_MAX_THREADS", "OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"), "1")


def run(*arguments: object, core: int | None = -1, **environment: str) -> dict:
    """Time Python with these arguments, from start to exit, and find its peak memory. Without a `core`, it has all."""
    cores = os.sched_getaffinity(0) if core is None else {sorted(os.sched_getaffinity(0))[core]}
    with tempfile.NamedTemporaryFile("r") as usage:
        command = [sys.executable, "-c", _LAUNCH, usage.name, sys.executable, *map(str, arguments)]
        start = time.perf_counter()
        subprocess.run(
            command,
            check=True,
            env=os.environ | _ONE_THREAD | environment,
            stdout=subprocess.DEVNULL,
            preexec_fn=lambda: os.sched_setaffinity(0, cores),
        )
        seconds, (cpu, peak) = time.perf_counter() - start, json.load(usage)
    return {"seconds": round(seconds, 2), "cpu_seconds": round(cpu, 2), "peak_mb": peak // 1024}


def call(function: Callable[..., dict], *arguments: object, **environment: str) -> dict:
    """The figures that a function returns in a process of its own, and that process's peak memory."""
    with tempfile.TemporaryDirectory() as folder:
        out, given = Path(folder, "result.json"), json.dumps(arguments, default=str)
        usage = run("-c", _CALL, function.__module__, function.__name__, given, out, **environment)
        return json.loads(out.read_bytes()) | {"peak_mb": usage["peak_mb"]}


def timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start
