"""Stores what a connector yields, and moves its cursor only after that is committed."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

import msgspec

from knowledge.library import Library
from knowledge.sources.outcomes import Found
from knowledge.sources.services.pull import Batch, Place, withdrawals
from knowledge.store.cursors import Cursors

_SETTINGS = "settings"


@dataclass(slots=True)
class Tally:
    """What a job has done so far. It outlives a failure, and another thread may watch it."""

    read: int = 0
    counts: Counter[str] = field(default_factory=Counter)
    releases: set[str] = field(default_factory=set)
    advisories: set[str] = field(default_factory=set)
    faults: list[str] = field(default_factory=list)

    @property
    def done(self) -> str:
        """In words; empty if nothing was."""
        counts = {**self.counts, "releases read": len(self.releases), "advisories read": len(self.advisories)}
        return ", ".join(f"{count:,} {what}" for what, count in counts.items() if count)


class Feed:
    """One source's place in the library. If `settings` differ from last time, it starts over."""

    def __init__(self, library: Library, name: str, settings: object, tally: Tally) -> None:
        self._library = library
        self._name = name
        self._tally = tally
        self._cursors = Cursors(library.db)
        self._seen: set[str] = set()
        fingerprint = hashlib.sha256(msgspec.json.encode(settings)).hexdigest()
        if self._cursors.of(name).get(_SETTINGS) != fingerprint:
            self._cursors.forget(name)
            self._cursors.save(name, {_SETTINGS: fingerprint})

    def pull(self, connector: Callable[[Place], Iterable[Batch]], *, include_private: bool = False) -> None:
        library = self._library
        marks, keys = self._cursors.of(self._name), library.keys_of(self._name)
        for batch in connector(Place(marks, keys, library.catalogue.streams, include_private)):
            if batch.found:
                self._store(batch.found, batch.news)
            if batch.that_was_all and not self._tally.faults:
                self._store(withdrawals(keys - self._seen, self._name), news=False)
            if batch.confirmed and not self._tally.faults:
                library.releases.confirm(batch.confirmed)
            self._tally.faults += batch.faults
            self._cursors.save(self._name, batch.marks)

    def _store(self, found: Iterable[Found], news: bool) -> None:
        summary = self._library.ingest(self._counted(found), feed=self._name, news=news)
        self._seen |= summary.keys
        self._tally.faults += (f"{damaged.origin}: {damaged.fault}" for damaged in summary.failed)
        self._tally.counts.update(
            added=summary.added,
            updated=summary.updated,
            unchanged=summary.unchanged,
            withdrawn=summary.withdrawn,
        )
        self._tally.releases |= summary.releases
        self._tally.advisories |= summary.advisories

    def _counted(self, found: Iterable[Found]) -> Iterator[Found]:
        for one in found:
            self._tally.read += 1
            yield one
