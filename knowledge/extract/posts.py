"""Cuts a report's description and comments into sentences, commands and output, each in its section."""

import re
from collections.abc import Iterator

from knowledge.extract.cues import begins, cues, has, lower
from knowledge.extract.lines import BULLET, heading, read_lines
from knowledge.extract.pieces import Form, Piece, Post, Section
from knowledge.extract.quotations import (
    without_flattened_quotations,
    without_questionnaire,
    without_quotations,
)
from knowledge.extract.texts import texts_of
from knowledge.model.records import Report, Source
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
    Section.FAULT,
    Section.CAUSE,
    Section.PATCH,
    Section.SOLUTION,
    Section.VERSION,
    Section.PLATFORM,
    Section.FREQUENCY,
)


def read_posts(report: Report) -> list[Post]:
    flattened = report.source is Source.THREAD
    posts, earlier = [], ""
    for source, number, text in texts_of(report):
        own = without_questionnaire(text)
        own = without_flattened_quotations(own, earlier) if flattened else without_quotations(own)
        pieces = read_pieces(own, flattened)
        _mark_boilerplate(pieces, own, number)
        _mark_other_bugs(pieces, report)
        if number:
            _mark_verification(pieces)
        posts.append(Post(source, number, own, pieces))
        if flattened:
            earlier = f"{earlier} {' '.join(text.split())}"[-_MEMORY:]
    return posts


def read_pieces(text: str, flattened: bool = False) -> list[Piece]:
    pieces: list[Piece] = []
    section, paragraph, opened = Section.NONE, 0, 0
    for form, line in read_lines(text, flattened):
        if form is not Form.SENTENCE:
            pieces.append(Piece(form, line, "", section, paragraph))
            continue
        while line and (found := heading(line)):
            (section, line), opened = found, len(pieces)
            paragraph += 1
        if 0 < len(line) < 4 and BULLET.fullmatch(f"{line} "):
            continue
        if line:
            pieces += _sentences(line, section, paragraph, flattened)
        elif len(pieces) > opened:
            paragraph += 1
            if section in _ONE_PARAGRAPH and not pieces[-1].text.endswith(":"):
                section = Section.NONE
    return pieces


def _sentences(line: str, section: Section, paragraph: int, flattened: bool) -> Iterator[Piece]:
    item = BULLET.match(line)
    bullet, start = (item[0].strip(), item.end()) if item else ("", 0)
    breaks = [(found.end(1), found.end()) for found in _SENTENCE_BREAK.finditer(line, start) if found[1]]
    if flattened:
        breaks = sorted([*breaks, *_lost_breaks(line, start)])
    for end, following in [*breaks, (len(line), len(line))]:
        text = line[start:end]
        if len(text) > _LONGEST_SENTENCE:
            yield Piece(Form.OUTPUT, text, "", section, paragraph)
        elif text:
            yield Piece(Form.SENTENCE, text, lower(text), section, paragraph, bullet)
        bullet, start = "", following


def _lost_breaks(line: str, start: int) -> Iterator[tuple[int, int]]:
    """Where a line without a full stop ended: before a word that only begins sentences."""
    for word in _AFTER_A_WORD.finditer(line, start):
        before = line[max(0, word.start() - 400) : word.start()]
        if (
            word[1] in wordlists.words("extract/text/openers")
            and not before.count("`") % 2 + before.count('"') % 2
        ):
            yield word.start(), word.start() + 1


def _mark_boilerplate(pieces: list[Piece], text: str, number: int) -> None:
    """A tool's text runs to the end of its comment; a form's sample answer is one sentence."""
    if not number and "mpact" not in text and "*****" not in text:
        return
    automatic = False
    for piece in pieces:
        automatic = automatic or has("text/boilerplate", piece.lowered or lower(piece.text[:80]))
        if automatic or begins("text/sample-answers", piece.lowered):
            piece.section = Section.BOILERPLATE


def _mark_other_bugs(pieces: list[Piece], report: Report) -> None:
    """A sentence that names another bug, and those that go on about it."""
    elsewhere = False
    for piece in pieces:
        text = piece.lowered
        named = set()
        if "bug" in text or "bz" in text:
            named = {*find_bug_ids(piece.text), *map(bugzilla_id, _BUG_NUMBER.findall(text))}
        elsewhere = bool(named - {report.id, *report.aliases}) or (
            elsewhere and begins("text/same-subject", text)
        )
        piece.of_another_bug = elsewhere


def _mark_verification(pieces: list[Piece]) -> None:
    """A verdict at the end ("moving to VERIFIED") covers the whole comment, any other cue what follows it."""
    for at, piece in enumerate(pieces):
        if found := cues("text/verification").search(piece.lowered):
            start = 0 if "verified" in found[0] and at >= len(pieces) - 2 else at
            for step in pieces[start:]:
                if step.section not in (Section.WORKAROUND, Section.CAUSE, Section.BOILERPLATE):
                    step.section = Section.REPRODUCTION
            return
