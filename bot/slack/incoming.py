"""Turns a `message` or `app_mention` event into what the inbox keeps of it."""

from bot.slack.client import Identity
from bot.slack.content import Payload, files_of, is_resolved_notice, text_of
from bot.slack.post_keys import has_key
from bot.state.inbox import Incoming
from knowledge.text.redact import scan_secrets

# Every other subtype is a notice from Slack: joins, topics, pins.
_POSTED = (None, "bot_message", "file_share", "me_message", "thread_broadcast")


def read_event(event: Payload, me: Identity, is_shared: bool | None = None) -> Incoming | None:
    """The message in an event, or None if it needs no reply. `is_shared` comes from the envelope."""
    message, before = event, event.get("previous_message") or {}
    edition = (event.get("edited") or {}).get("ts", "")
    if event.get("subtype") in ("message_changed", "message_deleted"):
        message, edition = event.get("message") or {}, event.get("event_ts") or event["ts"]
        if not message or message.get("subtype") == "tombstone":
            return _deletion(event, before, me)
        if before and _content(message, me) == _content(before, me):
            return None  # a link was unfurled, or the thread gained a reply
    from_bot = bool(message.get("bot_id")) or message.get("subtype") == "bot_message"
    if message.get("subtype") not in _POSTED or is_ours(message, me):
        return None
    if from_bot and is_resolved_notice(message):
        return None
    scanned = scan_secrets(text_of(message))
    called = event["type"] == "app_mention" or event["channel"].startswith("D") or mentions(message, me)
    return Incoming(
        channel=event["channel"],
        ts=message["ts"],
        thread_ts=message.get("thread_ts") or message["ts"],
        user=message.get("user") or "",
        text=scanned.text,
        files=files_of(message),
        secrets=scanned.kinds,
        edition=edition,
        addressed=called and not from_bot,  # two bots that always answer would never stop
        from_bot=from_bot,
        public=event.get("channel_type") == "channel",
        team=message.get("user_team") or message.get("team") or "",
        is_shared=is_shared,
    )


def _deletion(event: Payload, before: Payload, me: Identity) -> Incoming | None:
    """A deleted message, as one that was edited down to nothing."""
    ts = event.get("deleted_ts") or before.get("ts")
    if not ts or is_ours(before, me):
        return None
    return Incoming(event["channel"], ts, before.get("thread_ts") or ts, edition=event["ts"])


def _content(message: Payload, me: Identity) -> object:
    return text_of(message), files_of(message), mentions(message, me)


def mentions(message: Payload, me: Identity) -> bool:
    return any(f"<@{me.user_id}{end}" in (message.get("text") or "") for end in ">|")


def is_ours(message: Payload, me: Identity) -> bool:
    """Whether this bot, or another installation of it, posted the message."""
    authors = {message.get("user"), message.get("bot_id")} - {None, ""}
    return bool(authors & {me.user_id, me.bot_id}) or has_key(message)
