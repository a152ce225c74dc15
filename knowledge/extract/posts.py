"""Cuts a report's description and comments into sentences, commands and output, each in its section."""

import re
from collections.abc import Iterator

from knowledge import wordlists
from knowledge.extract.cues import begins, cues, has, lower
from knowledge.extract.lines import BULLET, heading, read_lines
from knowledge.extract.pieces import Form, Piece, Post, Section
from knowledge.extract.quotations import (
    without_flattened_quotations,
    without_quotations,
    without_questionnaire,
)
from knowledge.ids import bugzilla_id, find_bug_ids
from knowledge.records import Report, Source

_SENTENCE_BREAK = re.compile(
    r"""`[^`]{1,400}+`|\b(?:e\.g|i\.e|vs|cf|approx|etc)\.(?! [A-Z])|([.?!](?:["')]{1,2}(?!\s++[a-z]))?)\s++"""
)
_AFTER_A_WORD = re.compile(r"(?<=[\w/]) ([A-Z][a-z][a-z']*+),? ")
_TEMPLATE_FIELD = re.compile(
    r"(?:Description of problem|Version-Release[^:\n]{0,80}|Steps to Reproduce|\w{6,8} results|Additional info):\s*+"
)
_PARAGRAPH_GAP = re.compile(r"(?<![:\n])\n\n++(?=[A-Z(>])")
_LINE_GAP = re.compile(r"(?<![:\n])\n(?=[A-Z][a-z']*+[ ,.]|[(>])")
_BUG_NUMBER = re.compile(r"\bbug #?(\d{5,9})")
_COPIED_COMMENT = re.compile(r"--- Additional comment from [^\n]{1,150}? ---")  # in a clone's description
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
    for source, number, text in _texts(report):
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


def _texts(report: Report) -> Iterator[tuple[str, int, str]]:
    description, *copied = _COPIED_COMMENT.split(report.description)
    unsplit = report.source is Source.THREAD and len(report.comments) < 2
    for number, text in enumerate(_run_together(description) if unsplit else [description]):
        yield "description", number, text
    yield from (("a comment copied into the description", -1, text) for text in copied)
    for position, comment in enumerate(report.comments, 1):
        number = position if comment.number is None else comment.number
        yield f"comment {number}", number, comment.text


def _run_together(text: str) -> list[str]:
    """In a thread saved without headings, what follows the template's last field is comments."""
    last_field = max((found.end() for found in _TEMPLATE_FIELD.finditer(text)), default=0)
    gap = _PARAGRAPH_GAP if "\n\n" in text else _LINE_GAP
    rest, *comments = gap.split(text[last_field:])
    return [text[:last_field] + rest, *comments] if last_field and "```" not in text[last_field:] else [text]


def read_pieces(text: str, flattened: bool = False) -> list[Piece]:
    pieces: list[Piece] = []
    section, paragraph, opened = Section.NONE, 0, 0
    for form, line in read_lines(text, flattened):
        if form is not Form.SENTENCE:
            pieces.append(Piece(form, line, "", section, paragraph))
            continue
        while found := heading(line):
            (section, line), opened = found, len(pieces)
            paragraph += 1
        if BULLET.fullmatch(f"{line} "):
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
