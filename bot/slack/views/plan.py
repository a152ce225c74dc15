"""The sections of an update's plan as blocks."""

from collections.abc import Sequence

from bot.blockkit import blocks
from bot.blockkit.blocks import Block
from bot.blockkit.mrkdwn import FENCE, escape, prose
from bot.render.card import Item, Section

# The characters of a quote, the items of a section, and how many of those keep their command.
_SIZES = ((700, 20, 8), (320, 14, 3), (220, 12, 1), (150, 8, 1), (150, 8, 0), (100, 4, 0))
_LONGEST_COMMAND = 2000
_ELSEWHERE = "`knownbug plan` has"


def plan_blocks(sections: Sequence[Section], others: list[Block]) -> list[Block]:
    """As much as fits beside the message's other blocks."""
    for size in _SIZES:
        content = [block for section in sections for block in blocks.sections(_lines(section, *size))]
        if blocks.fits(others + content):
            break
    return content


def item_line(item: Item, characters: int = 700, *, with_command: bool = True) -> str:
    """A command is shown whole or not at all."""
    words, fence, command = item.text.partition(f"\n{FENCE}\n")
    words, _, lead_in = words.rpartition("\n") if "\n" in words and fence else (words, "", "")
    warning = f"*[{escape(item.warning)}]* " if item.warning else ""
    source = f" _({escape(item.source)})_" if item.source else ""
    line = warning + prose(words, characters) + source
    if fence and with_command and len(escape(command)) <= _LONGEST_COMMAND:
        return f"{line} {prose(lead_in + fence + command, blocks.SECTION_LIMIT)}"
    return line + (" The terminal's answer has the command that decides it." if fence else "")


def _lines(section: Section, characters: int, items: int, commands: int) -> list[str]:
    lines = [f"*{escape(section.label)}*"]
    for item in section.items[:items]:
        lines.append(
            f"• {item_line(item, max(characters, 450 * bool(item.warning)), with_command=commands > 0)}"
        )
        commands -= FENCE in item.text
    hidden = len(section.items) - items
    return lines + [f"_{hidden} more: {_ELSEWHERE} them all._"] * (hidden > 0)
