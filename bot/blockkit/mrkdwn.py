"""Turns foreign text into Slack's mrkdwn, in which it cannot ping anyone or disguise a link."""

import re
from urllib.parse import quote, urlsplit

FENCE = "```"

# Control characters, and the marks that reverse the direction of text.
_INVISIBLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_CODE_OR_URL = re.compile(r"(`[^`\n]{1,2000}`)|(https?://[^\s<>|`\"]{1,500}(?<![.,;:!?)\]']))")
_LOOKS_LIKE_ADDRESS = re.compile(r"://|\bwww\.|^[\w.-]{1,200}\.[a-z]{2,20}(?:/\S*)?$", re.IGNORECASE)
_URL_LIMIT = 500


def escape(text: str) -> str:
    return _INVISIBLE.sub("", text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def shorten(text: str, limit: int) -> str:
    """Plain text on one line, of at most `limit` characters."""
    line = " ".join(text.split())
    return line if len(line) <= limit else _to_last_word(line[: limit - 1]) + "…"


def _to_last_word(head: str) -> str:
    space = max(head.rfind(" "), head.rfind("\n"))
    return head[:space] if space > len(head) * 0.8 else head


def link(url: str | None, text: str) -> str:
    """`text`, linked if `url` is a web address. A text that looks like one never hides the real one."""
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
    """A backtick at either end, or three in a row, would close the block."""
    inner = re.sub(r"(?<=``)(?=`)", "\u200b", escape(text).strip("\n"))
    return FENCE + re.sub(r"\A(?=`)|(?<=`)\Z", "\n", inner) + FENCE


def prose(text: str, limit: int, more: str | None = None) -> str:
    """A fact's text, with its code as code. Past `limit` it is cut, with a link to `more`."""
    pieces = re.split(r"(?m)^[ \t]*```[\w-]{0,20}[ \t]*$", text)
    marked = (code_block(piece) if at % 2 else _paragraph(piece) for at, piece in enumerate(pieces))
    whole = "\n".join(piece for piece in marked if piece.strip("`"))
    if len(whole) <= limit:
        return whole
    return trim(whole, limit) + (f" {link(more, 'more')}" if more else "")


def _paragraph(text: str) -> str:
    """Escapes, and links bare addresses, which `verbatim` keeps Slack from doing."""
    text = re.sub(r"\n{2,}", "\n", text.strip())
    parts = _CODE_OR_URL.split(text)  # words, code, address, words, ...
    return "".join(link(part, part) if at % 3 == 2 else escape(part) for at, part in enumerate(parts) if part)


def trim(marked: str, limit: int) -> str:
    """Cuts mrkdwn, but never inside a link, an escape or code: half a command may do harm."""
    if len(marked) <= limit:
        return marked
    head = _to_last_word(marked[: limit - 2])
    for opening, closing in ("<>", "&;"):
        if head.rfind(opening) > head.rfind(closing):
            head = head[: head.rfind(opening)]
    if head.count(FENCE) % 2:
        head = head[: head.rfind(FENCE)]
    elif head.rpartition(FENCE)[2].rpartition("\n")[2].count("`") % 2 or head.endswith("\n``"):
        head = head[: head.rfind("`")].rstrip("`")
    return f"{head.rstrip()} …".lstrip()
