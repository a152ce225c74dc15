"""Merges incoming records with what is stored, and gathers the changes into batches."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from msgspec.structs import replace

from knowledge.database.sql import encodable
from knowledge.family.summary import NameRole
from knowledge.formats.outcomes import Found
from knowledge.ingest.job import ImportJob
from knowledge.ingest.merge import (
    is_named_after_file,
    is_withdrawn,
    keys_of_copies,
    merge_comments,
    merge_reports,
    with_discussion,
    with_lasting_id,
)
from knowledge.ingest.redaction import redacted
from knowledge.model.lifecycle import LifeCycle
from knowledge.model.records import (
    Advisory,
    Discussion,
    Record,
    Release,
    Report,
    Source,
    UpdateGraph,
    Withdrawal,
)
from knowledge.sources.registry import traits
from knowledge.store import STARTER_FEED
from knowledge.store.reports import StoredReport

# A batch holds the write lock for about a tenth of a second. Every record costs something besides its text.
_BATCH_CHARACTERS = 1_000_000
# In a very large import, batches grow to this many times that: each rewrites much of the table of terms.
_MOST_GROWTH = 6
_BATCHES_TO_GROW = 8
_RECORD_CHARACTERS = 1_000
_NOTE_CHARACTERS = 4_000  # its backports are looked for under the lock
_EDGE_CHARACTERS = 30
_TEAM_KEYS = tuple(f"{source}:" for source in Source if traits(source).editable)


@dataclass(frozen=True, slots=True)
class ReportChange:
    incoming: Report
    origin: str
    stored: StoredReport | None
    merged: Report


@dataclass(slots=True)
class ImportBatch:
    changes: list[ReportChange] = field(default_factory=list)
    adopted: list[int] = field(default_factory=list)  # unchanged reports that this feed had not brought yet
    others: list[tuple[Record, str]] = field(default_factory=list)  # each with its origin
    characters: int = 0
    flush: bool = False  # it must be stored, with all before it, before the next batch is asked for


def plan_change(job: ImportJob, incoming: Report, origin: str) -> ReportChange:
    """Merges a report with its stored copy and discussion. With neither, the analysis redacts it later."""
    stored = job.store.reports.get(encodable(incoming.key))
    if stored is None:
        merged = incoming
    elif stored.feed == STARTER_FEED != job.feed:
        merged = stored.report  # another site's export does not replace this release's own entries
    else:
        # Most of what a sync reads is unchanged, and what equals its stored copy has nothing to redact.
        merged = merge_reports(stored.report, incoming if incoming == stored.report else redacted(incoming))
    if merged.handle and (discussion := job.store.reports.discussion(encodable(merged.handle))):
        merged = with_discussion(redacted(merged), discussion)
    return ReportChange(incoming, origin, stored, merged)


class Batcher:
    def __init__(self, job: ImportJob) -> None:
        self._job = job
        self._reports = job.store.reports
        self._batch = ImportBatch()
        self._full_batches = 0
        self._unflushed: set[str] = set()  # the keys, handles and file names that earlier records change

    def batches(self, found: Iterable[Found]) -> Iterator[ImportBatch]:
        try:
            for item in found:
                # A record is merged with what is stored, so an earlier one on its subject is stored first.
                if not self._unflushed.isdisjoint(_subjects(item.record)):
                    yield self._finish(flush=True)
                self._job.origins.add(origin := encodable(item.origin))
                if item.may_return or not self._is_outdated(item.record):
                    self._take(item.record, origin)
                elif isinstance(item.record, Report):
                    self._job.summary.outdated += 1
                if self._batch.characters >= _BATCH_CHARACTERS * self._growth():
                    self._full_batches += 1
                    yield self._finish(flush=False)
        except Exception:  # what a source gave before it failed is kept
            yield self._finish(flush=True)
            raise
        yield self._finish(flush=True)

    def _is_outdated(self, record: Record) -> bool:
        """Whether it is a copy from before it became private, or before the team's entry was undone."""
        if isinstance(record, Discussion):
            return self._reports.is_private(encodable(record.handle))
        return isinstance(record, Report) and any(
            (withdrawal.private or traits(record.source).editable) and is_withdrawn(record, withdrawal)
            for withdrawal in self._reports.withdrawals_of(keys_of_copies(record.key))
        )

    def _growth(self) -> int:
        return min(1 + self._full_batches // _BATCHES_TO_GROW, _MOST_GROWTH)

    def _finish(self, *, flush: bool) -> ImportBatch:
        batch, self._batch = self._batch, ImportBatch()
        batch.flush = flush
        if flush:
            self._unflushed.clear()
        return batch

    def _take(self, record: Record, origin: str) -> None:
        summary, batch = self._job.summary, self._batch
        batch.characters += _RECORD_CHARACTERS
        match record:
            case Report():
                return self._take_report(record, origin)
            case Discussion():
                return self._take_discussion(redacted(record), origin)
            case Withdrawal():
                # These are remembered even if nothing is stored, in case an older copy comes later.
                is_lasting = record.private or record.key.startswith(_TEAM_KEYS)
                if not (is_lasting or self._reports.get(encodable(record.key))):
                    return None
                self._unflushed.update(filter(None, _subjects(record)))
            case Release():
                summary.releases.add(record.version)
            case Advisory():
                summary.advisories.add(record.id)
            case LifeCycle():
                summary.life_cycles.add(record.product)
            case UpdateGraph():
                summary.graphs.add(record.channel)
                batch.characters += len(record.edges) * _EDGE_CHARACTERS
        return batch.others.append((record if isinstance(record, UpdateGraph) else redacted(record), origin))

    def _take_report(self, report: Report, origin: str) -> None:
        if is_named_after_file(report):
            report = redacted(report)
            report = with_lasting_id(report, origin, self._reports.named(report.id, *NameRole))
        self._queue(plan_change(self._job, report, origin))

    def _take_discussion(self, discussion: Discussion, origin: str) -> None:
        if known := self._reports.discussion(discussion.handle):
            discussion = replace(discussion, comments=merge_comments(known.comments, discussion.comments))
        if discussion == known:
            return
        self._batch.others.append((discussion, origin))
        self._unflushed.add(discussion.handle)
        for stored in self._reports.with_handle(discussion.handle):
            report = with_discussion(stored.report, discussion, fresh=True)
            self._queue(ReportChange(report, stored.origin, stored, report))

    def _queue(self, change: ReportChange) -> None:
        report, batch = change.merged, self._batch
        if change.stored and change.stored.report == report:
            self._job.summary.outcomes.setdefault(report.key, "unchanged")
            if self._job.feed and not change.stored.feed:
                batch.adopted.append(change.stored.id)
            return
        batch.changes.append(change)
        self._unflushed.update(filter(None, (report.key, report.handle, report.file_name.lower())))
        texts = (report.description, report.doc_text, *(comment.text for comment in report.comments))
        batch.characters += sum(map(len, texts)) + (_NOTE_CHARACTERS if traits(report.source).note else 0)


def _subjects(record: Record) -> list[str]:
    """The keys, handles and file names whose stored state a record is merged with."""
    if isinstance(record, Report):
        return [record.key, record.handle, record.id.lower() if is_named_after_file(record) else ""]
    if isinstance(record, Discussion):
        return [record.handle]
    return [*keys_of_copies(record.key), record.handle] if isinstance(record, Withdrawal) else []
