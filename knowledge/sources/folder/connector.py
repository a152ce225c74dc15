"""Reads a folder whole if any of its files has changed."""

import hashlib
from collections.abc import Iterator
from pathlib import Path

from knowledge.model.errors import KnownbugError
from knowledge.sources.folder import FolderSettings
from knowledge.sources.reading import read_paths
from knowledge.sources.sync.batches import SyncBatch, SyncCursor
from knowledge.sources.sync.snapshots import STATE, replace_all


def pull_folder(settings: FolderSettings, cursor: SyncCursor) -> Iterator[SyncBatch]:
    path = Path(settings.location)
    if not path.exists():
        raise KnownbugError(f"{path} does not exist. Check `path`.")
    state = _fingerprint(path)
    if state != cursor.checkpoints.get(STATE):
        yield from replace_all(
            read_paths([path], include_private=cursor.include_private), state, str(path), cursor
        )


def _fingerprint(path: Path) -> str:
    """A digest of the names, sizes and times of the files."""
    digest = hashlib.sha256()
    for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
        if file.is_file():
            stat = file.stat()
            digest.update(f"{file!r} {stat.st_size} {stat.st_mtime_ns} {stat.st_ctime_ns}\n".encode())
    return digest.hexdigest()
