"""Shortens a document until it fits. Details go first, then the ends of long quotes, then the last items."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.render.document import Document, Item, Layout, Link, Prose, Section, Text, plain

FENCE = "```"


@dataclass(frozen=True, slots=True)
class Size:
    """How much of each section is shown."""

    characters: int  # of one quote, and the average of a section's steps
    items: int
    details: int = 0  # the number of items that keep theirs


_SIZES = (
    Size(2500, 400, 20),
    Size(900, 400, 16),
    *(Size(700, 400, details) for details in (12, 10, 8, 6)),
    Size(420, 400, 4),
    *(Size(320, round(400 * 0.85**step), 3) for step in range(22)),  # down to 13 items
    Size(220, 12, 1),
    Size(220, 10, 1),
    Size(150, 8, 1),
    *(Size(150, items) for items in (8, 6, 4)),
    *(Size(100, items) for items in (4, 3, 2, 1, 0)),
)
_MOST_STEPS = 12
_LONGEST_LINE = 2500  # characters of one line or code block of a step; Slack cannot show more in one piece
_SHORTEST_WARNING = 450  # characters that an item with a warning keeps at any size


def fit(document: Document, fits: Callable[[Document], bool]) -> Document:
    """The fullest form of the document that fits, or else the shortest."""
    for size in _SIZES:
        parts = (at_size(part, size) if isinstance(part, Section) else part for part in document.parts)
        shorter = replace(document, parts=tuple(parts))
        if fits(shorter):
            break
    return shorter


def at_size(section: Section, size: Size) -> Section:
    """The section, shortened to the size. It counts the items that it has lost."""
    if section.layout is Layout.INLINE:
        return section
    others = [item for item in section.items if not item.pinned]
    if section.layout is Layout.STEPS:
        most = min(size.items, _MOST_STEPS)
        count = _steps_that_fit(
            others[: max(most - len(section.items) + len(others), 0)], size.characters * most
        )
    else:
        count = min(len(others), size.items)
    items, room, details = [], count, size.details
    for item in section.items:
        if item.pinned or room:
            room -= not item.pinned
            items.append(item if section.layout is Layout.STEPS else _item(item, size, details > 0))
            details -= bool(item.details)
    return replace(section, items=tuple(items), left_out=section.left_out + len(others) - count)


def _steps_that_fit(steps: list[Item], room: int) -> int:
    """How many of the first steps fit in `room` characters. None loses its command or its warning."""
    count = 0
    for step in steps:
        text = plain(step.text)
        room -= len(text)
        lines = (line for piece in Prose(text).pieces() for line in _unbreakable(piece))
        if room < 0 or any(len(line) > _LONGEST_LINE for line in lines):
            break
        count += 1
    while count and steps[count - 1].needs_next:
        count -= 1
    return count


def _unbreakable(piece: Text) -> list[str]:
    return piece.split("\n") if isinstance(piece, str) else [plain(piece)]


def _item(item: Item, size: Size, keeps_details: bool) -> Item:
    text = _cut_prose(item.text, max(size.characters, _SHORTEST_WARNING) if item.warning else size.characters)
    if keeps_details or not item.details:
        return replace(item, text=text)
    return replace(item, text=(text, item.without_details), details=(), button=None)


def _cut_prose(text: Text, limit: int) -> Text:
    if isinstance(text, tuple):
        return tuple(_cut_prose(piece, limit) for piece in text)
    if not isinstance(text, Prose) or len(text.text) <= limit:
        return text
    shorter = Prose(cut(text.text, limit))
    return (shorter, " ", Link("more", text.url)) if text.url else shorter


def cut(text: str, limit: int) -> str:
    """The text's beginning, in at most `limit` characters. It never ends in code: half a command may harm."""
    if len(text) <= limit:
        return text
    head = _to_last_word(text[: limit - 2])
    if head.count(FENCE) % 2:
        head = head[: head.rfind(FENCE)]
    elif head.rpartition(FENCE)[2].rpartition("\n")[2].count("`") % 2 or head.endswith("\n``"):
        head = head[: head.rfind("`")].rstrip("`")
    return f"{head.rstrip()} …".lstrip()


def shorten(text: str, limit: int) -> str:
    """The text on one line, of at most `limit` characters."""
    line = " ".join(text.split())
    return line if len(line) <= limit else _to_last_word(line[: limit - 1]) + "…"


def _to_last_word(head: str) -> str:
    space = max(head.rfind(" "), head.rfind("\n"))
    return head[:space] if space > len(head) * 0.8 else head
