"""Runs the rebuild that follows an upgrade: before a command, or beside the bot. One process does it."""

import logging
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import BaseFileLock, FileLock

from bot.progress import progress_bar
from knowledge.database.connection import connect, storage_fault
from knowledge.formats.outcomes import Damaged
from knowledge.library import WORKERS, Library
from knowledge.text.redact import redact

log = logging.getLogger(__name__)

_RETRY_SECONDS = 60


def rebuild_unless_under_way(library: Library) -> None:
    """Rebuilds the index with a progress bar, unless another process or thread is doing so."""
    lock = rebuild_lock(library.path)
    if _try_to_acquire(lock):
        try:
            print("Updating the index for this release of knownbug. This happens once.", file=sys.stderr)
            with progress_bar("Rebuilding") as progress:
                _log_faults(library.rebuild(progress, WORKERS)[1])
        finally:
            lock.release()


@contextmanager
def in_background(path: Path) -> Iterator[None]:
    """Rebuilds in a thread. Enter this before other threads open the library, so that they do not wait."""
    lock, stopping = rebuild_lock(path), threading.Event()
    _try_to_acquire(lock)
    thread = threading.Thread(
        target=_keep_rebuilding, args=(path, lock, stopping), name="rebuild", daemon=True
    )
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join(5)


def _keep_rebuilding(path: Path, lock: BaseFileLock, stopping: threading.Event) -> None:
    def stop_if_asked(done: int, total: int) -> None:
        if stopping.is_set():
            raise SystemExit

    try:
        while not stopping.is_set():
            try:
                with Library(connect(path)) as library:
                    if not library.needs_rebuild():
                        return
                    if lock.is_locked or _try_to_acquire(lock):
                        log.info("rebuilding the index for this release reports=%d", library.outdated())
                        _log_faults(library.rebuild(stop_if_asked, min(WORKERS, 1))[1])
                        log.info("the index is rebuilt")
                        return
            except Exception as fault:
                log.error("the rebuild failed and will be tried again: %s", storage_fault(fault) or fault)
            stopping.wait(_RETRY_SECONDS)
    except SystemExit:
        log.info("the rebuild will go on at the next start")
    finally:
        lock.release(force=True)


def rebuild_lock(path: Path) -> BaseFileLock:
    """The lock that the one rebuilding process holds. The system frees it however that process ends."""
    return FileLock(f"{path.resolve()}.rebuild.lock", thread_local=False)


def _try_to_acquire(lock: BaseFileLock) -> bool:
    try:
        lock.acquire(timeout=0)
    except TimeoutError:
        return False
    return True


def _log_faults(faults: Iterable[Damaged]) -> None:
    for damaged in faults:
        log.warning("%r", redact(damaged.fault))
