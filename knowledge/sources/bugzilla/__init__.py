"""Bugzilla's bugs: synced through its REST API, or imported as JSON, XML or CSV."""

from collections.abc import Iterator

from knowledge.model.records import Source
from knowledge.settings import OneOrMore, several
from knowledge.sources.definition import Readers, SourceDefinition, Traits
from knowledge.sources.settings import TrackerSettings
from knowledge.sources.sync.batches import SyncBatch, SyncCursor


class BugzillaSettings(TrackerSettings, frozen=True, tag="bugzilla"):
    product: OneOrMore = ()
    component: OneOrMore = ()

    _public_hosts = ("bugzilla.redhat.com",)

    def pull(self, cursor: SyncCursor) -> Iterator[SyncBatch]:
        from knowledge.sources.bugzilla.connector import BugzillaConnection

        return BugzillaConnection.pull(self, cursor)

    def probe(self) -> str:
        from knowledge.sources.bugzilla.connector import BugzillaConnection

        return BugzillaConnection.probe(self)

    def _selectors(self) -> tuple[str, ...]:
        return several(self.product) + several(self.component)


def _readers() -> Readers:
    from knowledge.sources.bugzilla import rest, table, xml

    return Readers(json=rest.read, markup=xml.read, table=table.read)


BUGZILLA = SourceDefinition(
    Traits(source=Source.BUGZILLA, precedence=70, thread=True, any_site=True), _readers, BugzillaSettings
)
