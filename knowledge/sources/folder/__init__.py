"""A local file or folder in any format that can be imported, read again whenever it changes."""

from collections.abc import Iterator
from pathlib import Path
from typing import Self

from msgspec.structs import replace

from knowledge.sources.definition import SourceDefinition
from knowledge.sources.settings import SourceSettings
from knowledge.sources.sync.batches import SyncBatch, SyncCursor


class FolderSettings(SourceSettings, frozen=True, tag="path"):
    path: str = ""

    def __post_init__(self) -> None:
        if not self.location:
            raise ValueError("`path` must name a file or a folder")

    @property
    def location(self) -> str:
        """`path`, or else `url`, which every other kind of source uses."""
        return self.path or self.url.removeprefix("file://")

    def pull(self, cursor: SyncCursor) -> Iterator[SyncBatch]:
        from knowledge.sources.folder.connector import pull_folder

        return pull_folder(self, cursor)

    def relative_to(self, folder: Path) -> Self:
        return replace(self, path=str(folder.absolute() / Path(self.location).expanduser()))

    def _selectors(self) -> tuple[str, ...]:
        return (self.location,)


FOLDER = SourceDefinition(settings=FolderSettings)
