"""Stores what a connector yields, and moves its cursor only after that is committed."""

import hashlib
from collections.abc import Callable, Iterable, Iterator

import msgspec

from bot.jobs.result import JobResult
from knowledge.formats.outcomes import Found
from knowledge.library import Library
from knowledge.model.errors import KnownbugError
from knowledge.sources.sync.batches import NamedBugs, SyncBatch, SyncCursor, withdrawals

Connector = Callable[[SyncCursor], Iterable[SyncBatch]]

_SETTINGS = "settings"


class Feed:
    """The sync state of one configured source. If `settings` differ from last time, it starts over."""

    def __init__(self, library: Library, name: str, settings: object, result: JobResult) -> None:
        self._library = library
        self._name = name
        self._result = result
        self._cursors = library.cursors
        fingerprint = hashlib.sha256(msgspec.json.encode(settings)).hexdigest()
        if self._cursors.of(name).get(_SETTINGS) != fingerprint:
            self._cursors.forget(name)
            self._cursors.save(name, {_SETTINGS: fingerprint})

    def pull(
        self, connector: Connector, *, include_private: bool = False, named: NamedBugs | None = None
    ) -> None:
        """Stores all that the connector yields. A failure goes into the result, so that the job can go on."""
        library, result = self._library, self._result
        checkpoints, keys = self._cursors.of(self._name), library.keys_of(self._name)
        cursor = SyncCursor(
            checkpoints, keys, library.catalogue.streams, include_private, named or NamedBugs()
        )
        # Where one service has failed, another that answers must not make the errata look fresh.
        may_confirm = not (result.faults or result.rate_limit)
        try:
            for batch in connector(cursor):
                if batch.found:
                    self._store(batch.found, batch.news)
                if batch.complete and not result.faults:
                    self._store(withdrawals(keys - result.stored.keys, self._name), news=False)
                if batch.confirmed and may_confirm:
                    library.releases.confirm(batch.confirmed)
                self._cursors.save(self._name, batch.checkpoints)
                result.advanced |= any(
                    checkpoints.get(name, "") != new for name, new in batch.checkpoints.items()
                )
                result.faults += batch.faults
                result.notices += batch.notices
                result.missing += batch.missing
                if batch.failure:
                    raise batch.failure
        except KnownbugError as fault:
            result.record(fault)
        library.erase(unattended=True)  # what an earlier day left due, even if this pull brought nothing

    def _store(self, found: Iterable[Found], news: bool) -> None:
        summary = self._library.ingest(self._counted(found), feed=self._name, news=news)
        self._result.add(summary)

    def _counted(self, found: Iterable[Found]) -> Iterator[Found]:
        for one in found:
            self._result.read += 1
            yield one
