"""What a connector is given, and what it yields. It stores nothing itself."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime

from knowledge.model.errors import KnownbugError
from knowledge.model.records import Record, Withdrawal
from knowledge.sources.outcomes import Found
from knowledge.sources.services.replies import ServiceError, UnavailableError
from knowledge.versions.version import Version

# The checkpoint of a source whose first import is over.
READ_BEFORE = {"read before": "yes"}


@dataclass(frozen=True, slots=True)
class SyncCursor:
    """Where the last pull left a source, and what is known that helps the next."""

    checkpoints: Mapping[str, str] = field(default_factory=dict)
    keys: Collection[str] = ()  # of the reports that the source has given
    streams: Collection[Version] = ()  # known from any source
    include_private: bool = False

    @property
    def read_before(self) -> bool:
        return READ_BEFORE.items() <= self.checkpoints.items()


@dataclass(frozen=True, slots=True)
class SyncBatch:
    """Records, and the checkpoints to save once they are committed. An empty checkpoint is deleted."""

    found: Iterable[Found] = ()
    checkpoints: Mapping[str, str] = field(default_factory=dict)
    news: bool = False  # not part of the source's first import
    faults: Collection[str] = ()  # the rest of the source is still read, but the job has failed
    confirmed: Collection[str] = ()  # errata that the service vouches for, changed or not
    complete: bool = False  # a report that this pull did not yield is no longer in the source

    # The old names, until bot/jobs/feeding.py has moved to the new ones.
    marks = property(lambda self: self.checkpoints)
    that_was_all = property(lambda self: self.complete)


class FaultTolerance:
    """Lets one part of a source fail without the rest, but does not wait out an outage part by part."""

    def __init__(self) -> None:
        self._failed_last = False

    def attempt(self, read: Callable[[], list[SyncBatch]]) -> list[SyncBatch]:
        try:
            batches = read()
        except KnownbugError as fault:
            if isinstance(fault, ServiceError):
                retry_at = fault.retry_at if isinstance(fault, UnavailableError) else None
                if self._failed_last or (retry_at and retry_at > datetime.now(UTC)):
                    raise
                self._failed_last = True
            return [SyncBatch(faults=[str(fault)])]
        self._failed_last = False
        return batches


def whole(parts: Iterable[SyncBatch], if_none: str) -> Iterator[SyncBatch]:
    """The parts of a source, of which there must be some. With no fault, they end its first import."""
    sound, empty = True, True
    for batch in parts:
        sound, empty = sound and not batch.faults, False
        yield batch
    if empty:
        raise ServiceError(if_none)
    if sound:
        yield SyncBatch(checkpoints=READ_BEFORE)


def first_part(batches: Iterator[SyncBatch]) -> None:
    """Tries a source without storing anything. Raises if even its first part cannot be had."""
    if faults := next(batches, SyncBatch()).faults:
        raise ServiceError(" ".join(faults))


def from_origin(records: Iterable[Record], origin: str) -> list[Found]:
    return [Found(record, origin) for record in records]


def withdrawals(keys: Iterable[str], origin: str) -> list[Found]:
    return from_origin(map(Withdrawal, sorted(keys)), origin)
