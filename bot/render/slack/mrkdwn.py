"""Turns foreign text into Slack's mrkdwn, in which it cannot ping anyone or disguise a link."""

import re
from urllib.parse import quote, urlsplit

from bot.render.fitting import FENCE, cut

# Control characters, and the marks that reverse the direction of text.
_INVISIBLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_CODE_OR_URL = re.compile(r"(`[^`\n]{1,2000}`)|(https?://[^\s<>|`\"]{1,500}(?<![.,;:!?)\]']))")
_LOOKS_LIKE_ADDRESS = re.compile(r"://|\bwww\.|^[\w.-]{1,200}\.[a-z]{2,20}(?:/\S*)?$", re.IGNORECASE)
_URL_LIMIT = 500


def escape(text: str) -> str:
    return _INVISIBLE.sub("", text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def link(url: str | None, text: str) -> str:
    """The text, linked if `url` is a web address. A text that looks like one never hides the real one."""
    host = _host(url) if url and len(url) <= _URL_LIMIT else None
    if not url or not host:
        return escape(text)
    target = escape(quote(url, safe="%/:=&?~#+!$,;'@()*[]", errors="replace"))
    if text == url:
        return f"<{target}>"
    if _LOOKS_LIKE_ADDRESS.search(text):
        return f"{escape(text)} (<{target}|{escape(host)}>)"
    return f"<{target}|{escape(text)}>"


def message_url(workspace_url: str, channel: str, ts: str) -> str:
    return f"{workspace_url.rstrip('/')}/archives/{channel}/p{ts.replace('.', '')}"


def _host(url: str) -> str | None:
    try:
        parts = urlsplit(url)
    except ValueError:
        return None
    return parts.hostname if parts.scheme in ("http", "https") else None


def code_block(text: str) -> str:
    """The text as a code block, which none of its backticks can close."""
    inner = re.sub(r"(?<=``)(?=`)", "\u200b", escape(text).strip("\n"))
    return FENCE + re.sub(r"\A(?=`)|(?<=`)\Z", "\n", inner) + FENCE


def paragraph(text: str) -> str:
    """The text escaped, with its bare addresses linked, which `verbatim` keeps Slack from doing."""
    text = re.sub(r"\n{2,}", "\n", text.strip())
    parts = _CODE_OR_URL.split(text)  # words, code, address, words, ...
    return "".join(link(part, part) if at % 3 == 2 else escape(part) for at, part in enumerate(parts) if part)


def trim(marked: str, limit: int) -> str:
    """Cuts mrkdwn to `limit` characters, but never inside a link, an escape or code."""
    if len(marked) <= limit:
        return marked
    head = cut(marked, limit)
    for opening, closing in ("<>", "&;"):
        if head.rfind(opening) > head.rfind(closing):
            return trim(marked, head.rfind(opening) + 2)
    return head
