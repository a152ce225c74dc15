"""Renders a document as a Slack message, within Slack's limits."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from bot.render.document import (
    Aside,
    Button,
    Buttons,
    Code,
    Divider,
    Document,
    Heading,
    Item,
    Layout,
    Link,
    Mention,
    Note,
    Paragraph,
    Part,
    Prose,
    Section,
    Strong,
    Text,
    Tone,
    notice,
)
from bot.render.fitting import FENCE, fit, shorten
from bot.render.slack import blocks
from bot.render.slack.blocks import Block, Message
from bot.render.slack.mrkdwn import code_block, escape, link, paragraph, trim

_LIGHTS = {
    Tone.DANGER: ":red_circle: ",
    Tone.WARNING: ":large_orange_circle: ",
    Tone.GOOD: ":large_green_circle: ",
    Tone.NEUTRAL: ":white_circle: ",
}
_LINE = re.compile(r"(?:```.*?```|[^\n])+", re.DOTALL)  # a code block counts as part of one line
_LONGEST_HEADING = 600  # characters
_LONGEST_VERDICT = 900


def message(document: Document) -> Message:
    """The document, shortened as far as Slack needs."""
    fitted = fit(document, lambda shorter: blocks.fits(to_blocks(shorter.parts)))
    return blocks.message(document.summary, to_blocks(fitted.parts))


def notice_message(text: str) -> Message:
    """A message of one short paragraph, which may hold `code`."""
    return message(notice(text))


def to_blocks(parts: Iterable[Part]) -> list[Block]:
    """The parts as they are, whatever their size."""
    content: list[Block] = []
    for is_inline, run in groupby(parts, key=_is_inline):
        if is_inline:
            content += blocks.sections(map(_part_text, run))
        else:
            content += (block for part in run for block in _blocks(part))
    return content


def _is_inline(part: Part) -> bool:
    return isinstance(part, Section) and part.layout is Layout.INLINE


def _blocks(part: Part) -> Iterator[Block]:
    match part:
        case Heading() | Paragraph():
            yield blocks.section(_part_text(part), _button(part.button) if part.button else None)
        case Note():
            yield blocks.context(_part_text(part))
        case Section(layout=Layout.TABLE):
            yield from _table_blocks(part)
        case Section():
            yield from _section_blocks(part)
        case Buttons():
            yield blocks.actions(*map(_button, part.buttons))
        case Divider():
            yield blocks.DIVIDER


def _table_blocks(table: Section) -> Iterator[Block]:
    """The table as code blocks, which alone keep columns aligned. Each block repeats the head."""
    head, *rows = table.aligned()
    widest = max(len(code_block(line)) for line in (head, *rows))
    at_once = max(blocks.SECTION_LIMIT // widest - 1, 1)
    for start in range(0, len(rows), at_once):
        yield blocks.section(code_block("\n".join((head, *rows[start : start + at_once]))))
    yield from (blocks.context(_item(count)) for count in table.shown[len(rows) :])


def _section_blocks(section: Section) -> Iterator[Block]:
    """A row with details is a block of its own. Other items share as few blocks as hold them."""
    lines, items = [_text((Strong(section.label), section.remark))] if section.label else [], section.shown
    bullet = "• " if section.layout is Layout.ROWS or len(items) > 1 else ""
    for number, item in enumerate(items, start=1):
        if section.layout is Layout.NUMBERED:
            bullet = f"*{number}.* " if number <= len(section.items) else ""
        text = (_LIGHTS[item.tone] if item.tone else bullet) + _item(item)
        if item.details and section.layout is Layout.ROWS:
            yield from blocks.sections(lines)
            yield blocks.section(text, _button(item.button) if item.button else None)
            lines = []
        else:
            lines += _LINE.findall(text)
    yield from blocks.sections(lines)


def _part_text(part: Part) -> str:
    match part:
        case Heading():
            return "\n".join(_heading(part))
        case Paragraph() | Note():
            return _text(part.text)
        case Section(layout=Layout.INLINE):
            line = f"*{_text(part.label)}:* {'; '.join(map(_item, part.items))}"
            return trim(line, blocks.SECTION_LIMIT // 2 - 1)
        case Section():
            return "\n".join((_text(Strong(part.label)), *map(_item, part.shown)))
        case Buttons() | Divider():
            return ""


def _heading(heading: Heading) -> Iterator[str]:
    title = heading.text
    if isinstance(title, str):
        title = Link(shorten(title, _LONGEST_HEADING), heading.url)
    yield _text(Strong(title))
    if heading.verdict:
        light = _LIGHTS[heading.tone] if heading.tone else ""
        yield light + trim(escape(heading.verdict), _LONGEST_VERDICT)
    if heading.origin:
        yield _text(Aside(heading.origin))
    yield from map(_text, heading.remarks)


def _item(item: Item) -> str:
    text = _text(item.text)
    if item.warning:
        text = f"*[{escape(item.warning)}]* {text}"
    if item.badge:
        text = f"*{escape(item.badge.title())}* {text}"
    if item.source:
        text += ("\n" if text.endswith(FENCE) else " ") + f"_({escape(item.source)})_"
    return "\n".join((text, *map(_part_text, item.details)))


def _text(text: Text) -> str:
    match text:
        case str():
            return escape(text)
        case tuple():
            return "".join(map(_text, text))
        case Link():
            return link(text.url, text.text)
        case Strong():
            return f"*{_text(text.text)}*"
        case Aside():
            return f"_{_text(text.text)}_"
        case Code():
            return code_block(text.text)
        case Prose():
            return "\n".join(paragraph(one) if isinstance(one, str) else _text(one) for one in text.pieces())
        case Mention():
            return f"<{'#' if text.is_channel else '@'}{escape(text.id)}>"


def _button(button: Button) -> Block:
    return blocks.button(button.label, button.action, button.value)
