"""Reads how a report ended: the fixes that shipped, or that it was closed as not a bug."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from knowledge.extract.affected import VersionClaim, VersionRole, is_blaming
from knowledge.extract.cues import cues, has, lower
from knowledge.extract.mentions import version_clauses, versions_in
from knowledge.extract.segments import Heading, Post, Segment
from knowledge.model.facts import Fix
from knowledge.model.records import Report
from knowledge.text.ids import erratum_key, find_errata
from knowledge.versions.version import Version

_ADVISORY_TITLE = re.compile(r"openshift\s+container\s+platform\s+(\d\.\d{1,2}\.\d{1,3})(?![\w-])")
_ERRATUM = re.compile(r"rh[sbe]a-\d{4}[:-]\d{1,7}\b", re.ASCII)
_CLOSING_LENGTH = 700
_MOST_FIXES = 50


def find_fixes(
    report: Report, posts: list[Post], claims: list[VersionClaim], openshift: bool
) -> tuple[Fix, ...]:
    """The fixes that a thread tells of.

    A fix that a later comment finds not to work is dropped. For another product, only errata count.
    """
    seen = {(found.position, str(found.version)) for found in claims if found.role is VersionRole.SEEN}
    fixes: list[Fix] = []
    for position, post in enumerate(posts):
        if fixes and any(has("fixes/reopened", sentence.lowered) for sentence in post.sentences):
            fixes = [fix for fix in fixes if fix.source != fixes[-1].source]
        fixes = [fix for fix in fixes[:_MOST_FIXES] if (position, fix.version) not in seen]
        fixes += _closing_notes(post)
        if openshift:
            fixes += [fix for fix in _in_prose(post) if not _is_outlived(fix, claims)]
    if not openshift:
        return _merged([replace(fix, version=None) for fix in fixes])
    if report.resolution.upper() in ("ERRATA", "CURRENTRELEASE", "DONE-ERRATA"):
        versions = filter(None, map(Version.parse, report.fixed_in.replace(",", " ").split()))
        fixes += [Fix(str(v), source="fixed-in field") for v in versions if v.is_release and v.major == 4]
    introduced = {str(found.version) for found in claims if found.role is VersionRole.INTRODUCED}
    fixes = [fix for fix in fixes if fix.erratum or fix.version not in introduced]
    caveat = _caveat(posts) if fixes else ""
    return _merged([replace(fix, caveat=caveat) for fix in fixes])


def find_dismissal(report: Report, posts: list[Post]) -> str:
    """The resolution, if it says so. For a thread saved without its header, the last word on it counts."""
    if report.resolution or report.status:
        resolution = report.resolution or report.status.removeprefix("CLOSED ")
        return resolution if cues("dismissal/resolutions").fullmatch(lower(resolution)) else ""
    for post in reversed(posts):
        statements = [sentence.lowered for sentence in post.sentences if not sentence.is_question]
        if any(has("fixes/reopened", text) or has("fixes/closing", text) for text in statements):
            return ""
        if has("dismissal/comments", " ".join(statements)):
            return "NOTABUG"
    return ""


def _closing_notes(post: Post) -> Iterator[Fix]:
    if "RH" not in post.text:
        return
    text, done = lower(post.text), 0
    while note := cues("fixes/closing").search(text, done):
        end = note.start() + _CLOSING_LENGTH
        erratum = _ERRATUM.search(text, note.start(), end)
        done = erratum.end() if erratum else note.end()
        if erratum:
            title = _ADVISORY_TITLE.search(text, note.start(), done)
            for spelled in find_errata(erratum[0]):
                yield Fix(title[1] if title else None, spelled, post.source)


def _in_prose(post: Post) -> Iterator[Fix]:
    """The fixes that comments tell of.

    A reporter who speaks of a fix means another bug's, or one that failed.
    """
    blaming = False
    for sentence in post.sentences:
        blaming = is_blaming(sentence, blaming)
        if blaming or sentence.is_question or sentence.section is Heading.BOILERPLATE:
            continue
        may_be_ours = post.number or sentence.section in (Heading.SOLUTION, Heading.PATCH)
        if (may_be_ours and not sentence.of_another_bug) or has("fixes/same-bug", sentence.lowered):
            yield from _in_sentence(sentence, post.source)


def _in_sentence(sentence: Segment, source: str) -> Iterator[Fix]:
    text = _mending_part(sentence.lowered)
    errata = find_errata(text)
    if not (errata or "4." in text) or has("fixes/not-ours", text):
        return
    mentions = list(version_clauses(text))
    if not has("fixes/ours", text) and any(has("versions/introduced", clause.text) for clause in mentions):
        return  # "it went out in RHBA-..., so 4.9.19 is the first release with the problem"
    shipped = [
        version
        for clause in mentions
        if has("fixes/shipped", clause.text) and not has("versions/ignored", clause.text)
        for version in clause.versions
        if version.is_release
    ]
    if errata and has("fixes/announced", text) and not has("versions/ignored", text):
        releases = shipped or [version for version in versions_in(text) if version.is_release]
        if len(releases) == len(errata):
            yield from (Fix(str(v), erratum, source) for v, erratum in zip(releases, errata, strict=True))
            return
        yield from (Fix(None, erratum, source) for erratum in errata)
    yield from (Fix(str(version), None, source) for version in shipped)


def _is_outlived(fix: Fix, claims: list[VersionClaim]) -> bool:
    """Whether a later release of the fix's stream still has the bug."""
    fixed = Version.parse(fix.version or "")
    seen = (found.version for found in claims if found.role is VersionRole.SEEN)
    return fixed is not None and any(each.stream == fixed.stream and each > fixed for each in seen)


def _mending_part(text: str) -> str:
    """The part of a sentence that is about the fix: of "introduced in 4.6.16, fixed in 4.6.19", the second
    half.
    """
    origin, mending = cues("versions/origins").search(text), cues("fixes/ours").search(text)
    if not origin or not mending:
        return text
    if origin.start() < mending.start():
        return text[mending.start() :]
    return text[: origin.start()] if versions_in(text[: origin.start()]) else text


def _caveat(posts: list[Post]) -> str:
    """What a change is limited to, if it is no full fix.

    A change that only improves a message may be followed by a real fix.
    """
    caveat = ""
    for post in posts:
        said = " ".join(s.lowered for s in post.sentences if s.section is not Heading.REPRODUCTION)
        if has("fixes/no-repair", said):
            return "does not repair clusters that already have the fault"
        if has("fixes/partial", said):
            caveat = "only improves the error message"
        elif has("fixes/proposals", said):
            caveat = ""
    return caveat


def _merged(fixes: list[Fix]) -> tuple[Fix, ...]:
    """One fix for each release and erratum, from its fullest mention."""
    kept: list[Fix] = []
    for fix in sorted(fixes, key=lambda fix: (not fix.erratum, not fix.version)):
        if not any(_is_same(fix, other) for other in kept):
            kept.append(fix)
    return tuple(kept)


def _is_same(fix: Fix, other: Fix) -> bool:
    if fix.erratum and other.erratum:
        return erratum_key(fix.erratum) == erratum_key(other.erratum)
    return fix.version is not None and fix.version == other.version
