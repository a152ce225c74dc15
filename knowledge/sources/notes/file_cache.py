"""Keeps the files of a source among its checkpoints, for hosts that allow only a few requests an hour."""

import zlib
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime, timedelta

import msgspec

from knowledge.text.decoding import decode_text
from knowledge.web.client import Web

_PREFIX = "file "


class _File(msgspec.Struct):
    checked: datetime
    compressed: bytes = b""  # empty if the file is missing or empty
    etag: str = ""  # or whatever else makes the next request conditional


class FileCache:
    """Paths are relative to `base`. That a file is missing is cached too."""

    def __init__(self, web: Web, base: str, checkpoints: Mapping[str, str]) -> None:
        self.base = base.rstrip("/")
        self._web = web
        self._started = datetime.now(UTC)
        self._files = {
            name.removeprefix(_PREFIX): msgspec.json.decode(value, type=_File)
            for name, value in checkpoints.items()
            if name.startswith(_PREFIX)
        }
        self._unsaved: dict[str, str] = {}

    def __contains__(self, path: str) -> bool:
        return path in self._files

    def text(self, path: str) -> str | None:
        """Downloads the file only if it has never been asked for."""
        if path not in self._files:
            self.refresh(path)
        compressed = self._files[path].compressed
        return decode_text(zlib.decompress(compressed)) if compressed else None

    def checksum(self, path: str) -> int | None:
        """0 for a missing file; None for one that has not been asked for."""
        return zlib.crc32(self._files[path].compressed) if path in self._files else None

    def due(self, paths: Iterable[str], age: timedelta = timedelta()) -> list[str]:
        """Those last checked more than `age` before this pull, the longest ago first."""
        cached = [path for path in paths if path in self._files]
        stale = [path for path in cached if self._files[path].checked + age < self._started]
        return sorted(stale, key=lambda path: self._files[path].checked)

    def refresh(self, path: str) -> bool:
        """Asks the host, and tells whether the file has changed."""
        now = datetime.now(UTC)
        before = self._files.get(path, _File(now))
        reply = self._web.get(f"{self.base}/{path}", accept="*/*", validator=before.etag, allow=(404,))
        if reply.unchanged:
            file = msgspec.structs.replace(before, checked=now)
        else:
            file = (
                _File(now, zlib.compress(reply.body), reply.validator)
                if reply.ok and reply.body
                else _File(now)
            )
        self._files[path] = file
        self._unsaved[_PREFIX + path] = msgspec.json.encode(file).decode()
        return file.compressed != before.compressed

    def forget(self, paths: Iterable[str]) -> None:
        for path in paths:
            self._files.pop(path, None)
            self._unsaved[_PREFIX + path] = ""

    def checkpoints(self) -> dict[str, str]:
        """What has changed since the last call."""
        unsaved, self._unsaved = self._unsaved, {}
        return unsaved
