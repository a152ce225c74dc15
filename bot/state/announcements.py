"""Which fixes a subscription or a thread has been told of. This is what makes each arrive exactly once."""

from collections.abc import Collection, Iterable
from itertools import product

from sqlite_utils import Database

from knowledge.database.sql import EACH, to_json
from knowledge.model.facts import Fix
from knowledge.text.ids import erratum_key


def names_of(fix: Fix) -> set[str]:
    """A fix may be known by its erratum first and by its release later, or the other way round."""
    return set(filter(None, (fix.version, fix.erratum and erratum_key(fix.erratum))))


class Announcements:
    """A subject is a report's key. A bug has several, and may gain more, so any of them counts."""

    def __init__(self, db: Database) -> None:
        self._db = db

    def has(self, audience: str, subjects: Collection[str], fix: Fix) -> bool:
        found = self._db.execute(
            f"SELECT 1 FROM announced WHERE audience = ? AND subject IN {EACH} AND mark IN {EACH}",
            [audience, to_json(list(subjects)), to_json(list(names_of(fix)))],
        )
        return found.fetchone() is not None

    def add(self, audience: str, subjects: Iterable[str], fix: Fix, post: str) -> None:
        """Call this in the transaction that queues the post."""
        self._db.conn.executemany(
            "INSERT OR IGNORE INTO announced VALUES (?, ?, ?, ?)",
            [(audience, subject, name, post) for subject, name in product(subjects, names_of(fix))],
        )

    def retract(self, post: str) -> None:
        """The post never appeared, so its fixes are still to be told."""
        self._db.execute("DELETE FROM announced WHERE post = ?", [post])
