"""Worker processes, for work that one core is too slow for.

They are only a speed-up: where they cannot be started, or one dies, this process does the work.
"""

import atexit
import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import suppress
from typing import Generic, Self, TypeVar

_Result = TypeVar("_Result")


class Task(Generic[_Result]):
    """Work that a worker may do, and that is otherwise done when its result is asked for."""

    def __init__(self, here: Callable[[], _Result], future: Future[_Result] | None = None) -> None:
        self._here = here
        self._future = future

    @property
    def is_sent(self) -> bool:
        """Whether it was offered to the workers. Asking for the other results first avoids waiting."""
        return self._future is not None

    def result(self) -> _Result:
        """Waits for the worker that has begun the task, or else does it in this process."""
        if self._future and not self._future.cancel():
            with suppress(BrokenExecutor):
                return self._future.result()
        return self._here()


class WorkerPool:
    """Up to `size` processes, which end with this one. With a size of 0, there are none.

    The first `start_after` tasks stay in this process, so that a small job does not pay for starting others.
    """

    def __init__(self, size: int, *, start_after: int = 0) -> None:
        self._size = size
        self._start_after = start_after
        self._submitted = 0
        self._executor: ProcessPoolExecutor | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def submit(self, work: Callable[[], _Result], here: Callable[[], _Result] | None = None) -> Task[_Result]:
        """Queues `work`, which must be picklable. `here` replaces it if this process does the task."""
        future = None
        self._submitted += 1
        if self._size and self._submitted > self._start_after:
            try:
                future = self._started().submit(work)
            except (BrokenExecutor, NotImplementedError, OSError):
                self._size = 0
        return Task(here or work, future)

    def close(self) -> None:
        """Drops what is queued and tells the workers to end, without waiting for them."""
        if self._executor:
            self._executor.shutdown(wait=False, cancel_futures=True)
        self._executor = None

    def _started(self) -> ProcessPoolExecutor:
        if self._executor is None:
            spawn = multiprocessing.get_context("spawn")  # a fork would inherit the database's connection
            self._executor = ProcessPoolExecutor(self._size, spawn, _start_worker)
        return self._executor


def usable_cores() -> int:
    """The number of cores that this process may run on."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def collect_garbage_seldom() -> None:
    """Makes the garbage collector run rarely, which saves an import or a scan a twentieth of its time."""
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)


def _start_worker() -> None:
    collect_garbage_seldom()
    _follow_parent()


def _follow_parent() -> None:
    """Leaves Ctrl-C to the parent, and ends this worker if the parent is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
