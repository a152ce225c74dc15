"""Looks up the named bugs in Jira and Bugzilla, a batch at a time, and keeps them current."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, timedelta

import msgspec
from msgspec.structs import replace

from knowledge.formats.outcomes import Found
from knowledge.model.errors import KnownbugError
from knowledge.model.records import Report, Withdrawal
from knowledge.sources.bugzilla.connector import BugzillaConnection
from knowledge.sources.jira.lookup import JiraLookup, LoginRequiredError
from knowledge.sources.linked_bugs import LinkedBugsSettings
from knowledge.sources.sync.batches import SyncBatch, SyncCursor, withdrawals
from knowledge.sources.sync.trackers import OVERLAP, Listed, Presence, moment
from knowledge.web.replies import RateLimitedError, ServiceError

BATCH = 100
_RETRY_MISSING = timedelta(days=7)
_JIRA_KEY = re.compile(r"(?!CVE-)[A-Z][A-Z0-9_]{1,19}-[1-9]\d{0,8}")
_BUGZILLA_ID = re.compile(r"BZ#([1-9]\d{0,8})")
_CLONES = {"jira": re.compile(r"(OCPBUGS-[1-9]\d{0,8})"), "bugzilla": _BUGZILLA_ID}
_TOLD = "told how to log in"
_HOW_TO_LOG_IN = (
    "To read them, set `jira_email` and `jira_token_env` in this source,"
    " and put an API token in that variable."
)

_Connection = BugzillaConnection | JiraLookup


class _Outcome(msgspec.Struct, omit_defaults=True):
    """What the last request for one bug gave."""

    key: str = ""  # of its stored report
    changed: datetime | None = None
    clones: tuple[str, ...] = ()  # and duplicates, by their numbers in this tracker
    missing: datetime | None = None  # when the tracker did not show it
    with_token: bool = False
    failed: datetime | None = None  # when it could not be read, though it is there


def pull_linked_bugs(settings: LinkedBugsSettings, cursor: SyncCursor) -> Iterator[SyncBatch]:
    """Reads the named bugs from each tracker. One's failure or rate limit does not stop the other."""
    limited = None
    for name, numbers in _by_tracker(cursor).items():
        if not (numbers and getattr(settings, name)):
            continue
        try:
            with _connect(name, settings, cursor) as connection:
                yield from _TrackerPull(name, connection, numbers, cursor).batches()
        except LoginRequiredError as fault:
            advice = "See `knownbug doctor`." if _TOLD in cursor.checkpoints else _HOW_TO_LOG_IN
            notice = f"{fault} Bugs named there: {len(numbers):,}. {advice}"
            yield SyncBatch(checkpoints={_TOLD: "yes"}, notices=[notice])
        except RateLimitedError as fault:
            limited = fault
        except KnownbugError as fault:
            yield SyncBatch(faults=[str(fault)])
    if limited:
        raise limited


def probe_linked_bugs(settings: LinkedBugsSettings) -> str:
    if settings.bugzilla:
        with _connect("bugzilla", settings, SyncCursor()) as bugzilla:
            bugzilla.visible(["1"])
    if settings.jira:
        with _connect("jira", settings, SyncCursor()) as jira:
            try:
                jira.visible(["OCPBUGS-1"])
            except LoginRequiredError as fault:
                return f"{fault} {_HOW_TO_LOG_IN}"
    return ""


def _connect(name: str, settings: LinkedBugsSettings, cursor: SyncCursor) -> _Connection:
    if name == "jira":
        return JiraLookup(settings.jira_settings, cursor)
    return BugzillaConnection(settings.bugzilla_settings, cursor)


def _by_tracker(cursor: SyncCursor) -> dict[str, list[str]]:
    """The named bugs of each tracker, newest first. The few issues outside OCPBUGS come before all."""
    named = {*cursor.named.ids, *cursor.named.risk_cards}
    keys = sorted(filter(_JIRA_KEY.fullmatch, named))
    keys.sort(key=lambda key: (key.startswith("OCPBUGS-"), -int(key.rpartition("-")[2])))
    numbers = [found[1] for found in map(_BUGZILLA_ID.fullmatch, named) if found]
    return {"jira": keys, "bugzilla": sorted(numbers, key=int, reverse=True)}


class _TrackerPull:
    def __init__(self, name: str, connection: _Connection, numbers: list[str], cursor: SyncCursor) -> None:
        self._name = name
        self._connection = connection
        self._cursor = cursor
        self._started = datetime.now(UTC)
        self._newest_change = moment(self._checkpoint("changed"))
        self._outcomes: dict[str, _Outcome] = {}
        self._include(numbers)

    def batches(self) -> Iterator[SyncBatch]:
        stored = [number for number, outcome in self._outcomes.items() if outcome.key]
        since = self._newest_change - OVERLAP if self._newest_change else None
        for numbers in _in_batches(stored):
            yield from self._read(self._connection.look_up(numbers, since), news=True)
        # All that is stored is now known to be current, and so is whatever is read from here on.
        yield self._advance()
        while wanted := [number for number, outcome in self._outcomes.items() if self._is_wanted(outcome)]:
            yield from self._read_new(wanted[:BATCH])
            yield self._advance()
        yield self._vanished(stored)
        missing = sum(outcome.missing is not None for outcome in self._outcomes.values())
        yield SyncBatch(checkpoints={f"{self._name} read before": "yes"}, missing=missing)

    def _include(self, numbers: Iterable[str]) -> None:
        """Adds these bugs and then their clones: a backport's original holds the discussion."""
        waiting = deque(numbers)
        while waiting:
            if (number := waiting.popleft()) not in self._outcomes:
                self._outcomes[number] = msgspec.json.decode(self._checkpoint(number) or "{}", type=_Outcome)
                waiting += self._outcomes[number].clones

    def _is_wanted(self, outcome: _Outcome) -> bool:
        if outcome.failed:
            return outcome.failed < self._started
        if outcome.missing is None:
            return not outcome.key
        has_new_token = self._connection.authenticated and not outcome.with_token
        return has_new_token or outcome.missing + _RETRY_MISSING < self._started

    def _read_new(self, numbers: list[str]) -> Iterator[SyncBatch]:
        """Reads bugs for the first time. Their fixes are news only if an advisory has just shipped them."""
        listing = self._connection.look_up(numbers, None)
        hidden = set(numbers) - {listed.number for listed in listing}
        stored = {number for number in hidden if self._outcomes[number].key}  # `_vanished` decides on these
        yield SyncBatch(checkpoints=self._mark_missing(hidden - stored) | self._mark_failed(stored))
        just_fixed = self._cursor.named.just_fixed if self._checkpoint("read before") else ()
        news = [listed for listed in listing if self._bug_id(listed.number) in just_fixed]
        yield from self._read(news, news=True)
        yield from self._read([listed for listed in listing if listed not in news], news=False)

    def _read(self, listing: list[Listed], *, news: bool) -> Iterator[SyncBatch]:
        """Reads the bugs that changed. After a failure, what was read is kept for the next pull."""
        found: list[Found] = []
        checkpoints: dict[str, str] = {}
        faults: list[str] = []
        failure, failed_last = None, False
        for listed in listing:
            if listed.changed and listed.changed == self._outcomes[listed.number].changed:
                continue
            try:
                record = self._joined(listed.number, self._connection.read(listed))
            except KnownbugError as fault:
                # One bad record must not hold up the others, but an outage is not waited out bug by bug.
                if isinstance(fault, RateLimitedError) or (isinstance(fault, ServiceError) and failed_last):
                    failure = fault
                    break
                faults.append(f"{self._bug_id(listed.number)}: {fault}")
                checkpoints |= self._mark_failed([listed.number])
                failed_last = True
                continue
            failed_last = False
            found.append(Found(record, self._connection.url, may_return=True))
            if isinstance(record, Withdrawal):
                checkpoints |= self._mark_missing([listed.number])
            else:
                clones = tuple(
                    clone[1] for clone in map(_CLONES[self._name].fullmatch, record.aliases) if clone
                )
                checkpoints |= self._record(listed.number, _Outcome(record.key, listed.changed, clones))
                self._include(clones)
        yield SyncBatch(found, checkpoints, news=news, faults=faults)
        if failure:
            raise failure

    def _joined(self, number: str, record: Report | Withdrawal) -> Report | Withdrawal:
        """The record, with the name that makes it one family with the report that names it."""
        if isinstance(record, Withdrawal):
            return record
        if risk := self._cursor.named.risk_cards.get(number):
            return replace(record, aliases=(risk,))  # a card is often cloned from another risk's
        named = self._bug_id(number)  # not its own id if it has moved, or comes from a mirror
        return record if named == record.id else replace(record, aliases=(named, *record.aliases))

    def _advance(self) -> SyncBatch:
        """Moves the cursor, never past the start of this pull: a bug may change while others are read."""
        changes = [outcome.changed for outcome in self._outcomes.values() if outcome.changed]
        reached = min(max(changes), self._started).isoformat() if changes else ""
        return SyncBatch(checkpoints={f"{self._name} changed": reached})

    def _vanished(self, stored: list[str]) -> SyncBatch:
        """Rechecks one batch of stored bugs, to withdraw those that were deleted or made private."""
        after = self._checkpoint("checked")
        turn = sorted(stored, key=lambda number: (number <= after, number))[:BATCH]
        hidden = set(turn) - self._connection.visible(turn) if turn else set()
        gone = [number for number in sorted(hidden) if self._connection.presence(number) is Presence.GONE]
        keys = [key for number in gone if (key := self._outcomes[number].key)]
        checkpoints = self._mark_missing(gone) | {f"{self._name} checked": turn[-1] if turn else ""}
        return SyncBatch(withdrawals(keys, self._connection.url, private=True), checkpoints)

    def _mark_missing(self, numbers: Iterable[str]) -> dict[str, str]:
        outcome = _Outcome(missing=self._started, with_token=self._connection.authenticated)
        return {name: value for number in numbers for name, value in self._record(number, outcome).items()}

    def _mark_failed(self, numbers: Iterable[str]) -> dict[str, str]:
        """Marks bugs to be asked for again by the next pull."""
        checkpoints: dict[str, str] = {}
        for number in numbers:
            checkpoints |= self._record(
                number, replace(self._outcomes[number], changed=None, failed=self._started)
            )
        return checkpoints

    def _record(self, number: str, outcome: _Outcome) -> dict[str, str]:
        self._outcomes[number] = outcome
        return {f"{self._name} {number}": msgspec.json.encode(outcome).decode()}

    def _checkpoint(self, name: str) -> str:
        return self._cursor.checkpoints.get(f"{self._name} {name}", "")

    def _bug_id(self, number: str) -> str:
        return f"BZ#{number}" if number.isdecimal() else number


def _in_batches(numbers: list[str]) -> Iterator[list[str]]:
    return (numbers[start : start + BATCH] for start in range(0, len(numbers), BATCH))
