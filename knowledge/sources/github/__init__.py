"""GitHub's issues: synced through its REST API, or imported as JSON."""

import re
from collections.abc import Iterator
from urllib.parse import urlsplit

from knowledge.model.records import Source
from knowledge.settings import OneOrMore, several
from knowledge.sources.definition import Readers, SourceDefinition, Traits
from knowledge.sources.settings import TrackerSettings
from knowledge.sources.sync.batches import SyncBatch, SyncCursor


class GitHubSettings(TrackerSettings, frozen=True, tag="github"):
    url: str = "https://api.github.com"
    repo: str = ""
    labels: OneOrMore = ()

    _public_hosts = ("github.com", "api.github.com")

    def __post_init__(self) -> None:
        super().__post_init__()
        if not re.fullmatch(r"[\w.-]+/[\w.-]+", self.repository):
            raise ValueError('`repo` must name a repository, as in "openshift/installer"')

    @property
    def repository(self) -> str:
        """`owner/name`, from `repo` or else from the end of `url`."""
        return self.repo or "/".join(urlsplit(self.url).path.strip("/").split("/")[-2:])

    @property
    def api(self) -> str:
        """The API's root, also where `url` is the repository's page or its address in the API."""
        root = self.url.rstrip("/").removesuffix(f"/{self.repository}").removesuffix("/repos")
        return root.replace("://github.com", "://api.github.com")

    def pull(self, cursor: SyncCursor) -> Iterator[SyncBatch]:
        from knowledge.sources.github.connector import GitHubConnection

        return GitHubConnection.pull(self, cursor)

    def probe(self) -> str:
        from knowledge.sources.github.connector import GitHubConnection

        return GitHubConnection.probe(self)

    def _selectors(self) -> tuple[str, ...]:
        return (self.repository, *several(self.labels))


def _readers() -> Readers:
    from knowledge.sources.github import rest

    return Readers(json=rest.read)


GITHUB = SourceDefinition(
    Traits(source=Source.GITHUB, precedence=80, thread=True, any_product=True), _readers, GitHubSettings
)
