"""Takes messages from the inbox in order, and deletes expired pastes."""

import logging
import sqlite3
import time

from bot.slack.context import Bot
from bot.slack.conversation import Conversation, reply_key
from bot.slack.views.notices import apology
from bot.state.inbox import Inbox, InboxItem
from bot.state.outbox import Outbox
from bot.state.replies import Replies
from bot.state.unanswered import Unanswered
from knowledge.database.connection import writing
from knowledge.library import Library
from knowledge.model.errors import KnownbugError

log = logging.getLogger(__name__)

_MOST_RESTARTS = 3  # then the message is taken to be the cause of the crashes
_SWEEP_SECONDS = 3600
_DAY_SECONDS = 86400
# Faults of the database or the disk, not of the message. The message stays, and is tried again.
_TRANSIENT = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)


class Worker:
    """There are two, so that a plain paste never waits behind a download: only one of them `fetches`."""

    def __init__(self, bot: Bot, library: Library, *, fetches: bool) -> None:
        self._bot = bot
        self._fetches = fetches
        self._library = library
        self._inbox = Inbox(library.db)
        self._has_begun = False
        self._next_sweep = 0.0
        self._is_scrubbed = False

    def work(self) -> bool:
        """Decides one message. False if there is none."""
        if time.monotonic() >= self._next_sweep:
            self._sweep()
        item = self._inbox.first(fetches=self._fetches)
        if item is None:
            self._is_scrubbed = self._is_scrubbed or self._inbox.scrub()
            return False
        try:
            self._decide(item)
        except Exception as fault:
            if getattr(fault, "sqlite_errorcode", 0) & 0xFF in _TRANSIENT:
                raise
            self._give_up(item, fault)
        self._inbox.remove(item)
        self._is_scrubbed = False
        self._bot.metrics.latency.observe(time.time() - item.received)
        self._bot.queued.set()
        return True

    def _decide(self, item: InboxItem) -> None:
        if not self._has_begun:  # a message that crashed the last run is first in line now
            self._inbox.note_restart(item)
            self._has_begun = True
        if item.restarts >= _MOST_RESTARTS:
            raise RuntimeError(f"the process ended {item.restarts} times while deciding this message")
        Conversation(self._bot, self._library, item.message).decide()

    def _give_up(self, item: InboxItem, fault: Exception) -> None:
        message = item.message
        self._bot.metrics.failures.inc()
        level = logging.WARNING if isinstance(fault, KnownbugError) else logging.ERROR
        log.log(level, "cannot answer channel=%s ts=%s", message.channel, message.ts, exc_info=fault)
        if message.addressed:
            Outbox(self._library.db).add(
                reply_key(message), message.channel, apology(fault), message.thread_ts
            )

    def _sweep(self) -> None:
        db = self._library.db
        before = time.time() - self._bot.config.privacy.keep_pastes_days * _DAY_SECONDS
        with writing(db):
            Replies(db).expire(before)
            Unanswered(db).expire(before)
        self._next_sweep = time.monotonic() + _SWEEP_SECONDS
        self._is_scrubbed = False
