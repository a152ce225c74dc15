"""Which messages the bot has received, and until when it is sure to have missed none."""

import time

from sqlite_utils import Database


class Received:
    def __init__(self, db: Database) -> None:
        self._db = db

    def note(self, channel: str, ts: str, changed: float) -> None:
        """`changed` is when the message was posted or, if it was edited, the time of the edit."""
        self._db.execute(
            "INSERT INTO received VALUES (?, ?, ?)"
            " ON CONFLICT (channel, ts) DO UPDATE SET changed = max(changed, excluded.changed)",
            [channel, ts, changed],
        )

    def has(self, channel: str, ts: str, changed: float) -> bool:
        query = "SELECT 1 FROM received WHERE channel = ? AND ts = ? AND changed >= ?"
        return bool(self._db.execute(query, [channel, ts, changed]).fetchone())

    def channels(self) -> list[str]:
        """Those in which the bot has received, answered or been set up, the most recently active first."""
        rows = self._db.execute(
            """
            SELECT channel FROM (
                SELECT channel, changed AS time FROM received
                UNION ALL SELECT channel, created FROM replies WHERE thread_ts NOT NULL
                UNION ALL SELECT id, 0 FROM channels
                UNION ALL SELECT channel, 0 FROM subscriptions
            ) GROUP BY channel ORDER BY max(time) DESC
            """
        )
        return [channel for (channel,) in rows]

    def complete_until(self) -> float | None:
        """None if the bot has never run on this database."""
        until: float | None = self._db.execute("SELECT complete_until FROM heartbeat").fetchone()[0]
        return until

    def write_heartbeat(self, complete_until: float | None) -> None:
        """With None, the time stays as it is, and the write only tests the disk."""
        self._db.execute(
            "UPDATE heartbeat SET written = ?, complete_until = coalesce(?, complete_until)",
            [time.time(), complete_until],
        )

    def expire(self, before: float) -> None:
        """Each channel's last message stays, so that a quiet channel is still known."""
        self._db.execute(
            "DELETE FROM received WHERE changed < ?"
            " AND (channel, changed) NOT IN (SELECT channel, max(changed) FROM received GROUP BY channel)",
            [before],
        )
