"""Which channel wants which digest when, and the digests whose fate in Slack is not known yet."""

from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from itertools import count
from typing import Any
from zoneinfo import ZoneInfo

from sqlite_utils import Database

from knowledge.text.series import in_a_series
from knowledge.versions.version import Version

DAY_NAMES = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
EVERY_DAY = frozenset(range(7))
WEEKDAYS = frozenset(range(5))


@dataclass(frozen=True, slots=True)
class Timing:
    """The days and the local time at which a digest is due."""

    days: frozenset[int]  # 0 is Monday
    time: time
    zone: str

    @property
    def period(self) -> str:
        """ "daily" (which includes weekdays) or "weekly". A channel has one of each for a filter."""
        return "daily" if len(self.days) >= len(WEEKDAYS) else "weekly"

    def next_due(self, after: datetime) -> datetime:
        """The first moment after `after`, in UTC. There is one on each of the days.

        When the clocks go back, the first 01:30 counts; when they skip 02:30, it is 03:30.
        """
        zone = ZoneInfo(self.zone)
        dates = (after.astimezone(zone).date() + timedelta(days=offset) for offset in count(-1))
        moments = (
            datetime.combine(day, self.time, zone).astimezone(UTC)
            for day in dates
            if day.weekday() in self.days
        )
        return next(moment for moment in moments if moment > after)

    def __str__(self) -> str:
        listed = f"weekly on {in_a_series([DAY_NAMES[day] for day in sorted(self.days)])}"
        days = {EVERY_DAY: "daily", WEEKDAYS: "on weekdays (Monday to Friday)"}.get(self.days, listed)
        return f"{days} at {self.time:%H:%M} {self.zone}"


@dataclass(frozen=True, slots=True)
class Interest:
    """What a digest is limited to. Empty means OpenShift, and the products that the fleet runs."""

    streams: tuple[Version, ...] = ()
    keywords: str = ""

    def __str__(self) -> str:
        return " ".join((*map(str, self.streams), self.keywords)).strip()


@dataclass(frozen=True, slots=True)
class Subscription:
    id: int
    channel: str
    timing: Timing
    interest: Interest
    cursor: int  # the news up to this event is settled
    due: datetime
    paused: str  # Slack's reason for refusing a digest


class Subscriptions:
    def __init__(self, db: Database) -> None:
        self._table = db.table("subscriptions")
        self._digests = db.table("digests")

    def all(self) -> list[Subscription]:
        return [_from_row(row) for row in self._table.rows_where(order_by="id")]

    def in_channel(self, channel: str) -> list[Subscription]:
        return [_from_row(row) for row in self._table.rows_where("channel = ?", [channel], order_by="id")]

    def get(self, number: int) -> Subscription | None:
        return next(map(_from_row, self._table.rows_where("id = ?", [number])), None)

    def add(self, channel: str, timing: Timing, interest: Interest, cursor: int, due: datetime) -> None:
        streams = " ".join(f"{one.product}.{one.number}".lstrip(".") for one in interest.streams)
        row = {"channel": channel, "streams": streams, "keywords": interest.keywords, "cursor": cursor}
        self._table.insert(row | _timing_columns(timing, due))

    def renew(self, number: int, timing: Timing, due: datetime) -> None:
        """Sets a new time and ends a pause. Whatever is pending stays so."""
        self._table.update(number, _timing_columns(timing, due) | {"paused": ""})

    def remove(self, number: int) -> None:
        self._table.delete_where("id = ?", [number])

    def advance(self, number: int, cursor: int, due: datetime) -> None:
        self._table.update(number, {"cursor": cursor, "due": due.isoformat()})

    def queued(self, subscription: Subscription, key: str) -> None:
        self._digests.insert({"key": key, "subscription": subscription.id, "cursor": subscription.cursor})

    def unsettled(self) -> list[str]:
        """The outbox keys of digests that are not known to be posted or refused."""
        return [row["key"] for row in self._digests.rows]

    def posted(self, key: str) -> None:
        self._digests.delete_where("key = ?", [key])

    def refused(self, key: str, reason: str) -> Subscription | None:
        """Pauses the digest's subscription, if it still exists, at the place from before that digest."""
        digest = next(self._digests.rows_where("key = ?", [key]), None)
        self._digests.delete_where("key = ?", [key])
        if not (digest and (paused := self.get(digest["subscription"]))):
            return None
        self._table.update(paused.id, {"paused": reason, "cursor": min(paused.cursor, digest["cursor"])})
        return self.get(paused.id)


def _from_row(row: dict[str, Any]) -> Subscription:
    days = frozenset(day for day in EVERY_DAY if row["days"] >> day & 1)
    streams = tuple(filter(None, map(Version.parse, row["streams"].split())))
    return Subscription(
        row["id"],
        row["channel"],
        Timing(days, time.fromisoformat(row["time"]), row["zone"]),
        Interest(streams, row["keywords"]),
        row["cursor"],
        datetime.fromisoformat(row["due"]),
        row["paused"],
    )


def _timing_columns(timing: Timing, due: datetime) -> dict[str, Any]:
    days = sum(1 << day for day in timing.days)
    return {
        "days": days,
        "time": timing.time.isoformat("minutes"),
        "zone": timing.zone,
        "due": due.isoformat(),
    }
