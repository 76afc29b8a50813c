"""Keeping Snakemake's own process from taking a core away from the jobs."""

from typing import Any

_DEFAULT_LIMIT = (100, 1)
"""Snakemake's default for `--max-jobs-per-timespan`, as jobs and seconds. No run of this workflow comes near it."""


def stop_needless_polling(scheduler: Any) -> None:
    """Drop the limit on how fast jobs start, unless the user has set one. Snakemake has no option for that.

    To keep to a limit, the scheduler sets a timer whenever it wakes, and checks the inputs of every waiting job when
    that rings. Each finished job thus adds one more check a second for as long as any job waits.
    """
    limiter = getattr(scheduler, "job_rate_limiter", None)
    if limiter and (limiter.max_jobs, limiter.timespan) == _DEFAULT_LIMIT:
        scheduler.job_rate_limiter = None
