"""A pool of processes that end with their parent."""

import atexit
import gc
import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor


def process_pool(count: int) -> ProcessPoolExecutor:
    """The workers are spawned, as a forked process would inherit the database's connection."""
    return ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _start_worker)


def collect_garbage_seldom() -> None:
    """An import or a scan makes few cycles. Looking for them, also at exit, takes a twentieth of its time."""
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)


def _start_worker() -> None:
    collect_garbage_seldom()
    _follow_parent()


def _follow_parent() -> None:
    """Ctrl-C is the parent's to handle, and a worker must not outlive a parent that was killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
