"""Commands, shortcuts, button presses and forms that have been acknowledged to Slack and not yet answered."""

import time

import msgspec
from sqlite_utils import Database

from bot.state.inbox import Attachment
from knowledge.database.connection import writing
from knowledge.database.sql import to_json
from knowledge.model.facts import Stored

_RESPONSE_URL_SECONDS = 30 * 60  # for which Slack accepts an answer
_MOST_RESTARTS = 3  # then the interaction is taken to be the cause of the crashes


class Interaction(Stored, frozen=True):
    key: str
    received: float
    name: str  # the command, the shortcut's or form's callback id, or the button's action id
    user: str
    user_name: str
    channel: str
    response_url: str
    thread_ts: str | None = None  # the thread that the person is looking at
    text: str = ""  # the command's or the message's text, or the form's fields, redacted; or a button's value
    secrets: tuple[str, ...] = ()  # the kinds that were redacted
    files: tuple[Attachment, ...] = ()  # of a shortcut's message
    message_thread: str | None = None  # where a reply to a shortcut's message would go
    team: str = ""  # the user's, if the request names it
    never_expires: bool = False  # it holds someone's work, which outlasts the response URL


class Interactions:
    def __init__(self, db: Database) -> None:
        self._db = db

    def add(self, interaction: Interaction) -> None:
        self._db.execute(
            "INSERT INTO interactions (key, received, interaction) VALUES (?, ?, ?)",
            [interaction.key, interaction.received, to_json(interaction)],
        )

    def remove(self, interaction: Interaction) -> None:
        self._db.execute("DELETE FROM interactions WHERE key = ?", [interaction.key])

    def left_over(self) -> list[Interaction]:
        """To be called once at the start: what the last run left, and can still be answered."""
        with writing(self._db):
            self._db.execute(
                "DELETE FROM interactions WHERE restarts >= ?2"
                " OR (received < ?1 AND json_extract(interaction, '$.never_expires') IS NOT 1)",
                [time.time() - _RESPONSE_URL_SECONDS, _MOST_RESTARTS],
            )
            self._db.execute("UPDATE interactions SET restarts = restarts + 1")
            rows = self._db.execute("SELECT interaction FROM interactions ORDER BY received").fetchall()
        return [msgspec.json.decode(stored, type=Interaction) for (stored,) in rows]
