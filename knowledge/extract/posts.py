"""Cuts a report's description and comments into sentences, commands and output, each in its section."""

import re
from collections.abc import Iterator

from knowledge.extract.cues import begins, cues, has, lower
from knowledge.extract.layout import BULLET, heading, read_layout
from knowledge.extract.quotations import (
    without_flattened_quotations,
    without_questionnaire,
    without_quotations,
)
from knowledge.extract.segments import Form, Heading, Post, Segment
from knowledge.extract.texts import texts_of
from knowledge.model.records import Report
from knowledge.sources.registry import traits
from knowledge.text import wordlists
from knowledge.text.ids import bugzilla_id, find_bug_ids

_SENTENCE_BREAK = re.compile(
    r"""`[^`]{1,400}+`|\b(?:e\.g|i\.e|vs|cf|approx|etc)\.(?! [A-Z])|([.?!](?:["')]{1,2}(?!\s++[a-z]))?)\s++"""
)
_AFTER_A_WORD = re.compile(r"(?<=[\w/]) ([A-Z][a-z][a-z']*+),? ")
_BUG_NUMBER = re.compile(r"\bbug #?(\d{5,9})")
_LONGEST_SENTENCE = 1200  # anything longer is a dump
_MEMORY = 50_000  # characters of earlier comments in which a quotation is looked for
_ONE_PARAGRAPH = (
    Heading.FAULT,
    Heading.CAUSE,
    Heading.PATCH,
    Heading.SOLUTION,
    Heading.VERSION,
    Heading.PLATFORM,
    Heading.FREQUENCY,
)


def read_posts(report: Report) -> list[Post]:
    flattened = traits(report.source).flattened
    posts, earlier = [], ""
    for source, number, text in texts_of(report):
        own = without_questionnaire(text)
        own = without_flattened_quotations(own, earlier) if flattened else without_quotations(own)
        segments = read_segments(own, flattened)
        _mark_boilerplate(segments, own, number)
        _mark_other_bugs(segments, report)
        if number:
            _mark_verification(segments)
        posts.append(Post(source, number, own, segments))
        if flattened:
            earlier = f"{earlier} {' '.join(text.split())}"[-_MEMORY:]
    return posts


def read_segments(text: str, flattened: bool = False) -> list[Segment]:
    segments: list[Segment] = []
    section, paragraph, opened = Heading.NONE, 0, 0
    for form, line in read_layout(text, flattened):
        if form is not Form.SENTENCE:
            segments.append(Segment(form, line, "", section, paragraph))
            continue
        while line and (found := heading(line)):
            (section, line), opened = found, len(segments)
            paragraph += 1
        if 0 < len(line) < 4 and BULLET.fullmatch(f"{line} "):
            continue
        if line:
            segments += _sentences(line, section, paragraph, flattened)
        elif len(segments) > opened:
            paragraph += 1
            if section in _ONE_PARAGRAPH and not segments[-1].text.endswith(":"):
                section = Heading.NONE
    return segments


def _sentences(line: str, section: Heading, paragraph: int, flattened: bool) -> Iterator[Segment]:
    item = BULLET.match(line)
    bullet, start = (item[0].strip(), item.end()) if item else ("", 0)
    breaks = [(found.end(1), found.end()) for found in _SENTENCE_BREAK.finditer(line, start) if found[1]]
    if flattened:
        breaks = sorted([*breaks, *_lost_breaks(line, start)])
    for end, following in [*breaks, (len(line), len(line))]:
        text = line[start:end]
        if len(text) > _LONGEST_SENTENCE:
            yield Segment(Form.OUTPUT, text, "", section, paragraph)
        elif text:
            yield Segment(Form.SENTENCE, text, lower(text), section, paragraph, bullet)
        bullet, start = "", following


def _lost_breaks(line: str, start: int) -> Iterator[tuple[int, int]]:
    """Where a line without a full stop ended: before a word that only begins sentences."""
    for word in _AFTER_A_WORD.finditer(line, start):
        before = line[max(0, word.start() - 400) : word.start()]
        if word[1] in wordlists.words("text/openers") and not before.count("`") % 2 + before.count('"') % 2:
            yield word.start(), word.start() + 1


def _mark_boilerplate(segments: list[Segment], text: str, number: int) -> None:
    """Marks a tool's text, which runs to the end of its comment, and a form's sample answers."""
    if not number and "mpact" not in text and "*****" not in text:
        return
    automatic = False
    for segment in segments:
        automatic = automatic or has("text/boilerplate", segment.lowered or lower(segment.text[:80]))
        if automatic or begins("text/sample-answers", segment.lowered):
            segment.section = Heading.BOILERPLATE


def _mark_other_bugs(segments: list[Segment], report: Report) -> None:
    """Marks each sentence that names another bug, and those that go on about it."""
    elsewhere = False
    for segment in segments:
        text = segment.lowered
        named = set()
        if "bug" in text or "bz" in text:
            named = {*find_bug_ids(segment.text), *map(bugzilla_id, _BUG_NUMBER.findall(text))}
        elsewhere = bool(named - {report.id, *report.aliases}) or (
            elsewhere and begins("text/same-subject", text)
        )
        segment.of_another_bug = elsewhere


def _mark_verification(segments: list[Segment]) -> None:
    """Marks a tester's account: the whole comment if it ends in a verdict, otherwise what follows the cue."""
    for at, segment in enumerate(segments):
        if found := cues("text/verification").search(segment.lowered):
            start = 0 if "verified" in found[0] and at >= len(segments) - 2 else at
            for step in segments[start:]:
                if step.section not in (Heading.WORKAROUND, Heading.CAUSE, Heading.BOILERPLATE):
                    step.section = Heading.REPRODUCTION
            return
