"""One import: gathers records into batches, analyses each batch, and writes it in one short transaction.

Whenever it stops, the database holds whole batches, and importing again completes the work.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from msgspec.structs import replace

from knowledge.ingest.analysis import Analysis, analyse, analyse_each
from knowledge.ingest.cleaning import cleaned, encodable
from knowledge.ingest.merging import merge_comments, merge_reports, with_discussion
from knowledge.ingest.namesakes import is_named_after_file, with_lasting_id
from knowledge.ingest.release_data import ReleaseData, store_release_data
from knowledge.ingest.summary import Summary
from knowledge.ingest.writer import Write, Writer
from knowledge.library import STARTER_FEED, Library
from knowledge.records import Correction, Discussion, Record, Report, UpdateGraph, Withdrawal
from knowledge.sources.outcomes import Damaged, Found
from knowledge.store.corrections import Corrections
from knowledge.store.database import Turns
from knowledge.store.origins import Origins
from knowledge.store.reports import Reports, StoredReport

# A batch holds the write lock for a few tenths of a second. Every record weighs something besides its text.
_BATCH_CHARACTERS = 1_000_000
_RECORD_CHARACTERS = 1_000
_EDGE_CHARACTERS = 30


@dataclass(frozen=True, slots=True)
class _Change:
    incoming: Report
    origin: str
    stored: StoredReport | None
    merged: Report


@dataclass(slots=True)
class _Batch:
    changes: list[_Change] = field(default_factory=list)
    adopted: list[int] = field(default_factory=list)  # unchanged reports that this feed had not brought yet
    release_data: list[tuple[ReleaseData, str]] = field(default_factory=list)
    others: list[tuple[Discussion | Withdrawal | Correction, str]] = field(default_factory=list)
    subjects: set[str] = field(default_factory=set)  # the keys, handles and file names that it will change
    weight: int = 0


class Importer:
    def __init__(self, library: Library, feed: str, news: bool) -> None:
        self._library = library
        self._feed = feed
        self._news = news
        self._reports = Reports(library.db)
        self._origins = Origins(library.db)
        self._writer = Writer(library)
        self._turns = Turns(library.db)
        self._batch = _Batch()
        self._read: set[str] = set()
        self._summary = Summary()

    def run(self, found: Iterable[Found]) -> Summary:
        for item in self._until_it_fails(found):
            self._take(item.record, encodable(item.origin))
            if self._batch.weight >= _BATCH_CHARACTERS:
                self._flush()
        self._flush()
        if not self._feed:
            with self._turns.writing():
                self._origins.mark_read(self._read)
        return self._summary

    def _until_it_fails(self, found: Iterable[Found]) -> Iterator[Found]:
        """What a source gave before it failed is kept."""
        try:
            yield from found
        except Exception:
            self._flush()
            raise

    def _take(self, record: Record, origin: str) -> None:
        self._read.add(origin)
        if isinstance(record, Report):
            self._take_report(cleaned(record), origin)
        elif isinstance(record, Withdrawal):
            self._take_withdrawal(cleaned(record), origin)
        else:
            self._summary.others[type(record).__name__] += 1
            if isinstance(record, Discussion):
                self._take_discussion(cleaned(record), origin)
            elif isinstance(record, Correction):
                self._batch.others.append((record, origin))
            elif isinstance(record, UpdateGraph):
                self._batch.release_data.append((record, origin))
                self._batch.weight += len(record.edges) * _EDGE_CHARACTERS
            else:
                self._batch.release_data.append((cleaned(record), origin))
        self._batch.weight += _RECORD_CHARACTERS

    def _take_report(self, report: Report, origin: str) -> None:
        self._wait_for(report.key, report.handle)
        if is_named_after_file(report):
            self._wait_for(report.id.lower())
            report = with_lasting_id(report, origin, self._reports.named(report.id))
        self._queue(self._change(report, origin))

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
            self._queue(_Change(report, stored.origin, stored, report))

    def _take_withdrawal(self, withdrawal: Withdrawal, origin: str) -> None:
        self._wait_for(withdrawal.key)
        if self._reports.get(withdrawal.key):
            self._batch.others.append((withdrawal, origin))
            self._batch.subjects.add(withdrawal.key)

    def _wait_for(self, *subjects: str) -> None:
        """Records are merged with what is stored, so an earlier one on the same subject is written first."""
        if not self._batch.subjects.isdisjoint(filter(None, subjects)):
            self._flush()

    def _change(self, incoming: Report, origin: str) -> _Change:
        stored = self._reports.get(incoming.key)
        if stored is None:
            merged = incoming
        elif stored.feed == STARTER_FEED != self._feed:
            merged = stored.report  # another site's export does not replace this release's own entries
        else:
            merged = merge_reports(stored.report, incoming, same_origin=stored.origin == origin)
        if merged.handle:
            merged = with_discussion(merged, self._reports.discussion(merged.handle))
        return _Change(incoming, origin, stored, merged)

    def _queue(self, change: _Change) -> None:
        report, batch = change.merged, self._batch
        if change.stored and change.stored.report == report:
            self._summary.fates.setdefault(report.key, "unchanged")
            if self._feed and not change.stored.feed:
                batch.adopted.append(change.stored.id)
            return
        batch.changes.append(change)
        batch.subjects.update((report.key, report.handle, report.file_name.lower()))
        texts = (report.description, report.doc_text, *(comment.text for comment in report.comments))
        batch.weight += sum(map(len, texts))

    def _flush(self) -> None:
        batch, self._batch = self._batch, _Batch()
        if batch.changes or batch.adopted or batch.release_data or batch.others:
            self._write(batch, analyse_each([change.merged for change in batch.changes]))

    def _write(self, batch: _Batch, analyses: list[Analysis | str]) -> None:
        with self._turns.writing():
            if batch.release_data:
                news = all(self._is_later_import(origin) for _, origin in batch.release_data)
                store_release_data(self._library, batch.release_data, news=news)
            for record, origin in batch.others:
                self._write_other(record, origin)
            for report_id in batch.adopted:
                self._reports.set_feed(report_id, self._feed)
            writes = []
            for change, analysis in zip(batch.changes, analyses, strict=True):
                if isinstance(analysis, str):
                    self._summary.failed.append(Damaged(analysis, change.origin))
                    if change.stored:
                        self._summary.fates.setdefault(change.merged.key, "unchanged")
                else:
                    writes.append(self._settled(change, analysis))
            self._writer.put(writes)

    def _write_other(self, record: Discussion | Withdrawal | Correction, origin: str) -> None:
        if isinstance(record, Discussion):
            self._reports.put_discussion(record, origin)
        elif isinstance(record, Withdrawal):
            self._summary.withdrawn += self._writer.withdraw(record.key)
        else:
            Corrections(self._library.db).restore(record)

    def _settled(self, change: _Change, analysis: Analysis) -> Write:
        """Under the lock. Another process may have written the report since it was read."""
        key = change.merged.key
        if self._reports.get(key) != change.stored:
            change = self._change(change.incoming, change.origin)
            analysis = analyse(change.merged)
        was_there = change.stored is not None and self._summary.fates.get(key) != "added"
        self._summary.fates[key] = "updated" if was_there else "added"
        feed = self._feed or (change.stored.feed if change.stored else "")
        return Write(
            change.merged, analysis, change.origin, feed, was_there or self._is_later_import(change.origin)
        )

    def _is_later_import(self, origin: str) -> bool:
        """Importing a file again is to a file what a later sync is to a service."""
        return self._news or (not self._feed and self._origins.was_read(origin))
