"""One bug as blocks: briefly for a reply, or with every quote for "Details"."""

from dataclasses import dataclass

from bot.render.card import Card, Item, Section
from bot.slack import blocks
from bot.slack.blocks import Block
from bot.slack.mrkdwn import FENCE, code_block, escape, link, prose, shorten, trim
from knowledge.answer import Status

# The words say it all; the colour is for a reader who is scrolling past.
_LIGHTS = {
    Status.AFFECTED: ":red_circle: ",
    Status.LIKELY_AFFECTED: ":large_orange_circle: ",
    Status.FIXED: ":large_green_circle: ",
    Status.NOT_AFFECTED: ":large_green_circle: ",
}


@dataclass(frozen=True, slots=True)
class Room:
    """How much of a card is shown."""

    characters: int  # of one quote
    items: int  # of one section
    matched: int  # lines
    sources: bool = False  # beside every quote


def card_blocks(card: Card, room: Room) -> list[Block]:
    lines = [_section(section, card.url, room) for section in card.sections if not section.inline]
    record = "\n".join(_line(section) for section in card.sections if section.inline)
    matched = "\n".join(shorten(line, room.characters // 2) for line in card.matched[: room.matched])
    return [
        blocks.section(headline(card)),
        *map(blocks.section, filter(None, [*lines, record])),
        *([blocks.context(f"Matched {code_block(matched)}")] if matched else []),
    ]


def headline(card: Card) -> str:
    """The title, linked, and the verdict for the asker's version."""
    light = _LIGHTS.get(card.status, "") if card.status else ""
    verdict = f"\n{light}{trim(escape(card.verdict), 900)}" if card.verdict else ""
    return f"*{link(card.url, name(card.id, card.title, 160))}*{verdict}"


def name(bug_id: str, title: str, limit: int) -> str:
    return shorten(title if title.startswith(bug_id) else f"{bug_id}: {title}".removesuffix(": "), limit)


def _section(section: Section, more: str | None, room: Room) -> str:
    """Where steps must go, the last one stays: it is the way to the fix."""
    items = section.items
    hidden = len(items) - room.items
    shown = [*items[: room.items - 1], items[-1]] if hidden > 0 else items
    texts = [_item(item, more, room) for item in shown]
    if hidden > 0:
        texts.insert(-1, f"_{hidden} more in {link(more, 'the report') if room.sources else 'Details'}_")
    sources = "" if room.sources else ", ".join(dict.fromkeys(item.source for item in shown if item.source))
    label = f"*{section.label}*" + (f"  _{escape(shorten(sources, 60))}_" if sources else "")
    return "\n".join([label, *(texts if len(texts) == 1 else (f"• {text}" for text in texts))])


def _item(item: Item, more: str | None, room: Room) -> str:
    text = prose(item.text, room.characters, more)
    warning = f"*[{escape(item.warning)}]* " if item.warning else ""
    gap = "\n" if text.endswith(FENCE) else " "
    source = f"{gap}_({escape(item.source)})_" if room.sources and item.source else ""
    return warning + text + source


def _line(section: Section) -> str:
    items = (f"{escape(item.text)} {link(item.url, item.link)}".strip() for item in section.items)
    return trim(f"*{section.label}:* {'; '.join(items)}", blocks.SECTION_LIMIT // 2 - 1)
