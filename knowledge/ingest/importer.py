"""One import: gathers records into batches, analyses each batch, and writes it in one short transaction.

Whenever it stops, the database holds whole batches, and importing again completes the work.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import closing

from msgspec.structs import replace

from knowledge.database.connection import Turns
from knowledge.database.sql import encodable
from knowledge.family.summary import NameRole
from knowledge.ingest.batch import Batch, BatchWriter, Change, plan_change
from knowledge.ingest.cleaning import cleaned
from knowledge.ingest.merging import merge_comments, with_discussion
from knowledge.ingest.namesakes import is_named_after_file, with_lasting_id
from knowledge.ingest.summary import Summary
from knowledge.ingest.workers import Analyses, Workers
from knowledge.model.records import (
    Advisory,
    Correction,
    Discussion,
    Record,
    Release,
    Report,
    Source,
    UpdateGraph,
    Withdrawal,
)
from knowledge.sources.outcomes import Found
from knowledge.store import Store
from knowledge.store.origins import Origins
from knowledge.store.reports import Reports

# A batch holds the write lock for about a tenth of a second. Every record weighs something besides its text.
_BATCH_CHARACTERS = 1_000_000
_RECORD_CHARACTERS = 1_000
_NOTE_CHARACTERS = 4_000  # its twins are looked for under the lock
_EDGE_CHARACTERS = 30


class Importer:
    def __init__(self, store: Store, feed: str, news: bool, workers: int) -> None:
        self._feed = feed
        self._reports = Reports(store.db)
        self._origins = Origins(store.db)
        self._turns = Turns(store.db)
        self._workers = Workers(workers)
        self._summary = Summary()
        self._writer = BatchWriter(store, self._summary, feed, news)
        self._batch = Batch()
        self._in_analysis: deque[tuple[Batch, Analyses]] = deque()

    def run(self, found: Iterable[Found]) -> Summary:
        origins = set()
        with closing(self._workers):
            for item in self._until_it_fails(found):
                origins.add(origin := encodable(item.origin))
                self._take(item.record, origin)
                if self._batch.weight >= _BATCH_CHARACTERS:
                    self._dispatch(leave=2 * self._workers.count)
            self._dispatch()
        if origins and not self._feed:
            with self._turns.writing():
                self._origins.mark_read(origins)
        return self._summary

    def _until_it_fails(self, found: Iterable[Found]) -> Iterator[Found]:
        """What a source gave before it failed is kept."""
        try:
            yield from found
        except Exception:
            self._dispatch()
            raise

    def _take(self, record: Record, origin: str) -> None:
        self._summary.count(record)
        match record:
            case Report():
                self._take_report(cleaned(record), origin)
            case Discussion():
                self._take_discussion(cleaned(record), origin)
            case Withdrawal():
                self._take_withdrawal(cleaned(record), origin)
            case Correction():
                self._batch.others.append((record, origin))
            case Release() | Advisory():
                self._batch.release_data.append((cleaned(record), origin))
            case UpdateGraph():
                self._batch.release_data.append((record, origin))
                self._batch.weight += len(record.edges) * _EDGE_CHARACTERS
        self._batch.weight += _RECORD_CHARACTERS

    def _take_report(self, report: Report, origin: str) -> None:
        self._wait_for(report.key, report.handle)
        if is_named_after_file(report):
            self._wait_for(report.id.lower())
            report = with_lasting_id(report, origin, self._reports.named(report.id, *NameRole))
        self._queue(plan_change(self._reports, report, origin, self._feed))

    def _take_discussion(self, discussion: Discussion, origin: str) -> None:
        self._wait_for(discussion.handle)
        if known := self._reports.discussion(discussion.handle):
            discussion = replace(discussion, comments=merge_comments(known.comments, discussion.comments))
        if discussion == known:
            return
        self._batch.others.append((discussion, origin))
        self._batch.subjects.add(discussion.handle)
        for stored in self._reports.with_handle(discussion.handle):
            report = with_discussion(stored.report, discussion, fresh=True)
            self._queue(Change(report, stored.origin, stored, report))

    def _take_withdrawal(self, withdrawal: Withdrawal, origin: str) -> None:
        self._wait_for(withdrawal.key)
        if self._reports.get(withdrawal.key):
            self._batch.others.append((withdrawal, origin))
            self._batch.subjects.add(withdrawal.key)

    def _queue(self, change: Change) -> None:
        report, batch = change.merged, self._batch
        if change.stored and change.stored.report == report:
            self._summary.fates.setdefault(report.key, "unchanged")
            if self._feed and not change.stored.feed:
                batch.adopted.append(change.stored.id)
            return
        batch.changes.append(change)
        batch.subjects.update(filter(None, (report.key, report.handle, report.file_name.lower())))
        texts = (report.description, report.doc_text, *(comment.text for comment in report.comments))
        batch.weight += sum(map(len, texts)) + (
            _NOTE_CHARACTERS if report.source == Source.RELEASE_NOTES else 0
        )

    def _wait_for(self, *subjects: str) -> None:
        """Records are merged with what is stored, so an earlier one on the same subject is written first."""
        unwritten = [self._batch, *(batch for batch, _ in self._in_analysis)]
        if not all(batch.subjects.isdisjoint(subjects) for batch in unwritten):
            self._dispatch()

    def _dispatch(self, leave: int = 0) -> None:
        """Sends the current batch to analysis, and writes all but the newest `leave` of those there."""
        batch, self._batch = self._batch, Batch()
        if not batch.is_empty:
            self._in_analysis.append((batch, self._workers.begin([each.merged for each in batch.changes])))
        while len(self._in_analysis) > leave:
            oldest, wait = self._in_analysis.popleft()
            analyses = wait()
            with self._turns.writing():
                self._writer.write(oldest, analyses)
