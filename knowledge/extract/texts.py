"""Lists a report's texts by writer, as far as can be told: one stored text may hold several comments."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from knowledge.model.records import Report
from knowledge.sources.registry import traits

_COPIED_COMMENT = re.compile(r"--- Additional comment from [^\n]{1,150}? ---")
_TEMPLATE_FIELD = re.compile(
    r"(?:Description of problem|Version-Release[^:\n]{0,80}|Steps to Reproduce"
    r"|(?:Actual|Expected) results|Additional info|How reproducible|OpenShift release version):\s*+"
    r"|(?:What did you expect|How to reproduce|Anything else we need)[^?\n]{0,60}\?\s*+"
)
_BLANK_LINE = re.compile(r"[^`\n]\n\n[^`]")
_PARAGRAPH_GAP = re.compile(r"(?<![:\n])\n\n++(?=[A-Z(>])")
_LINE_GAP = re.compile(
    r"(?:(?<=[.!?)\d])|(?<=[^\n]{100}[^:\n]))\n"
    r"(?=[A-Z][\w'-]*+[ ,.:]|(?:4\.|[a-z]).{40,}+(?<=[.?!])|\(In reply)"
)
# On one line, a new writer shows by how they begin: with an answer, a verdict or a test's result.
_TURN = re.compile(
    r"""(?<=[.!?])[ ](?=(?:Yes|No|Not|Agreed|Right|OK|Thanks|Sorry|Found|You're|Moving|Closing
                         |Verified|Tested|Checked|Validated)\b)
      | (?<=[a-z]\?)[ ](?=[A-Z$]) | \n""",
    re.VERBOSE,
)
_FIELD_END = re.compile(r"(?<=[.!?\d])[ ](?=[A-Z][\w']*+,?[ ][a-z])")
_CLOSING_NOTE = (
    "Since the problem described",
    "For information on the advisory",
    "If the solution does not work",
)
_LONGEST_FIELD = 300


class PostText(NamedTuple):
    source: str
    number: int  # 0 for what the reporter wrote first
    text: str


def texts_of(report: Report) -> Iterator[PostText]:
    description, *copied = _COPIED_COMMENT.split(report.description)
    later = [("a comment copied into the description", text) for text in copied]
    if traits(report.source).flattened and all(comment.number is None for comment in report.comments):
        yield from _without_headings(description, later, report)
        return
    yield PostText("description", 0, description)
    yield from (PostText(source, -1, text) for source, text in later)
    for position, comment in enumerate(report.comments, 1):
        number = position if comment.number is None else comment.number
        yield PostText(f"comment {number}", number, comment.text)


def _without_headings(description: str, copied: list[tuple[str, str]], report: Report) -> Iterator[PostText]:
    """Splits a thread that was saved without its comments' headings."""
    texts = [("description", part) for part in _description_and_rest(description, report)] + copied
    for position, comment in enumerate(report.comments, 1):
        parts = [comment.text] if _BLANK_LINE.search(comment.text) else _split(comment.text, _LINE_GAP, 0)
        texts += [(f"comment {position}", part) for part in parts]
    whole: list[PostText] = []
    for source, text in texts:
        if whole and text.startswith(_CLOSING_NOTE[1:]):
            whole[-1] = whole[-1]._replace(text=f"{whole[-1].text}\n{text}")
        else:
            whole.append(PostText(source, len(whole), text))
    return iter(whole)


def _description_and_rest(text: str, report: Report) -> list[str]:
    """Splits the description from the comments that ran into it.

    Where even the comments' lines are lost, the last field is taken to end with its first sentence.
    """
    start = max((found.end() for found in _TEMPLATE_FIELD.finditer(text)), default=0)
    rest = text[start:].partition(f"\n{_CLOSING_NOTE[0]}")[0]
    has_comments = any(not comment.text.startswith(_CLOSING_NOTE) for comment in report.comments)
    if has_comments and not start:
        return [text]
    is_one_line = not has_comments and len(rest) > _LONGEST_FIELD and "\n" not in rest
    if is_one_line and (end := _FIELD_END.search(text, start)):
        return [text[: end.start()], *_split(text[end.end() :], _TURN, 0)]
    has_paragraphs = _BLANK_LINE.search(text if has_comments else rest)
    return _split(text, _PARAGRAPH_GAP if has_paragraphs else _LINE_GAP, start)


def _split(text: str, gap: re.Pattern[str], start: int) -> list[str]:
    """Splits a text at each gap that is not inside a block of code."""
    parts, done, counted, fences = [], 0, 0, 0
    for found in gap.finditer(text, start):
        fences, counted = fences + text.count("```", counted, found.start()), found.start()
        if not fences % 2:
            parts.append(text[done : found.start()])
            done = found.end()
    return [*parts, text[done:]]
