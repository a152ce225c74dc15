"""The release notes of OpenShift, in AsciiDoc and as plain text."""

from collections.abc import Iterator

from knowledge.model.records import Source
from knowledge.settings import OneOrMore, several
from knowledge.sources.definition import Readers, SourceDefinition, Traits
from knowledge.sources.settings import DownloadSettings
from knowledge.sources.sync.batches import SyncBatch, SyncCursor
from knowledge.versions.version import Version


class ReleaseNotesSettings(DownloadSettings, frozen=True, tag="release-notes"):
    url: str = "https://raw.githubusercontent.com/openshift/openshift-docs"
    streams: OneOrMore = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        for stream in several(self.streams):
            if Version.parse(stream) is None:
                raise ValueError(f'`streams` holds "{stream}", which is not a stream such as "4.16"')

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
