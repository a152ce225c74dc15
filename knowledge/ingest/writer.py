"""Puts reports into the store and takes them out, keeping index, families and news in step.

Call these inside `writing(db)`.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from knowledge.ingest.analysis import Analysis
from knowledge.ingest.merging import is_withdrawn, keys_of_copies
from knowledge.ingest.new_fixes import log_changed_reports
from knowledge.match.index import SearchIndex
from knowledge.model.decisions import decision_time
from knowledge.model.records import Withdrawal
from knowledge.store import Store


@dataclass(frozen=True, slots=True)
class ReportWrite:
    analysis: Analysis
    origin: str = ""
    feed: str = ""
    news: bool = False  # fixes that this brings to its bug are news


def put(store: Store, writes: Sequence[ReportWrite]) -> None:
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
        log_changed_reports(store, list(bugs.members(family).values()), former)


def remove(store: Store, ids: Collection[int]) -> None:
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
