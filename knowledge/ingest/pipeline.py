"""An import, step by step. Wherever it stops, whole batches are stored, and importing again completes it."""

from collections.abc import Iterable
from contextlib import closing

from knowledge.database.connection import PacedTransactions, use_a_large_cache
from knowledge.formats.outcomes import Found
from knowledge.ingest.batching import Batcher
from knowledge.ingest.committing import commit
from knowledge.ingest.job import ImportJob, ImportSummary
from knowledge.ingest.workers import analyse_batches
from knowledge.store import Store
from knowledge.text.ids import erratum_key


def ingest(
    store: Store, found: Iterable[Found], feed: str = "", news: bool = False, workers: int = 0
) -> ImportSummary:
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
                commit(job, batch, analyses)
    # 4. Remember what was read: it is now complete, and what a later import of a file adds counts as new.
    if job.origins and (not feed or store.incomplete.exist()):
        with transactions.writing():
            store.incomplete.forget(
                job.origins, [*job.summary.keys, *map(erratum_key, job.summary.advisories)]
            )
            store.origins.mark_read(() if feed else job.origins)
    # 5. Erase what was withdrawn from the file itself.
    store.erase()
    return job.summary
