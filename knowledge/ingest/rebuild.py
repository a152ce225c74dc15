"""Analyses stored reports again, in short transactions. Answers go on, and an interrupted rebuild resumes."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing

from knowledge.database.connection import PacedTransactions
from knowledge.formats.outcomes import Damaged
from knowledge.ingest import writer
from knowledge.ingest.analysis import analyse_batches
from knowledge.ingest.batches import ImportBatch, ReportChange
from knowledge.ingest.redaction import redacted
from knowledge.store import Store

_REPORTS_A_BATCH = 200


def rebuild(
    store: Store, progress: Callable[[int, int], None], workers: int = 0
) -> tuple[int, list[Damaged]]:
    """Redacts, extracts, indexes and groups the outdated reports. Returns how many, and the faults."""
    transactions = PacedTransactions(store.db)
    ids, done, faults = store.reports.outdated(), 0, []
    with transactions.writing():
        store.set_rebuilding(True)
        store.reports.rewrite_discussions(redacted)
        store.team_edits.rewrite(redacted)
    with closing(analyse_batches(_batches(store, ids), workers)) as analysed:
        for batch, analyses in analysed:
            with transactions.writing():
                writes = []
                for change, analysis in zip(batch.changes, analyses, strict=True):
                    stored = store.reports.get(change.merged.key)
                    if not stored or stored != change.stored:
                        continue  # an import has just done the work
                    if isinstance(analysis, str):
                        faults.append(Damaged(analysis, stored.origin))
                        store.reports.keep_analysis(stored.id)
                        continue
                    if analysis.summary.key != stored.report.key:  # the key held a secret
                        writer.remove(store, [stored.id])
                    writes.append(writer.ReportWrite(analysis, stored.origin, stored.feed))
                writer.put(store, writes)
            done += len(batch.changes)
            progress(done, len(ids))
    with transactions.writing():
        store.set_rebuilding(False)
        store.schedule_erasure()  # of what is now redacted
    store.erase()
    return done - len(faults), faults


def _batches(store: Store, ids: Sequence[int]) -> Iterator[ImportBatch]:
    for at in range(0, len(ids), _REPORTS_A_BATCH):
        stored = store.reports.among(ids[at : at + _REPORTS_A_BATCH])
        yield ImportBatch([ReportChange(one.report, one.origin, one, one.report) for one in stored])
    yield ImportBatch(flush=True)
