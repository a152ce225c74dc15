"""Sorts a thread's versions into those with the bug, those that introduced it and those without it.

Most versions in a thread are none of these, so one counts only where its clause or its section says so.
"""

import re
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from knowledge.extract.cues import has, lower
from knowledge.extract.mentions import Said, said_in, versions_in
from knowledge.extract.pieces import Piece, Post, Section
from knowledge.ids import find_bug_ids
from knowledge.records import Report
from knowledge.versions.version import Version

_REPORTED = re.compile(
    r"(?:cluster version is|server version:|^version|version version)\s++(\S++)", re.MULTILINE
)
_BUG_NUMBER = re.compile(r"\bbug #?\d{5,}")
_SILENT = (Section.EXPECTED, Section.BOILERPLATE)
_NEAR_ERRATUM = 120
_TRACE_LENGTH = 2000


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
        for role, version in _in_post(post, report):
            if not version.is_build or not post.number:
                findings.append(Finding(role, version, post.source, position))
            if version.is_build and role is Role.SEEN:
                findings.append(Finding(role, version.stream, post.source, position))
    findings += [Finding(Role.INTRODUCED, *traced, 0) for traced in _traced(posts)]
    for _, version in _roles(lower(report.title), Section.PROBLEM, True):
        findings.append(Finding(Role.SEEN, version, "title", 0))
    for spelled in report.versions:
        if field := Version.parse(spelled.split()[-1] if spelled.strip() else ""):
            # Trackers call a whole stream "4.14.0".
            findings.append(Finding(Role.SEEN, field if field.patch else field.stream, "version field", 0))
    return findings


def _in_post(post: Post, report: Report) -> Iterator[tuple[Role, Version]]:
    about_other_bug = False
    for piece in post.pieces:
        if piece.section in _SILENT:
            continue
        if not piece.is_sentence:
            yield from ((Role.SEEN, version) for version in _in_output(piece, post))
            continue
        about_other_bug = names_other_bug(piece, report) or (
            about_other_bug and piece.lowered.startswith(("that", "it was"))
        )
        verifying = piece.section is Section.REPRODUCTION and bool(post.number)
        if piece.is_question:
            continue
        for said in said_in(piece.lowered):
            role = _role(said, piece.section, not post.number)
            ours = not about_other_bug or role is Role.INTRODUCED or has("versions/running", said.clause)
            if role and ours and not (verifying and role is Role.UNAFFECTED):
                yield from ((role, version) for version in said.versions)


def names_other_bug(sentence: Piece, report: Report) -> bool:
    numbers = {
        f"BZ#{found.rpartition(' ')[2].lstrip('#')}" for found in _BUG_NUMBER.findall(sentence.lowered)
    }
    return bool({*find_bug_ids(sentence.text), *numbers} - {report.id, *report.aliases})


def _in_output(piece: Piece, post: Post) -> Iterator[Version]:
    """What the reporter's own `oc version` or `oc get clusterversion` says."""
    text = lower(piece.text)
    if piece.section is Section.VERSION and not post.number:
        for line in text.splitlines():
            yield from (
                version for role, version in _roles(line[:600], piece.section, True) if role is Role.SEEN
            )
    elif post.source == "description":
        for reported in _REPORTED.findall(text):
            yield from versions_in(reported)


def _roles(text: str, section: Section, describing: bool) -> Iterator[tuple[Role, Version]]:
    for said in said_in(text):
        if role := _role(said, section, describing):
            yield from ((role, version) for version in said.versions)


def _role(said: Said, section: Section, describing: bool) -> Role | None:
    clause = said.clause
    if has("versions/ignored", clause):
        return None
    if has("versions/unaffected", clause):
        return Role.UNAFFECTED
    if has("fixes/shipped", clause):
        return None
    if has("versions/introduced", clause):
        return Role.INTRODUCED
    if has("versions/history", clause) or has("versions/negations", clause):
        return None
    if has("versions/seen", clause) or (section is Section.VERSION and describing):
        return Role.SEEN
    implied = describing or section in (Section.AUDIENCE, Section.EXPOSURE)
    return Role.SEEN if implied and has("versions/described", clause) else None


def _traced(posts: Iterable[Post]) -> Iterator[tuple[Version, str]]:
    """The release named beside an erratum, where the thread is tracing the change that brought the bug."""
    before = ""
    for post in posts:
        text = lower(post.text)
        for erratum in re.finditer(r"rh[sbe]a-\d{4}:\d++", text):
            context = (before + text[max(0, erratum.start() - _TRACE_LENGTH) : erratum.start()])[
                -_TRACE_LENGTH:
            ]
            sentence = (
                re.split(r"[.?!]\s|\n", context)[-1]
                + re.split(r"[.?!]\s|\n", text[erratum.start() :][:300])[0]
            )
            fixing = has("fixes/closing", text) or (
                has("fixes/announced", sentence) and not has("versions/origins", sentence)
            )
            if (
                has("versions/origins", context + sentence)
                and not fixing
                and not has("versions/ignored", sentence)
            ):
                after = text[erratum.end() : erratum.end() + _NEAR_ERRATUM]
                if beside := re.match(
                    r"""[^\s]*+(?:\s++|\s?\((?:ocp |openshift )?)(4\.\d++\.\d++)(?![\w-])""", after
                ):
                    yield from ((version, post.source) for version in versions_in(beside[1]))
        before = f"{before}{text}\n"[-_TRACE_LENGTH:]
