"""Reads a thread from Slack. The bot stores no messages, so it asks whenever it needs them."""

from dataclasses import dataclass
from itertools import islice

from bot.slack.client import CALL_FAULTS, error_code
from bot.slack.content import Payload, files_of, text_of
from bot.slack.context import Bot
from bot.slack.incoming import is_ours, mentions
from bot.state.inbox import Attachment
from knowledge.model.errors import KnownbugError
from knowledge.text.redact import redact

_PAGE = 200
_MOST_PAGES = 5


@dataclass(frozen=True, slots=True)
class Post:
    """One message of a thread."""

    ts: str
    thread_ts: str  # its own `ts`, unless it is a reply
    user: str  # empty for an app
    text: str  # plain and redacted
    files: tuple[Attachment, ...] = ()
    is_ours: bool = False
    is_to_us: bool = False


def read_thread(bot: Bot, channel: str, ts: str) -> list[Post]:
    """The thread that a message is in, oldest first."""
    posts = _read(bot, channel, ts)
    is_a_reply = posts and posts[0].thread_ts != ts  # Slack then gives only that message
    return _read(bot, channel, posts[0].thread_ts) if is_a_reply else posts


def _read(bot: Bot, channel: str, ts: str) -> list[Post]:
    try:
        pages = bot.client.conversations_replies(channel=channel, ts=ts, limit=_PAGE)
        found = {one["ts"]: one for page in islice(pages, _MOST_PAGES) for one in page.get("messages") or ()}
    except CALL_FAULTS as fault:
        cause = error_code(fault)
        raise KnownbugError(f"I could not read this thread ({cause}). Paste the error here.") from fault
    return [post_of(bot, one) for one in found.values() if one.get("subtype") != "tombstone"]


def post_of(bot: Bot, message: Payload) -> Post:
    return Post(
        message["ts"],
        message.get("thread_ts") or message["ts"],
        "" if message.get("bot_id") else message.get("user") or "",
        redact(text_of(message)),
        files_of(message),
        is_ours(message, bot.me),
        mentions(message, bot.me),
    )
