"""Which messages the bot has received, and until when it is sure to have missed none."""

import time

from sqlite_utils import Database


class Received:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._table = db.table("received")

    def note(self, channel: str, ts: str, changed: float) -> None:
        """Records a message. `changed` is when it was posted or last edited."""
        self._db.execute(
            "INSERT INTO received VALUES (?, ?, ?)"
            " ON CONFLICT (channel, ts) DO UPDATE SET changed = max(changed, excluded.changed)",
            [channel, ts, changed],
        )

    def has(self, channel: str, ts: str, changed: float) -> bool:
        return self._table.count_where("channel = ? AND ts = ? AND changed >= ?", [channel, ts, changed]) > 0

    def channels(self) -> list[str]:
        """The channels in which the bot has received, answered or been set up, most recently active first."""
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
        """The time up to which no message was missed. None if the bot has never run on this database."""
        until: float | None = self._db.table("heartbeat").get(1)["complete_until"]
        return until

    def write_heartbeat(self, complete_until: float | None) -> None:
        """Records that the bot is alive. With None, `complete_until` stays, and only the disk is tested."""
        self._db.execute(
            "UPDATE heartbeat SET written = ?, complete_until = coalesce(?, complete_until)",
            [time.time(), complete_until],
        )

    def expire(self, before: float) -> None:
        """Deletes old rows except each channel's last, so that a quiet channel is still known."""
        self._table.delete_where(
            "changed < ?"
            " AND (channel, changed) NOT IN (SELECT channel, max(changed) FROM received GROUP BY channel)",
            [before],
        )
