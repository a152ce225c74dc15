"""Sorts a thread's versions into those with the bug, those that introduced it and those without it.

Most versions in a thread are none of these, so one counts only where its clause or its section says so.
"""

import re
from collections.abc import Iterator
from enum import Enum, auto
from itertools import islice, pairwise, takewhile
from typing import NamedTuple

from knowledge.extract.cues import has, lower
from knowledge.extract.mentions import Said, said_in, versions_in
from knowledge.extract.pieces import Piece, Post, Section
from knowledge.model.records import Report
from knowledge.versions.version import Version

_REPORTED = re.compile(
    r"(?:cluster version is|server version:|^version|openshift-install|version version)\s++(\S++)",
    re.MULTILINE,
)
_LONGEST_LINE = 600
_SILENT = (Section.EXPECTED, Section.BOILERPLATE)
_AFTER_ERRATUM = re.compile(r"RH[SBE]A-\d{4}:\d++\S{0,80}+\s++(4\.\d++\.\d++)(?!\S)")


class Role(Enum):
    SEEN = auto()
    INTRODUCED = auto()
    UNAFFECTED = auto()


class Finding(NamedTuple):
    role: Role
    version: Version
    source: str
    position: int  # of its post in the thread


def find_versions(report: Report, posts: list[Post]) -> list[Finding]:
    findings = []
    for position, post in enumerate(posts):
        for role, version in _in_post(post):
            if not version.is_build or not post.number:
                findings.append(Finding(role, version, post.source, position))
            if version.is_build and role is Role.SEEN:
                findings.append(Finding(role, version.stream, post.source, position))
    if not any(found.role is Role.SEEN for found in findings):
        findings += islice(_printed(posts), 1)
    findings += _traced(posts)
    findings += [Finding(Role.SEEN, version, "title", 0) for version in _seen_in(lower(report.title))]
    for spelled in report.versions:
        if field := Version.parse(spelled.split()[-1] if spelled.strip() else ""):
            # Trackers call a whole stream "4.14.0".
            findings.append(Finding(Role.SEEN, field if field.patch else field.stream, "version field", 0))
    return findings


def _in_post(post: Post) -> Iterator[tuple[Role, Version]]:
    blaming = False
    # Beside a filled-in version field, the description's other versions are mostly history.
    has_field = any(p.section is Section.VERSION and versions_in(lower(p.text)) for p in post.pieces)
    for piece in post.pieces:
        if piece.section in _SILENT or piece.is_question:
            continue
        if not piece.is_sentence:
            yield from ((Role.SEEN, version) for version in _in_output(piece, post))
            continue
        blaming = is_blaming(piece, blaming)
        for said in said_in(piece.lowered):
            reporting = not post.number and (piece.section is Section.VERSION or not has_field)
            role = _role(said.clause, reporting or piece.section is Section.AUDIENCE, blaming)
            if role and _is_ours(role, said, piece, post):
                yield from ((role, version) for version in said.versions)


def is_blaming(sentence: Piece, was_blaming: bool) -> bool:
    """Whether the talk is of the change that brought the bug, rather than of the one that mends it."""
    text = sentence.lowered
    blames = has("versions/origins", text) or (has("versions/changes", text) and has("cause/defects", text))
    return (was_blaming or blames) and not has("fixes/ours", text)


def _is_ours(role: Role, said: Said, sentence: Piece, post: Post) -> bool:
    if role is Role.UNAFFECTED and post.number and sentence.section is Section.REPRODUCTION:
        return False  # a tester finds the fixed build fine
    return not sentence.of_another_bug or role is Role.INTRODUCED or has("versions/running", said.clause)


def _in_output(piece: Piece, post: Post) -> Iterator[Version]:
    """What the reporter's own `oc version` or `oc get clusterversion` says."""
    if post.number:
        return
    text = lower(piece.text)
    for line in text.splitlines() if piece.section is Section.VERSION else _REPORTED.findall(text):
        yield from _seen_in(line[:_LONGEST_LINE])


def _printed(posts: list[Post]) -> Iterator[Finding]:
    """The releases that `oc` printed, in a text where the description's end could only be guessed."""
    for position, post in enumerate(takewhile(lambda post: post.source == "description", posts)):
        told = lower("\n".join(p.text for p in post.pieces if p.section is not Section.REPRODUCTION))
        printed = (version for spelled in _REPORTED.findall(told) for version in versions_in(spelled))
        yield from (Finding(Role.SEEN, each, post.source, position) for each in printed if each.is_release)


def _seen_in(text: str) -> Iterator[Version]:
    for said in said_in(text):
        if _role(said.clause, describing=True) is Role.SEEN:
            yield from said.versions


def _role(clause: str, describing: bool, blaming: bool = False) -> Role | None:
    """The reporter has the bug on any version that they name, unless they say otherwise."""
    if has("versions/ignored", clause):
        return None
    if blaming and has("versions/arrived", clause):
        return Role.INTRODUCED
    if has("versions/unaffected", clause):
        return Role.UNAFFECTED
    if has("fixes/shipped", clause):
        return None
    if has("versions/introduced", clause) and not has("fixes/ours", clause.partition("<v>")[0]):
        return Role.INTRODUCED
    if has("versions/history", clause) or has("versions/negations", clause):
        return None
    return Role.SEEN if describing or has("versions/seen", clause) else None


def _traced(posts: list[Post]) -> Iterator[Finding]:
    """In a transcript that traces the bug's origin, the release printed after an erratum introduced it."""
    pieces = [(position, piece) for position, post in enumerate(posts) for piece in post.pieces]
    blaming = False
    for (position, piece), (_, following) in pairwise(pieces):
        if piece.is_sentence:
            blaming = is_blaming(piece, blaming)
        elif blaming and "RH" in piece.text:
            for release in _AFTER_ERRATUM.findall(f"{piece.text}\n{following.text[:20]}"):
                source = posts[position].source
                yield from (Finding(Role.INTRODUCED, v, source, position) for v in versions_in(release))
