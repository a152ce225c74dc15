"""The short things that the bot says when it has no answer to give."""

from collections.abc import Iterable

from bot.blockkit.blocks import Message, notice
from knowledge.model.errors import KnownbugError
from knowledge.text.redact import redact

SWITCHED_OFF = notice(
    "I am switched off in this channel. `/bug` still answers, and `/bug mode auto` wakes me."
)
OUTDATED = notice("The message that this answered has changed or gone, so I have withdrawn my answer.")


def secret_warning(kinds: Iterable[str], *, posted: bool = True) -> Message:
    advice = "Others can read it, so revoke it and delete the message." if posted else "Nobody else saw it."
    return notice(f"That seems to hold a live secret ({', '.join(kinds)}). I have not kept it. {advice}")


def apology(fault: Exception) -> Message:
    if isinstance(fault, KnownbugError):
        return notice(redact(str(fault)))
    return notice("Sorry, something went wrong on my side. Please try again; the cause is in my log.")
