"""Turns the markup that Slack puts in a message's text back into what the person typed."""

import re

# Slack escapes every `<` that is typed, so a bare one opens a token. Text from a terminal is not
# escaped, which is why only Slack's own forms count: `<nil>` and `<none>` stay as they are.
_TOKEN = re.compile(
    r"""<(?:
        (?P<user> @[UWB][A-Z0-9_]{1,30}+ )
      | (?P<channel> \#[CDG][A-Z0-9_]{1,30}+ )
      | (?P<command> !(?:here|channel|everyone|(?:subteam|date)\^[^<>|\n]{1,300}+) )
      | (?P<link> (?:[a-z][a-z0-9+.-]{1,20}+://|mailto:|tel:) [^<>|\s]{1,4000}+ )
    )(?:\|(?P<label>[^<>\n]{0,4000}+))?>""",
    re.VERBOSE,
)
# Code is matched first, since Slack does not format it. A marker counts only at the edge of a word.
_FORMATTING = re.compile(
    r"""(?P<code> ```(?s:.*?)``` | `[^`\n]++` )
      | ^&gt;[ ]
      | (?<![^\s(]) (?P<marker>[*_~]) (?P<words> (?!\s) (?:(?!(?P=marker)).){1,300}+ (?<!\s) ) (?P=marker)
        (?![^\s.,:;=!?)])""",
    re.VERBOSE | re.MULTILINE,
)
_SCHEME = re.compile(r"^[a-z0-9+.-]+:(?://)?")


def decode(text: str) -> str:
    """Plain text: links unwrapped, mentions dropped, and `&lt;`, `&gt;` and `&amp;` resolved once."""
    return _TOKEN.sub(_plain, text).replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")


def as_shown(text: str) -> str:
    """What a reader of a Slack message sees: `decode`, and no markers of bold, italics or quotations."""
    return decode(_unformatted(text))


def _unformatted(text: str) -> str:
    return _FORMATTING.sub(lambda found: found["code"] or _unformatted(found["words"] or ""), text)


def _plain(token: re.Match[str]) -> str:
    label = token["label"] or ""
    if link := token["link"]:
        return _link(link, label)
    if token["channel"]:
        return f"#{label}" if label else ""
    return label if (token["command"] or "").startswith("!date") else ""


def _link(url: str, label: str) -> str:
    """A link as it was typed. Its address is kept, since it may name a bug, unless Slack added it."""
    if not label:
        return url
    if url.startswith("tel:") or label == url or label.rstrip("/") == _SCHEME.sub("", url).rstrip("/"):
        return label
    return f"{label} ({url})"
