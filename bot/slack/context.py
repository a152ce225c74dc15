"""What every part of the running bot shares."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeVar

from slack_sdk import WebClient

from bot.config import Config
from bot.settings import database_path, open_library
from bot.slack.client import Identity
from bot.slack.directory import Directory
from bot.slack.monitoring import DiskStatus, Metrics
from knowledge.ask.knowledgebase import Knowledgebase
from knowledge.library import Library
from knowledge.opinion.adviser import Adviser

T = TypeVar("T")


class ThreadPool:
    """Threads that each have a library of their own, since a connection belongs to one thread."""

    def __init__(self, size: int) -> None:
        self._threads = ThreadPoolExecutor(size)
        self._own = threading.local()

    def submit(self, job: Callable[[Library], T]) -> Future[T]:
        return self._threads.submit(lambda: job(self._library()))

    def finish(self) -> None:
        self._threads.shutdown()

    def _library(self) -> Library:
        if not hasattr(self._own, "library"):
            self._own.library = open_library()
        library: Library = self._own.library
        return library


@dataclass(frozen=True)
class Bot:
    config: Config
    client: WebClient
    me: Identity
    metrics: Metrics = field(default_factory=Metrics)
    disk: DiskStatus = field(default_factory=lambda: DiskStatus(database_path()))
    # Separate pools, so that a burst of messages cannot keep a command, a form or a probe waiting.
    recorder: ThreadPool = field(default_factory=lambda: ThreadPool(1))  # of messages
    journal: ThreadPool = field(default_factory=lambda: ThreadPool(1))  # of commands and button presses
    handlers: ThreadPool = field(default_factory=lambda: ThreadPool(16))  # some may wait for the model
    readers: ThreadPool = field(default_factory=lambda: ThreadPool(3))  # never wait for the write lock
    received: threading.Event = field(default_factory=threading.Event)  # wakes the workers
    queued: threading.Event = field(default_factory=threading.Event)  # wakes the sender
    missed: threading.Event = field(default_factory=threading.Event)  # messages may have been missed
    deleted: threading.Event = field(default_factory=threading.Event)  # deleted text is in the WAL

    @cached_property
    def directory(self) -> Directory:
        return Directory(self.client, self.me)

    @cached_property
    def adviser(self) -> Adviser | None:
        return Adviser(self.config.model, self.metrics.observe_model) if self.config.model else None

    @cached_property
    def knowledgebase(self) -> Knowledgebase | None:
        return Knowledgebase(self.config.knowledgebase) if self.config.knowledgebase else None

    def finish(self) -> None:
        for pool in (self.recorder, self.handlers, self.readers, self.journal):
            pool.finish()
