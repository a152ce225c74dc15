"""Puts reports into the store and takes them out, keeping index, families and news in step.

Call these inside `writing(db)`.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from knowledge.family.near_duplicates import HASHES_IN_COMMON, are_near_duplicates
from knowledge.ingest.analysis import Analysis
from knowledge.ingest.merging import is_withdrawn
from knowledge.ingest.new_fixes import log_changed_reports
from knowledge.match.index import SearchIndex
from knowledge.model.decisions import decision_time
from knowledge.model.records import Withdrawal
from knowledge.sources.registry import traits
from knowledge.store import Store

# A phrase that more notes than this share is a template's, and comparing them all would take square time.
_MOST_HOLDERS_OF_A_HASH = 50


@dataclass(frozen=True, slots=True)
class ReportWrite:
    analysis: Analysis
    origin: str = ""
    feed: str = ""
    news: bool = False  # fixes that this brings to its bug are news


def put(store: Store, writes: Sequence[ReportWrite]) -> None:
    reports, families, bugs = store.reports, store.families, store.bugs
    former = {key: reports.summary(key) for key in (one.analysis.summary.key for one in writes if one.news)}
    stored = {
        reports.put(one.analysis.report, one.analysis.summary, one.origin, one.feed): one for one in writes
    }
    SearchIndex(store.db).put({report_id: write.analysis.profile for report_id, write in stored.items()})
    relatives = families.relatives(stored)
    for report_id, write in stored.items():
        if traits(write.analysis.summary.source).note:
            _find_near_duplicates(store, report_id, write.analysis)
    families.regroup(relatives)
    newsworthy = [report_id for report_id, write in stored.items() if write.news]
    for family in sorted(set(bugs.families_of(newsworthy).values())):
        log_changed_reports(store, list(bugs.members(family).values()), former)


def remove(store: Store, ids: Collection[int]) -> None:
    relatives = store.families.relatives(ids) - set(ids)
    SearchIndex(store.db).remove(ids)
    store.families.forget_near_duplicates(ids)
    store.reports.remove(ids)
    store.families.regroup(relatives)


def withdraw(store: Store, withdrawal: Withdrawal) -> bool:
    """Removes a report, here and wherever an export goes, unless it changed later. Tells whether it went."""
    stored = store.reports.get(withdrawal.key)
    if stored and not is_withdrawn(stored.report, withdrawal):
        return False
    if stored:
        remove(store, [stored.id])
    at = withdrawal.at or (decision_time(after=stored.report.updated) if stored else "")
    store.reports.remember_withdrawal(Withdrawal(withdrawal.key, at))
    return stored is not None


def _find_near_duplicates(store: Store, report_id: int, note: Analysis) -> None:
    shared = store.families.sharing_hashes(note.hashes, _MOST_HOLDERS_OF_A_HASH)
    alike = {other for other, count in shared.items() if count >= HASHES_IN_COMMON} - {report_id}
    same = [
        other.id for other in store.reports.among(alike) if are_near_duplicates(note.report, other.report)
    ]
    store.families.set_near_duplicates(report_id, note.hashes, same)
