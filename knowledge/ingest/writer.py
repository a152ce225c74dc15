"""Puts records into the store and takes them out, keeping index, families and news in step.

A fix is news if it is in a stream where the bug, as a whole, had none. Call these inside `writing(db)`.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from knowledge.family.fixes import resolve
from knowledge.family.summary import ReportSummary
from knowledge.ingest.analysis import Analysis
from knowledge.ingest.merge import is_withdrawn, keys_of_copies, merge_release_data
from knowledge.match.index import SearchIndex
from knowledge.model.decisions import decision_time
from knowledge.model.facts import Fix
from knowledge.model.records import Advisory, Withdrawal
from knowledge.store import Store
from knowledge.store.releases import ReleaseData
from knowledge.text.ids import erratum_key
from knowledge.versions.catalogue import Catalogue
from knowledge.versions.version import Version, stream_of


@dataclass(frozen=True, slots=True)
class ReportWrite:
    analysis: Analysis
    origin: str = ""
    feed: str = ""
    news: bool = False  # fixes that this brings to its bug are news


def put(store: Store, writes: Sequence[ReportWrite]) -> None:
    """Adds or replaces reports."""
    reports, families, bugs = store.reports, store.families, store.bugs
    former = {key: reports.summary(key) for key in (one.analysis.summary.key for one in writes if one.news)}
    affected = families.within_reach(reports.ids_of([write.analysis.summary.key for write in writes]))
    stored = {
        reports.put(one.analysis.report, one.analysis.summary, one.origin, one.feed): one for one in writes
    }
    SearchIndex(store.db).put({report_id: write.analysis.profile for report_id, write in stored.items()})
    for report_id, write in stored.items():
        if write.analysis.wording:
            store.links.put(report_id, write.analysis.wording)
        elif report_id in affected:
            store.links.remove([report_id])
    families.regroup(affected.union(stored))
    newsworthy = [report_id for report_id, write in stored.items() if write.news]
    for family in sorted(set(bugs.families_of(newsworthy).values())):
        _log_changed_reports(store, list(bugs.members(family).values()), former)


def remove(store: Store, ids: Collection[int]) -> None:
    """Deletes reports, without remembering that they were withdrawn."""
    affected = store.families.within_reach(ids) - set(ids)
    SearchIndex(store.db).remove(ids)
    store.links.remove(ids)
    store.reports.remove(ids)
    store.families.regroup(affected)


def withdraw(store: Store, withdrawal: Withdrawal) -> bool:
    """Removes a report, here and wherever an export goes, unless it changed later. Tells whether it went."""
    reports = store.reports
    keys = keys_of_copies(withdrawal.key) if withdrawal.private else [withdrawal.key]
    stored = [one for key in keys if (one := reports.get(key))]
    if not all(is_withdrawn(one.report, withdrawal) for one in stored):
        return False
    if stored:
        remove(store, [one.id for one in stored])
    at, handle = withdrawal.at, max([withdrawal.handle, *(one.report.handle for one in stored)])
    if not at and (stored or withdrawal.private):
        at = decision_time(after=max((one.report.updated for one in stored), default=""))
    reports.remember_withdrawal(Withdrawal(withdrawal.key, at, withdrawal.private, handle))
    if withdrawal.private and (reports.remove_discussion(handle) or stored):
        store.schedule_erasure()
    return bool(stored)


def put_release_data(store: Store, records: Sequence[tuple[ReleaseData, str]], *, news: bool) -> None:
    """Stores records, each with its origin. With `news`, logs the releases and fixes that they add."""
    if not news:
        _merge_into_store(store, records)
        return
    bugs = store.bugs
    listed = (bug for record, _ in records if isinstance(record, Advisory) for bug in record.bugs)
    families = sorted({family for bug in listed if (family := bugs.family_of(bug)) is not None})
    summaries = [list(bugs.members(family).values()) for family in families]
    before = [bugs.fixes(members) for members in summaries]
    shipped = _shipped(store.catalogue)
    _merge_into_store(store, records)
    for version in sorted(_shipped(store.catalogue) - shipped):
        store.news.add(None, Fix(str(version)))
    for members, fixes in zip(summaries, before, strict=True):
        _log_new_fixes(store, members, fixes)


def _merge_into_store(store: Store, records: Sequence[tuple[ReleaseData, str]]) -> None:
    for record, origin in records:
        stored = store.releases.stored(record)
        if (merged := merge_release_data(stored, record)) != stored:
            store.releases.put(merged, origin)


def _shipped(catalogue: Catalogue) -> set[Version]:
    return set(catalogue.shipped)


def _log_changed_reports(
    store: Store, members: Sequence[ReportSummary], former: Mapping[str, ReportSummary | None]
) -> None:
    """Logs the fixes that a family has just gained.

    `former` has what the changed `members` were a moment ago, or None for a new one.
    Both sides of the comparison use today's family, so that joining two families is not news.
    """
    earlier = [member for now in members if (member := former.get(now.key, now))]
    _log_new_fixes(store, members, store.bugs.fixes(earlier))
    # Notes can come out before their release is known to have shipped. The log hides these until it is.
    told = {fix.version for member in earlier for fix in member.facts.fixes}
    for member in members:
        for fix in member.facts.fixes:
            shipped = resolve(fix, store.catalogue, member.source)
            if fix.version not in told and not (shipped.version or shipped.erratum):
                store.news.add(member.key, fix)


def _log_new_fixes(store: Store, members: Sequence[ReportSummary], before: Sequence[Fix]) -> None:
    """Logs the fixes that a family has beyond `before`, each under a report that has it."""
    streams = {stream_of(fix.version) for fix in before} - {None}
    errata = {erratum_key(fix.erratum) for fix in before if fix.erratum}
    for fix in store.bugs.fixes(members):
        if stream_of(fix.version) not in streams and not (fix.erratum and erratum_key(fix.erratum) in errata):
            holder = next((member for member in members if fix in store.bugs.fixes([member])), members[0])
            store.news.add(holder.key, fix)
