"""The known bugs of one version or stream, those nearest to it first."""

from dataclasses import replace

from knowledge.ask.handlers.erratum import erratum_list
from knowledge.ask.listing import BugList, Search, notes_gaps
from knowledge.ask.question import Question
from knowledge.ask.request import Request
from knowledge.model.answer import Answer, NothingKnown
from knowledge.model.bug import Bug
from knowledge.model.listing import Group, NewestRelease, VersionBugs
from knowledge.model.records import Kind
from knowledge.model.verdict import Status
from knowledge.versions.catalogue import Catalogue
from knowledge.versions.status import EXPOSED, Timeline
from knowledge.versions.version import Version

_MOST_FALLBACKS = 200  # hits of a search that are read when none of them is tied to the stream

_Ranked = list[tuple[tuple[int, ...], Bug]]


def answer(request: Request, question: Question) -> Answer | None:
    version = request.asked_version(question)
    if version is None or not question.versions:
        return None
    release = request.store.catalogue.release(version)
    if question.asks_for_fix and not question.keywords and release and release.erratum:
        return request.page(erratum_list(request.search(), release.erratum, version), "a release's fixes")
    listing = request.narrowed(question, lambda search: version_list(search, version))
    if not listing.total and question.keywords and (question.has_symptom or request.matched.results):
        return request.matched
    page = request.page(listing, "a version")
    if not listing.total and isinstance(page.subject, VersionBugs):
        searched = replace(page.subject, keywords=question.keywords)
        return NothingKnown(searched=searched, version=page.version, explanation=page.explanation)
    return replace(page, bare_version=question.is_just_a_version(page.results[0].bug.title))


def version_list(search: Search, version: Version) -> BugList:
    bugs, catalogue, stream = search.store.bugs, search.store.catalogue, version.stream
    fixed_later = bugs.fixed_after(stream)
    seen_earlier = {
        family for minor in range(stream.minor) for family in bugs.seen_in(Version(stream.major, minor))
    }
    near = bugs.seen_in(stream) | bugs.fixed_in(stream) | (seen_earlier & fixed_later)
    found = search.bugs(near)
    # Unless they are searched for, a version's many CVEs would crowd out its faults.
    cves = [] if search.keywords else [bug for bug in found if bug.kind is Kind.CVE]
    groups = _grouped(
        [bug for bug in found if search.keywords or bug.kind is not Kind.CVE], version, catalogue
    )
    others = len(search.narrow(fixed_later - near))
    if search.keywords and not any(groups.values()):
        hits = search.read(search.hits[:_MOST_FALLBACKS])
        exposed = [bug for bug in hits if _is_exposed(bug, version, catalogue)]
        groups, others = {Group.NOT_KNOWN_FIXED: exposed}, 0
    newest, release = catalogue.newest(stream), catalogue.release(version)
    is_placed = version.is_release and newest is not None
    subject = VersionBugs(
        str(version),
        search.keywords,
        _newest(stream, catalogue),
        is_candidate=is_placed and release is not None and not release.shipped,
        is_too_new=is_placed and release is None and version > (newest or version),
        open_cves=sum(_is_exposed(bug, version, catalogue) for bug in cves),
        fixed_in_later_streams=others,
        gaps=notes_gaps([max(newest or version, version)], catalogue),
    )
    return BugList(subject, groups, version)


def _grouped(bugs: list[Bug], version: Version, catalogue: Catalogue) -> dict[Group | None, list[Bug]]:
    """The bugs by how near they come to the version, less those that it is clear of."""
    stream = version.stream
    exact: _Ranked = []
    nearby: _Ranked = []
    fixed: _Ranked = []
    inherited: _Ranked = []
    for bug in bugs:
        timeline = Timeline(bug.facts, catalogue)
        if bug.facts.dismissed or timeline.status(version) in (Status.FIXED, Status.NOT_AFFECTED):
            continue
        reported = {
            seen for seen in timeline.seen | timeline.introduced | timeline.listed if seen.stream == stream
        }
        if version in reported and not version.is_stream:
            exact.append((_urgency(bug), bug))
        elif reported:  # one on a release says most, and one on a mere prerelease least
            is_early = all(seen.suffix and not seen.is_build for seen in reported)
            nearby.append(((is_early, reported == {stream}, *_urgency(bug)), bug))
        elif own := timeline.own_fix(version):
            fixed.append(((own.patch or 0,), bug))
        else:
            inherited.append((_urgency(bug), bug))
    is_exact = not (version.is_stream or version.is_build)
    groups = {
        Group.SEEN_ON_VERSION: exact,
        Group.SEEN_IN_STREAM: nearby,
        Group.FIXED_LATER_IN_STREAM if is_exact else Group.FIXED_DURING_STREAM: fixed,
        Group.FIXED_IN_LATER_STREAM: inherited,
    }
    return {
        name: [bug for _, bug in sorted(ranked, key=lambda pair: pair[0])] for name, ranked in groups.items()
    }


def _urgency(bug: Bug) -> tuple[int, ...]:
    """The sort key. A bug with a cause and a fix leads, since the reader can act on it."""
    return not (bug.facts.cause and bug.facts.fixes), bug.kind is not Kind.BUG


def _is_exposed(bug: Bug, version: Version, catalogue: Catalogue) -> bool:
    return bug.kind.has_versions and Timeline(bug.facts, catalogue).status(version) in EXPOSED


def _newest(stream: Version, catalogue: Catalogue) -> NewestRelease | None:
    newest = catalogue.newest(stream)
    release = catalogue.release(newest) if newest else None
    return NewestRelease(str(release.version), release.erratum, release.date) if release else None
