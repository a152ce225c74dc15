"""Lists a report's texts by writer, as far as can be told: one stored text may hold several comments."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from knowledge.records import Report, Source

_COPIED_COMMENT = re.compile(r"--- Additional comment from [^\n]{1,150}? ---")
_TEMPLATE_FIELD = re.compile(
    r"(?:Description of problem|Version-Release[^:\n]{0,80}|Steps to Reproduce"
    r"|(?:Actual|Expected) results|Additional info):\s*+"
)
_BLANK_LINE = re.compile(r"[^`\n]\n\n[^`]")
_PARAGRAPH_GAP = re.compile(r"(?<![:\n])\n\n++(?=[A-Z(>])")
_LINE_GAP = re.compile(r"(?:(?<=[.!?)\d])|(?<=[^\n]{100}[^:\n]))\n(?=[A-Z][\w'-]*+[ ,.:]|\(In reply)")


class Text(NamedTuple):
    source: str
    number: int  # 0 for what the reporter wrote first
    text: str


def texts_of(report: Report) -> Iterator[Text]:
    description, *copied = _COPIED_COMMENT.split(report.description)
    later = [("a comment copied into the description", text) for text in copied]
    if report.source is Source.THREAD and all(comment.number is None for comment in report.comments):
        yield from _without_headings(description, later, report)
        return
    yield Text("description", 0, description)
    yield from (Text(source, -1, text) for source, text in later)
    for position, comment in enumerate(report.comments, 1):
        number = position if comment.number is None else comment.number
        yield Text(f"comment {number}", number, comment.text)


def _without_headings(description: str, copied: list[tuple[str, str]], report: Report) -> Iterator[Text]:
    """What follows the template's last field is comments, and so is each line of a flattened comment."""
    fields = [found.end() for found in _TEMPLATE_FIELD.finditer(description)]
    gap = _PARAGRAPH_GAP if _BLANK_LINE.search(description) else _LINE_GAP
    parts = _split(description, gap, fields[-1]) if fields else [description]
    texts = [("description", part) for part in parts] + copied
    for position, comment in enumerate(report.comments, 1):
        parts = [comment.text] if _BLANK_LINE.search(comment.text) else _split(comment.text, _LINE_GAP, 0)
        texts += [(f"comment {position}", part) for part in parts]
    return (Text(source, number, text) for number, (source, text) in enumerate(texts))


def _split(text: str, gap: re.Pattern[str], start: int) -> list[str]:
    """Never inside a block of code."""
    parts, done, counted, fences = [], 0, 0, 0
    for found in gap.finditer(text, start):
        fences, counted = fences + text.count("```", counted, found.start()), found.start()
        if not fences % 2:
            parts.append(text[done : found.start()])
            done = found.end()
    return [*parts, text[done:]]
