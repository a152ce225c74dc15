"""Lists the bot's conversations and their messages, within Slack's rate limits. Every call may sleep."""

import time
from collections import deque
from collections.abc import Callable

from slack_sdk import WebClient
from slack_sdk.errors import SlackApiError
from slack_sdk.web import SlackResponse

from bot.slack.client import is_rate_limit, retry_after
from bot.slack.content import Payload

_CALLS_A_MINUTE = 40  # Slack allows 50 for each method, and the sender needs some
_PAGE = 999
_MOST_ITEMS = 5000  # of one list


class History:
    def __init__(self, client: WebClient) -> None:
        self._client = client
        self._calls: deque[float] = deque(maxlen=_CALLS_A_MINUTE)

    def conversations(self, types: str) -> list[Payload]:
        return self._list(self._client.users_conversations, "channels", types=types, exclude_archived=True)

    def posts(self, channel: str, since: float) -> list[Payload]:
        """Oldest first, and without the replies in threads."""
        posts = self._list(
            self._client.conversations_history, "messages", channel=channel, oldest=f"{since:.6f}"
        )
        return posts[::-1]

    def thread(self, channel: str, ts: str) -> list[Payload]:
        """Oldest first, from the thread's first message on."""
        method = self._client.conversations_replies
        return self._list(method, "messages", channel=channel, ts=ts, include_all_metadata=True)

    def _list(self, method: Callable[..., SlackResponse], field: str, **arguments: object) -> list[Payload]:
        items: list[Payload] = []
        while len(items) < _MOST_ITEMS:
            page = self._call(method, limit=_PAGE, **arguments)
            items += page.get(field) or []
            metadata: Payload = page.get("response_metadata") or {}
            if not metadata.get("next_cursor"):
                break
            arguments["cursor"] = metadata["next_cursor"]
        return items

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
