"""Renders a document as text for a terminal or a pipe."""

import re
import sys
import textwrap
from collections.abc import Iterable, Iterator
from itertools import groupby

import click

from bot.render.document import (
    Aside,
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
    plain,
)
from knowledge.text.terminal import ESCAPE_SEQUENCE

# Escape sequences with their arguments, other control characters, and the marks that reorder text.
_CONTROL = re.compile(
    rf"""
      {ESCAPE_SEQUENCE}
    | [\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]
    """,
    re.VERBOSE,
)
_INLINE_CODE = re.compile(r"`[^`\n]++`")
_UNBREAKABLE_SPACE = "\0"  # `clean` has removed every real one
_COLOURS = {Tone.DANGER: "red", Tone.WARNING: "yellow", Tone.GOOD: "green", Tone.NEUTRAL: "blue"}
_INDENT = "  "


def clean(text: str) -> str:
    """Text that cannot move the cursor, change colours or titles, or hide what follows it."""
    return _CONTROL.sub("", text)


def render(document: Document, width: int) -> str:
    """The document, styled with ANSI codes, which `click.echo` drops when the output is not a terminal."""
    blocks = ("\n".join(_part(part, width)) for part in document.parts)
    return "\n\n".join(filter(None, blocks))


def _part(part: Part, width: int) -> Iterable[str]:
    match part:
        case Heading():
            return _heading(part, width)
        case Paragraph() | Note():
            return _lines(part.text, width)
        case Section(layout=Layout.TABLE):
            return _table(part, width)
        case Section():
            return _section(part, width)
        case Buttons() | Divider():
            return ()


def _heading(heading: Heading, width: int) -> Iterator[str]:
    source = "  ".join(filter(None, (heading.url, heading.origin and f"({heading.origin})")))
    colour = _COLOURS[heading.tone] if heading.tone else None
    yield from (click.style(line, bold=True) for line in _lines(heading.text, width))
    yield from (click.style(line, dim=True) for line in _lines(source, width))
    yield from (click.style(line, bold=True, fg=colour) for line in _lines(heading.verdict, width))
    for remark in heading.remarks:
        yield from _lines(remark, width)


def _table(table: Section, width: int) -> Iterator[str]:
    """Rows are never wrapped, so that each stays one line for `grep`."""
    head, *rows = map(clean, table.aligned())
    yield click.style(head, bold=True)
    yield from rows
    for count in table.shown[len(rows) :]:
        yield from _lines(count.text, width)


def _section(section: Section, width: int) -> Iterator[str]:
    items = section.shown
    yield from (click.style(line, bold=True) for line in _lines((section.label, section.remark), width))
    if section.layout is Layout.ROWS:
        bullet = "- "
    else:
        bullet = "  - " if len(items) > 1 and section.layout is not Layout.INLINE else _INDENT
    for position, item in enumerate(items):
        if section.layout is Layout.NUMBERED:
            bullet = f"{position + 1:>2}. "
        if item.badge and position:
            yield ""
        yield from _item(item, width, bullet)


def _item(item: Item, width: int, bullet: str) -> Iterator[str]:
    text = (item.warning and f"[{item.warning}] ", item.text, item.source and f" ({item.source})")
    if item.badge:
        badge = click.style(clean(item.badge.upper()), bold=True, fg=_COLOURS[item.tone or Tone.NEUTRAL])
        yield f"{badge} {click.style(' '.join(_lines(text, sys.maxsize)), bold=True)}"
    else:
        yield from _lines(text, width, bullet)
    indent = _INDENT if item.badge else _INDENT * 2
    for part in item.details:
        if isinstance(part, Heading | Section):
            yield ""
        yield from (indent + line for line in _part(part, width - len(indent)))


def _lines(text: Text, width: int, bullet: str = "") -> Iterator[str]:
    """Words are wrapped. Code is not, so that it can be copied as it is."""
    indent = " " * len(bullet)
    for is_code, run in groupby(_pieces(text), key=lambda piece: isinstance(piece, Code)):
        if is_code:
            lines = clean("\n".join(map(plain, run))).split("\n")
            yield from (click.style(f"{indent}{_INDENT}{line}", fg="cyan") for line in lines)
            bullet = indent
        elif words := clean("".join(map(plain, run))).strip():
            yield from _wrap(words, width, bullet, indent)
            bullet = indent


def _pieces(text: Text) -> Iterator[str | Code]:
    match text:
        case str() | Code():
            yield text
        case tuple():
            for one in text:
                yield from _pieces(one)
        case Link():
            yield f"{text.text} {text.url}" if text.spelled_out and text.url else text.text
        case Strong():
            yield from _pieces(text.text)
        case Aside():
            yield from _pieces(("[", text.text, "]"))
        case Prose():
            yield from text.pieces()
        case Mention():
            yield text.id


def _wrap(text: str, width: int, first: str, indent: str) -> list[str]:
    """The text as lines of at most `width`. Links, ids and inline code are never broken."""
    kept_whole = _INLINE_CODE.sub(lambda code: code[0].replace(" ", _UNBREAKABLE_SPACE), text)
    wrapper = textwrap.TextWrapper(width, first, indent, break_long_words=False, break_on_hyphens=False)
    lines = []
    for paragraph in kept_whole.split("\n"):
        lines += wrapper.wrap(paragraph)
        wrapper.initial_indent = indent
    return [line.replace(_UNBREAKABLE_SPACE, " ") for line in lines]
