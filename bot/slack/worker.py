"""The background workers, which decide the messages in the inbox and delete what has expired."""

import logging
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from bot.slack.answers import MustWaitError, WaitPolicy
from bot.slack.catch_up import MARGIN_SECONDS
from bot.slack.context import Bot
from bot.slack.conversation import Conversation
from bot.slack.post_keys import reply_key
from bot.slack.views.notices import apology
from bot.state.inbox import Inbox, InboxItem
from bot.state.outbox import Outbox
from bot.state.received import Received
from bot.state.replies import Replies
from bot.state.unanswered import Unanswered
from knowledge.database.connection import empty_log, storage_fault, writing
from knowledge.library import Library
from knowledge.model.errors import KnownbugError

log = logging.getLogger(__name__)

_SWEEP_SECONDS = 3600
_MOST_RESTARTS = 3  # then the message is taken to be the cause of the crashes


class WorkQueue:
    """The inbox's quick messages, or its slow ones, which need a download, a long scan or the model.

    Its workers never take two messages of one channel at once, so one channel cannot occupy them all.
    """

    def __init__(self, *, is_slow: bool) -> None:
        self.is_slow = is_slow
        self.started = time.time()
        self._lock = threading.Lock()
        self._busy: set[str] = set()
        self._last_channel = ""
        self._counted: set[int] = set()

    @contextmanager
    def take(self, inbox: Inbox) -> Iterator[InboxItem | None]:
        with self._lock:
            item = inbox.next(is_slow=self.is_slow, after=self._last_channel, busy=self._busy)
            if item:
                self._last_channel = item.message.channel
                self._busy.add(item.message.channel)
        try:
            if item and item.received < self.started and item.id not in self._counted:
                inbox.note_restart(item)  # it may be what crashed the last run
                self._counted.add(item.id)
            yield item
        finally:
            if item:
                with self._lock:
                    self._busy.remove(item.message.channel)


class Worker:
    """Takes messages from the inbox: channels in turn, and each thread in order."""

    def __init__(self, bot: Bot, library: Library, queue: WorkQueue) -> None:
        self._bot = bot
        self._queue = queue
        self._library = library
        self._inbox = Inbox(library.db)

    def work(self) -> bool:
        """Decides one message. False if there is none."""
        with self._queue.take(self._inbox) as item:
            if item is None:
                return False
            try:
                self._decide(item)
            except MustWaitError:
                self._inbox.mark_slow(item)
                self._bot.received.set()
                return True
            except Exception as fault:
                if (
                    storage_fault(fault)
                    or getattr(fault, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY
                ):
                    raise  # no fault of the message, which stays and is tried again
                self._give_up(item, fault)
            self._inbox.remove(item)
        self._bot.metrics.latency.observe(time.time() - item.received)
        self._bot.deleted.set()
        self._bot.queued.set()
        return True

    def _decide(self, item: InboxItem) -> None:
        if item.restarts >= _MOST_RESTARTS:
            raise RuntimeError(f"the process ended {item.restarts} times while deciding this message")
        Conversation(self._bot, self._library, item.message, self._wait_policy(item)).decide()

    def _wait_policy(self, item: InboxItem) -> WaitPolicy:
        """What deciding a message may wait for. One that has queued too long goes without the model."""
        if not self._queue.is_slow:
            return WaitPolicy.NEVER
        model = self._bot.config.model
        is_late = (
            model is not None
            and time.time() - max(item.received, self._queue.started) > model.timeout_seconds
        )
        return WaitPolicy.FOR_SLACK if is_late else WaitPolicy.FOR_SLACK_AND_MODEL

    def _give_up(self, item: InboxItem, fault: Exception) -> None:
        message = item.message
        self._bot.metrics.failures.inc()
        level = logging.WARNING if isinstance(fault, KnownbugError) else logging.ERROR
        log.log(level, "cannot answer channel=%s ts=%s", message.channel, message.ts, exc_info=fault)
        if message.addressed:
            key = reply_key(message.channel, message.ts)
            Outbox(self._library.db).add(key, message.channel, apology(fault), message.thread_ts)


class Cleaner:
    """Deletes what has expired, and wipes deleted text from the write-ahead log."""

    def __init__(self, bot: Bot, library: Library) -> None:
        self._bot = bot
        self._db = library.db
        self._next_sweep = 0.0

    def step(self) -> bool:
        if time.monotonic() >= self._next_sweep:
            self._sweep()
        inbox, deleted = Inbox(self._db), self._bot.deleted
        if deleted.is_set() and not inbox.pending():
            deleted.clear()
            if not empty_log(self._db):
                deleted.set()
        return False

    def _sweep(self) -> None:
        db, config, now = self._db, self._bot.config, time.time()
        before = now - config.privacy.keep_pastes_days * 86400
        with writing(db):
            Replies(db).expire(before)
            Unanswered(db).expire(before)
            Received(db).expire(now - config.slack.catch_up_hours * 3600 - MARGIN_SECONDS)
        self._next_sweep = time.monotonic() + _SWEEP_SECONDS
        self._bot.deleted.set()
