"""Analyses the batches of a large import in other processes, while this one reads and writes.

The processes are only a speed-up: where they cannot be started, or one dies, the work is done here.
"""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Generator, Iterable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import ExitStack, suppress

from knowledge.ingest.analysis import Analysis, analyse_each
from knowledge.ingest.batching import ImportBatch

Analyses = list[Analysis | str]

# Starting a process costs about as much as analysing a batch.
_BATCHES_BEFORE_STARTING = 2


def analyse_batches(batches: Iterable[ImportBatch], workers: int) -> Generator[tuple[ImportBatch, Analyses]]:
    """Yields each batch that changes anything, in order, and keeps up to two a worker in progress."""
    waiting: deque[tuple[ImportBatch, Future[Analyses] | None]] = deque()
    pool, seen = None, 0
    with ExitStack() as stack:
        for batch in batches:
            future, seen = None, seen + bool(batch.changes)
            if workers and batch.changes and seen > _BATCHES_BEFORE_STARTING:
                try:
                    pool = pool or _start_pool(workers, stack)
                    future = pool.submit(analyse_each, [change.merged for change in batch.changes])
                except (BrokenExecutor, NotImplementedError, OSError):
                    workers = 0
            if batch.changes or batch.adopted or batch.others:
                waiting.append((batch, future))
            while len(waiting) > (0 if batch.flush else 2 * workers):
                oldest, future = waiting.popleft()
                yield oldest, _result(oldest, future)


def _result(batch: ImportBatch, future: Future[Analyses] | None) -> Analyses:
    if future:
        with suppress(BrokenExecutor):
            return future.result()
    return analyse_each([change.merged for change in batch.changes])


def _start_pool(workers: int, stack: ExitStack) -> ProcessPoolExecutor:
    """The workers are spawned, since a forked process would inherit the database's connection."""
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _follow_parent)
    stack.callback(pool.shutdown, cancel_futures=True)
    return pool


def _follow_parent() -> None:
    """Ctrl-C is the parent's to handle, and a worker must not outlive a parent that was killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
