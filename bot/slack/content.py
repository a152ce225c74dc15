"""Reads the content of a Slack message: text, blocks, attachments, a forwarded message."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from bot.markup import as_shown, decode
from bot.render.slack.mrkdwn import escape
from bot.state.inbox import Attachment
from knowledge.formats import screenshots
from knowledge.text import wordlists
from knowledge.text.redact import redact

# JSON from Slack. It has many shapes, which this module turns into plain values.
Payload = Mapping[str, Any]

_MOST_FILES = 5
_NOT_TEXT = ("image/", "video/", "audio/", "application/pdf", "application/vnd")
_HEADING = 300  # characters
_GREEN = ("good", "2eb886")  # Alertmanager sends the first, and Slack passes it on as the second


def text_of(message: Payload) -> str:
    """A message's plain text, not yet redacted, without the parts that only repeat another."""
    kept: dict[str, str] = {}
    for part in _parts(message):
        if (letters := _letters(part)) and not any(letters in other for other in kept):
            kept = {other: text for other, text in kept.items() if other not in letters} | {letters: part}
    # A text that Slack cut inside an emoji holds half a character, which could not be stored.
    return "\n".join(kept.values()).strip().encode(errors="replace").decode()


def files_of(message: Payload) -> tuple[Attachment, ...]:
    """The snippets, files and screenshots that may show a fault, those of a forwarded message included."""
    files = [file for holder in (message, *_attachments(message)) for file in holder.get("files") or ()]
    return tuple(
        Attachment(
            file.get("id", ""),
            file.get("url_private") or file.get("url_private_download") or "",
            redact(file.get("name") or ""),
            int(file.get("size") or 0),
            int(file.get("original_w") or 0) * int(file.get("original_h") or 0),
        )
        for file in files
        if file.get("mode") not in ("tombstone", "hidden_by_limit", "external")
        and _is_readable(file.get("mimetype") or "")
    )[:_MOST_FILES]


def _is_readable(media_type: str) -> bool:
    return media_type in screenshots.MEDIA_TYPES or not media_type.startswith(_NOT_TEXT)


def is_resolved_notice(message: Payload) -> bool:
    """Whether an alerting tool is saying that an alert is over."""
    # A custom title may leave out the state, which the default fallback still tells.
    fallbacks = (decode(attachment.get("fallback") or "") for attachment in _attachments(message))
    headings = [part.strip().partition("\n")[0][:_HEADING] for part in (*_parts(message), *fallbacks)]
    if any(re.search(r"\[firing|^\W*firing|status\W+firing", line, re.IGNORECASE) for line in headings):
        return False
    colours = (str(attachment.get("color")).lower().lstrip("#") for attachment in _attachments(message))
    is_green = any(colour in _GREEN for colour in colours)
    return is_green or any(map(wordlists.pattern("slack/resolved").search, headings))


def _parts(message: Payload) -> Iterator[str]:
    blocks = message.get("blocks") or ()
    rich = "\n".join(_flatten(block) for block in blocks if block.get("type") == "rich_text")
    # Rich text and `text` are two forms of the same words. The first is exact, but either may be cut.
    yield max(rich, as_shown(message.get("text") or ""), key=lambda form: len(_letters(form)))
    yield from (_flatten(block) for block in blocks if block.get("type") not in ("rich_text", "actions"))
    for attachment in _attachments(message):
        parts = list(_attachment_parts(attachment))
        yield from parts if any(parts) else [decode(attachment.get("fallback") or "")]


def _attachments(message: Payload) -> list[Payload]:
    """The attachments, except the previews of links, which are not the poster's words."""
    return [
        attachment
        for attachment in message.get("attachments") or ()
        if attachment.get("is_share") or attachment.get("is_msg_unfurl") or "from_url" not in attachment
    ]


def _attachment_parts(attachment: Payload) -> Iterator[str]:
    yield from (as_shown(attachment.get(name) or "") for name in ("pretext", "title"))
    yield from _parts(attachment)
    for field in attachment.get("fields") or ():
        yield as_shown(": ".join(str(field[name]) for name in ("title", "value") if field.get(name)))
    for forwarded in attachment.get("message_blocks") or ():
        yield from _parts(forwarded.get("message") or {})


def _flatten(element: Payload) -> str:
    """The words of a block, or of one of its elements."""
    match element.get("type"):
        case "text" | "raw_text":
            return str(element.get("text", ""))
        case "mrkdwn" | "plain_text" | "markdown":
            return as_shown(element.get("text", ""))
        case "link":
            return decode(f"<{escape(element.get('url', ''))}|{escape(element.get('text') or '')}>")
        case "emoji":
            return f":{element.get('name')}:"  # Slack takes the ":100:" of an address for one
        case "rich_text_section" | "rich_text_preformatted" | "rich_text_quote":
            return "".join(map(_flatten, element.get("elements") or ()))
    children = [element.get("text"), *(element.get("fields") or ()), *(element.get("elements") or ())]
    return "\n".join(_flatten(child) for child in children if isinstance(child, Mapping))


def _letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", text)
