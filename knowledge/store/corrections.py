"""What people decided about an error and a bug. It refers to report keys, so it outlives every rebuild.

For each signature and report the newest decision counts, wherever it was made.
"""

from collections.abc import Iterable

from msgspec import convert
from sqlite_utils import Database

from knowledge.database.connection import writing
from knowledge.model.decisions import Decision, decision_time
from knowledge.model.records import Correction


class Corrections:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._table = db.table("corrections")

    def reject(self, signature: str, keys: Iterable[str], user: str) -> None:
        """Stops pastes with this signature from claiming the bug that has any of these reports."""
        self._decide(signature, keys, user, Decision.REJECTED)

    def confirm(self, signature: str, keys: Iterable[str], user: str) -> None:
        """Makes pastes with this signature claim the bug that has these reports."""
        self._decide(signature, keys, user, Decision.CONFIRMED)

    def withdraw(self, signature: str, keys: Iterable[str]) -> None:
        """Undoes a rejection or a confirmation."""
        self._decide(signature, keys, "", Decision.UNDONE)

    def restore(self, correction: Correction) -> None:
        """Stores a decision unless a later one is there. Every site settles a tie in the same way."""
        self._db.execute(
            """INSERT INTO corrections (signature, key, user, decision, at) VALUES (?, ?, ?, ?, ?)
               ON CONFLICT (signature, key) DO UPDATE
               SET user = excluded.user, decision = excluded.decision, at = excluded.at
               WHERE (excluded.at, excluded.decision, excluded.user) > (at, decision, user)""",
            [correction.signature, correction.key, correction.user, correction.decision.value, correction.at],
        )

    def rejected(self, signature: str) -> set[str]:
        """The keys of the reports that were rejected for this signature."""
        return {one.key for one in self._of(signature) if one.decision is Decision.REJECTED}

    def confirmed(self, signature: str) -> dict[str, str]:
        """Who confirmed, by report key. Of several bugs that were confirmed, only the latest counts."""
        confirmations = [one for one in self._of(signature) if one.decision is Decision.CONFIRMED]
        latest = max((one.at for one in confirmations), default="")
        return {one.key: one.user for one in confirmations if one.at == latest}

    def exist(self) -> bool:
        return self._db.execute("SELECT 1 FROM corrections LIMIT 1").fetchone() is not None

    def all(self) -> list[Correction]:
        return [convert(row, Correction) for row in self._table.rows_where(order_by="signature, key")]

    def _decide(self, signature: str, keys: Iterable[str], user: str, decision: Decision) -> None:
        with writing(self._db):
            at = decision_time(after=max((one.at for one in self._of(signature)), default=""))
            for key in keys:
                self.restore(Correction(signature, key, user, decision, at))

    def _of(self, signature: str) -> list[Correction]:
        rows = self._db.query("SELECT * FROM corrections WHERE signature = ?", [signature])
        return [convert(row, Correction) for row in rows]
