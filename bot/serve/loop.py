"""A thread that repeats one step of work, and retries after a failure."""

import logging
import threading
from collections.abc import Callable
from contextlib import ExitStack

from bot.settings import open_library
from knowledge.library import Library

log = logging.getLogger(__name__)

Step = Callable[[], bool]  # does one piece of work, and tells whether there was any

_IDLE_SECONDS = 0.25  # other processes, and a post's due time, cannot wake the thread
_PAUSE_AFTER_FAILURE_SECONDS = 2
_STOP_TIMEOUT_SECONDS = 5


class Loop(threading.Thread):
    """`prepare` runs in the thread, with a library that belongs to it."""

    def __init__(self, name: str, prepare: Callable[[Library], Step], wake: threading.Event) -> None:
        super().__init__(name=name, daemon=True)
        self._prepare = prepare
        self._wake = wake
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
                except Exception:
                    log.exception("the %s failed and will try again", self.name)
                    self._stopping.wait(_PAUSE_AFTER_FAILURE_SECONDS)

    def stop(self) -> None:
        """Returns when the current step is done. One that takes too long stays on disk for the next run."""
        self._stopping.set()
        self._wake.set()
        self.join(_STOP_TIMEOUT_SECONDS)
