"""Messages that have been acknowledged to Slack, and are still to be decided."""

import time
from collections.abc import Collection
from dataclasses import dataclass

import msgspec
from sqlite_utils import Database

from bot.state.received import Received
from knowledge.database.connection import writing
from knowledge.database.sql import to_json
from knowledge.model.facts import Stored


class Attachment(Stored, frozen=True):
    id: str
    url: str = ""  # empty if Slack wants to be asked for it
    name: str = ""
    size: int = 0  # in bytes, as Slack states it
    pixels: int = 0  # of an image


class Incoming(Stored, frozen=True):
    """A message, or its state after an edit. A deleted one has no text."""

    channel: str
    ts: str
    thread_ts: str  # its own `ts`, unless it is a reply
    user: str = ""
    text: str = ""  # plain and redacted
    files: tuple[Attachment, ...] = ()
    secrets: tuple[str, ...] = ()  # the kinds that were redacted
    edition: str = ""  # the time of the edit
    addressed: bool = False  # a mention of the bot, or a direct message
    from_bot: bool = False
    public: bool = False  # posted in a channel that the whole workspace can read
    team: str = ""  # the poster's, if the event names it
    is_shared: bool | None = None  # whether the channel includes another organisation, if the event says

    @property
    def is_direct(self) -> bool:
        return self.channel.startswith("D")

    @property
    def in_thread(self) -> bool:
        return self.thread_ts != self.ts


@dataclass(frozen=True, slots=True)
class InboxItem:
    id: int
    message: Incoming
    received: float
    restarts: int  # how many later runs of the bot have tried to decide it


class Inbox:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._table = db.table("inbox")

    def add(self, message: Incoming) -> None:
        thread = f"{message.channel} {message.thread_ts}"
        with writing(self._db):
            self._table.insert(
                {
                    "channel": message.channel,
                    "thread": thread,
                    "fetches": False,
                    "message": to_json(message),
                    "received": time.time(),
                }
            )
            Received(self._db).note(message.channel, message.ts, float(message.edition or message.ts))

    def next(self, *, is_slow: bool, after: str, busy: Collection[str]) -> InboxItem | None:
        """The oldest message of the first channel after `after` that is not busy. Threads stay in order."""
        row = self._db.execute(
            f"""
            SELECT id, message, received, restarts FROM inbox WHERE id = (
                SELECT id FROM inbox AS own
                WHERE fetches = ? AND channel NOT IN ({", ".join("?" * len(busy))})
                  AND id = (SELECT min(id) FROM inbox WHERE thread = own.thread)
                ORDER BY channel <= ?, channel, id LIMIT 1
            )
            """,
            [is_slow, *busy, after],
        ).fetchone()
        return InboxItem(row[0], msgspec.json.decode(row[1], type=Incoming), row[2], row[3]) if row else None

    def mark_slow(self, item: InboxItem) -> None:
        """Moves a message to the queue of those that may take seconds to decide."""
        self._table.update(item.id, {"fetches": True})

    def remove(self, item: InboxItem) -> None:
        self._table.delete_where("id = ?", [item.id])

    def note_restart(self, item: InboxItem) -> None:
        self._table.update(item.id, {"restarts": item.restarts + 1})

    def pending(self) -> int:
        return self._table.count
