"""Jira's issues: synced through its REST API, or imported as JSON, XML or CSV."""

from collections.abc import Iterator

from knowledge.model.records import Source
from knowledge.settings import OneOrMore, several
from knowledge.sources.definition import Readers, SourceDefinition, Traits
from knowledge.sources.settings import TrackerSettings
from knowledge.sources.sync.batches import SyncBatch, SyncCursor


class JiraSettings(TrackerSettings, frozen=True, tag="jira"):
    project: OneOrMore = ()
    jql: str = ""
    email: str = ""  # Cloud wants it beside the token; without it, the token is Data Center's

    _public_hosts = ("issues.redhat.com", "redhat.atlassian.net")

    def pull(self, cursor: SyncCursor) -> Iterator[SyncBatch]:
        from knowledge.sources.jira.connector import JiraConnection

        return JiraConnection.pull(self, cursor)

    def probe(self) -> str:
        from knowledge.sources.jira.connector import JiraConnection

        return JiraConnection.probe(self)

    def _selectors(self) -> tuple[str, ...]:
        return (*several(self.project), self.jql)


def _readers() -> Readers:
    from knowledge.sources.jira import rest, table, xml

    return Readers(json=rest.read, markup=xml.read, table=table.read)


JIRA = SourceDefinition(
    Traits(source=Source.JIRA, precedence=60, thread=True, any_product=True), _readers, JiraSettings
)
