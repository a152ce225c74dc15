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
        self._table = db.table("interactions")

    def add(self, interaction: Interaction) -> None:
        self._table.insert(
            {"key": interaction.key, "received": interaction.received, "interaction": to_json(interaction)}
        )

    def remove(self, interaction: Interaction) -> None:
        self._table.delete_where("key = ?", [interaction.key])

    def left_over(self) -> list[Interaction]:
        """Those that the last run left and that can still be answered. Each call counts as a restart."""
        with writing(self._db):
            self._table.delete_where(
                "restarts >= ? OR (received < ? AND json_extract(interaction, '$.never_expires') IS NOT 1)",
                [_MOST_RESTARTS, time.time() - _RESPONSE_URL_SECONDS],
            )
            self._db.execute("UPDATE interactions SET restarts = restarts + 1")
            rows = list(self._table.rows_where(order_by="received"))
        return [msgspec.json.decode(row["interaction"], type=Interaction) for row in rows]
