"""Removes reports or whole sources by name, in short transactions, so that a bot can run meanwhile."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from knowledge.database.connection import PacedTransactions
from knowledge.database.sql import encodable
from knowledge.family.summary import NameRole
from knowledge.ingest import writer
from knowledge.model.errors import KnownbugError
from knowledge.model.records import Source
from knowledge.store import Store

_REPORTS_A_BATCH = 100


@dataclass(frozen=True, slots=True)
class Removal:
    reports: Sequence[int]
    origins: Sequence[str] = ()  # whose releases, advisories and graphs go as well
    feed: str = ""


def find_removal(store: Store, name: str) -> Removal:
    """What a name stands for: a report's key or id, a configured source, a path, or a kind of source."""
    name = encodable(name)
    reports, origins = store.reports, store.origins
    if keyed := reports.get(name):
        return Removal([keyed.id])
    if named := reports.named(name, NameRole.ID, NameRole.ENTRY) or reports.named(
        name, NameRole.FILE, NameRole.LABEL
    ):
        return Removal([stored.id for stored in named])
    if fed := reports.of_feed(name):
        return Removal(list(fed.values()), origins.of_feed(name), name)
    if name and (places := origins.under(name) or origins.under(str(Path(name).resolve()))):
        return Removal(reports.ids_from(places), places)
    if name != Source.TEAM and (of_kind := reports.ids_of_source(name)):
        return Removal(of_kind)
    if bug := store.bugs.find(name):
        raise KnownbugError(f"{name} is only an alias. Name the report to remove: {', '.join(bug.keys)}.")
    raise KnownbugError(f"No report or source is called {name!r}. `knownbug stats` lists the sources.")


def remove(store: Store, removal: Removal) -> tuple[int, int]:
    """Carries out a removal. Returns the numbers of reports and of other records that went."""
    transactions = PacedTransactions(store.db)
    with transactions.writing():
        # First, so that a source which is left half removed is read whole again.
        store.cursors.forget(removal.feed)
        store.origins.forget(removal.origins)
        tables = store.releases, store.notices, store.life_cycles
        others = sum(table.remove_from(removal.origins) for table in tables)
    for batch in _batches(removal.reports):
        with transactions.writing():
            writer.remove(store, batch)
            store.schedule_erasure()
    store.erase()
    return len(removal.reports), others


def _batches(ids: Sequence[int]) -> Iterator[Sequence[int]]:
    return (ids[at : at + _REPORTS_A_BATCH] for at in range(0, len(ids), _REPORTS_A_BATCH))
