"""Stores what a connector yields, and moves its cursor only after that is committed."""

import hashlib
from collections.abc import Callable, Iterable, Iterator

import msgspec

from bot.jobs.tally import Tally
from knowledge.formats.outcomes import Found
from knowledge.library import Library
from knowledge.model.errors import KnownbugError
from knowledge.sources.sync.batches import NamedBugs, SyncBatch, SyncCursor, withdrawals

Connector = Callable[[SyncCursor], Iterable[SyncBatch]]

_SETTINGS = "settings"


class Feed:
    """The sync state of one configured source. If `settings` differ from last time, it starts over."""

    def __init__(self, library: Library, name: str, settings: object, tally: Tally) -> None:
        self._library = library
        self._name = name
        self._tally = tally
        self._cursors = library.cursors
        fingerprint = hashlib.sha256(msgspec.json.encode(settings)).hexdigest()
        if self._cursors.of(name).get(_SETTINGS) != fingerprint:
            self._cursors.forget(name)
            self._cursors.save(name, {_SETTINGS: fingerprint})

    def pull(
        self, connector: Connector, *, include_private: bool = False, named: NamedBugs | None = None
    ) -> None:
        """Stores all that the connector yields. A failure goes into the tally, so that the job can go on."""
        library, tally = self._library, self._tally
        checkpoints, keys = self._cursors.of(self._name), library.keys_of(self._name)
        cursor = SyncCursor(
            checkpoints, keys, library.catalogue.streams, include_private, named or NamedBugs()
        )
        # Where one service has failed, another that answers must not make the errata look fresh.
        may_confirm = not (tally.faults or tally.rate_limit)
        try:
            for batch in connector(cursor):
                if batch.found:
                    self._store(batch.found, batch.news)
                if batch.complete and not tally.faults:
                    self._store(withdrawals(keys - tally.stored.keys, self._name), news=False)
                if batch.confirmed and may_confirm:
                    library.releases.confirm(batch.confirmed)
                self._cursors.save(self._name, batch.checkpoints)
                tally.advanced |= any(
                    checkpoints.get(name, "") != new for name, new in batch.checkpoints.items()
                )
                tally.faults += batch.faults
                tally.notices += batch.notices
                tally.missing += batch.missing
                if batch.failure:
                    raise batch.failure
        except KnownbugError as fault:
            tally.record(fault)

    def _store(self, found: Iterable[Found], news: bool) -> None:
        summary = self._library.ingest(self._counted(found), feed=self._name, news=news)
        self._tally.add(summary)

    def _counted(self, found: Iterable[Found]) -> Iterator[Found]:
        for one in found:
            self._tally.read += 1
            yield one
