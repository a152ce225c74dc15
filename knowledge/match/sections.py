"""Sorts a report's text into what tells of the fault and what merely stands around it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby, islice

from msgspec.structs import replace

from knowledge.logs import words
from knowledge.logs.lines import Line, LineKind, read_lines
from knowledge.logs.symptoms import at_word_start, has_symptom
from knowledge.logs.traces import Trace, read_traces
from knowledge.match.kinds import is_alert
from knowledge.model.facts import Facts
from knowledge.model.records import Report
from knowledge.text import wordlists

# Bounds that keep a report with a whole log attached from being slow, and from matching everything.
_MOST_ERRORS = 60
_MOST_TRACES = 12
_MOST_HEALTHY_LINES = 30
_MOST_PROSE = 20_000  # characters
_LONGEST_TEXT = 12_000  # characters of a description or a comment that are read whole
_MOST_EXCERPTS = 8
_EXCERPT = 800

_TROUBLE = re.compile(
    r"(?:panic|fatal|FATAL|error|Error|ERROR|Exception|failed|Failed|\nE\d{4} )[^\n]{0,120}"
)
_NO_DIGITS = str.maketrans("", "", "0123456789")
_QUOTED = re.compile(r'`[^`]{1,600}`|"(?<!\w")[^"]{1,600}"|“[^”]{1,600}”')


@dataclass(frozen=True, slots=True)
class ReportSections:
    account: list[str]  # the paragraphs that say what the fault is
    discussion: list[str]  # those around them, which wander; the errors there are the fault's too
    errors: dict[str, Line]  # by their tokens
    traces: list[Trace]
    healthy: list[str]


def read_sections(report: Report, facts: Facts) -> ReportSections:
    is_runbook = is_alert(report.kind)  # whose description is mostly how to diagnose it
    told = [report.doc_text, "" if is_runbook else report.description]
    quotes = [quote.text for quote in (facts.cause, facts.impact) if quote]
    told += [quote for quote in quotes if not any(quote[:60] in text for text in told)]
    around = [report.description if is_runbook else "", *(comment.text for comment in report.comments)]

    account = [line for text in told for line in _signature_lines(text)]
    account += [_as_error(line) for text in report.stated.error_lines for line in read_lines(text)]
    discussion = [line for text in around for line in _signature_lines(text)]
    lines = account + discussion
    errors = {" ".join(words.tokens(line.message)): line for line in lines if line.kind == LineKind.ERROR}
    return ReportSections(
        account=_paragraphs(account),
        discussion=_paragraphs(discussion),
        errors=dict(islice(errors.items(), _MOST_ERRORS)),
        traces=read_traces(lines)[:_MOST_TRACES],
        healthy=[line.message for line in lines if line.kind == LineKind.LOG][:_MOST_HEALTHY_LINES],
    )


def quoted_messages(paragraphs: Iterable[str]) -> Iterator[str]:
    """The errors that prose puts in quotes or backticks."""
    for paragraph in paragraphs:
        for found in _QUOTED.finditer(paragraph):
            if " " in (quoted := found[0][1:-1]) and has_symptom(quoted):
                yield quoted


def _signature_lines(text: str) -> Iterator[Line]:
    """The lines of a text, less the tracker's boilerplate and what a fixed build logs instead."""
    after_fix = False
    for line in read_lines(_abridged(text)) if text else ():
        if line.kind == LineKind.PROSE:
            after_fix = bool(at_word_start("match/after-the-fix").search(f" {line.message.lower()}"))
            yield Line(
                line.kind, line.shown, wordlists.pattern("match/boilerplate", 0).sub(" ", line.message)
            )
        elif not after_fix:
            yield line


def _abridged(text: str) -> str:
    """Of a text with a whole log in it: its two ends, and what follows each new sign of trouble between."""
    if len(text) <= _LONGEST_TEXT:
        return text
    start, end = text.find("\n", _LONGEST_TEXT // 2) + 1, text.rfind("\n", 0, -_LONGEST_TEXT // 4) + 1
    excerpts: dict[str, str] = {}
    at = start
    while len(excerpts) < _MOST_EXCERPTS and (found := _TROUBLE.search(text, at, end)):
        line, at = text.rfind("\n", 0, found.start() + 1) + 1, text.find("\n", found.end()) + 1 or end
        if (key := found[0].translate(_NO_DIGITS)) not in excerpts:
            at = max(at, text.rfind("\n", at, min(line + _EXCERPT, end)) + 1)
            excerpts[key] = text[line:at]
    return "\n".join([text[:start], *excerpts.values(), text[end:]]) if 0 < start < end else text


def _as_error(line: Line) -> Line:
    """A line that an entry lists as its error is one, whatever it looks like."""
    return line if line.kind == LineKind.FRAME else replace(line, kind=LineKind.ERROR)


def _paragraphs(lines: Iterable[Line]) -> list[str]:
    """Runs of prose or of output, joined, because their writers wrap lines anywhere."""
    paragraphs, room = [], _MOST_PROSE
    for kind, run in groupby(lines, lambda line: line.kind):
        if kind in (LineKind.PROSE, LineKind.OUTPUT) and room > 0:
            paragraphs.append(" ".join(line.message for line in run)[:room])
            room -= len(paragraphs[-1])
    return paragraphs
