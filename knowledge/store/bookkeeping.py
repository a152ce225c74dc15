"""What the store remembers of its own work: each source's cursor, the files that were read, and stamps."""

import secrets
from collections.abc import Collection, Iterable, Mapping

from sqlite_utils import Database

from knowledge.database.connection import writing
from knowledge.database.sql import EACH, to_json

REPORTS_STAMP = "reports"

_TABLES_WITH_ORIGINS = (
    "origins",
    "reports",
    "discussions",
    "releases",
    "advisories",
    "updates",
    "life_cycles",
)


class Cursors:
    """Where each configured source was left: the time of its last change, or the validators of its files."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._table = db.table("cursors")

    def of(self, feed: str) -> dict[str, str]:
        return {row["name"]: row["value"] for row in self._table.rows_where("feed = ?", [feed])}

    def save(self, feed: str, values: Mapping[str, str]) -> None:
        """Stores the values, and deletes the empty ones. Call it once their data is committed."""
        if not values:
            return
        rows = ({"feed": feed, "name": name, "value": value} for name, value in values.items() if value)
        with writing(self._db):
            self._table.insert_all(rows, replace=True)
            if emptied := [name for name, value in values.items() if not value]:
                self._table.delete_where(f"feed = ? AND name IN {EACH}", [feed, to_json(emptied)])

    def forget(self, feed: str) -> None:
        """Makes the source's next sync a first one."""
        self._table.delete_where("feed = ?", [feed])


class Origins:
    """The files and addresses that records were read from."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._table = db.table("origins")

    def mark_read(self, origins: Iterable[str]) -> None:
        self._table.insert_all(({"origin": origin} for origin in origins), replace=True)

    def was_read(self, origin: str) -> bool:
        """Whether an earlier import read it to the end."""
        return self._table.count_where("origin = ?", [origin]) > 0

    def under(self, place: str) -> list[str]:
        """The origins that are this file or address, or lie in this folder or archive."""
        place = place.rstrip("/")
        rows = self._db.execute(" UNION ".join(f"SELECT origin FROM {name}" for name in _TABLES_WITH_ORIGINS))
        return [
            origin for (origin,) in rows if origin == place or origin.startswith((f"{place}/", f"{place}!"))
        ]

    def of_feed(self, feed: str) -> list[str]:
        """The origins of a configured source's reports."""
        rows = self._db.execute("SELECT DISTINCT origin FROM reports WHERE feed = ? AND origin != ''", [feed])
        return [origin for (origin,) in rows]

    def forget(self, origins: Collection[str]) -> None:
        """Marks them unread, and drops their discussions, which may still be waiting for their reports."""
        for name in "origins", "discussions":
            self._db.table(name).delete_where(f"origin IN {EACH}", [to_json(list(origins))])


def read_stamp(db: Database, name: str) -> str:
    """A named value, or "" if unset. With this one small read, a process tells that something has changed."""
    row = db.execute("SELECT value FROM stamps WHERE name = ?", [name]).fetchone()
    return str(row[0]) if row else ""


def write_stamp(db: Database, name: str, value: str) -> None:
    db.execute("INSERT OR REPLACE INTO stamps VALUES (?, ?)", [name, value])


def mark_reports_changed(db: Database) -> None:
    """Makes every connection read its bugs afresh. Call it in the transaction that changes or hides any."""
    write_stamp(db, REPORTS_STAMP, secrets.token_hex(8))
