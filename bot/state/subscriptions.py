"""Which channel wants which digest when, and the digests whose fate in Slack is not known yet."""

from dataclasses import dataclass
from datetime import datetime, time

from sqlite_utils import Database

from knowledge.versions.version import Version

DAY_NAMES = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
EVERY_DAY = frozenset(range(7))
WEEKDAYS = frozenset(range(5))


@dataclass(frozen=True, slots=True)
class Timing:
    days: frozenset[int]  # 0 is Monday
    time: time
    zone: str

    @property
    def period(self) -> str:
        """A channel has one daily and one weekly subscription for a filter. Every weekday counts as daily."""
        return "daily" if len(self.days) >= len(WEEKDAYS) else "weekly"


@dataclass(frozen=True, slots=True)
class Interest:
    """What a digest is limited to. Empty means everything."""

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
        self._db = db

    def all(self) -> list[Subscription]:
        return self._select("1")

    def in_channel(self, channel: str) -> list[Subscription]:
        return self._select("channel = ?", channel)

    def get(self, number: int) -> Subscription | None:
        return next(iter(self._select("id = ?", number)), None)

    def add(self, channel: str, timing: Timing, interest: Interest, cursor: int, due: datetime) -> None:
        streams = " ".join(map(str, interest.streams))
        self._db.execute(
            "INSERT INTO subscriptions (channel, streams, keywords, cursor, days, time, zone, due)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            [channel, streams, interest.keywords, cursor, *_columns(timing), due.isoformat()],
        )

    def renew(self, number: int, timing: Timing, due: datetime) -> None:
        """Sets a new time and ends a pause. Whatever is pending stays so."""
        self._db.execute(
            "UPDATE subscriptions SET days = ?, time = ?, zone = ?, due = ?, paused = '' WHERE id = ?",
            [*_columns(timing), due.isoformat(), number],
        )

    def remove(self, number: int) -> None:
        self._db.execute("DELETE FROM subscriptions WHERE id = ?", [number])

    def advance(self, number: int, cursor: int, due: datetime) -> None:
        self._db.execute(
            "UPDATE subscriptions SET cursor = ?, due = ? WHERE id = ?", [cursor, due.isoformat(), number]
        )

    def queued(self, subscription: Subscription, key: str) -> None:
        self._db.execute("INSERT INTO digests VALUES (?, ?, ?)", [key, subscription.id, subscription.cursor])

    def unsettled(self) -> list[str]:
        """The outbox keys of digests that are not known to be posted or refused."""
        return [key for (key,) in self._db.execute("SELECT key FROM digests")]

    def posted(self, key: str) -> None:
        self._db.execute("DELETE FROM digests WHERE key = ?", [key])

    def refused(self, key: str, reason: str) -> Subscription | None:
        """Pauses the digest's subscription, if it still exists, at the place from before that digest."""
        row = self._db.execute("SELECT subscription, cursor FROM digests WHERE key = ?", [key]).fetchone()
        if row is None:
            return None
        self._db.execute("DELETE FROM digests WHERE key = ?", [key])
        self._db.execute(
            "UPDATE subscriptions SET paused = ?, cursor = min(cursor, ?) WHERE id = ?",
            [reason, row[1], row[0]],
        )
        return self.get(row[0])

    def _select(self, where: str, *values: str | int) -> list[Subscription]:
        rows = self._db.execute(
            "SELECT id, channel, days, time, zone, streams, keywords, cursor, due, paused"
            f" FROM subscriptions WHERE {where} ORDER BY id",
            values,
        )
        return [
            Subscription(
                number,
                channel,
                Timing(frozenset(day for day in EVERY_DAY if days >> day & 1), time.fromisoformat(at), zone),
                Interest(tuple(filter(None, map(Version.parse, streams.split()))), keywords),
                cursor,
                datetime.fromisoformat(due),
                paused,
            )
            for number, channel, days, at, zone, streams, keywords, cursor, due, paused in rows
        ]


def _columns(timing: Timing) -> tuple[int, str, str]:
    return sum(1 << day for day in timing.days), timing.time.isoformat("minutes"), timing.zone
