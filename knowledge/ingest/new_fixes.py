"""Decides which fixes are news: those in a stream where the bug, as a whole, had none."""

from collections.abc import Mapping, Sequence

from knowledge.family.fixes import resolve
from knowledge.family.summary import ReportSummary
from knowledge.model.facts import Fix
from knowledge.store import Store
from knowledge.text.ids import erratum_key
from knowledge.versions.version import stream_of


def log_changed_reports(
    store: Store, members: Sequence[ReportSummary], former: Mapping[str, ReportSummary | None]
) -> None:
    """`former` has what some of a family's `members` were a moment ago: None if they are new.

    Both sides of the comparison use today's family, so that joining two families is not news.
    """
    earlier = [member for now in members if (member := former.get(now.key, now))]
    log_new_fixes(store, members, store.bugs.fixes(earlier))
    # Notes can come out before their release is known to have shipped. The log hides these until it is.
    told = {fix.version for member in earlier for fix in member.facts.fixes}
    for member in members:
        for fix in member.facts.fixes:
            shipped = resolve(fix, store.catalogue, member.source)
            if fix.version not in told and not (shipped.version or shipped.erratum):
                store.news.add(member.key, fix)


def log_new_fixes(store: Store, members: Sequence[ReportSummary], before: Sequence[Fix]) -> None:
    """Logs the fixes that a family has beyond `before`, each under a report that has it."""
    streams = {stream_of(fix.version) for fix in before} - {None}
    errata = {erratum_key(fix.erratum) for fix in before if fix.erratum}
    for fix in store.bugs.fixes(members):
        if stream_of(fix.version) not in streams and not (fix.erratum and erratum_key(fix.erratum) in errata):
            holder = next((member for member in members if fix in store.bugs.fixes([member])), members[0])
            store.news.add(holder.key, fix)
