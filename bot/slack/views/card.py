"""One bug as blocks: briefly for a reply, or with every quote for "Details"."""

import re
import sys
from dataclasses import dataclass

from bot.blockkit import blocks
from bot.blockkit.blocks import Block
from bot.blockkit.mrkdwn import FENCE, code_block, escape, link, prose, shorten, trim
from bot.render.card import Card, Item, Section
from knowledge.model.answer import Status, Topic

# The colour only repeats the verdict's words.
LIGHTS = {
    Status.AFFECTED: ":red_circle: ",
    Status.LIKELY_AFFECTED: ":large_orange_circle: ",
    Status.FIXED: ":large_green_circle: ",
    Status.NOT_AFFECTED: ":large_green_circle: ",
}
_TITLE = 170  # characters
_UPDATE = "Update to "
_PIECE = re.compile(r"(?:```.*?```|[^\n])+", re.DOTALL)  # a line; a code block counts as part of one
_ANNOUNCES_NEXT = re.compile(r"\b(?:following|next) (?:command|step)|:\s*$", re.IGNORECASE)
_COMPLETES_PREVIOUS = re.compile(r"\W*(?:warning|caution|danger|important|note)\b|\s*```", re.IGNORECASE)
# Sources that add nothing to an origin with these words.
_IMPLIED_BY = {"summary of the report": "bundled summary", "team entry": "saved by"}


@dataclass(frozen=True, slots=True)
class CardSize:
    """How much of a card is shown."""

    characters: int  # of one quote, and the average of a section's steps
    items: int  # of one section
    matched: int  # lines
    is_full: bool = False  # every section, and the source beside each quote


def card_blocks(card: Card, size: CardSize) -> list[Block]:
    quoted = [section for section in card.sections if not section.inline]
    if not size.is_full:
        quoted = [section for section in quoted if _is_needed_at_once(section, card)]
    record = "\n".join(_line(section) for section in card.sections if section.inline)
    matched = "\n".join(shorten(line, size.characters // 2) for line in card.matched[: size.matched])
    small_print = [f"Matched {code_block(matched)}" if matched else "", _provenance(card, quoted, size)]
    return [
        blocks.section(headline(card)),
        *(block for section in quoted for block in blocks.sections(_section(section, card.url, size))),
        *([blocks.section(record)] if record else []),
        *map(blocks.context, filter(None, small_print)),
    ]


def _is_needed_at_once(section: Section, card: Card) -> bool:
    """Checks wait in "Details" if steps come before them, and the impact if there is a cause."""
    topics = [other.topic for other in card.sections]
    if section.topic is Topic.CHECK:
        return Topic.WORKAROUND not in topics[: topics.index(Topic.CHECK)]
    return section.topic is not Topic.IMPACT or Topic.CAUSE not in topics


def _provenance(card: Card, quoted: list[Section], size: CardSize) -> str:
    """One short line: what is not stated, and where the rest comes from."""
    sources = dict.fromkeys(item.source for section in quoted for item in section.items if item.source)
    others = (source for source in sources if _IMPLIED_BY.get(source, source) not in card.origin)
    cited = "" if size.is_full else ", ".join(others)
    origin = card.origin[:1].upper() + card.origin[1:]
    parts = (card.not_stated.rstrip("."), origin, cited and f"From: {shorten(cited, 120)}")
    return escape(" · ".join(filter(None, parts)))


def headline(card: Card) -> str:
    """The title, linked, the verdict for the asker's version, and the remarks."""
    light = LIGHTS.get(card.status, "") if card.status else ""
    verdict = f"\n{light}{trim(escape(card.verdict), 900)}" if card.verdict else ""
    remarks = "".join(f"\n{escape(shorten(remark, 300))}" for remark in card.remarks)
    return f"*{link(card.url, name(card.id, card.title, len(card.id) + 2 + _TITLE))}*{verdict}{remarks}"


def name(bug_id: str, title: str, limit: int) -> str:
    return shorten(title if title.startswith(bug_id) else f"{bug_id}: {title}".removesuffix(": "), limit)


def _section(section: Section, more: str | None, size: CardSize) -> list[str]:
    """Pieces of mrkdwn, between which a new block may begin."""
    items, rest = list(section.items), "Details" if not size.is_full else link(more, "the report")
    if section.topic not in (Topic.WORKAROUND, Topic.CHECK):
        texts = [item_text(item, size.characters, more, cited=size.is_full) for item in items]
        return [f"*{section.label}*", *texts]
    update = [items.pop()] if items[-1].text.startswith(_UPDATE) else []  # needs no step before it
    steps = [item_text(item, cited=size.is_full) for item in items]
    characters = size.characters * size.items
    if section.topic is Topic.CHECK and not size.is_full:
        characters //= 3  # so that the steps are still on the first screen
    count = _steps_that_fit(items, steps, size.items - len(update), characters)
    hidden = len(steps) - count
    note = f"_{hidden} more in {rest}_" if count else f"_Too long to show here; see {rest}_"
    texts = [
        *steps[:count],
        *[note] * bool(hidden),
        *(item_text(item, cited=size.is_full) for item in update),
    ]
    bullet = "• " if len(texts) > 1 else ""
    return [f"*{section.label}*", *(piece for text in texts for piece in _PIECE.findall(bullet + text))]


def _steps_that_fit(items: list[Item], texts: list[str], most: int, characters: int) -> int:
    """Steps are dropped only from the end and never cut, so none loses the command or warning it needs."""
    count = 0
    for text in texts[:most]:
        characters -= len(text)
        if characters < 0 or max(map(len, _PIECE.findall(text)), default=0) > blocks.SECTION_LIMIT - 2:
            break
        count += 1
    while 0 < count < len(items) and _belong_together(items[count - 1].text, items[count].text):
        count -= 1
    return count


def _belong_together(step: str, following: str) -> bool:
    return bool(_COMPLETES_PREVIOUS.match(following) or (FENCE not in step and _ANNOUNCES_NEXT.search(step)))


def item_text(item: Item, limit: int = sys.maxsize, more: str | None = None, *, cited: bool = False) -> str:
    text = prose(item.text, limit, more)
    warning = f"*[{escape(item.warning)}]* " if item.warning else ""
    gap = "\n" if text.endswith(FENCE) else " "
    source = f"{gap}_({escape(item.source)})_" if cited and item.source else ""
    return warning + text + source


def _line(section: Section) -> str:
    items = (f"{escape(item.text)} {link(item.url, item.link)}".strip() for item in section.items)
    return trim(f"*{section.label}:* {'; '.join(items)}", blocks.SECTION_LIMIT // 2 - 1)
