"""One bug as blocks: briefly for a reply, or with every quote for "Details"."""

from dataclasses import dataclass

from bot.blockkit import blocks
from bot.blockkit.blocks import Block
from bot.blockkit.mrkdwn import FENCE, code_block, escape, link, prose, shorten, trim
from bot.render.card import Card, Item, Section
from knowledge.model.answer import Status

# The colour only repeats the verdict's words.
_LIGHTS = {
    Status.AFFECTED: ":red_circle: ",
    Status.LIKELY_AFFECTED: ":large_orange_circle: ",
    Status.FIXED: ":large_green_circle: ",
    Status.NOT_AFFECTED: ":large_green_circle: ",
}
_TITLE = 170  # characters
# Sources that add nothing to an origin with these words.
_IMPLIED_BY = {"summary of the report": "bundled summary", "team entry": "saved by"}


@dataclass(frozen=True, slots=True)
class CardSize:
    """How much of a card is shown."""

    characters: int  # of one quote
    items: int  # of one section
    matched: int  # lines
    is_full: bool = False  # every section, and the source beside each quote


def card_blocks(card: Card, size: CardSize) -> list[Block]:
    quoted = [section for section in card.sections if not section.inline]
    if not size.is_full:
        quoted = [section for section in quoted if _is_needed_at_once(section, card)]
    lines = [_section(section, card.url, size) for section in quoted]
    record = "\n".join(_line(section) for section in card.sections if section.inline)
    matched = "\n".join(shorten(line, size.characters // 2) for line in card.matched[: size.matched])
    small_print = [f"Matched {code_block(matched)}" if matched else "", _provenance(card, quoted, size)]
    return [
        blocks.section(headline(card)),
        *map(blocks.section, filter(None, [*lines, record])),
        *map(blocks.context, filter(None, small_print)),
    ]


def _is_needed_at_once(section: Section, card: Card) -> bool:
    """Checks and impact wait in "Details", unless they stand in for missing steps or a missing cause."""
    labels = " ".join(other.label for other in card.sections).lower()
    if section.label == "To confirm":
        return "what to do" not in labels
    if section.label.lower().endswith("impact"):
        return "cause" not in labels
    return True


def _provenance(card: Card, quoted: list[Section], size: CardSize) -> str:
    """One short line: what is not stated, and where the rest comes from."""
    sources = dict.fromkeys(item.source for section in quoted for item in section.items if item.source)
    others = (source for source in sources if _IMPLIED_BY.get(source, source) not in card.origin)
    cited = "" if size.is_full else ", ".join(others)
    origin = card.origin[:1].upper() + card.origin[1:]
    parts = (card.not_stated.rstrip("."), origin, cited and f"From: {shorten(cited, 120)}")
    return escape(" · ".join(filter(None, parts)))


def headline(card: Card) -> str:
    """The title, linked, and the verdict for the asker's version."""
    light = _LIGHTS.get(card.status, "") if card.status else ""
    verdict = f"\n{light}{trim(escape(card.verdict), 900)}" if card.verdict else ""
    return f"*{link(card.url, name(card.id, card.title, len(card.id) + 2 + _TITLE))}*{verdict}"


def name(bug_id: str, title: str, limit: int) -> str:
    return shorten(title if title.startswith(bug_id) else f"{bug_id}: {title}".removesuffix(": "), limit)


def _section(section: Section, more: str | None, size: CardSize) -> str:
    """Where steps must go, the last one stays: it is the way to the fix."""
    items = section.items
    hidden = len(items) - size.items
    shown = [*items[: size.items - 1], items[-1]] if hidden > 0 else items
    texts = [_item(item, more, size) for item in shown]
    if hidden > 0:
        texts.insert(-1, f"_{hidden} more in {link(more, 'the report') if size.is_full else 'Details'}_")
    return "\n".join([f"*{section.label}*", *(texts if len(texts) == 1 else (f"• {text}" for text in texts))])


def _item(item: Item, more: str | None, size: CardSize) -> str:
    text = prose(item.text, size.characters, more)
    warning = f"*[{escape(item.warning)}]* " if item.warning else ""
    gap = "\n" if text.endswith(FENCE) else " "
    source = f"{gap}_({escape(item.source)})_" if size.is_full and item.source else ""
    return warning + text + source


def _line(section: Section) -> str:
    items = (f"{escape(item.text)} {link(item.url, item.link)}".strip() for item in section.items)
    return trim(f"*{section.label}:* {'; '.join(items)}", blocks.SECTION_LIMIT // 2 - 1)
