"""What one transaction of an import will write, and the writing of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from knowledge.ingest.analysis import Analysis, analyse
from knowledge.ingest.merging import merge_reports, with_discussion
from knowledge.ingest.release_data import store_release_data
from knowledge.ingest.summary import Summary
from knowledge.ingest.writer import Write, Writer
from knowledge.model.records import Correction, Discussion, Kind, Report, Withdrawal
from knowledge.sources.outcomes import Damaged
from knowledge.store import STARTER_FEED, Store
from knowledge.store.corrections import Corrections
from knowledge.store.origins import Origins
from knowledge.store.releases import ReleaseData
from knowledge.store.reports import Reports, StoredReport


@dataclass(frozen=True, slots=True)
class Change:
    incoming: Report
    origin: str
    stored: StoredReport | None
    merged: Report


def plan_change(reports: Reports, incoming: Report, origin: str, feed: str) -> Change:
    stored = reports.get(incoming.key)
    if stored is None:
        merged = incoming
    elif stored.feed == STARTER_FEED != feed:
        merged = stored.report  # another site's export does not replace this release's own entries
    else:
        merged = merge_reports(stored.report, incoming)
    if merged.handle:
        merged = with_discussion(merged, reports.discussion(merged.handle))
    return Change(incoming, origin, stored, merged)


@dataclass(slots=True)
class Batch:
    changes: list[Change] = field(default_factory=list)
    adopted: list[int] = field(default_factory=list)  # unchanged reports that this feed had not brought yet
    release_data: list[tuple[ReleaseData, str]] = field(default_factory=list)  # each with its origin
    others: list[tuple[Discussion | Withdrawal | Correction, str]] = field(default_factory=list)
    subjects: set[str] = field(default_factory=set)  # the keys, handles and file names that it will change
    weight: int = 0  # in characters

    @property
    def is_empty(self) -> bool:
        return not (self.changes or self.adopted or self.release_data or self.others)


class BatchWriter:
    """Writes the batches of one import and keeps its summary. Call inside `writing(db)`."""

    def __init__(self, store: Store, summary: Summary, feed: str, news: bool) -> None:
        self._store = store
        self._summary = summary
        self._feed = feed
        self._news = news
        self._reports = Reports(store.db)
        self._origins = Origins(store.db)
        self._writer = Writer(store)

    def write(self, batch: Batch, analyses: Sequence[Analysis | str]) -> None:
        for later in False, True:
            if data := [item for item in batch.release_data if self._is_later_import(item[1]) == later]:
                store_release_data(self._store, data, news=later)
        for record, origin in batch.others:
            self._write_other(record, origin)
        for report_id in batch.adopted:
            self._reports.set_feed(report_id, self._feed)
        writes = []
        for change, analysis in zip(batch.changes, analyses, strict=True):
            if isinstance(analysis, Analysis):
                writes.append(self._settled(change, analysis))
            else:
                self._summary.failed.append(Damaged(analysis, change.origin))
                if change.stored:
                    self._summary.fates.setdefault(change.merged.key, "unchanged")
        self._writer.put(writes)

    def _write_other(self, record: Discussion | Withdrawal | Correction, origin: str) -> None:
        if isinstance(record, Discussion):
            self._reports.put_discussion(record, origin)
        elif isinstance(record, Withdrawal):
            self._summary.withdrawn += self._writer.withdraw(record.key)
        else:
            Corrections(self._store.db).restore(record)

    def _settled(self, change: Change, analysis: Analysis) -> Write:
        """Another process may have written the report since it was read."""
        key, fates = change.merged.key, self._summary.fates
        if self._reports.get(key) != change.stored:
            change = plan_change(self._reports, change.incoming, change.origin, self._feed)
            analysis = analyse(change.merged)
        was_there = change.stored is not None and fates.get(key) != "added"
        fates[key] = "updated" if was_there else "added"
        is_news = (was_there and not self._first_tells(change)) or self._is_later_import(change.origin)
        return Write(change.merged, analysis, *self._provenance(change), is_news)

    def _first_tells(self, change: Change) -> bool:
        """A source's first word on a report that was known only in part, as a risk is from a graph."""
        return bool(change.stored and change.stored.report.partial) and (
            bool(self._feed) or change.merged.kind is Kind.UPDATE_RISK
        )

    def _provenance(self, change: Change) -> tuple[str, str]:
        """Origin and feed. The source of the whole report keeps it: only that can tell when it is gone."""
        stored = change.stored
        if stored and change.incoming.partial and not stored.report.partial:
            return stored.origin, stored.feed or self._feed
        return change.origin, self._feed or (stored.feed if stored else "")

    def _is_later_import(self, origin: str) -> bool:
        """Importing a file again is to a file what a later sync is to a service."""
        return self._news or (not self._feed and self._origins.was_read(origin))
