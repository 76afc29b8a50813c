"""Working on a stream of chunks in several processes, in order and in bounded memory."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from knowtag.errors import KnowtagError
from knowtag.ner.documents.tagged import Chunk

_TRICKLE = 4096
"""A chunk with fewer characters means that the input has paused, and someone may be waiting for the answer."""
_work: Callable[[Chunk], Any]


def _call(chunk: Chunk) -> Any:
    return _work(chunk)


def in_order(work: Callable[[Chunk], Any], chunks: Iterable[Chunk], jobs: int) -> Iterator[Any]:
    if jobs == 1:
        yield from map(work, chunks)
        return
    from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
    from multiprocessing import get_context

    # Forked workers inherit this, and so share the model's memory.
    global _work
    _work = work
    waiting: deque[Future[Any]] = deque()
    with ProcessPoolExecutor(jobs, get_context("fork")) as pool:
        try:
            pool.submit(int).result()  # Forks now, before a reader starts any thread.
            for chunk in chunks:
                waiting.append(pool.submit(_call, chunk))
                ahead = 2 * jobs if sum(map(len, chunk.texts)) >= _TRICKLE else 0
                while len(waiting) > ahead:
                    yield waiting.popleft().result()
            while waiting:
                yield waiting.popleft().result()
        except BrokenExecutor:
            raise KnowtagError("a worker was killed, perhaps for lack of memory; try fewer --jobs") from None
