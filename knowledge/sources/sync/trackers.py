"""What Bugzilla, Jira and GitHub have in common: a cursor in time, and reports that vanish."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from enum import Enum, auto
from typing import Any, Generic, Self, TypeVar

from dateutil.parser import isoparse

from knowledge.formats.outcomes import Found
from knowledge.model.errors import KnownbugError
from knowledge.model.records import Report, Withdrawal
from knowledge.sources.settings import TrackerSettings
from knowledge.sources.sync.batches import SyncBatch, SyncCursor, withdrawals
from knowledge.web.client import Web
from knowledge.web.replies import ServiceError

logger = logging.getLogger(__name__)

Json = dict[str, object]
_Settings = TypeVar("_Settings", bound=TrackerSettings)

# Each search starts this long before the last one ended: indexes lag, and clocks differ.
OVERLAP = timedelta(minutes=10)
_LONG_AGO = datetime(1980, 1, 1, tzinfo=UTC)  # the cursor of a tracker that has shown nothing yet
_BATCH = 50
_CURSOR = "changed"
_CHECKED = "checked"
_READ = "read "


@dataclass(frozen=True, slots=True)
class Listed:
    """A report as a search gives it, before its comments are fetched."""

    number: str  # the tracker's own id or key
    changed: datetime | None
    document: Json


class Presence(Enum):
    PRESENT = auto()
    GONE = auto()  # the tracker says in so many words that it is private or deleted
    NOT_FOUND = auto()  # a bare 404, which a proxy or a mirror might give for anything


class Connection(ABC, Generic[_Settings]):
    """A tracker's API."""

    url: str
    checks_per_pull = 100
    listed_until: datetime | None = None  # of a listing that an earlier pull began: its newest change
    _web: Web

    def __init__(self, settings: _Settings, cursor: SyncCursor) -> None:
        self._settings = settings
        self._include_private = cursor.include_private

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *fault: object) -> None:
        self._web.__exit__()

    @property
    def authenticated(self) -> bool:
        return self._web.authenticated

    @classmethod
    def pull(cls, settings: _Settings, cursor: SyncCursor) -> Iterator[SyncBatch]:
        with cls(settings, cursor) as connection:
            yield from _pull(connection, settings, cursor)
            yield SyncBatch(checkpoints=connection.checkpoints())

    @classmethod
    def probe(cls, settings: _Settings) -> str:
        """Raises unless the search shows a report. There is no advice to return."""
        with cls(settings, SyncCursor()) as connection:
            if not any(connection.pages(None)):
                raise ServiceError(f"{settings.url} shows no reports for this selection.")
        return ""

    def checkpoints(self) -> dict[str, str]:
        """What to save after each page, and once a pull is complete."""
        return {}

    @abstractmethod
    def pages(self, since: datetime | None) -> Iterator[list[Listed]]:
        """Everything that changed at or after `since`. A report may come more than once."""

    @abstractmethod
    def read(self, listed: Listed) -> Report | Withdrawal:
        """The whole report, with its comments."""

    @abstractmethod
    def presence(self, number: str) -> Presence: ...


def moment(text: object) -> datetime | None:
    try:
        parsed = isoparse(str(text))
    except ValueError:
        return None
    return parsed.astimezone(UTC) if parsed.tzinfo else parsed.replace(tzinfo=UTC)


def _pull(connection: Connection[Any], settings: TrackerSettings, cursor: SyncCursor) -> Iterator[SyncBatch]:
    """What changed since the cursor, then the cursor, then whatever has vanished."""
    last_change = moment(cursor.checkpoints.get(_CURSOR))
    since = last_change - OVERLAP if last_change else None
    if settings.since and not since:
        since = datetime.combine(settings.since, time(), UTC)
    started = datetime.now(UTC)
    changes: dict[str, datetime | None] = {}
    for page in _new_pages(connection, since, changes):
        for start in range(0, len(page), _BATCH):
            yield from _read(connection, page[start : start + _BATCH], cursor, started - OVERLAP)
        yield SyncBatch(checkpoints=connection.checkpoints())
    # A report may change behind the page that we are on, so the cursor never passes the start of this pull.
    newest = max(filter(None, changes.values()), default=last_change or since or _LONG_AGO)
    newest = connection.listed_until or newest
    read = {_READ + number for number in changes} | {
        name for name in cursor.checkpoints if name.startswith(_READ)
    }
    yield SyncBatch(checkpoints=dict.fromkeys(read, "") | {_CURSOR: min(newest, started).isoformat()})
    yield _vanished(connection, cursor, list(changes))


def _new_pages(
    connection: Connection[Any], since: datetime | None, changes: dict[str, datetime | None]
) -> Iterator[list[Listed]]:
    """The pages without the reports that `changes` has already, which is kept up to date."""
    previous: list[str] = []
    for page in connection.pages(since):
        numbers = [listed.number for listed in page]
        if numbers and numbers == previous:
            raise ServiceError(f"{connection.url} gave the same page twice, so its end cannot be reached.")
        previous = numbers
        fresh = [listed for listed in page if listed.number not in changes]
        changes.update((listed.number, listed.changed) for listed in fresh)
        yield fresh


def _read(
    connection: Connection[Any], page: list[Listed], cursor: SyncCursor, settled: datetime
) -> Iterator[SyncBatch]:
    """Reads a page's reports. After a failure, what was read is kept, and the next pull goes on."""
    found: list[Found] = []
    checkpoints: dict[str, str] = {}
    faults: list[str] = []
    failure = None
    for listed in page:
        checkpoint = listed.changed.isoformat() if listed.changed and listed.changed < settled else ""
        if checkpoint and cursor.checkpoints.get(_READ + listed.number) == checkpoint:
            continue
        try:
            found.append(Found(connection.read(listed), connection.url, may_return=True))
            checkpoints[_READ + listed.number] = checkpoint
        except ServiceError as fault:
            failure = fault
            break
        except KnownbugError as fault:
            faults.append(f"{listed.number}: {fault}")  # asking again would give the same
    yield SyncBatch(found, checkpoints, news=_CURSOR in cursor.checkpoints, faults=faults)
    if failure:
        raise failure


def _vanished(connection: Connection[Any], cursor: SyncCursor, listed: list[str]) -> SyncBatch:
    """Rechecks a few stored reports, to withdraw those that were deleted or made private."""
    keys = {_number(key): key for key in cursor.keys}
    after = cursor.checkpoints.get(_CHECKED, "")
    turn = sorted(keys.keys() - set(listed), key=lambda number: (number <= after, number))
    answers: dict[str, Presence] = {}
    try:
        for number in turn[: connection.checks_per_pull]:
            answers[number] = connection.presence(number)
        believed = _believed(connection, answers, control=listed[-1] if listed else None)
    except ServiceError as fault:
        logger.warning("Could not check for withdrawn reports: %s", fault)
        return SyncBatch()
    gone = (keys[number] for number, answer in answers.items() if answer in believed)
    return SyncBatch(withdrawals(gone, connection.url, private=True), {_CHECKED: next(reversed(answers), "")})


def _believed(
    connection: Connection[Any], answers: dict[str, Presence], control: str | None
) -> set[Presence]:
    """Which answers mean "withdrawn". None do from a tracker that denies a report that it has just listed."""
    if not answers or Presence.PRESENT in answers.values():
        return {Presence.GONE, Presence.NOT_FOUND}
    if control is None:
        return {Presence.GONE}
    return {Presence.GONE, Presence.NOT_FOUND} if connection.presence(control) is Presence.PRESENT else set()


def _number(key: str) -> str:
    """`bugzilla:BZ#12` is 12, `github:a/b#3` is 3 and `jira:OCPBUGS-5` is OCPBUGS-5."""
    return key.partition(":")[2].rpartition("#")[2]
