"""Everything that is to be posted. A row's key makes it unique, and is kept after its text is deleted."""

import json
import time
from collections.abc import Mapping
from dataclasses import dataclass

from sqlite_utils import Database

_LONGEST_WAIT_SECONDS = 3600  # a due time further ahead was set by a wrong clock


@dataclass(frozen=True, slots=True)
class Outgoing:
    key: str
    channel: str
    thread_ts: str | None
    only_for: str | None  # the one user who is to see it
    message: dict[str, object]
    revision: int
    ts: str | None  # set if it is posted already, and this is a correction
    unsure_since: float | None  # set if an earlier attempt may have posted it
    attempts: int
    response_url: str | None  # to use if Slack refuses the post


class Outbox:
    """The queue of messages to post. Each method joins the caller's transaction if there is one."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._table = db.table("outbox")

    @property
    def lock_path(self) -> str:
        """The file beside the database that its senders take turns on."""
        return f"{self._db.execute('PRAGMA database_list').fetchone()[2]}.send.lock"

    def add(
        self,
        key: str,
        channel: str,
        message: Mapping[str, object],
        thread_ts: str | None = None,
        only_for: str | None = None,
        response_url: str | None = None,
    ) -> bool:
        """Queues a message. False if this key was ever queued before."""
        added = self._db.execute(
            "INSERT OR IGNORE INTO outbox (key, channel, thread_ts, only_for, message, response_url, created)"
            " VALUES (?, ?, ?, ?, ?, ?, ?)",
            [key, channel, thread_ts, only_for, json.dumps(message), response_url, time.time()],
        )
        return added.rowcount == 1

    def revise(self, key: str, message: Mapping[str, object]) -> bool:
        """Replaces a message's content, whether or not it has been posted yet. False if there is none."""
        revised = self._db.execute(
            "UPDATE outbox SET message = ?, revision = revision + 1 WHERE key = ? AND failure IS NULL",
            [json.dumps(message), key],
        )
        return revised.rowcount == 1

    def put(self, key: str, channel: str, message: Mapping[str, object], thread_ts: str | None) -> None:
        """Queues a message, or revises the one with its key."""
        if not self.add(key, channel, message, thread_ts):
            self.revise(key, message)

    def is_sent(self, key: str) -> bool:
        return self._table.count_where("key = ? AND ts NOT NULL", [key]) > 0

    def failure(self, key: str) -> str | None:
        """Slack's reason, if it refused this message for good."""
        return next((row["failure"] for row in self._table.rows_where("key = ?", [key])), None)

    def knows_post(self, channel: str, ts: str) -> bool:
        return self._table.count_where("channel = ? AND ts = ?", [channel, ts]) > 0

    def pending(self) -> int:
        return self._table.count_where("message IS NOT NULL")

    def count_private(self, prefix: str, user: str, since: float) -> int:
        """How many messages whose keys begin with `prefix` were queued for this user alone."""
        where = "only_for = ? AND created > ? AND instr(key, ?) = 1"
        return self._table.count_where(where, [user, since, prefix])

    def next_due(self, after: str = "") -> Outgoing | None:
        """The oldest due message of the first channel after `after` that is not rate limited."""
        now = time.time()
        row = self._db.execute(
            """
            SELECT key, channel, thread_ts, only_for, message, revision, ts, unsure_since, attempts,
                response_url
            FROM outbox
            WHERE message IS NOT NULL AND due NOT BETWEEN :soon AND :far
              AND channel NOT IN (
                SELECT channel FROM outbox WHERE holds_channel AND due BETWEEN :soon AND :far
              )
            ORDER BY channel <= :after, channel, id LIMIT 1
            """,
            {"soon": now + 1e-6, "far": now + _LONGEST_WAIT_SECONDS, "after": after},
        ).fetchone()
        if row is None:
            return None
        key, channel, thread_ts, only_for, message, *progress = row
        return Outgoing(key, channel, thread_ts, only_for, json.loads(message), *progress)

    def mark_posting(self, key: str, grace: float) -> None:
        """Records the intent. If the process dies now, the post has `grace` seconds to appear in Slack."""
        now = time.time()
        self._db.execute("UPDATE outbox SET unsure_since = ?, due = ? WHERE key = ?", [now, now + grace, key])

    def mark_not_posted(self, key: str) -> None:
        self._db.execute("UPDATE outbox SET unsure_since = NULL WHERE key = ?", [key])

    def mark_sent(self, key: str, ts: str, revision: int) -> None:
        """Records that Slack shows this revision. A newer one stays pending, as a correction."""
        self._db.execute(
            """
            UPDATE outbox SET ts = ?, unsure_since = NULL, attempts = 0, due = 0, holds_channel = 0,
                response_url = NULL, message = CASE WHEN revision > ? THEN message END
            WHERE key = ?
            """,
            [ts, revision, key],
        )

    def postpone(self, key: str, seconds: float, *, whole_channel: bool = False) -> None:
        self._db.execute(
            "UPDATE outbox SET due = ?, holds_channel = ?, attempts = attempts + ? WHERE key = ?",
            [time.time() + seconds, whole_channel, not whole_channel, key],
        )

    def give_up(self, key: str, failure: str) -> None:
        self._db.execute(
            "UPDATE outbox SET message = NULL, response_url = NULL, holds_channel = 0, failure = ?"
            " WHERE key = ?",
            [failure, key],
        )
