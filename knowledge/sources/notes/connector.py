"""Release notes, file by file from the documentation's repository, which is too large to download.

The host may allow as few as 60 requests an hour, and a recent stream has dozens of files. So every file is
cached, what is missing comes before what may have changed, and new streams come before old ones.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta
from functools import partial

import msgspec

from knowledge.model.errors import KnownbugError
from knowledge.model.records import Report
from knowledge.settings import several
from knowledge.sources.notes import ReleaseNotesSettings
from knowledge.sources.notes.asciidoc import read_asciidoc
from knowledge.sources.notes.file_cache import FileCache
from knowledge.sources.sync.batches import (
    FaultTolerance,
    SyncBatch,
    SyncCursor,
    all_parts,
    from_origin,
    withdrawals,
)
from knowledge.sources.sync.streams import candidates, latest
from knowledge.versions.version import Version
from knowledge.web.client import Web, authorization
from knowledge.web.replies import RateLimitedError, ServiceError

RECENT_STREAMS = 8  # about as many as still get releases
OLD_STREAM_INTERVAL = timedelta(days=7)
INCLUDES_PER_PULL = 25  # asked after in turn, without a token
_INCLUDES_WITH_TOKEN = 1000


class _StreamState(msgspec.Struct):
    """One stream's notes as they were last read."""

    checksums: dict[str, int] = {}  # of its files, by path
    keys: set[str] = set()
    unfinished: bool = False  # some includes could not be fetched
    first_import: bool = False  # and they never have been
    upgraded: bool = True  # an earlier knownbug read the stream, and this one has not read it whole yet


def pull_notes(settings: ReleaseNotesSettings, cursor: SyncCursor) -> Iterator[SyncBatch]:
    base, streams = settings.url, several(settings.streams)
    if one_branch := re.fullmatch(r"(.*)/enterprise-(\d\.\d+)(?:/.*)?", base):
        base, streams = one_branch[1], streams or (one_branch[2],)
    chosen = {version.stream for version in map(Version.parse, streams) if version}
    with Web(settings.url, authorization(settings.token_env)) as web:
        files = FileCache(web, base, cursor.checkpoints)
        notes = _NotesPull(files, cursor, chosen)
        try:
            yield from notes.batches(_INCLUDES_WITH_TOKEN if web.authenticated else INCLUDES_PER_PULL)
        except ServiceError as fault:
            notices = notes.still_to_come() if isinstance(fault, RateLimitedError) else []
            yield SyncBatch(checkpoints=files.checkpoints(), notices=notices, failure=fault)
        else:
            yield SyncBatch(checkpoints=files.checkpoints())


class _NotesPull:
    def __init__(self, files: FileCache, cursor: SyncCursor, chosen: set[Version]) -> None:
        self._files = files
        self._cursor = cursor
        self._chosen = chosen
        self._tolerance = FaultTolerance()
        self._streams: list[Version] = []  # that may exist, newest first
        self._states = {
            stream: msgspec.json.decode(value, type=_StreamState)
            for name, value in cursor.checkpoints.items()
            if (stream := Version.parse(name))
        }

    def batches(self, most_includes: int) -> Iterator[SyncBatch]:
        none_found = f"{self._files.base} has no release notes on any branch such as enterprise-4.16."
        yield from all_parts(self._read_streams(), none_found)
        yield from self._refresh(self._due_main_files())
        yield from self._refresh(self._due_includes()[:most_includes])

    def still_to_come(self) -> list[str]:
        waiting = [
            str(stream)
            for stream in self._streams
            if _main_file(stream) not in self._files or self._states.get(stream, _StreamState()).unfinished
        ]
        return [f"Still to be read: {', '.join(waiting)}."] if waiting else []

    def _read_streams(self) -> Iterator[SyncBatch]:
        faults: list[SyncBatch] = []

        def exists(stream: Version) -> bool:
            faults.extend(self._tolerance.attempt(partial(self._fetch, _main_file(stream))))
            return bool(self._files.checksum(_main_file(stream)))

        self._streams = sorted(
            self._chosen or candidates(exists, [*self._cursor.streams, *self._states]), reverse=True
        )
        yield from faults
        for stream in self._streams:
            yield from self._tolerance.guard(self._read(stream))

    def _fetch(self, path: str) -> list[SyncBatch]:
        self._files.text(path)
        return []

    def _refresh(self, paths: list[str]) -> Iterator[SyncBatch]:
        """Asks whether these files have changed, and reads the streams of those that have."""
        changed: list[bool] = []

        def ask(path: str) -> list[SyncBatch]:
            changed.append(self._files.refresh(path))
            return []

        try:
            for path in paths:
                yield from self._tolerance.attempt(partial(ask, path))
        except RateLimitedError:
            with suppress(ServiceError):
                yield from self._read_streams() if any(changed) else ()
            raise
        if any(changed):
            yield from self._read_streams()

    def _due_main_files(self) -> list[str]:
        oldest = self._oldest_recent()
        recent = [_main_file(stream) for stream in self._streams if stream >= oldest]
        old = [_main_file(stream) for stream in self._streams if stream < oldest]
        due = set(self._files.due(recent))
        return [path for path in recent if path in due] + self._files.due(old, OLD_STREAM_INTERVAL)

    def _due_includes(self) -> list[str]:
        """Recent notes are nearly all includes, so an unchanged main file does not settle it."""
        oldest = self._oldest_recent()
        due: list[str] = []
        for stream in self._states.keys() & self._streams:
            includes = self._states[stream].checksums.keys() - {_main_file(stream)}
            due += self._files.due(includes, timedelta() if stream >= oldest else OLD_STREAM_INTERVAL)
        return self._files.due(due)

    def _oldest_recent(self) -> Version:
        return min(self._chosen or latest(self._states, RECENT_STREAMS), default=Version(0, 0))

    def _read(self, stream: Version) -> Iterator[SyncBatch]:
        """Stores the notes of as many includes as can be had."""
        files, before, main = self._files, self._states.get(stream, _StreamState()), _main_file(stream)
        is_same = all(files.checksum(path) == checksum for path, checksum in before.checksums.items())
        if before.checksums and is_same and not before.unfinished:
            yield SyncBatch()
            return
        origin, text = f"{files.base}/{main}", files.text(main)
        if not text:
            if self._chosen or stream in self._states:
                files.forget([main])
                raise KnownbugError(f"{origin} is missing or empty.")
            return
        yield SyncBatch(checkpoints=files.checkpoints())
        includes = _Includes(files, stream)
        records = read_asciidoc(text, main.rpartition("/")[2], includes.text)
        keys = {record.key for record in records if isinstance(record, Report)}
        checksums = {path: files.checksum(path) or 0 for path in (main, *includes.asked)}
        gaps = [path for path, checksum in checksums.items() if not checksum]
        if before.keys and not keys and not includes.failure:
            raise KnownbugError(f"{origin} lists no bugs any more; those that it had are kept.")
        if gaps:  # an include that cannot be had does not retract its notes
            keys |= before.keys
        news = not before.first_import and (stream in self._states or self._cursor.read_before)
        unfinished = includes.failure is not None
        if not unfinished:
            files.forget(before.checksums.keys() - checksums.keys())
        self._states[stream] = _StreamState(
            checksums, keys, unfinished, unfinished and not news, unfinished and before.upgraded
        )
        if before.upgraded:  # notes that are read differently now may have new keys, but are no news
            noted = set(map(_release_of, before.keys))
            old = [one for one in records if isinstance(one, Report) and _release_of(one.key) in noted]
            yield SyncBatch(from_origin(old, origin))
        yield SyncBatch(
            from_origin(records, origin) + withdrawals(before.keys - keys, origin),
            files.checkpoints() | {str(stream): msgspec.json.encode(self._states[stream]).decode()},
            news=news,
            faults=[
                f"{files.base}/{path} is missing or empty." for path in gaps if before.checksums.get(path)
            ],
        )
        if includes.failure:
            raise includes.failure


class _Includes:
    """The files that one stream's notes include. After a failure, it gives only those that are cached."""

    def __init__(self, files: FileCache, stream: Version) -> None:
        self.asked: list[str] = []
        self.failure: ServiceError | None = None
        self._files = files
        self._branch = f"enterprise-{stream}"

    def text(self, name: str) -> str | None:
        self.asked.append(path := f"{self._branch}/{name}")
        if self.failure and path not in self._files:
            return None
        try:
            return self._files.text(path)
        except ServiceError as fault:
            self.failure = fault
            return None


def _release_of(key: str) -> str:
    """`release-notes:OCPBUGS-1:4.16.3:known` is a note of 4.16.3."""
    return key.split(":")[2]


def _main_file(stream: Version) -> str:
    return f"enterprise-{stream}/release_notes/ocp-{stream.major}-{stream.minor}-release-notes.adoc"
