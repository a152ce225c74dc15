"""The indexed bugs that an update fixes, loses the fix of, or arrives at."""

from collections.abc import Iterable, Sequence

from knowledge.cluster.fleet.clusters import Registration
from knowledge.cluster.fleet.risks import evaluate_bug
from knowledge.cluster.ranking import Ranking
from knowledge.model.bug import Bug
from knowledge.model.plan import BugChanges
from knowledge.model.records import Kind
from knowledge.model.risks import Applies
from knowledge.model.verdict import Status
from knowledge.store import Store
from knowledge.versions.status import EXPOSED, Timeline
from knowledge.versions.version import Version


def bug_changes(
    store: Store, registration: Registration, streams: Sequence[Version], start: Version, end: Version
) -> BugChanges:
    """`streams` run from that of `start` to that of `end`."""
    catalogue, seen = store.catalogue, store.bugs.seen_in(end.stream)
    fixed, lost, open_issues = list[Bug](), list[Bug](), list[Bug]()
    # Reading a bug takes most of a plan's time, so those whose fix the update cannot lose are passed over.
    kept_for_good = catalogue.first(start) if streams[1:] else start
    own = store.bugs.fixed_since(min(kept_for_good, start))
    for family in sorted(seen.union(own, *map(store.bugs.fixed_in, streams[1:]))):
        bug = store.bugs.get(family)
        timeline = Timeline(bug.facts, catalogue)
        before, after = timeline.status(start), timeline.status(end)
        held = timeline.fix_in(start)  # a bug may have been seen in spite of the very fix that `end` has
        if before in EXPOSED and after is Status.FIXED and not (held and held == timeline.fix_in(end)):
            if not bug.facts.on_arrival:  # a risk of the way into `start` is behind the cluster already
                fixed.append(bug)
        elif after not in EXPOSED or bug.facts.listed:
            continue
        elif before is Status.FIXED:
            lost.append(bug)
        elif family in seen and bug.kind is not Kind.CVE:
            open_issues.append(bug)
    ranking = Ranking.of(registration.cluster)
    issues, fixes, losses = (_of_concern(registration, ranking, bugs) for bugs in (open_issues, fixed, lost))
    return BugChanges(
        known_issues=tuple(issues),
        fixed=tuple(bug for bug in fixes if bug.kind is not Kind.CVE),
        cves=tuple(bug for bug in fixes if bug.kind is Kind.CVE),
        lost=tuple(losses),
        serious=frozenset(bug.id for bug in (*issues, *fixes, *losses) if ranking.is_serious(bug)),
        issues_left_out=len(open_issues) - len(issues),
        fixes_left_out=len(fixed) - len(fixes),
    )


def _of_concern(registration: Registration, ranking: Ranking, bugs: Iterable[Bug]) -> list[Bug]:
    """The bugs that can harm the cluster as it runs, worst first."""
    return ranking.ranked(
        bug
        for bug in bugs
        if ranking.concerns(bug)
        and not (bug.facts.listed and evaluate_bug(bug, registration).applies is Applies.NO)
    )
