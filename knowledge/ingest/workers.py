"""Analyses the batches of a large import in other processes, while this one reads and writes.

The processes are only a speed-up: where they cannot be started, or one dies, the work is done here.
"""

from collections import deque
from collections.abc import Generator, Iterable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import ExitStack, suppress

from knowledge.ingest.analysis import Analysis, analyse_each
from knowledge.ingest.batching import ImportBatch
from knowledge.parallel.pool import process_pool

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
    pool = process_pool(workers)
    stack.callback(pool.shutdown, cancel_futures=True)
    return pool
