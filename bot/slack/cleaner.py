"""Deletes what has expired, and wipes deleted text from the write-ahead log."""

import time

from bot.slack.catch_up import MARGIN_SECONDS
from bot.slack.context import Bot
from bot.state.inbox import Inbox
from bot.state.received import Received
from bot.state.replies import Replies
from bot.state.unanswered import Unanswered
from knowledge.database.connection import writing
from knowledge.library import Library

_SWEEP_SECONDS = 3600


class Cleaner:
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
            if not inbox.scrub():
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
