"""Finds what release notes tell those who update: acknowledgments, removed APIs and removed features."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import takewhile

from knowledge.formats.markup.text import FENCE, one_line, sentences
from knowledge.model.notices import Notice, NoticeKind, StreamNotices
from knowledge.sources.notes.outline import HEADING, NOTES_URL, PRODUCT_NAME
from knowledge.versions.version import Version

_LONGEST_QUOTE = 700

_TERM = re.compile(r"([^\s*].{2,200}?):: *(.*)")  # of a description list, which recent notes use as headings
_DOCUMENT = re.compile(r"(?:Platform|OpenShift|OKD) \d\.\d{1,2} release notes", re.IGNORECASE)
_REMOVALS = re.compile(r"removed features?", re.IGNORECASE)
_DEPRECATIONS = re.compile(r"deprecated and removed features", re.IGNORECASE)
_IS_REMOVED = re.compile(r"\b(?:is|are|has been|have been) removed$", re.IGNORECASE)
_FUTURE = re.compile(r"\b(?:future|upcoming|planned)\b", re.IGNORECASE)
_OF_BUGS = re.compile(
    r"bug fix|fixed issue|known issue|asynchronous errata|RH[SBE]A-\d|\d\.\d{1,2}\.\d{1,3}\b", re.IGNORECASE
)
_API = re.compile(r"\bKubernetes\b.{0,20}\bAPIs?\b|\bAPIs\b")
_API_ROW = re.compile(r"\|\s*`(\w{1,60})`\s*\|\s*`([a-z0-9.]{1,80}/v\w{1,12})`")
_ACKNOWLEDGMENT = re.compile(r"\badmin(?:istrator|istrative)?[ -]ack", re.IGNORECASE)
_ACKNOWLEDGE = re.compile(r"\backnowledg", re.IGNORECASE)
_UPDATE = re.compile(r"\bup(?:grad|dat)(?:e|ed|ing)\b", re.IGNORECASE)
_INSTRUCTION = re.compile(r"\b(?:must|blocked|can (?:still )?up(?:grade|date))\b|^Migrate\b")
_LAYOUT = re.compile(r"\[[A-Z]{3,9}\]|-{2,4}|\+|\|.*|")


@dataclass
class _Section:
    title: str
    parents: tuple[str, ...]  # the headings above it, outermost first
    lines: list[str] = field(default_factory=list)


def read_notices(lines: Iterable[str], stream: Version, edition: str) -> list[StreamNotices]:
    """One record for a stream's whole notes, and none for a part of them that has no notice."""
    sections = list(_sections(iter(lines)))
    notices = tuple(dict.fromkeys(notice for section in sections for notice in _notices(section)))
    is_whole = len(sections) > 1 and any(_DOCUMENT.search(section.title) for section in sections)
    record = StreamNotices(str(stream), edition, NOTES_URL.format(stream=stream), notices)
    return [record] if notices or is_whole else []


def _sections(lines: Iterator[str]) -> Iterator[_Section]:
    above: dict[int, str] = {}
    section = None
    for line in map(str.strip, lines):
        heading = HEADING.fullmatch(line)
        term = _TERM.fullmatch(line)
        if section and (heading or term):
            yield section
        if heading:
            above = {level: title for level, title in above.items() if level < len(heading[1])}
            section = _Section(heading[2].strip(), tuple(above.values()))
            above[len(heading[1])] = section.title
        elif term:
            section = _Section(term[1], tuple(above.values()), [term[2]])
        elif line.startswith(FENCE):
            list(takewhile(lambda code: not code.lstrip().startswith(FENCE), lines))
        elif section:
            section.lines.append(line)
    if section:
        yield section


def _notices(section: _Section) -> Iterator[Notice]:
    title = _plain(section.title)
    if any(map(_OF_BUGS.match, (*section.parents, title))) or _FUTURE.search(title):
        return
    if _REMOVALS.fullmatch(title):  # a list may stand here in place of sections
        bullets = (_plain(line[2:]) for line in section.lines if line.startswith("* "))
        yield from (_removal(said[0], said[1:], ()) for said in map(sentences, bullets))
    elif _is_removal(section):
        rows = _API_ROW.findall(" ".join(section.lines))
        yield _removal(title, _sentences(section), tuple(f"{kind} {version}" for kind, version in rows))
    elif _ACKNOWLEDGMENT.search(title):
        yield Notice(NoticeKind.ACKNOWLEDGMENT, title, _quote(_sentences(section)))
    elif asking := [line for line in section.lines if _ACKNOWLEDGE.search(line) and _UPDATE.search(line)]:
        yield Notice(NoticeKind.ACKNOWLEDGMENT, title, _whole_sentences(sentences(_plain(asking[0]))))


def _is_removal(section: _Section) -> bool:
    """Whether it is under "Removed features", or misfiled beside it with a title that says so."""
    if any(map(_REMOVALS.fullmatch, section.parents)):
        return True
    return any(map(_DEPRECATIONS.fullmatch, section.parents)) and bool(_IS_REMOVED.search(section.title))


def _removal(title: str, said: list[str], apis: tuple[str, ...]) -> Notice:
    kind = NoticeKind.REMOVED_API if _API.search(title) else NoticeKind.REMOVED_FEATURE
    return Notice(kind, title.rstrip("."), _quote(said), apis)


def _sentences(section: _Section) -> list[str]:
    """The section's sentences. A list stays with the sentence that introduces it."""
    paragraphs: list[str] = []
    for line in section.lines:
        item = re.match(r"(?:[*-]|\d{1,2}\.) (.*)", line)
        if item and paragraphs:
            paragraphs[-1] += f"{'' if paragraphs[-1].endswith((':', '.')) else ','} {item[1]}"
        elif not _LAYOUT.fullmatch(line):
            paragraphs.append(item[1] if item else line)
    return [sentence for paragraph in paragraphs for sentence in sentences(_plain(paragraph))]


def _quote(said: list[str]) -> str:
    """The opening sentence, the first that tells of the removal, and those that say what must be done."""
    telling = next((each for each in said if re.search(r"remov|no longer", each, re.IGNORECASE)), "")
    chosen = (each for each in said if each in (said[0], telling) or _INSTRUCTION.search(each))
    return _whole_sentences(chosen)


def _whole_sentences(said: Iterable[str]) -> str:
    first, *rest = [*said] or [""]
    quote = first if len(first) <= _LONGEST_QUOTE else first[:_LONGEST_QUOTE].rpartition(" ")[0] + "…"
    for sentence in rest:
        if len(quote) + len(sentence) < _LONGEST_QUOTE:
            quote += f" {sentence}"
    return quote


def _plain(text: str) -> str:
    return PRODUCT_NAME.sub("OpenShift", one_line(text))
