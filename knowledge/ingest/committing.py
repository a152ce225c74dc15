"""Stores one analysed batch of an import, and counts it in the summary. Call inside `writing(db)`."""

from collections.abc import Sequence

from knowledge.formats.outcomes import Damaged
from knowledge.ingest import writer
from knowledge.ingest.analysis import Analysis, analyse
from knowledge.ingest.batching import ImportBatch, ReportChange, plan_change
from knowledge.ingest.job import ImportJob
from knowledge.ingest.release_data import store_release_data
from knowledge.model.notices import StreamNotices
from knowledge.model.records import Correction, Discussion, Kind, Withdrawal
from knowledge.store.releases import ReleaseData


def commit(job: ImportJob, batch: ImportBatch, analyses: Sequence[Analysis | str]) -> None:
    store, summary = job.store, job.summary
    _commit_release_data(job, batch)
    for record, origin in batch.others:
        if isinstance(record, Discussion):
            store.reports.put_discussion(record, origin)
        elif isinstance(record, Withdrawal):
            summary.withdrawn += writer.withdraw(store, record)
        elif isinstance(record, Correction):
            store.corrections.restore(record)
        elif isinstance(record, StreamNotices):
            store.notices.put(record, origin)
    for report_id in batch.adopted:
        store.reports.set_feed(report_id, job.feed)
    writes = []
    for change, analysis in zip(batch.changes, analyses, strict=True):
        if change.stored and not store.reports.ids_of([change.stored.report.key]):
            continue  # another process has withdrawn it since it was read
        if isinstance(analysis, Analysis):
            writes.append(_as_write(job, change, analysis))
        else:
            summary.failed.append(Damaged(analysis, change.origin))
            if change.stored:
                summary.outcomes.setdefault(change.merged.key, "unchanged")
    writer.put(store, writes)


def _commit_release_data(job: ImportJob, batch: ImportBatch) -> None:
    data = [(record, origin) for record, origin in batch.others if isinstance(record, ReleaseData)]
    repeated = {origin for origin in {origin for _, origin in data} if job.is_repeat(origin)}
    for news in False, True:
        if records := [item for item in data if (item[1] in repeated) == news]:
            store_release_data(job.store, records, news=news)


def _as_write(job: ImportJob, change: ReportChange, analysis: Analysis) -> writer.ReportWrite:
    key, outcomes = analysis.summary.key, job.summary.outcomes
    if job.store.reports.get(key) != change.stored:  # another process has written it since it was read
        change = plan_change(job, change.incoming, change.origin)
        analysis = analyse(change.merged)
    stored, origin, feed = change.stored, change.origin, job.feed
    if stored and len(change.merged.comments) < len(stored.report.comments):  # deleted, or made private
        job.store.reports.remove_discussion(change.merged.handle)
        job.store.schedule_erasure()
    was_there = stored is not None and outcomes.get(key) != "added"
    outcomes[key] = "updated" if was_there else "added"
    # A source's first account of a report that was known only in part (a risk from a graph) is not news.
    is_first_account = stored and stored.report.partial and (feed or change.merged.kind is Kind.UPDATE_RISK)
    is_news = (was_there and not is_first_account) or job.is_repeat(origin)
    if stored and change.incoming.partial and not stored.report.partial:
        # The source of the whole report keeps it, since only that source can tell when it is gone.
        origin, feed = stored.origin, stored.feed or feed
    return writer.ReportWrite(analysis, origin, feed or (stored.feed if stored else ""), is_news)
