"""Stores what a connector yields, and moves its cursor only after that is committed."""

import hashlib
from collections.abc import Callable, Iterable, Iterator

import msgspec

from bot.jobs.tally import Tally
from knowledge.library import Library
from knowledge.sources.outcomes import Found
from knowledge.sources.services.pull import SyncBatch, SyncCursor, withdrawals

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
        self, connector: Callable[[SyncCursor], Iterable[SyncBatch]], *, include_private: bool = False
    ) -> None:
        library = self._library
        marks, keys = self._cursors.of(self._name), library.keys_of(self._name)
        # Where one service has failed, another that answers must not make the errata look fresh.
        may_confirm = not self._tally.faults
        for batch in connector(SyncCursor(marks, keys, library.catalogue.streams, include_private)):
            if batch.found:
                self._store(batch.found, batch.news)
            if batch.complete and not self._tally.faults:
                self._store(withdrawals(keys - self._tally.stored.keys, self._name), news=False)
            if batch.confirmed and may_confirm:
                library.releases.confirm(batch.confirmed)
            self._tally.faults += batch.faults
            self._cursors.save(self._name, batch.checkpoints)

    def _store(self, found: Iterable[Found], news: bool) -> None:
        summary = self._library.ingest(self._counted(found), feed=self._name, news=news)
        self._tally.add(summary)

    def _counted(self, found: Iterable[Found]) -> Iterator[Found]:
        for one in found:
            self._tally.read += 1
            yield one
