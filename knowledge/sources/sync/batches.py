"""What a connector is given, and what it yields. It stores nothing itself."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime

from knowledge.formats.outcomes import Found
from knowledge.model.errors import KnownbugError
from knowledge.model.records import Record, Withdrawal
from knowledge.versions.version import Version
from knowledge.web.replies import RateLimitedError, ServiceError, UnavailableError

# The checkpoint of a source whose first import is over.
READ_BEFORE = {"read before": "yes"}


@dataclass(frozen=True, slots=True)
class NamedBugs:
    """The bugs that stored reports and advisories name."""

    ids: Collection[str] = ()
    risk_cards: Mapping[str, str] = field(default_factory=dict)  # each risk's name, by its issue in Jira
    just_fixed: Collection[str] = ()  # by an advisory of the last few days


@dataclass(frozen=True, slots=True)
class SyncCursor:
    """Where the last pull left a source, and what is known that helps the next."""

    checkpoints: Mapping[str, str] = field(default_factory=dict)
    keys: Collection[str] = ()  # of the reports that the source has given
    streams: Collection[Version] = ()  # known from any source
    include_private: bool = False
    named: NamedBugs = NamedBugs()  # only for a source that follows the others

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
    notices: Collection[str] = ()  # what the operator should know, though nothing has failed
    missing: int = 0  # reports that were asked for, and do not exist or are restricted
    failure: ServiceError | None = None  # ends the pull, once this batch is stored


class FaultTolerance:
    """Lets one part of a source fail without the rest, but does not wait out an outage part by part."""

    def __init__(self) -> None:
        self._failed_last = False

    def attempt(self, read: Callable[[], list[SyncBatch]]) -> list[SyncBatch]:
        def batches() -> Iterator[SyncBatch]:
            yield from read()

        return list(self.guard(batches()))

    def guard(self, part: Iterator[SyncBatch]) -> Iterator[SyncBatch]:
        """The batches of one part, and then its fault, if it has one."""
        try:
            yield from part
        except KnownbugError as fault:
            if isinstance(fault, ServiceError):
                retry_at = fault.retry_at if isinstance(fault, UnavailableError) else None
                must_wait = isinstance(fault, RateLimitedError) or (retry_at and retry_at > datetime.now(UTC))
                if self._failed_last or must_wait:
                    raise
                self._failed_last = True
            yield SyncBatch(faults=[str(fault)])
        else:
            self._failed_last = False


def all_parts(parts: Iterable[SyncBatch], if_none: str) -> Iterator[SyncBatch]:
    """Yields the parts, and ends the first import if none had a fault. Raises `if_none` if it is empty."""
    sound, empty = True, True
    for batch in parts:
        sound, empty = sound and not batch.faults, False
        yield batch
    if empty:
        raise ServiceError(if_none)
    if sound:
        yield SyncBatch(checkpoints=READ_BEFORE)


def check_first(batches: Iterator[SyncBatch]) -> None:
    """Tries a source without storing anything. Raises if even its first part cannot be had."""
    batch = next(batches, SyncBatch())
    if batch.failure or batch.faults:
        raise batch.failure or ServiceError(" ".join(batch.faults))


def from_origin(records: Iterable[Record], origin: str) -> list[Found]:
    return [Found(record, origin) for record in records]


def withdrawals(keys: Iterable[str], origin: str, *, private: bool = False) -> list[Found]:
    return from_origin((Withdrawal(key, private=private) for key in sorted(keys)), origin)
