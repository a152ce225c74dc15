"""Analyses the batches of a large import in other processes, while this one reads and writes."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress

from knowledge.ingest.analysis import Analysis, analyse_each
from knowledge.model.records import Report

Analyses = Callable[[], list[Analysis | str]]

# Starting a process costs about as much as analysing a batch.
_BATCHES_BEFORE_STARTING = 2


class Workers:
    """Only a speed-up: where processes cannot be started, or one dies, the work is done here."""

    def __init__(self, count: int) -> None:
        self.count = count
        self._batches = 0
        self._pool: ProcessPoolExecutor | None = None

    def begin(self, reports: list[Report]) -> Analyses:
        """Returns a function that waits for the results."""
        self._batches += bool(reports)
        if reports and self.count and self._batches > _BATCHES_BEFORE_STARTING:
            try:
                return self._submit(reports)
            except (BrokenExecutor, NotImplementedError, OSError):
                self.count = 0
        return lambda: analyse_each(reports)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    def _submit(self, reports: list[Report]) -> Analyses:
        if self._pool is None:  # a forked process would inherit the database's connection
            self._pool = ProcessPoolExecutor(self.count, multiprocessing.get_context("spawn"), _follow_parent)
        future = self._pool.submit(analyse_each, reports)

        def wait() -> list[Analysis | str]:
            with suppress(BrokenExecutor):
                return future.result()
            return analyse_each(reports)

        return wait


def _follow_parent() -> None:
    """Ctrl-C is the parent's to handle, and a worker must not outlive a parent that was killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
