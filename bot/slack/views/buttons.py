"""The buttons under an answer, and what each carries back when it is pressed."""

from enum import StrEnum

import msgspec

from bot.commands.overview import SAVE_UNANSWERED
from bot.render.document import Button
from knowledge.model.facts import Stored


class Action(StrEnum):
    """Messages in Slack hold these ids for ever: add, but never rename."""

    DETAILS = "details"
    WRONG_BUG = "wrong_bug"
    RESTORE = "restore_reply"
    CONFIRM = "this_is_it"
    UNCONFIRM = "undo_this_is_it"
    MUTE = "no_more_suggestions"
    SHARE = "share"
    PREVIOUS = "previous_page"
    NEXT = "next_page"
    SAVE = SAVE_UNANSWERED
    EDIT = "edit_entry"
    UNDO = "undo_entry"


def save_button(channel: str, ts: str) -> Button:
    """Opens the form for a message and its thread."""
    return Button("Save as known issue", Action.SAVE, f"{channel} {ts}")


class ButtonState(Stored, frozen=True):
    """The value of an answer's buttons. A list's query is kept here, so that it need not be stored."""

    reply: str  # its key
    query: str = ""
    offset: int = 0
    private: bool = False
    thread_ts: str | None = None  # where a private answer would be shared
    message_ts: str = ""  # of the message that suggestions are about
    choice: str = ""  # a report key of the bug that the button stands beside
    confirmed: bool = False  # This is it made this answer, which therefore has Undo

    @staticmethod
    def read(value: str) -> "ButtonState":
        return msgspec.json.decode(value, type=ButtonState)

    def button(self, text: str, action: Action) -> Button:
        return Button(text, action, msgspec.json.encode(self).decode())
