"""The known bugs of one version or stream, those nearest to it first."""

from dataclasses import replace

from knowledge.ask.handlers.erratum import erratum_list
from knowledge.ask.listing import BugList, missing_notes, with_keywords
from knowledge.ask.question import Question
from knowledge.ask.request import Request
from knowledge.ask.search import Search
from knowledge.model.answer import Answer, NothingKnown, Status
from knowledge.model.bug import Bug
from knowledge.model.records import Kind
from knowledge.text.plurals import counted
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
    if not listing.total:
        wanted = " ".join((str(version), *question.keywords))
        return NothingKnown(
            f"Nothing known about {wanted}.",
            version=page.version,
            notes=page.notes,
            explanation=page.explanation,
        )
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
        groups, others = {f"Not known to be fixed in {stream}": exposed}, 0
    notes = [
        *_unknown(version, catalogue),
        *_newest(version, catalogue),
        *missing_notes([max(catalogue.newest(stream) or version, version)], catalogue),
    ]
    if open_cves := sum(_is_exposed(bug, version, catalogue) for bug in cves):
        notes.insert(0, f"Not listed: {counted(open_cves, 'CVE')}. To see them, ask `{version} CVEs`.")
    if others:
        notes.insert(0, f"Not listed: {counted(others, 'bug')} fixed only in later streams.")
    return BugList(with_keywords(f"Known bugs in {version}", search.keywords), groups, version, tuple(notes))


def _grouped(bugs: list[Bug], version: Version, catalogue: Catalogue) -> dict[str, list[Bug]]:
    """Leaves out what the version has the fix for, or is known to be spared."""
    stream = version.stream
    exact: _Ranked = []
    nearby: _Ranked = []
    fixed: _Ranked = []
    inherited: _Ranked = []
    for bug in bugs:
        timeline = Timeline(bug.facts, catalogue)
        if bug.facts.dismissed or timeline.status(version) in (Status.FIXED, Status.NOT_AFFECTED):
            continue
        sightings = {
            seen for seen in timeline.seen | timeline.introduced | timeline.listed if seen.stream == stream
        }
        if version in sightings and not version.is_stream:
            exact.append((_urgency(bug), bug))
        elif sightings:  # one on a release says most, and one on a mere prerelease least
            is_early = all(seen.suffix and not seen.is_build for seen in sightings)
            nearby.append(((is_early, sightings == {stream}, *_urgency(bug)), bug))
        elif own := timeline.own_fix(version):
            fixed.append(((own.patch or 0,), bug))
        else:
            inherited.append((_urgency(bug), bug))
    groups = {
        f"Seen on {version}": exact,
        f"Seen in {stream}": nearby,
        f"Fixed {'during' if version.is_stream or version.is_build else 'later in'} {stream}": fixed,
        "Seen in an earlier stream, fixed in a later one": inherited,
    }
    return {
        name: [bug for _, bug in sorted(ranked, key=lambda pair: pair[0])] for name, ranked in groups.items()
    }


def _urgency(bug: Bug) -> tuple[int, ...]:
    """A bug with a cause and a fix leads: it is the one that the reader can act on."""
    return not (bug.facts.cause and bug.facts.fixes), bug.kind is not Kind.BUG


def _is_exposed(bug: Bug, version: Version, catalogue: Catalogue) -> bool:
    return bug.kind.has_versions and Timeline(bug.facts, catalogue).status(version) in EXPOSED


def _unknown(version: Version, catalogue: Catalogue) -> list[str]:
    """A mistyped version would otherwise get a list that looks right."""
    newest, release = catalogue.newest(version), catalogue.release(version)
    if not version.is_release or newest is None:
        return []
    if release:
        return [] if release.shipped else [f"{version} is known only as a candidate, not as a release."]
    return [f"{version} is newer than any known release."] if version > newest else []


def _newest(version: Version, catalogue: Catalogue) -> list[str]:
    stream, newest = version.stream, catalogue.newest(version.stream)
    if newest is None:
        return []
    if version == newest:
        return [f"{version} is the newest known {stream} release."]
    release = catalogue.release(newest)
    details = ", ".join(filter(None, (release.erratum, release.date))) if release else ""
    return [f"The newest known {stream} release is {newest}" + (f" ({details})." if details else ".")]
