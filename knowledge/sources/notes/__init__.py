"""The release notes of OpenShift, in AsciiDoc and as plain text."""

import re
from collections.abc import Iterator

from knowledge.model.records import Source
from knowledge.settings import OneOrMore, several
from knowledge.sources.definition import Readers, SourceDefinition, Traits
from knowledge.sources.settings import DownloadSettings
from knowledge.sources.sync.batches import SyncBatch, SyncCursor
from knowledge.versions.version import Version

_FORMER_URL = "https://raw.githubusercontent.com/openshift/openshift-docs"
_RAW_FILES = re.compile(r"https://raw\.githubusercontent\.com/([^/]+/[^/]+).*")


class ReleaseNotesSettings(DownloadSettings, frozen=True, tag="release-notes"):
    url: str = "https://github.com/openshift/openshift-docs.git"
    streams: OneOrMore = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        for stream in several(self.streams):
            if Version.parse(stream) is None:
                raise ValueError(f'`streams` holds "{stream}", which is not a stream such as "4.16"')

    @property
    def repository(self) -> str:
        """The address to fetch from. That of a repository's raw files at GitHub stands for the repository."""
        raw = _RAW_FILES.fullmatch(self.url)
        return f"https://github.com/{raw[1]}.git" if raw else self.url.rstrip("/")

    @property
    def selection(self) -> dict[str, object]:
        """The default repository has one name under both of its addresses, so that neither starts over."""
        is_default = self.url == type(self)().url
        return super().selection | ({"url": _FORMER_URL} if is_default else {})

    def probe(self) -> str:
        from knowledge.sources.notes.connector import probe_notes

        probe_notes(self)
        return ""

    def pull(self, cursor: SyncCursor) -> Iterator[SyncBatch]:
        from knowledge.sources.notes.connector import pull_notes

        return pull_notes(self, cursor)


def _readers() -> Readers:
    from knowledge.sources.notes import reader

    return Readers(prose=reader.read)


RELEASE_NOTES = SourceDefinition(
    Traits(source=Source.RELEASE_NOTES, precedence=100, published=True, always_public=True, note=True),
    _readers,
    ReleaseNotesSettings,
)
