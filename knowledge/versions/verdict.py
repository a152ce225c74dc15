"""Puts into one line where a version stands with a bug."""

from knowledge.model.answer import Status, VersionVerdict
from knowledge.model.facts import Facts
from knowledge.versions.catalogue import Catalogue
from knowledge.versions.status import EXPOSED, Timeline
from knowledge.versions.version import Version, are_siblings, stream_of, streams_between


def standing(facts: Facts, version: Version, catalogue: Catalogue) -> VersionVerdict:
    """As in "4.9.31 is affected; fixed in 4.12.0 (RHSA-2022:7399); no 4.9 fix is known."."""
    if facts.dismissed:
        return VersionVerdict(Status.UNKNOWN, dismissal(facts))
    if not facts.openshift:
        return VersionVerdict(
            Status.UNKNOWN, f"The report names no OpenShift release to compare {version} with."
        )
    timeline = Timeline(facts, catalogue)
    status = timeline.status(version)
    if status is Status.FIXED:
        fixed = _held_fix(timeline, version)
        text = _sentence(_has_fix(timeline, version, fixed))
        return VersionVerdict(status, text, only_unflagged=timeline.fixes[fixed].unflags)
    if status is Status.NOT_AFFECTED:
        return VersionVerdict(
            status, _sentence([f"{version} is not affected: {_why_spared(timeline, version)}"])
        )
    text = _sentence(
        [*_exposure(timeline, version, status), *_remedy(timeline, version), *_guard(facts, version)]
    )
    cure = _cure(timeline, version) if status in EXPOSED else None
    if not cure:
        return VersionVerdict(status, text)
    streams_away = len(streams_between(version, cure)) - 1
    ahead = timeline.fix_in(cure)
    return VersionVerdict(
        status, text, str(cure), streams_away, bool(ahead and timeline.fixes[ahead].unflags)
    )


def dismissal(facts: Facts) -> str:
    return f"This report was closed as not a bug ({facts.dismissed})."


def _sentence(clauses: list[str]) -> str:
    return "; ".join(clause.rstrip(".") for clause in clauses) + "."


def _held_fix(timeline: Timeline, version: Version) -> Version:
    earlier = [fixed for fixed in timeline.fixes if fixed.stream <= version.stream]
    return timeline.fix_in(version) or earlier[-1]


def _has_fix(timeline: Timeline, version: Version, fixed: Version) -> list[str]:
    erratum = timeline.fixes[fixed].erratum
    if timeline.fixes[fixed].unflags:
        lead = f"Updates to {version} are no longer flagged for this risk, as of {_release(timeline, fixed)}"
    elif fixed == version:
        lead = f"{version} has the fix" + (f" ({erratum})" if erratum else "")
    else:
        lead = f"{version} has the fix, which shipped in {_release(timeline, fixed)}"
    return [lead, *_caveat(timeline, fixed), *_relapse(timeline, version, fixed)]


def _relapse(timeline: Timeline, version: Version, fixed: Version) -> list[str]:
    """A sighting in the version's stream that the same fix should have prevented."""
    releases = [seen for seen in timeline.seen if seen.is_release and seen.stream == version.stream]
    if late := [seen for seen in releases if timeline.fix_in(seen) == fixed]:
        return [f"yet it was reported on {max(late)}"]
    is_doubted = version.stream in timeline.seen and fixed.stream < version.stream
    return [f"yet it was reported in {version.stream}"] * is_doubted


def _why_spared(timeline: Timeline, version: Version) -> str:
    if version in timeline.unaffected or version.stream in timeline.unaffected:
        return "the report says so"
    began = timeline.introduction(version)
    if timeline.listed and not (began and version < began):
        return "the update risk does not list it"
    return f"the bug was introduced in {began}" if began else "the report says so"


def _exposure(timeline: Timeline, version: Version, status: Status) -> list[str]:
    condition = timeline.facts.condition
    if status in EXPOSED:
        degree = "affected" if status is Status.AFFECTED else "likely affected"
        return [f"{version} is {degree}" + (f" if {condition}" if condition else "")]
    if version.is_build:
        doubt = f"{version} is a build that cannot be placed among the {version.stream} releases"
    elif version.is_stream and timeline.status(version) is not _whole(timeline, version):
        doubt = f"{version} has both affected and unaffected releases, so name the exact version"
    else:
        doubt = f"Whether {version} has the fix is not known"
    return [doubt, f"the bug applies if {condition}"] if condition else [doubt]


def _whole(timeline: Timeline, stream: Version) -> Status | None:
    """UNKNOWN if the doubt is about every release of the stream, and so no exact version would end it."""
    latest = timeline.catalogue.newest(stream) or Version(stream.major, stream.minor, 0)
    return Status.UNKNOWN if timeline.status(latest) is Status.UNKNOWN else None


def _remedy(timeline: Timeline, version: Version) -> list[str]:
    """The nearest fix, and what is known of the version's own stream if that fix is in another."""
    if held := _failed_fix(timeline, version):
        return [f"the fix in {_release(timeline, held)} may have fallen short"]
    if last := _last_listed(timeline, version):
        return [f"the risk lists no {version.stream} release after {last}, but names no fix there"]
    fixed = timeline.next_fix(version) or max(timeline.fixes, default=None)
    if fixed is None:
        if errata := [fix.erratum for fix in timeline.facts.fixes if fix.erratum]:
            return [f"fixed by {errata[0]}, whose release is not indexed"]
        gap, last = _gap(timeline, version), max(timeline.seen, default=version)
        age = [f"it was last seen in {last.stream}"] * (last.stream < version.stream)
        return [*age, f"{gap}, so a fix may exist" if gap else "no fix is known"]
    mended = "updates are no longer flagged as of" if timeline.fixes[fixed].unflags else "fixed in"
    clauses = [f"{mended} {_release(timeline, fixed)}", *_caveat(timeline, fixed)]
    if fixed.stream < version.stream:
        clauses += _inheritance(timeline, version)
    elif fixed.stream > version.stream:
        gap = _gap(timeline, version)
        clauses.append(
            f"{gap}, so a {version.stream} fix may exist" if gap else f"no {version.stream} fix is known"
        )
    return clauses


def _guard(facts: Facts, version: Version) -> list[str]:
    """Names a change in the version's stream that a reader of the release notes would take for a fix."""
    return [
        f"{guard.version} {guard.caveat or 'only guards against it'}"
        for guard in facts.guards
        if stream_of(guard.version) == stream_of(str(version))
    ][:1]


def _failed_fix(timeline: Timeline, version: Version) -> Version | None:
    """The fix of the version's own stream, if the bug was seen on a release that holds it."""
    own = timeline.own_fix(version)
    return own if own and version.is_release and version in timeline.seen and own <= version else None


def _last_listed(timeline: Timeline, version: Version) -> Version | None:
    """Where a risk's list ends, if the stream went on without it and with no fix of its own."""
    if version not in timeline.listed or timeline.own_fix(version):
        return None
    last = max(listed for listed in timeline.listed if listed.stream == version.stream)
    return last if last < (timeline.catalogue.newest(version) or last) else None


def _inheritance(timeline: Timeline, version: Version) -> list[str]:
    """A stream with no fix of its own gains an earlier stream's with its next release."""
    if heir := _cure(timeline, version):
        return [f"{version.stream} releases from {heir} on came after that fix"]
    return [f"no {version.stream} fix is known"] if timeline.status(version) in EXPOSED else []


def _gap(timeline: Timeline, version: Version) -> str:
    """Says so if the notes that would announce a backport are missing. A risk's fixes are not in notes."""
    catalogue, stream = timeline.catalogue, version.stream
    noted, newest = catalogue.newest_noted(stream), max(catalogue.newest(stream) or version, version)
    if timeline.listed or (noted or version) >= newest:
        return ""
    return (
        f"{stream} releases after {noted} are not indexed"
        if noted
        else f"later {stream} releases are not indexed"
    )


def _cure(timeline: Timeline, version: Version) -> Version | None:
    """The first later release that shipped and has the fix. One that "only" does something cures nothing."""
    if _failed_fix(timeline, version) or _last_listed(timeline, version):
        return None
    catalogue = timeline.catalogue
    ahead = (fixed for fixed in timeline.fixes if fixed > version and not are_siblings(fixed, version))
    streams = sorted({version.stream, *(fixed.stream for fixed in ahead)})
    for stream in streams if timeline.fixes else ():
        named = [
            fixed
            for fixed in timeline.fixes
            if fixed.stream == stream and catalogue.shipped_from(fixed) == fixed and not fixed.suffix
        ]
        for release in sorted({*named, *catalogue.shipped_in(stream)}):
            fixed = timeline.fix_in(release) if release > version else None
            if fixed and release not in timeline.listed and release not in timeline.seen:
                return None if timeline.fixes[fixed].caveat.lower().startswith("only ") else release
    return None


def _release(timeline: Timeline, fixed: Version) -> str:
    erratum = timeline.fixes[fixed].erratum
    return f"{fixed} ({erratum})" if erratum else str(fixed)


def _caveat(timeline: Timeline, fixed: Version) -> list[str]:
    caveat = timeline.fixes[fixed].caveat
    return [f"{fixed} {caveat}"] if caveat else []
