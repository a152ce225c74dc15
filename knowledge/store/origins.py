"""The files and addresses that records were read from."""

from collections.abc import Collection, Iterable

from sqlite_utils import Database

from knowledge.database.sql import EACH, to_json

_TABLES = ("origins", "reports", "discussions", "releases", "advisories", "updates")


class Origins:
    def __init__(self, db: Database) -> None:
        self._db = db

    def mark_read(self, origins: Iterable[str]) -> None:
        self._db.execute(
            "INSERT OR IGNORE INTO origins SELECT value FROM json_each(?)", [to_json(list(origins))]
        )

    def was_read(self, origin: str) -> bool:
        """Whether an earlier import read it to the end."""
        return (
            self._db.conn.execute("SELECT 1 FROM origins WHERE origin = ?", [origin]).fetchone() is not None
        )

    def under(self, place: str) -> list[str]:
        """The origins that are this file or address, or lie in this folder or archive."""
        place = place.rstrip("/")
        rows = self._db.execute(" UNION ".join(f"SELECT origin FROM {table}" for table in _TABLES))
        return [
            origin for (origin,) in rows if origin == place or origin.startswith((f"{place}/", f"{place}!"))
        ]

    def of_feed(self, feed: str) -> list[str]:
        rows = self._db.execute("SELECT DISTINCT origin FROM reports WHERE feed = ? AND origin != ''", [feed])
        return [origin for (origin,) in rows]

    def forget(self, origins: Collection[str]) -> None:
        """Also drops the discussions from there, which may still be waiting for their reports."""
        for table in "origins", "discussions":
            self._db.execute(f"DELETE FROM {table} WHERE origin IN {EACH}", [to_json(list(origins))])
