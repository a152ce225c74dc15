"""Puts its outbox key in each post, to find out later whether a failed attempt reached Slack."""

import hashlib
from collections.abc import Iterator, Mapping
from typing import Any

from slack_sdk import WebClient

from bot.state.outbox import Outbox, Outgoing

_EVENT_TYPE = "knownbug_post"  # Slack drops a type that has a dot
_BLOCK_PREFIX = "knownbug-"
_CLOCK_SKEW_SECONDS = 300


def reply_key(channel: str, ts: str) -> str:
    return f"reply:{channel}:{ts}"


def answered_ts(key: str) -> str:
    """The `ts` of the message that a `reply_key` answers."""
    return key.rpartition(":")[2]


def with_key(outgoing: Outgoing) -> dict[str, Any]:
    """The arguments that give a post its content. The key is in the metadata and in the first block's id."""
    content: dict[str, Any] = dict(outgoing.message)
    if blocks := content.get("blocks"):
        # Slack wants a new id for a block whenever its message is updated.
        first = blocks[0] | {"block_id": f"{_block_id_prefix(outgoing.key)}{outgoing.revision}"}
        content["blocks"] = [first, *blocks[1:]]
    return content | {"metadata": {"event_type": _EVENT_TYPE, "event_payload": {"key": outgoing.key}}}


def has_key(post: Mapping[str, Any]) -> bool:
    """Whether an installation of this bot posted it. Slack may show the metadata's type without its key."""
    return any(_keys(post)) or (post.get("metadata") or {}).get("event_type") == _EVENT_TYPE


def is_post_of(post: Mapping[str, Any], key: str) -> bool:
    in_metadata, block_id = _keys(post)
    return in_metadata == key or block_id.startswith(_block_id_prefix(key))


def find_post(client: WebClient, outbox: Outbox, outgoing: Outgoing) -> str | None:
    """The `ts` of this message in Slack, or None if it is not there."""
    for post in _posts_since_attempt(client, outgoing):
        if any(_keys(post)):
            found = is_post_of(post, outgoing.key)
        else:  # Slack dropped both keys, so look for an equal text that belongs to no other row
            same = post.get("text") == outgoing.message["text"]
            found = same and not outbox.knows_post(outgoing.channel, post["ts"])
        if found:
            return str(post["ts"])
    return None


def _keys(post: Mapping[str, Any]) -> tuple[str, str]:
    """The key in the metadata and the first block's id, each empty unless it is ours."""
    metadata = post.get("metadata") or {}
    is_ours = metadata.get("event_type") == _EVENT_TYPE
    key = (metadata.get("event_payload") or {}).get("key", "") if is_ours else ""
    block_id = (post.get("blocks") or [{}])[0].get("block_id", "")
    return key, block_id if block_id.startswith(_BLOCK_PREFIX) else ""


def _block_id_prefix(key: str) -> str:
    return f"{_BLOCK_PREFIX}{hashlib.sha256(key.encode()).hexdigest()[:16]}-"


def _posts_since_attempt(client: WebClient, outgoing: Outgoing) -> Iterator[dict[str, Any]]:
    """The posts of the whole thread, or else of the channel from its newest back to the attempt."""
    channel, thread_ts = outgoing.channel, outgoing.thread_ts
    if thread_ts:
        pages = client.conversations_replies(
            channel=channel, ts=thread_ts, include_all_metadata=True, limit=200
        )
    else:
        pages = client.conversations_history(channel=channel, include_all_metadata=True, limit=200)
    oldest = (outgoing.unsure_since or 0) - _CLOCK_SKEW_SECONDS
    for page in pages:
        posts: list[dict[str, Any]] = page.get("messages", [])
        yield from posts
        if not thread_ts and posts and float(posts[-1]["ts"]) < oldest:
            return
