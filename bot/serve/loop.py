"""A thread that repeats one step of work, and retries after a failure."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack

from bot.settings import open_library
from bot.slack.monitoring import DiskStatus
from knowledge.library import Library

log = logging.getLogger(__name__)

Step = Callable[[], bool]  # does one piece of work, and tells whether there was any

_IDLE_SECONDS = 0.25  # other processes, and a post's due time, cannot wake the thread
_PAUSE_AFTER_FAILURE_SECONDS = 2
_STOP_TIMEOUT_SECONDS = 5


class Loop(threading.Thread):
    """Repeats the step that `prepare` returns. `prepare` runs in the thread, with the thread's library."""

    def __init__(
        self,
        name: str,
        prepare: Callable[[Library], Step],
        disk: DiskStatus,
        wake: threading.Event | None = None,
    ) -> None:
        super().__init__(name=name, daemon=True)
        self._prepare = prepare
        self._disk = disk
        self._wake = wake or threading.Event()
        self._stopping = threading.Event()

    def run(self) -> None:
        step: Step | None = None
        with ExitStack() as opened:
            while not self._stopping.is_set():
                self._wake.clear()
                try:
                    step = step or self._prepare(opened.enter_context(open_library()))
                    if not step():
                        self._wake.wait(_IDLE_SECONDS)
                except Exception as fault:
                    if not self._disk.note_failure(fault):
                        log.exception("the %s failed and will try again", self.name)
                    self._stopping.wait(_PAUSE_AFTER_FAILURE_SECONDS)

    def stop(self) -> None:
        """Ends the thread after its current step."""
        self._stopping.set()
        self._wake.set()


def stop_all(loops: list[Loop]) -> None:
    """Stops the loops and waits briefly. Unfinished work stays on disk for the next run."""
    deadline = time.monotonic() + _STOP_TIMEOUT_SECONDS
    for loop in loops:
        loop.stop()
    for loop in loops:
        loop.join(max(deadline - time.monotonic(), 0))
