"""Errors that nothing matched: where each was pasted, its signature and, from a public channel, one line."""

import time
from dataclasses import dataclass

from sqlite_utils import Database


@dataclass(frozen=True, slots=True)
class UnknownError:
    """One error, and where it was last pasted."""

    signature: str
    symptom: str
    times: int
    channel: str
    ts: str


class Unanswered:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._table = db.table("unanswered")

    def note(self, channel: str, ts: str, signature: str, symptom: str) -> None:
        """Records an error, with no `symptom` if it is not for other channels. A message counts once."""
        row = {"channel": channel, "ts": ts, "signature": signature, "symptom": symptom}
        self._table.insert({**row, "created": time.time()}, replace=bool(symptom), ignore=not symptom)

    def symptom(self, channel: str, ts: str) -> str:
        rows = self._table.rows_where("channel = ? AND ts = ?", [channel, ts])
        return next((row["symptom"] for row in rows), "")

    def pastes(self, signature: str, channel: str, since: float) -> list[tuple[str, str]]:
        """The channel and `ts` of an error's pastes in public channels or in this one, newest first."""
        where = "signature = ? AND created > ? AND (symptom != '' OR channel = ?)"
        rows = self._table.rows_where(where, [signature, since, channel], order_by="created DESC")
        return [(row["channel"], row["ts"]) for row in rows]

    def forget_message(self, channel: str, ts: str) -> None:
        self._table.delete_where("channel = ? AND ts = ?", [channel, ts])

    def forget_error(self, signature: str) -> None:
        self._table.delete_where("signature = ?", [signature])

    def most_frequent(self, limit: int) -> list[UnknownError]:
        # SQLite takes the bare columns from the row that has the max().
        rows = self._db.execute(
            "SELECT signature, symptom, count(*), channel, ts, max(created) FROM unanswered"
            " WHERE symptom != '' GROUP BY signature ORDER BY 3 DESC, 6 DESC LIMIT ?",
            [limit],
        )
        return [UnknownError(*row[:-1]) for row in rows]

    def expire(self, before: float) -> None:
        self._table.delete_where("created < ?", [before])
