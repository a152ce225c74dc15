"""An answer as text for a terminal or a pipe."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import replace

import click

from bot.render.card import Card, Item, Section
from bot.render.outline import Group, Outline
from knowledge.model.answer import Status

# Escape sequences with their arguments, other control characters, and the marks that reorder text.
_CONTROL = re.compile(
    r"""
      (?:\x1b\[|\x9b) [0-?]{0,64}+ [ -/]{0,8}+ [@-~]
    | (?:\x1b[\]PX^_]|[\x90\x98\x9d-\x9f]) [^\x07\x1b\x9c\n]{0,2048}+ (?:\x07|\x1b\\|\x9c)
    | [\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]
    """,
    re.VERBOSE,
)
_CODE_BLOCK = re.compile(r"```(?:[a-z]{1,12}\n)?")
_INLINE_CODE = re.compile(r"`[^`\n]++`")
_UNBREAKABLE_SPACE = "\0"  # `clean` has removed every real one
_COLOURS = {
    Status.AFFECTED: "red",
    Status.LIKELY_AFFECTED: "yellow",
    Status.FIXED: "green",
    Status.NOT_AFFECTED: "green",
}
_LONGEST_LINE = 400  # of a matched line or a title in a list


def clean(text: str) -> str:
    """Text that cannot move the cursor, change colours or titles, or hide what follows it."""
    return _CONTROL.sub("", text)


def render(outline: Outline, width: int) -> str:
    """Styled with ANSI codes, which `click.echo` drops when the output is not a terminal."""
    heading = [*_styled(outline.heading, width, bold=True), *_styled(outline.url or "", width, dim=True)]
    parts = [
        heading,
        *(list(_section(section, width)) for section in outline.sections),
        _styled(outline.card_heading, width, underline=True),
        list(card_lines(outline.card, width)) if outline.card else [],
        *(list(_group(group, width)) for group in outline.groups),
        [line for note in outline.notes for line in _wrap(note, width)],
    ]
    return "\n\n".join("\n".join(part) for part in parts if part)


def card_lines(card: Card, width: int) -> Iterator[str]:
    yield from _styled(f"{card.id}: {card.title}", width, bold=True)
    yield from _styled(
        "  ".join(filter(None, (card.url, card.origin and f"({card.origin})"))), width, dim=True
    )
    yield from _styled(card.verdict, width, bold=True, fg=_COLOURS.get(card.status or Status.UNKNOWN))
    for remark in card.remarks:
        yield from _wrap(remark, width)
    for section in card.sections:
        yield ""
        # The source of a whole card is named once, under its title.
        items = (replace(item, source="") if item.source == card.origin else item for item in section.items)
        yield from _section(replace(section, items=tuple(items)), width)
    if card.matched:
        yield ""
        yield click.style("Matched", bold=True)
        yield from (f"  {_one_line(line)}" for line in card.matched)
    if card.not_stated:
        yield ""
        yield from _styled(card.not_stated, width, dim=True)


def _section(section: Section, width: int) -> Iterator[str]:
    yield click.style(section.label, bold=True)
    for item in section.items:
        is_list = len(section.items) > 1 and not section.inline
        yield from _item(item, width, "  - " if is_list else "  ")


def _item(item: Item, width: int, bullet: str) -> Iterator[str]:
    """Prose is wrapped. Code is not, so that it can be copied as it is."""
    parts = _CODE_BLOCK.split(clean(item.text))
    if len(parts) % 2 == 0:  # a block that was never closed
        parts.append("")
    parts[0] = (f"[{item.warning}] " if item.warning else "") + parts[0]
    parts[-1] = " ".join(
        filter(None, (parts[-1].rstrip(), item.link, item.url, item.source and f"({item.source})"))
    )
    indent = " " * len(bullet)
    for position, part in enumerate(parts):
        if position % 2:
            yield from (click.style(f"{indent}  {line}", fg="cyan") for line in part.strip("\n").split("\n"))
        else:
            yield from _wrap(part.strip(), width, indent if position else bullet, indent)


def _group(group: Group, width: int) -> Iterator[str]:
    yield from _styled(group.heading, width, underline=True)
    for row in group.rows:
        remark = f" [{row.remark}]" if row.remark else ""
        yield from _wrap(f"{row.id}: {_one_line(row.title)}{remark}", width, "- ", "  ")


def _one_line(text: str) -> str:
    line = " ".join(clean(text).split())
    return line if len(line) <= _LONGEST_LINE else f"{line[:_LONGEST_LINE]}…"


def _styled(
    text: str,
    width: int,
    *,
    bold: bool | None = None,
    dim: bool | None = None,
    underline: bool | None = None,
    fg: str | None = None,
) -> list[str]:
    return [click.style(line, bold=bold, dim=dim, underline=underline, fg=fg) for line in _wrap(text, width)]


def _wrap(text: str, width: int, first: str = "", indent: str = "") -> list[str]:
    """Never breaks a link, an id or inline code."""
    kept_whole = _INLINE_CODE.sub(lambda code: code[0].replace(" ", _UNBREAKABLE_SPACE), clean(text))
    wrapper = textwrap.TextWrapper(width, first, indent, break_long_words=False, break_on_hyphens=False)
    lines = []
    for paragraph in kept_whole.split("\n"):
        lines += wrapper.wrap(paragraph)
        wrapper.initial_indent = indent
    return [line.replace(_UNBREAKABLE_SPACE, " ") for line in lines]
