"""What subscribing needs to learn from Slack. Where Slack does not tell, the subscription goes ahead."""

import logging
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from slack_sdk import WebClient

from bot.slack.client import CALL_FAULTS, error_code

log = logging.getLogger(__name__)

_NOT_IN_IT = (
    "I am not in this channel, so I cannot post here. Invite me with `/invite`, then subscribe again."
)
_UNSEEN = ("channel_not_found", "not_in_channel")


def obstacle(client: WebClient, channel: str) -> str | None:
    """Why the bot cannot post to a channel, if it cannot."""
    try:
        info = client.conversations_info(channel=channel).get("channel") or {}
    except CALL_FAULTS as fault:
        # Direct messages have no scope for conversations.info, but they do for their history.
        return _NOT_IN_IT if error_code(fault) in _UNSEEN or not _can_read(client, channel) else None
    if info.get("is_archived"):
        return "this channel is archived."
    return _NOT_IN_IT if info.get("is_member") is False and not info.get("is_im") else None


def zone_of(client: WebClient, user: str) -> str:
    try:
        return ZoneInfo((client.users_info(user=user).get("user") or {}).get("tz") or "UTC").key
    except (*CALL_FAULTS, ZoneInfoNotFoundError, ValueError) as fault:
        log.warning("no time zone for a subscriber, using UTC error=%r", error_code(fault))
        return "UTC"


def _can_read(client: WebClient, channel: str) -> bool:
    try:
        client.conversations_history(channel=channel, limit=1)
    except CALL_FAULTS as fault:
        return error_code(fault) not in _UNSEEN
    return True
