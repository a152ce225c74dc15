"""Lists the bot's conversations and their messages, within Slack's rate limits. Every call may sleep."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from email.utils import mktime_tz, parsedate_tz
from itertools import chain

from slack_sdk import WebClient
from slack_sdk.errors import SlackApiError
from slack_sdk.web import SlackResponse

from bot.slack.client import header, is_rate_limit, retry_after
from bot.slack.content import Payload

_CALLS_A_MINUTE = 40  # Slack allows 50 for each method, and the sender needs some
_PAGE = 999
_THREAD_SECONDS = 7 * 86400  # older threads are not looked at
_ENOUGH_POSTS = 5000  # nor are those behind this many posts


class History:
    def __init__(self, client: WebClient) -> None:
        self._client = client
        self._calls: deque[float] = deque(maxlen=_CALLS_A_MINUTE)

    def slack_time(self) -> float:
        """The time by Slack's clock, which dates its messages, or this machine's if Slack does not tell."""
        date = parsedate_tz(header(self._client.auth_test().headers, "date"))
        return mktime_tz(date) if date else time.time()

    def conversations(self, types: str) -> list[Payload]:
        pages = self._pages(self._client.users_conversations, "channels", types=types, exclude_archived=True)
        return list(chain.from_iterable(pages))

    def posts(self, channel: str, since: float, until: float) -> list[Payload]:
        """All posts in that time, and recent earlier ones, whose threads may have grown. Oldest first.

        Slack lists a reply only under its thread. Without `latest`, it would begin at the oldest end.
        """
        posts: list[Payload] = []
        span = {"oldest": f"{max(since - _THREAD_SECONDS, 0):.6f}", "latest": f"{until:.6f}"}
        for page in self._pages(self._client.conversations_history, "messages", channel=channel, **span):
            posts += page
            if len(posts) >= _ENOUGH_POSTS and min(map(_time_of, posts)) < since:
                break
        return sorted(posts, key=_time_of)

    def thread(self, channel: str, ts: str) -> list[Payload]:
        """The posts of a thread, oldest first. Each of Slack's pages may repeat the first one."""
        method = self._client.conversations_replies
        pages = self._pages(method, "messages", channel=channel, ts=ts, include_all_metadata=True)
        return sorted({post["ts"]: post for page in pages for post in page}.values(), key=_time_of)

    def _pages(
        self, method: Callable[..., SlackResponse], field: str, **arguments: object
    ) -> Iterator[list[Payload]]:
        while True:
            page = self._call(method, limit=_PAGE, **arguments)
            yield page.get(field) or []
            metadata: Payload = page.get("response_metadata") or {}
            if not metadata.get("next_cursor"):
                return
            arguments["cursor"] = metadata["next_cursor"]

    def _call(self, method: Callable[..., SlackResponse], **arguments: object) -> SlackResponse:
        while True:
            if len(self._calls) == _CALLS_A_MINUTE:
                time.sleep(max(self._calls[0] + 60 - time.monotonic(), 0))
            self._calls.append(time.monotonic())
            try:
                return method(**arguments)
            except SlackApiError as fault:
                if not is_rate_limit(fault):
                    raise
                time.sleep(retry_after(fault))


def _time_of(post: Payload) -> float:
    return float(post["ts"])
