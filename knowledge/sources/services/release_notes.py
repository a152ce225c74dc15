"""Release notes, file by file from the documentation's repository, which is too large to download."""

import re
from collections.abc import Iterator

import msgspec

from knowledge.model.errors import KnownbugError
from knowledge.model.records import Report
from knowledge.sources.notes.asciidoc import read_asciidoc
from knowledge.sources.services.pull import (
    FaultTolerance,
    SyncBatch,
    SyncCursor,
    from_origin,
    whole,
    withdrawals,
)
from knowledge.sources.services.replies import HttpReply
from knowledge.sources.services.settings import ReleaseNotes, several
from knowledge.sources.services.streams import explore
from knowledge.sources.services.web import Web
from knowledge.text.decoding import decode_text
from knowledge.versions.version import Version

_ABSENT = "absent"


class _State(msgspec.Struct):
    """One stream's notes as they were last read."""

    validators: dict[str, str] = {}  # by path in the branch
    keys: set[str] = set()

    def had(self, path: str) -> bool:
        return self.validators.get(path, _ABSENT) != _ABSENT


class _Branch:
    """The files of one stream's branch, each fetched at most once."""

    def __init__(self, web: Web, base: str, stream: Version) -> None:
        self.url = f"{base.rstrip('/')}/enterprise-{stream}"
        self.notes = f"release_notes/ocp-{stream.major}-{stream.minor}-release-notes.adoc"
        self.fetched: dict[str, HttpReply] = {}
        self._web = web

    def differs(self, validators: dict[str, str]) -> bool:
        """Recent notes are nearly all includes, so an unchanged main file says little."""
        for path, validator in validators.items():
            reply = self._get(path, "" if validator == _ABSENT else validator)
            if not reply.unchanged:
                self.fetched[path] = reply
                if self.text(path) or validator != _ABSENT:
                    return True
        return not validators

    def text(self, path: str) -> str | None:
        if path not in self.fetched:
            self.fetched[path] = self._get(path)
        reply = self.fetched[path]
        return decode_text(reply.body) if reply.ok else None

    def validators(self) -> dict[str, str]:
        return {path: reply.validator if self.text(path) else _ABSENT for path, reply in self.fetched.items()}

    def _get(self, path: str, validator: str = "") -> HttpReply:
        return self._web.get(f"{self.url}/{path}", accept="*/*", validator=validator, allow=(404,))


def pull_notes(settings: ReleaseNotes, cursor: SyncCursor) -> Iterator[SyncBatch]:
    tolerance = FaultTolerance()
    base, streams = settings.url, several(settings.streams)
    if one_branch := re.fullmatch(r"(.*)/enterprise-(\d\.\d+)(?:/.*)?", base):
        base, streams = one_branch[1], streams or (one_branch[2],)

    def fetch(stream: Version) -> list[SyncBatch]:
        branch = _Branch(web, base, stream)
        return tolerance.attempt(lambda: _read(branch, str(stream), cursor, expected=bool(chosen)))

    chosen = [version.stream for version in map(Version.parse, streams) if version]
    known = [*cursor.streams, *filter(None, map(Version.parse, cursor.checkpoints))]
    with Web(settings.url) as web:
        batches = (batch for stream in chosen for batch in fetch(stream)) if chosen else explore(fetch, known)
        yield from whole(
            batches, f"{settings.url} has no release notes on any branch such as enterprise-4.16."
        )


def _read(branch: _Branch, stream: str, cursor: SyncCursor, expected: bool) -> list[SyncBatch]:
    before = msgspec.json.decode(cursor.checkpoints.get(stream, "{}"), type=_State)
    if not branch.differs(before.validators):
        return [SyncBatch()]
    origin = f"{branch.url}/{branch.notes}"
    text = branch.text(branch.notes)
    if text is None and not (expected or before.validators):
        return []
    if not text:
        raise KnownbugError(f"{origin} is missing or empty.")
    records = read_asciidoc(text, branch.notes.rpartition("/")[2], branch.text)
    keys = {record.key for record in records if isinstance(record, Report)}
    if before.keys and not keys:
        raise KnownbugError(f"{origin} lists no bugs any more; those that it had are kept.")
    gaps = [path for path in branch.fetched if not branch.text(path)]
    if gaps:  # an include that cannot be had does not retract its notes
        keys |= before.keys
    lost = [f"{branch.url}/{path} is missing or empty." for path in gaps if before.had(path)]
    state = msgspec.json.encode(_State(branch.validators(), keys)).decode()
    found = from_origin(records, origin) + withdrawals(before.keys - keys, origin)
    return [
        SyncBatch(
            found, {stream: state}, news=stream in cursor.checkpoints or cursor.read_before, faults=lost
        )
    ]
