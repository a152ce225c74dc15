"""Judges whether a version has a bug, with the reasons and the nearest fix."""

import heapq
from collections.abc import Iterable, Iterator
from dataclasses import replace

from knowledge.model.bug import Bug
from knowledge.model.facts import Facts, Fix
from knowledge.model.result import Result
from knowledge.model.verdict import Clause, Reason, Status, VersionVerdict
from knowledge.versions.catalogue import Catalogue
from knowledge.versions.channels import channel_path
from knowledge.versions.products import product_label, versioned_product
from knowledge.versions.routes import route_to_fix
from knowledge.versions.status import EXPOSED, Timeline
from knowledge.versions.version import Version, are_siblings, stream_of, streams_between

_DANGER = {Status.AFFECTED: 3, Status.LIKELY_AFFECTED: 2, Status.UNKNOWN: 1}


def version_verdict(facts: Facts, version: Version, catalogue: Catalogue) -> VersionVerdict:
    """The verdict for one version."""
    if facts.dismissed:
        return VersionVerdict(
            Status.UNKNOWN, str(version), (Clause(Reason.DISMISSED, quote=facts.dismissed),)
        )
    if (product := versioned_product(facts.product)) != version.product:
        other = Clause(Reason.OTHER_PRODUCT, quote=product_label(product))
        return VersionVerdict(Status.UNKNOWN, str(version), (other,))
    if not facts.openshift:
        return VersionVerdict(Status.UNKNOWN, str(version), (Clause(Reason.NO_RELEASE_NAMED),))
    timeline = Timeline(facts, catalogue)
    status = timeline.status(version)
    if status is Status.FIXED:
        fixed = _held_fix(timeline, version)
        clauses = tuple(_why_fixed(timeline, version, fixed))
        return VersionVerdict(
            status, str(version), clauses, only_unflagged=_is_only_unflagged(timeline.fixes[fixed], version)
        )
    if status is Status.NOT_AFFECTED:
        return VersionVerdict(status, str(version), (_why_spared(timeline, version),))
    clauses = (*_exposure(timeline, version, status), *_remedy(timeline, version), *_guard(facts, version))
    cure = _cure(timeline, version) if status in EXPOSED else None
    if not cure:
        return VersionVerdict(status, str(version), clauses)
    ahead = timeline.fix_in(cure)
    return VersionVerdict(
        status,
        str(version),
        clauses,
        update_to=str(cure),
        streams_away=len(streams_between(version, cure)) - 1,
        only_unflagged=bool(ahead and timeline.fixes[ahead].unflags),
    )


def _is_only_unflagged(fix: Fix, version: Version) -> bool:
    """Whether all that is known of a version with this fix is that updates to it are no longer flagged."""
    by_notes = Version.parse(fix.by_notes)
    return fix.unflags or bool(by_notes and version.is_release and version < by_notes)


def _held_fix(timeline: Timeline, version: Version) -> Version:
    earlier = [fixed for fixed in timeline.fixes if fixed.stream <= version.stream]
    return timeline.fix_in(version) or earlier[-1]


def _why_fixed(timeline: Timeline, version: Version, fixed: Version) -> Iterator[Clause]:
    """The fix that the version holds, and any report from its stream that the fix should have prevented."""
    if _is_only_unflagged(timeline.fixes[fixed], version):
        yield from _fix(Reason.NO_LONGER_FLAGGED, timeline, fixed)
    else:
        yield from _fix(Reason.IS_THE_FIX if fixed == version else Reason.HAS_FIX, timeline, fixed)
    releases = [seen for seen in timeline.seen if seen.is_release and seen.stream == version.stream]
    if late := [seen for seen in releases if timeline.fix_in(seen) == fixed]:
        yield Clause(Reason.SEEN_AFTER_FIX, str(max(late)))
    elif version.stream in timeline.seen and fixed.stream < version.stream:
        yield Clause(Reason.SEEN_IN_LATER_STREAM)


def _why_spared(timeline: Timeline, version: Version) -> Clause:
    if version in timeline.unaffected or version.stream in timeline.unaffected:
        return Clause(Reason.STATED_UNAFFECTED)
    began = timeline.introduction(version)
    if timeline.listed and not (began and version < began):
        return Clause(Reason.NOT_LISTED)
    return Clause(Reason.INTRODUCED_LATER, str(began)) if began else Clause(Reason.STATED_UNAFFECTED)


def _exposure(timeline: Timeline, version: Version, status: Status) -> Iterator[Clause]:
    """That the version has the bug, or why that cannot be told."""
    condition = timeline.facts.condition
    if status in EXPOSED:
        yield Clause(
            Reason.AFFECTED if status is Status.AFFECTED else Reason.LIKELY_AFFECTED, quote=condition
        )
        return
    if version.is_build:
        yield Clause(Reason.UNPLACED_BUILD)
    elif version.is_stream and _has_known_release(timeline, version):
        yield Clause(Reason.MIXED_STREAM)
    elif timeline.is_stale(version):
        yield Clause(Reason.TOO_LONG_AGO)
    else:
        yield Clause(Reason.FIX_UNPLACED)
    if condition:
        yield Clause(Reason.APPLIES_IF, quote=condition)


def _has_known_release(timeline: Timeline, stream: Version) -> bool:
    """Whether the stream's newest release has a known status, so that an exact version may end the doubt."""
    latest = timeline.catalogue.newest(stream) or stream.with_patch(0)
    return timeline.status(latest) is not Status.UNKNOWN


def _remedy(timeline: Timeline, version: Version) -> Iterator[Clause]:
    """The nearest fix, and what is known of the version's own stream if that fix is in another."""
    if held := _failed_fix(timeline, version):
        yield Clause(Reason.FIX_FELL_SHORT, str(held), timeline.fixes[held].erratum)
        if relisted := timeline.relisting(version):
            yield Clause(Reason.LISTED_AGAIN, str(relisted))
    elif timeline.facts.twin and (twins := timeline.twins_fix(version)):
        yield Clause(Reason.TWIN_FIXED, str(twins), quote=timeline.facts.twin.id)
    elif last := _last_listed(timeline, version):
        yield Clause(Reason.LIST_ENDS, str(last))
    elif fixed := timeline.next_fix(version) or max(timeline.fixes, default=None):
        yield from _fix(
            Reason.UNFLAGGED_IN if timeline.fixes[fixed].unflags else Reason.FIXED_IN, timeline, fixed
        )
        if fixed.stream < version.stream:
            yield from _inheritance(timeline, version)
        elif fixed.stream > version.stream:
            yield _unindexed(Reason.STREAM_FIX_MAY_EXIST, timeline, version) or Clause(Reason.NO_STREAM_FIX)
    elif errata := [fix.erratum for fix in timeline.facts.fixes if fix.erratum]:
        yield Clause(Reason.FIXED_BY_UNPLACED_ERRATUM, erratum=errata[0])
    else:
        if (seen := timeline.last_seen()) and seen < version.stream:
            yield Clause(Reason.LAST_SEEN, str(seen))
        yield _unindexed(Reason.FIX_MAY_EXIST, timeline, version) or Clause(Reason.NO_FIX)


def _fix(reason: Reason, timeline: Timeline, fixed: Version) -> Iterator[Clause]:
    fix = timeline.fixes[fixed]
    yield Clause(reason, str(fixed), fix.erratum)
    if fix.caveat:
        yield Clause(Reason.FIX_CAVEAT, str(fixed), quote=fix.caveat)
    if fix.by_graph:
        yield Clause(Reason.GRAPH_AND_NOTES_DIFFER, fix.by_graph, quote=fix.by_notes)


def _guard(facts: Facts, version: Version) -> list[Clause]:
    """A change in the version's stream that a reader of the release notes would take for a fix."""
    return [
        Clause(Reason.FIX_CAVEAT if guard.caveat else Reason.GUARDED, guard.version, quote=guard.caveat)
        for guard in facts.guards
        if guard.version and stream_of(guard.version) == version.stream
    ][:1]


def _failed_fix(timeline: Timeline, version: Version) -> Version | None:
    """The fix that the version holds, if the bug was seen on it all the same, or later notes list it."""
    if timeline.relisting(version):
        return timeline.fix_in(version)
    own = timeline.own_fix(version)
    return own if own and version.is_release and version in timeline.seen and own <= version else None


def _last_listed(timeline: Timeline, version: Version) -> Version | None:
    """Where a risk's list ends, if the stream went on without it and with no fix of its own."""
    if version not in timeline.listed or timeline.own_fix(version):
        return None
    last = max(listed for listed in timeline.listed if listed.stream == version.stream)
    return last if last < (timeline.catalogue.newest(version) or last) else None


def _inheritance(timeline: Timeline, version: Version) -> Iterator[Clause]:
    """The release with which a stream that has no fix of its own gains an earlier stream's."""
    if heir := _cure(timeline, version):
        yield Clause(Reason.FIX_INHERITED, str(heir))
    elif timeline.status(version) in EXPOSED:
        yield Clause(Reason.NO_STREAM_FIX)


def _unindexed(reason: Reason, timeline: Timeline, version: Version) -> Clause | None:
    """The reason, if the notes that would tell of a backport are missing. Risks are not fixed in notes."""
    catalogue, stream = timeline.catalogue, version.stream
    noted, newest = catalogue.newest_noted(stream), max(catalogue.newest(stream) or version, version)
    is_unread = bool(version.product) and noted is None
    if timeline.listed or ((noted or version) >= newest and not is_unread):
        return None
    return Clause(reason, str(noted) if noted else "")


def _cure(timeline: Timeline, version: Version) -> Version | None:
    """The first later release that shipped and has the fix."""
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
        own = timeline.own_fix(stream)
        first = (own.patch or 0) if own else 0
        shipped = (release for release in catalogue.shipped_in(stream) if (release.patch or 0) >= first)
        for release in heapq.merge(named, shipped):
            fixed = timeline.fix_in(release) if release > version else None
            if fixed and _is_cured(timeline, release, timeline.fixes[fixed]):
                return None if timeline.fixes[fixed].is_partial else release
    return None


def _is_cured(timeline: Timeline, release: Version, fix: Fix) -> bool:
    """Whether no source doubts that a release with a fix is rid of the bug."""
    by_notes = Version.parse(fix.by_notes)
    return timeline.status(release) is Status.FIXED and not (by_notes and release < by_notes)


def judge(
    result: Result, version: Version | None, catalogue: Catalogue, with_route: bool = False, channel: str = ""
) -> Result:
    """The result with its verdict. `channel` is the reader's, if that is known."""
    if version is None or result.verdict or not result.bug.kind.has_versions:
        return result
    verdict = version_verdict(result.bug.facts, version, catalogue)
    cure = Version.parse(verdict.update_to or "") if with_route and not version.product else None
    if cure is None:
        return replace(result, verdict=verdict)
    path = channel_path(catalogue, version, cure, channel)
    route = route_to_fix(result.bug.facts, version, path)
    verdict = in_channel(verdict, version, catalogue, channel)
    return replace(result, verdict=verdict, route=route, channels=path.names if route else ())


def _is_judged_by(bug: Bug, version: Version) -> bool:
    """Whether a version can tell anything of a bug. OpenShift's tells nothing of a layered product's."""
    return bug.kind.has_versions and versioned_product(bug.facts.product) == version.product


def in_channel(
    verdict: VersionVerdict, version: Version, catalogue: Catalogue, channel: str
) -> VersionVerdict:
    """The verdict, with one more reason if its fix has not reached the reader's channel."""
    cure = Version.parse(verdict.update_to or "")
    if cure is None or cure.product:
        return verdict
    gap = channel_path(catalogue, version, cure, channel).gap(cure)
    return verdict.adding(gap) if gap else verdict


def judge_others(result: Result, versions: Iterable[Version], catalogue: Catalogue) -> Result:
    if not result.bug.kind.has_versions or result.bug.facts.dismissed:
        return result
    verdicts = tuple(
        (str(version), version_verdict(result.bug.facts, version, catalogue))
        for version in versions
        if _is_judged_by(result.bug, version)
    )
    return replace(result, other_verdicts=verdicts)


def worst_off(result: Result, versions: Iterable[Version], catalogue: Catalogue) -> Version:
    """The version that is most surely affected; of equals, the newest."""
    timeline = Timeline(result.bug.facts, catalogue)
    return max(versions, key=lambda version: (_DANGER.get(timeline.status(version), 0), version))
