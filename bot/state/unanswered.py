"""Errors from public channels that nothing matched, each as its signature and one line."""

import time
from dataclasses import dataclass

from sqlite_utils import Database


@dataclass(frozen=True, slots=True)
class Unrecognised:
    """One error, and where it was last pasted."""

    signature: str
    symptom: str
    times: int
    channel: str
    ts: str


class Unanswered:
    def __init__(self, db: Database) -> None:
        self._db = db

    def note(self, channel: str, ts: str, signature: str, symptom: str) -> None:
        """A message counts once, however often it is delivered or edited."""
        values = [channel, ts, signature, symptom, time.time()]
        self._db.execute("INSERT OR REPLACE INTO unanswered VALUES (?, ?, ?, ?, ?)", values)

    def symptom(self, channel: str, ts: str) -> str:
        found = self._db.execute("SELECT symptom FROM unanswered WHERE channel = ? AND ts = ?", [channel, ts])
        return next((symptom for (symptom,) in found), "")

    def forget_message(self, channel: str, ts: str) -> None:
        self._db.execute("DELETE FROM unanswered WHERE channel = ? AND ts = ?", [channel, ts])

    def forget_error(self, signature: str) -> None:
        self._db.execute("DELETE FROM unanswered WHERE signature = ?", [signature])

    def most_frequent(self, limit: int) -> list[Unrecognised]:
        # SQLite takes the bare columns from the row that has the max().
        rows = self._db.execute(
            "SELECT signature, symptom, count(*), channel, ts, max(created) FROM unanswered"
            " GROUP BY signature ORDER BY 3 DESC, 6 DESC LIMIT ?",
            [limit],
        )
        return [Unrecognised(*row[:-1]) for row in rows]

    def expire(self, before: float) -> None:
        self._db.execute("DELETE FROM unanswered WHERE created < ?", [before])
