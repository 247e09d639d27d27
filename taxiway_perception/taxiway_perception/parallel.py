"""Many frames at once, each on a core of its own: faster than all cores on each in turn."""

import os
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")

_MOST_WORKERS = 8
_this_thread = threading.local()


def is_worker() -> bool:
    return getattr(_this_thread, "is_worker", False)


def each_frame(
    work: Callable[[Job], Result],
    jobs: Iterable[Job],
    threads: int = 0,
    wanted: Callable[[Job], bool] = lambda _: True,
) -> Iterator[tuple[Job, Result | None]]:
    """In order, and only a few ahead. A job that isn't `wanted` keeps its place, with None."""
    count = threads or min(len(os.sched_getaffinity(0)), _MOST_WORKERS)
    pending: deque[tuple[Job, Future[Result] | None]] = deque()
    ahead = 0
    with ThreadPoolExecutor(count, "", setattr, (_this_thread, "is_worker", True)) as pool:
        for job in jobs:
            future = pool.submit(work, job) if wanted(job) else None
            pending.append((job, future))
            ahead += future is not None
            # What is not worked on may be large too, as clouds are.
            while pending and (
                ahead > 2 * count or not pending[0][1] or len(pending) > 100 * count
            ):
                first, future = pending.popleft()
                ahead -= future is not None
                yield first, future.result() if future else None
        for job, future in pending:
            yield job, future.result() if future else None
