"""The indexed bugs that an update fixes, loses the fix of, or arrives at."""

from collections.abc import Iterable, Sequence

from knowledge.cluster.fleet.clusters import Registration
from knowledge.cluster.fleet.risks import evaluate_bug
from knowledge.cluster.fleet.spelling import is_elsewhere, platform_name
from knowledge.model.bug import Bug
from knowledge.model.plan import Applies, BugChanges
from knowledge.model.records import Kind
from knowledge.model.verdict import Status
from knowledge.store import Store
from knowledge.text import wordlists
from knowledge.versions.status import EXPOSED, Timeline
from knowledge.versions.version import Version


def bug_changes(
    store: Store, registration: Registration, streams: Sequence[Version], start: Version, end: Version
) -> BugChanges:
    """`streams` run from that of `start` to that of `end`."""
    catalogue, seen = store.catalogue, store.bugs.seen_in(end.stream)
    fixed, lost, new_issues, old_issues = list[Bug](), list[Bug](), list[Bug](), list[Bug]()
    for family in sorted(seen.union(*map(store.bugs.fixed_in, streams))):
        bug = store.bugs.get(family)
        timeline = Timeline(bug.facts, catalogue)
        before, after = timeline.status(start), timeline.status(end)
        held = timeline.fix_in(start)  # a bug may have been seen in spite of the very fix that `end` has
        if before in EXPOSED and after is Status.FIXED and not (held and held == timeline.fix_in(end)):
            fixed.append(bug)
        elif after not in EXPOSED or bug.facts.listed:
            continue
        elif before is Status.FIXED:
            lost.append(bug)
        elif family in seen and bug.kind is not Kind.CVE:
            is_old = any(version.stream == start.stream for version in timeline.seen)
            (old_issues if is_old else new_issues).append(bug)
    issues, fixes = _of_concern(registration, new_issues + old_issues), _of_concern(registration, fixed)
    # What was seen on real clusters matters more than a line in the release notes.
    fixes.sort(key=lambda bug: not (bug.facts.seen or bug.facts.listed))
    return BugChanges(
        known_issues=tuple(issues),
        fixed=tuple(bug for bug in fixes if bug.kind is not Kind.CVE),
        cves=tuple(bug for bug in fixes if bug.kind is Kind.CVE),
        lost=tuple(_of_concern(registration, lost)),
        issues_left_out=len(new_issues) + len(old_issues) - len(issues),
        fixes_left_out=len(fixed) - len(fixes),
    )


def is_of_installation(bug: Bug) -> bool:
    if bug.kind in (Kind.UPDATE_RISK, Kind.CVE) or wordlists.pattern("fleet/after-installation").search(
        bug.title
    ):
        return False
    is_installers = bug.facts.component.lower().startswith(("installer", "installation"))
    return is_installers or bool(wordlists.pattern("fleet/installation").search(bug.title))


def _of_concern(registration: Registration, bugs: Iterable[Bug]) -> list[Bug]:
    """Without faults of installation and those that cannot apply. Those of the cluster's platform lead."""
    cluster = registration.cluster
    kept = [
        bug
        for bug in bugs
        if not (is_elsewhere(cluster, ", ".join(bug.facts.platforms)) or is_of_installation(bug))
        and not (bug.facts.listed and evaluate_bug(bug, registration).applies is Applies.NO)
    ]
    return sorted(kept, key=lambda bug: platform_name(cluster) not in bug.facts.platforms)
