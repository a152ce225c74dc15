"""An import, step by step. Wherever it stops, whole batches are stored, and importing again completes it."""

from collections.abc import Iterable
from contextlib import closing

from knowledge.database.connection import PacedTransactions, use_a_large_cache
from knowledge.formats.outcomes import Damaged, Found
from knowledge.ingest import writer
from knowledge.ingest.analysis import Analyses, Analysis, analyse, analyse_batches
from knowledge.ingest.batches import Batcher, ImportBatch, ReportChange, plan_change
from knowledge.ingest.job import ImportJob, ImportSummary
from knowledge.model.lifecycle import LifeCycle
from knowledge.model.notices import StreamNotices
from knowledge.model.records import Correction, Discussion, Kind, Withdrawal
from knowledge.store import Store
from knowledge.store.releases import ReleaseData


def ingest(
    store: Store, found: Iterable[Found], feed: str = "", news: bool = False, workers: int = 0
) -> ImportSummary:
    """Stores records, and returns what changed. `Library.ingest` describes the arguments."""
    job, transactions = ImportJob(store, feed, news), PacedTransactions(store.db)
    if workers:
        use_a_large_cache(store.db)
    # 1. Merge each record with what is stored, and gather those that change something into batches.
    batches = Batcher(job).batches(found)
    # 2. Redact each report, extract its facts and build its search profile. This is slow and holds no lock.
    with closing(analyse_batches(batches, workers)) as analysed:
        # 3. Store each batch, index it, regroup its families and log new fixes, in one short transaction.
        for batch, analyses in analysed:
            with transactions.writing():
                _commit(job, batch, analyses)
    # 4. Remember the files that were read: what a later import of one adds counts as news.
    if job.origins and not feed:
        with transactions.writing():
            store.origins.mark_read(job.origins)
    # 5. Erase what was withdrawn from the file itself.
    store.erase(unattended=bool(feed))
    return job.summary


def _commit(job: ImportJob, batch: ImportBatch, analyses: Analyses) -> None:
    """Stores one analysed batch, and counts it in the summary."""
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
        elif isinstance(record, LifeCycle):
            store.life_cycles.put(record, origin)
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
            writer.put_release_data(job.store, records, news=news)


def _as_write(job: ImportJob, change: ReportChange, analysis: Analysis) -> writer.ReportWrite:
    """Decides a changed report's origin and feed, and whether its fixes are news."""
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
