"""Working on a stream of chunks in several processes, in order and in bounded memory."""

import os
import signal
from collections import deque
from collections.abc import Callable, Generator, Iterable
from typing import Any

from knowtag.errors import KnowtagError
from knowtag.ner.documents.tagged import Chunk

_TRICKLE = 4096
"""A chunk with fewer characters means that the input has paused, and someone may be waiting for the answer."""
_work: Callable[[Chunk], Any]


def _call(chunk: Chunk) -> Any:
    return _work(chunk)


def start_worker() -> None:
    """A worker leaves interruptions to its parent, and never outlives it, even if that is killed outright."""
    from multiprocessing import parent_process
    from threading import Thread

    def end_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)
    Thread(target=end_with_parent, daemon=True).start()


def in_order(work: Callable[[Chunk], Any], chunks: Iterable[Chunk], jobs: int) -> Generator[Any, None, None]:
    """The result of `work` for each chunk. Closing the generator ends the workers."""
    if jobs == 1:
        yield from map(work, chunks)
        return
    from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
    from multiprocessing import get_context

    # Forked workers inherit this, and so share the model's memory.
    global _work
    _work = work
    waiting: deque[Future[Any]] = deque()
    pool = ProcessPoolExecutor(jobs, get_context("fork"), start_worker)
    try:
        pool.submit(int).result()  # This forks now, before a reader starts any thread.
        for chunk in chunks:
            waiting.append(pool.submit(_call, chunk))
            ahead = 2 * jobs if sum(map(len, chunk.texts)) >= _TRICKLE else 0
            while len(waiting) > ahead:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    except BrokenExecutor:
        raise KnowtagError("a worker was killed, perhaps for lack of memory; try fewer --jobs") from None
    finally:
        pool.shutdown(cancel_futures=True)
