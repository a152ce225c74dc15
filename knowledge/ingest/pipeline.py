"""An import, step by step. Wherever it stops, whole batches are stored, and importing again completes it."""

from collections.abc import Iterable
from contextlib import closing

from knowledge.database.connection import PacedTransactions, use_a_large_cache
from knowledge.formats.outcomes import Found
from knowledge.ingest.analysis import analyse_batches
from knowledge.ingest.batching import Batcher
from knowledge.ingest.committing import commit
from knowledge.ingest.job import ImportJob, ImportSummary
from knowledge.store import Store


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
    # 4. Remember the files that were read: what a later import of one adds counts as news.
    if job.origins and not feed:
        with transactions.writing():
            store.origins.mark_read(job.origins)
    # 5. Erase what was withdrawn from the file itself.
    store.erase()
    return job.summary
