"""Reads the messages that were posted while the bot was down, disconnected or unable to write."""

import logging
import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from bot.slack.client import CALL_FAULTS, error_code, is_permanent
from bot.slack.content import Payload
from bot.slack.context import Bot
from bot.slack.directory import is_shared_outside
from bot.slack.history import History
from bot.slack.incoming import read_event
from bot.slack.post_keys import is_post_of, reply_key
from bot.state.inbox import Inbox
from bot.state.outbox import Outbox
from bot.state.received import Received
from knowledge.library import Library

log = logging.getLogger(__name__)

MARGIN_SECONDS = 300  # a dead connection is noticed late
_HEARTBEAT_SECONDS = 60
_RETRY_SECONDS = 60  # doubled after each failure
_LONGEST_RETRY_SECONDS = 3600


class CatchUp:
    """Puts missed messages in the inbox. The heartbeat advances only once every channel has been read.

    The heartbeat and the span to read are in Slack's time, so this machine's clock may be wrong.
    """

    def __init__(self, bot: Bot, library: Library, is_connected: Callable[[], bool]) -> None:
        self._bot = bot
        self._db = library.db
        self._received = Received(library.db)
        self._is_connected = is_connected
        self._history = History(bot.client)
        self._next_heartbeat = self._next_attempt = 0.0
        self._slack_offset: float | None = None  # Slack's time, less the monotonic clock's
        self._failures = 0  # of attempts in a row
        self._is_complete = True  # whether the current attempt has read everything so far

    def step(self) -> bool:
        """Catches up if something may have been missed, and otherwise writes the heartbeat when it is due."""
        bot, now = self._bot, time.monotonic()
        if bot.disk.is_failing:
            self._received.write_heartbeat(None)
            bot.disk.note_success()
        elif not self._is_connected():
            bot.missed.set()
        elif bot.missed.is_set() or (self._failures and now >= self._next_attempt):
            self._catch_up(now)
        elif not self._failures and self._slack_offset is not None and now >= self._next_heartbeat:
            self._received.write_heartbeat(now + self._slack_offset)
            self._next_heartbeat = now + _HEARTBEAT_SECONDS
        return False

    def _catch_up(self, now: float) -> None:
        """Makes one attempt, which counts as failed until it has ended well, whatever interrupts it."""
        self._bot.missed.clear()
        self._next_attempt = now + min(_RETRY_SECONDS * 2**self._failures, _LONGEST_RETRY_SECONDS)
        self._failures += 1
        self._is_complete = True
        with self._trying("Slack's time"):
            self._slack_offset = self._history.slack_time() - time.monotonic()
        if self._slack_offset is None:
            return
        now, until = time.monotonic() + self._slack_offset, self._received.complete_until()
        found = 0
        if hours := self._bot.config.slack.catch_up_hours:
            # A heartbeat in the future was written by a wrong clock, and tells nothing.
            heard = until if until and until <= now + MARGIN_SECONDS else 0
            found = self._read_channels(max(now - hours * 3600, heard - MARGIN_SECONDS), now, until is None)
        if self._is_complete:
            self._failures = 0
        if self._is_complete or until is None:  # a new installation has missed nothing so far
            self._received.write_heartbeat(now)
        log.info("caught up messages=%d complete=%s", found, self._is_complete)

    @contextmanager
    def _trying(self, what: str) -> Iterator[None]:
        """Logs a failed call and goes on. What Slack refuses for good counts as read."""
        try:
            yield
        except CALL_FAULTS as fault:
            log.warning("cannot catch up on %s error=%r", what, error_code(fault))
            self._is_complete &= is_permanent(fault)

    def _read_channels(self, since: float, now: float, is_first_run: bool) -> int:
        """Puts the missed messages of every channel in the inbox, and returns how many there were."""
        found = 0
        for channel, info in self._channels().items():
            with self._trying(f"channel={channel}"):
                for post in self._missed(channel, since, now):
                    found += self._record(channel, post, info, is_first_run)
        return found

    def _channels(self) -> dict[str, Payload]:
        """Each conversation of the bot, with what Slack lists of it. Recently active ones lead."""
        channels: dict[str, Payload] = {channel: {} for channel in self._received.channels()}
        for types in ("public_channel,private_channel", "im,mpim"):
            with self._trying(f"unseen conversations types={types}"):
                for channel in self._history.conversations(types):
                    channels[channel["id"]] = channel
        return channels

    def _missed(self, channel: str, since: float, now: float) -> Iterator[Payload]:
        """The posts and replies that are new or edited since then, in order within each thread."""
        posts = self._history.posts(channel, since, now + MARGIN_SECONDS)
        for post in posts:
            if (
                post.get("subtype") in ("channel_join", "group_join")
                and post.get("user") == self._bot.me.user_id
            ):
                since = max(since, float(post["ts"]))  # what came before the bot was invited was not missed
        for post in posts:
            has_replies = post.get("thread_ts") == post["ts"]
            latest_reply = float(post.get("latest_reply") or (math.inf if has_replies else 0))
            needs_thread = latest_reply > since or (latest_reply and self._is_missed(channel, post, since))
            thread = [post]
            if needs_thread:
                thread = []  # if it cannot be read, it may hold an answer already
                with self._trying(f"channel={channel} thread={post['ts']}"):
                    thread = self._history.thread(channel, post["ts"])
            for message in thread:
                if self._is_missed(channel, message, since) and not self._was_answered(
                    channel, message, thread
                ):
                    yield message

    def _is_missed(self, channel: str, post: Payload, since: float) -> bool:
        changed = float((post.get("edited") or post)["ts"])
        return changed > since and not self._received.has(channel, post["ts"], changed)

    def _was_answered(self, channel: str, message: Payload, thread: list[Payload]) -> bool:
        """Whether Slack shows a reply that the database does not know, as after restoring a backup."""
        key = reply_key(channel, message["ts"])
        return any(is_post_of(post, key) for post in thread) and not Outbox(self._db).is_sent(key)

    def _record(self, channel: str, post: Payload, info: Payload, is_first_run: bool) -> bool:
        """Adds a post to the inbox, if it needs deciding. A first run takes only what addresses the bot."""
        is_public = info and not (info.get("is_private") or info.get("is_im") or info.get("is_mpim"))
        event = {
            **post,
            "type": "message",
            "channel": channel,
            "channel_type": "channel" if is_public else "",
        }
        message = read_event(
            event, self._bot.me, is_shared_outside(info) if "is_ext_shared" in info else None
        )
        if message is None or (is_first_run and not message.addressed):
            return False
        Inbox(self._db).add(message)
        self._bot.metrics.caught_up.inc()
        self._bot.received.set()
        return True
