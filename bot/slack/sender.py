"""Posts what the outbox holds, each message exactly once, and the channels in turn.

The intent is committed before a post. An attempt whose outcome is unknown (a 5xx, a lost response, a crash)
is settled by looking for the post in Slack before it is tried again. A file lock lets one sender work at a
time, so `digest --send` can run beside `serve`, and the system frees it if its holder is killed.
"""

import logging
import time
from contextlib import suppress

from filelock import FileLock, Timeout
from slack_sdk import WebClient
from slack_sdk.errors import SlackApiError
from sqlite_utils import Database

from bot.slack.client import (
    CALL_FAULTS,
    TOKEN_ERRORS,
    error_code,
    is_permanent,
    is_rate_limit,
    respond,
    retry_after,
)
from bot.slack.post_keys import find_post, with_key
from bot.state.outbox import Outbox, Outgoing

log = logging.getLogger(__name__)

_GRACE_SECONDS = 2  # for a request that was on its way when its sender died
_LONGEST_WAIT_SECONDS = 300


class Sender:
    def __init__(self, db: Database, client: WebClient) -> None:
        self._outbox = Outbox(db)
        self._client = client
        self._last_channel = ""
        self._lock = FileLock(self._outbox.lock_path)

    def send_next(self) -> bool:
        """Makes one attempt at one message. False if none is due, or another sender is at work."""
        if self._outbox.next_due() is None:
            return False
        with suppress(Timeout), self._lock.acquire(timeout=0):
            if outgoing := self._outbox.next_due(after=self._last_channel):
                self._last_channel = outgoing.channel
                try:
                    self._deliver(outgoing)
                except CALL_FAULTS as fault:
                    self._handle(fault, outgoing)
                return True
        return False

    def drain(self, timeout: float = 30) -> int:
        """Sends until the outbox is empty, or has not shrunk for `timeout` seconds. Returns what is left."""
        left, deadline = self._outbox.pending(), time.monotonic() + timeout
        while left and time.monotonic() < deadline:
            if not self.send_next():
                time.sleep(0.1)
            before, left = left, self._outbox.pending()
            if left < before:
                deadline = time.monotonic() + timeout
        return left

    def _deliver(self, outgoing: Outgoing) -> None:
        key, channel = outgoing.key, outgoing.channel
        if outgoing.ts is not None:
            self._client.chat_update(channel=channel, ts=outgoing.ts, **with_key(outgoing))
            self._outbox.mark_sent(key, outgoing.ts, outgoing.revision)
            log.info("updated post=%s", key)
        elif ts := self._earlier_post(outgoing):
            self._outbox.mark_sent(key, ts, revision=1)  # a later revision follows as an update
            log.info("found posted post=%s", key)
        else:
            self._outbox.mark_sent(key, self._post(outgoing), outgoing.revision)
            log.info("posted post=%s", key)

    def _earlier_post(self, outgoing: Outgoing) -> str | None:
        """The `ts` of a post by an earlier attempt. None if Slack cannot say: better twice than never."""
        if outgoing.unsure_since is None or outgoing.only_for:
            return None
        try:
            return find_post(self._client, self._outbox, outgoing)
        except SlackApiError as fault:
            if not is_permanent(fault):
                raise
            log.warning("cannot look for an unsure post post=%s error=%s", outgoing.key, error_code(fault))
            return None

    def _post(self, outgoing: Outgoing) -> str:
        content = with_key(outgoing)
        content.update(channel=outgoing.channel, thread_ts=outgoing.thread_ts)
        self._outbox.mark_posting(outgoing.key, _GRACE_SECONDS)
        try:
            if outgoing.only_for:
                del content["metadata"]
                posted = self._client.chat_postEphemeral(user=outgoing.only_for, **content)
                return str(posted.get("message_ts"))
            return str(self._client.chat_postMessage(unfurl_links=False, unfurl_media=False, **content)["ts"])
        except SlackApiError as fault:
            if is_rate_limit(fault):
                self._outbox.mark_not_posted(outgoing.key)
            raise

    def _use_response_url(self, outgoing: Outgoing) -> bool:
        """Posts by the response URL, which works in a channel that the bot is not in but allows no update."""
        if outgoing.response_url is None:
            return False
        where = {
            "response_type": "ephemeral" if outgoing.only_for else "in_channel",
            "thread_ts": outgoing.thread_ts,
        }
        return respond(
            self._client, outgoing.response_url, {**outgoing.message, **where, "replace_original": False}
        )

    def _handle(self, fault: Exception, outgoing: Outgoing) -> None:
        key, error = outgoing.key, error_code(fault)
        if isinstance(fault, SlackApiError) and is_rate_limit(fault):
            seconds = retry_after(fault)
            self._outbox.postpone(key, seconds, whole_channel=True)
            log.info("rate limited channel=%s seconds=%g", outgoing.channel, seconds)
        elif is_permanent(fault):
            is_delivered = self._use_response_url(outgoing)
            self._outbox.give_up(key, error)
            if not is_delivered:
                log.error("refused for good post=%s error=%s", key, error)
        else:
            # A rejected token is no fault of the message, which waits for a new one.
            seconds = _LONGEST_WAIT_SECONDS if error in TOKEN_ERRORS else 2 ** min(outgoing.attempts, 9)
            self._outbox.postpone(key, min(seconds, _LONGEST_WAIT_SECONDS))
            log.warning("will retry post=%s error=%r", key, error)
