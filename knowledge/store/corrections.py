"""What people have marked as the wrong bug. It refers to report keys, so it outlives every rebuild."""

from collections.abc import Iterable

from sqlite_utils import Database

from knowledge.database.connection import writing
from knowledge.model.records import Correction


class Corrections:
    def __init__(self, db: Database) -> None:
        self._db = db

    def reject(self, signature: str, keys: Iterable[str], user: str) -> None:
        """Stops pastes with this signature from claiming the bug that has any of these reports."""
        with writing(self._db):
            for key in keys:
                self.restore(Correction(signature, key, user))

    def withdraw(self, signature: str, keys: Iterable[str]) -> None:
        with writing(self._db):
            for key in keys:
                self._db.execute("DELETE FROM corrections WHERE signature = ? AND key = ?", [signature, key])

    def restore(self, correction: Correction) -> None:
        values = [correction.signature, correction.key, correction.user]
        self._db.execute("INSERT OR IGNORE INTO corrections VALUES (?, ?, ?)", values)

    def rejected(self, signature: str) -> set[str]:
        rows = self._db.execute("SELECT key FROM corrections WHERE signature = ?", [signature])
        return {key for (key,) in rows}

    def all(self) -> list[Correction]:
        rows = self._db.execute("SELECT signature, key, user FROM corrections ORDER BY signature, key")
        return [Correction(*row) for row in rows]
