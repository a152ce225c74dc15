"""Where each source was left: the time of its last change, or the validators of its files."""

from collections.abc import Mapping

from sqlite_utils import Database

from knowledge.database.connection import writing


class Cursors:
    def __init__(self, db: Database) -> None:
        self._db = db

    def of(self, feed: str) -> dict[str, str]:
        return dict(self._db.execute("SELECT name, value FROM cursors WHERE feed = ?", [feed]))

    def save(self, feed: str, values: Mapping[str, str]) -> None:
        """Call this only once the data that the values stand for is committed. An empty one is deleted."""
        if not values:
            return
        with writing(self._db):
            self._db.conn.executemany(
                "INSERT OR REPLACE INTO cursors VALUES (?, ?, ?)", [(feed, *item) for item in values.items()]
            )
            emptied = [(feed, name) for name, value in values.items() if not value]
            self._db.conn.executemany("DELETE FROM cursors WHERE feed = ? AND name = ?", emptied)

    def forget(self, feed: str) -> None:
        """Makes the source's next sync a first one."""
        self._db.execute("DELETE FROM cursors WHERE feed = ?", [feed])
