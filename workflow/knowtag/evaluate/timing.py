"""What a model costs."""

import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import TypeVar

from numba.core import event

from knowtag.models.word_cache import forget_words

Result = TypeVar("Result")
_SHORTEST_TIME = time.get_clock_info("process_time").resolution


def timed(work: Callable[[], Result]) -> tuple[Result, float]:
    """Return the result, and the processor seconds that it took apart from numba's compiling and loading."""
    with event.install_listener("numba:compiler_lock", compiler := _Compiler()):
        start = time.process_time()
        result = work()
        return result, time.process_time() - start - compiler.seconds


class _Compiler(event.Listener):
    """numba's own timer reads the wall clock, which other jobs disturb. Its lock is taken again while it is held."""

    seconds, depth = 0.0, 0

    def on_start(self, _: event.Event) -> None:
        self.seconds -= 0 if self.depth else time.process_time()
        self.depth += 1

    def on_end(self, _: event.Event) -> None:
        self.depth -= 1
        self.seconds += 0 if self.depth else time.process_time()


def tokens_per_second(tag: Callable[[], object], tokens: int) -> int:
    """Return the median speed of three calls of `tag`, which goes over `tokens` tokens, each time as new text."""
    seconds = []
    for _ in range(3):
        forget_words()
        seconds.append(timed(tag)[1])
    return round(tokens / max(median(seconds), _SHORTEST_TIME))


def costs(train_seconds: float, tag: Callable[[], object], tokens: int, model: Path) -> dict[str, float]:
    """Return the columns of the comparison that say what a stored model costs."""
    size = sum(file.stat().st_size for file in model.rglob("*") if file.suffix in (".npy", ".json"))
    return {"train_seconds": train_seconds, "tokens_per_second": tokens_per_second(tag, tokens), "model_mb": size / 1e6}
