"""Block Kit, within Slack's limits. Functions here take text that `mrkdwn` has made safe."""

from collections.abc import Iterable
from typing import TypedDict

from bot.render.fitting import shorten
from bot.render.slack.mrkdwn import escape, trim

Block = dict[str, object]

DIVIDER: Block = {"type": "divider"}

SECTION_LIMIT = 3000
_BLOCK_LIMIT = 50
_FALLBACK_LIMIT = 600
# Slack refuses a message at an undocumented total, reported to lie between 11,000 and 13,000 characters.
TOTAL_LIMIT = 9000


class Message(TypedDict):
    text: str  # for notifications and screen readers
    blocks: list[Block]


def markdown(text: str) -> Block:
    """A text object. Without `verbatim`, Slack would turn a bare @here into a ping."""
    return {"type": "mrkdwn", "text": trim(text, SECTION_LIMIT) or " ", "verbatim": True}


def label(text: str, limit: int) -> Block:
    return {"type": "plain_text", "text": shorten(text, limit)}


def section(text: str, accessory: Block | None = None) -> Block:
    return {"type": "section", "text": markdown(text)} | ({"accessory": accessory} if accessory else {})


def sections(lines: Iterable[str]) -> list[Block]:
    """Lines packed into as few sections as hold them."""
    packed: list[str] = []
    for line in lines:
        if packed and len(packed[-1]) + len(line) < SECTION_LIMIT:
            packed[-1] += f"\n{line}"
        else:
            packed.append(line)
    return [section(text) for text in packed]


def context(text: str) -> Block:
    """Small grey print."""
    return {"type": "context", "elements": [markdown(text)]}


def button(text: str, action_id: str, value: str) -> Block:
    return {"type": "button", "text": label(text, 75), "action_id": action_id, "value": value}


def actions(*buttons: Block) -> Block:
    return {"type": "actions", "elements": list(buttons)}


def message(fallback: str, blocks: Iterable[Block]) -> Message:
    """A message that Slack accepts. If it is too long, blocks go from the end, but the buttons stay.

    `fallback` is plain text, and is escaped here.
    """
    kept = list(blocks)
    if not fits(kept):
        tail = [context("Cut to fit Slack's limits."), *(b for b in kept[-1:] if b["type"] == "actions")]
        kept.pop()
        while not fits(kept + tail):
            kept.pop()
        kept += tail
    # The fallback has no `verbatim`, so a word joiner keeps @here from being one word.
    return {"text": escape(shorten(fallback, _FALLBACK_LIMIT)).replace("@", "@\u2060"), "blocks": kept}


def fits(blocks: list[Block]) -> bool:
    return len(blocks) <= _BLOCK_LIMIT and _size(blocks) <= TOTAL_LIMIT


def _size(part: object) -> int:
    """Counts the characters of a block's keys and values: a little more than Slack counts, to be safe."""
    if isinstance(part, dict):
        return sum(len(key) + _size(value) for key, value in part.items())
    return sum(map(_size, part)) if isinstance(part, list) else len(str(part))
