"""Puts reports into the store and takes them out, keeping index, families and news in step."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from knowledge.family.twins import MARKS_IN_COMMON, are_twins
from knowledge.ingest.analysis import Analysis
from knowledge.ingest.gains import log_changed_reports
from knowledge.match.index import SearchIndex
from knowledge.model.records import Report, Source
from knowledge.store import Store
from knowledge.store.families import Families
from knowledge.store.reports import Reports

# A phrase that more notes than this share is a template's, and comparing them all would take square time.
_MOST_HOLDERS_OF_A_MARK = 50


@dataclass(frozen=True, slots=True)
class Write:
    report: Report
    analysis: Analysis
    origin: str
    feed: str = ""
    news: bool = False  # fixes that this brings to its bug are news


class Writer:
    """Call inside `writing(db)`."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._reports = Reports(store.db)
        self._families = Families(store.db)
        self._index = SearchIndex(store.db)

    def put(self, writes: Sequence[Write]) -> None:
        former = {write.report.key: self._reports.card(write.report.key) for write in writes if write.news}
        stored = {
            self._reports.put(write.report, write.analysis.card, write.origin, write.feed): write
            for write in writes
        }
        self._index.put({report_id: write.analysis.profile for report_id, write in stored.items()})
        relatives = self._families.relatives(stored)
        for report_id, write in stored.items():
            if write.report.source == Source.RELEASE_NOTES:
                self._find_twins(report_id, write)
        self._families.regroup(relatives)
        newsworthy = [report_id for report_id, write in stored.items() if write.news]
        bugs = self._store.bugs
        for family in sorted(set(bugs.families_of(newsworthy).values())):
            log_changed_reports(self._store, list(bugs.cards(family).values()), former)

    def remove(self, ids: Collection[int]) -> None:
        relatives = self._families.relatives(ids) - set(ids)
        self._index.remove(ids)
        self._families.forget_twins(ids)
        self._reports.remove(ids)
        self._families.regroup(relatives)

    def withdraw(self, key: str) -> bool:
        """Removes a report for good, here and wherever an export goes. Tells whether it was stored."""
        stored = self._reports.get(key)
        if stored:
            self.remove([stored.id])
            self._reports.remember_withdrawal(key)
        return stored is not None

    def _find_twins(self, report_id: int, write: Write) -> None:
        marks = write.analysis.twin_marks
        shared = self._families.sharing_marks(marks, _MOST_HOLDERS_OF_A_MARK)
        alike = {other for other, count in shared.items() if count >= MARKS_IN_COMMON} - {report_id}
        twins = [other.id for other in self._reports.among(alike) if are_twins(write.report, other.report)]
        self._families.set_twins(report_id, marks, twins)
