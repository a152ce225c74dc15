"""What each subscription and thread has been told, so that each piece of news arrives exactly once."""

from collections.abc import Collection, Iterable
from itertools import product

from sqlite_utils import Database

from knowledge.database.sql import EACH, to_json
from knowledge.model.facts import Fix
from knowledge.model.news import FleetNews
from knowledge.text.ids import erratum_key


def names_of(fix: Fix) -> set[str]:
    """The release and the erratum that identify a fix. Either may become known first."""
    return set(filter(None, (fix.version, fix.erratum and erratum_key(fix.erratum))))


class Announcements:
    """The fixes announced so far. A subject is a report's key; any of a bug's keys counts for the bug."""

    def __init__(self, db: Database) -> None:
        self._table = db.table("announced")

    def has(self, audience: str, subjects: Collection[str], fix: Fix) -> bool:
        where = f"audience = ? AND subject IN {EACH} AND mark IN {EACH}"
        values = [audience, to_json(list(subjects)), to_json(list(names_of(fix)))]
        return self._table.count_where(where, values) > 0

    def add(self, audience: str, subjects: Iterable[str], fix: Fix, post: str) -> None:
        """Records the fix as announced. Call this in the transaction that queues the post."""
        rows = (
            {"audience": audience, "subject": subject, "mark": name, "post": post}
            for subject, name in product(subjects, names_of(fix))
        )
        self._table.insert_all(rows, ignore=True)

    def retract(self, post: str) -> None:
        """Forgets what a post announced, because it never appeared."""
        self._table.delete_where("post = ?", [post])


class FleetAnnouncements:
    """The news of clusters that each subscription has been told. Any of a bug's keys counts for the bug."""

    def __init__(self, db: Database) -> None:
        self._table = db.table("cluster_announcements")

    def untold(self, audience: str, news: Iterable[FleetNews]) -> list[FleetNews]:
        rows = self._table.rows_where("audience = ?", [audience])
        told = {(row["cluster"], row["subject"], row["topic"]) for row in rows}
        return [
            item for item in news if told.isdisjoint((item.cluster, key, item.topic) for key in item.subjects)
        ]

    def add(self, audience: str, news: Iterable[FleetNews], post: str) -> None:
        """Records the news as announced. Call this in the transaction that queues the post."""
        rows = ((audience, item.cluster, key, item.topic, post) for item in news for key in item.subjects)
        self._table.db.conn.executemany(
            "INSERT OR IGNORE INTO cluster_announcements VALUES (?, ?, ?, ?, ?)", rows
        )

    def retract(self, post: str) -> None:
        self._table.delete_where("post = ?", [post])
