"""Sorts a thread's versions into those with the bug, those that introduced it and those without it.

Most versions in a thread are none of these, so one counts only where its clause or its section says so.
"""

import re
from collections.abc import Iterator
from enum import Enum, auto
from itertools import islice, pairwise, takewhile
from typing import NamedTuple

from knowledge.extract.classifier import fitted
from knowledge.extract.cues import begins, has, lower
from knowledge.extract.mentions import VersionClause, version_clauses, versions_in
from knowledge.extract.segments import Heading, Post, Segment
from knowledge.extract.wording import clause_features
from knowledge.model.facts import Fix
from knowledge.model.records import Report
from knowledge.versions.version import Version

_REPORTED = re.compile(
    r"(?:cluster version is|server version:|^version|openshift-install|version version)\s++(\S++)",
    re.MULTILINE,
)
_CLIENT_VERSION = re.compile(
    r"""\b(?:client|cli|oc|oc[ -]mirror|opm|ccoctl)(?:[ ](?:client|version|binary|from|is))*[:\s]{1,4}
    (?:version\.info\{[^}]{0,60}?gitversion:")?v?(4\.\d{1,2}+(?:\.\d{1,3}+)?+)(-\d)?""",
    re.VERBOSE,
)
_LIKELY_SEEN = 0.35
_LONGEST_LINE = 600
_SILENT = (Heading.EXPECTED, Heading.BOILERPLATE)
_AFTER_ERRATUM = re.compile(r"RH[SBE]A-\d{4}:\d++\S{0,80}+\s++(4\.\d++\.\d++)(?!\S)")


class VersionRole(Enum):
    SEEN = auto()
    INTRODUCED = auto()
    UNAFFECTED = auto()
    MENTIONED = auto()  # no cue fits; `settle_mentions` makes it SEEN, or drops it


class VersionClaim(NamedTuple):
    role: VersionRole
    version: Version
    source: str
    position: int  # of its post in the thread


def find_versions(report: Report, posts: list[Post]) -> list[VersionClaim]:
    claims = list(_client_versions(report, posts[0]))
    for position, post in enumerate(posts):
        for role, version in _in_post(post):
            if not version.is_build or not post.number:
                claims.append(VersionClaim(role, version, post.source, position))
            if version.is_build and role is VersionRole.SEEN:
                claims.append(VersionClaim(role, version.stream, post.source, position))
    if not any(found.role is VersionRole.SEEN for found in claims):
        claims += islice(_printed(posts), 1)
    claims += _traced(posts)
    claims += [
        VersionClaim(VersionRole.SEEN, version, "title", 0) for version in _seen_in(lower(report.title))
    ]
    for spelled in report.versions:
        if field := Version.parse(spelled.split()[-1] if spelled.strip() else ""):
            # Trackers call a whole stream "4.14.0".
            claims.append(
                VersionClaim(VersionRole.SEEN, field if field.patch else field.stream, "version field", 0)
            )
    return claims


def _client_versions(report: Report, description: Post) -> Iterator[VersionClaim]:
    """The client's versions, if the bug is in the client. It is released with OpenShift."""
    if has("versions/clients", lower(report.component)) or begins("versions/clients", lower(report.title)):
        for spelled in _CLIENT_VERSION.findall(lower(description.text)):
            if version := Version.parse(spelled[0]):
                # A client that was built for a release calls itself "4.12.0-202301011200.p0".
                seen = version.stream if spelled[1] else version
                yield VersionClaim(VersionRole.SEEN, seen, description.source, 0)


def settle_mentions(claims: list[VersionClaim], fixes: tuple[Fix, ...]) -> Iterator[VersionClaim]:
    """Turns mere mentions into versions that have the bug, unless the thread or a fix says otherwise."""
    began = min((claim.version for claim in claims if claim.role is VersionRole.INTRODUCED), default=None)
    spared = {claim.version for claim in claims if claim.role is VersionRole.UNAFFECTED}
    fixed = [version for fix in fixes if (version := Version.parse(fix.version or ""))]
    for claim in claims:
        version = claim.version
        has_fix = any(each.stream == version.stream and each <= version for each in fixed)
        if claim.role is not VersionRole.MENTIONED:
            yield claim
        elif not (has_fix or version in spared or (began and version < began)):
            yield claim._replace(role=VersionRole.SEEN)


def _in_post(post: Post) -> Iterator[tuple[VersionRole, Version]]:
    blaming = False
    # Beside a filled-in version field, the description's other versions are mostly history.
    has_field = any(p.section is Heading.VERSION and versions_in(lower(p.text)) for p in post.segments)
    for segment in post.segments:
        if segment.section in _SILENT or segment.is_question:
            continue
        if not segment.is_sentence:
            yield from ((VersionRole.SEEN, version) for version in _in_output(segment, post))
            continue
        blaming = is_blaming(segment, blaming)
        for clause in version_clauses(segment.lowered):
            reporting = not post.number and (segment.section is Heading.VERSION or not has_field)
            role = _role(clause.text, reporting or segment.section is Heading.AUDIENCE, blaming)
            if has("versions/fine", segment.lowered):
                role = VersionRole.UNAFFECTED if len(versions_in(segment.lowered)) == 1 else None
            if role is VersionRole.MENTIONED and not (post.number and _is_seen_on(clause, segment)):
                continue
            if role and _is_ours(role, clause, segment, post):
                yield from ((role, version) for version in clause.versions)


def _is_seen_on(clause: VersionClause, sentence: Segment) -> bool:
    """Whether the classifier takes the clause to say that its version has the bug.

    A tester's build and a whole stream do not count.
    """
    if sentence.section is Heading.REPRODUCTION or not clause.versions[0].is_release:
        return False
    if _REPORTED.match(sentence.lowered):  # printed by `oc`, on whichever cluster
        return False
    return fitted(openshift=True).acts(clause_features(clause.text, sentence.lowered)).seen >= _LIKELY_SEEN


def is_blaming(sentence: Segment, was_blaming: bool) -> bool:
    """Whether the talk is of the change that brought the bug, rather than of the one that mends it."""
    text = sentence.lowered
    blames = has("versions/origins", text) or (has("versions/changes", text) and has("notes/defects", text))
    return (was_blaming or blames) and not has("fixes/ours", text)


def _is_ours(role: VersionRole, clause: VersionClause, sentence: Segment, post: Post) -> bool:
    if role is VersionRole.UNAFFECTED and post.number and sentence.section is Heading.REPRODUCTION:
        return False  # a tester finds the fixed build fine
    return (
        not sentence.of_another_bug or role is VersionRole.INTRODUCED or has("versions/running", clause.text)
    )


def _in_output(segment: Segment, post: Post) -> Iterator[Version]:
    """What the reporter's own `oc version` or `oc get clusterversion` says."""
    if post.number:
        return
    text = lower(segment.text)
    for line in text.splitlines() if segment.section is Heading.VERSION else _REPORTED.findall(text):
        yield from _seen_in(line[:_LONGEST_LINE])


def _printed(posts: list[Post]) -> Iterator[VersionClaim]:
    """The releases that `oc` printed, in a text where the description's end could only be guessed."""
    for position, post in enumerate(takewhile(lambda post: post.source == "description", posts)):
        told = lower("\n".join(p.text for p in post.segments if p.section is not Heading.REPRODUCTION))
        printed = (version for spelled in _REPORTED.findall(told) for version in versions_in(spelled))
        yield from (
            VersionClaim(VersionRole.SEEN, each, post.source, position) for each in printed if each.is_release
        )


def _seen_in(text: str) -> Iterator[Version]:
    for clause in version_clauses(text):
        if _role(clause.text, describing=True) is VersionRole.SEEN:
            yield from clause.versions


def _role(clause: str, describing: bool, blaming: bool = False) -> VersionRole | None:
    """What a clause says of its versions.

    The reporter has the bug on any version that they name, unless they say otherwise.
    """
    if has("versions/ignored", clause):
        return None
    if blaming and has("versions/arrived", clause):
        return VersionRole.INTRODUCED
    if has("versions/unaffected", clause):
        return VersionRole.UNAFFECTED
    if has("fixes/shipped", clause):
        return None
    if has("versions/introduced", clause) and not has("fixes/ours", clause.partition("<v>")[0]):
        return VersionRole.INTRODUCED
    if has("versions/history", clause) or has("versions/negations", clause):
        return None
    return VersionRole.SEEN if describing or has("versions/seen", clause) else VersionRole.MENTIONED


def _traced(posts: list[Post]) -> Iterator[VersionClaim]:
    """The release that introduced the bug, where a transcript prints it after an erratum."""
    segments = [(position, segment) for position, post in enumerate(posts) for segment in post.segments]
    blaming = False
    for (position, segment), (_, following) in pairwise(segments):
        if segment.is_sentence:
            blaming = is_blaming(segment, blaming)
        elif blaming and "RH" in segment.text:
            for release in _AFTER_ERRATUM.findall(f"{segment.text}\n{following.text[:20]}"):
                source = posts[position].source
                yield from (
                    VersionClaim(VersionRole.INTRODUCED, v, source, position) for v in versions_in(release)
                )
