"""The short things that the bot says when it has no answer to give."""

from collections.abc import Iterable

from bot.render.slack import notice_message
from bot.render.slack.blocks import Message
from knowledge.model.errors import KnownbugError
from knowledge.text.redact import redact

SWITCHED_OFF = notice_message(
    "I am switched off in this channel. `/bug` still answers, and `/bug mode auto` wakes me."
)
DISK_FULL = notice_message(
    "I cannot write to my database, whose disk seems to be full. I will answer once there is room. "
    "Until then, `/bug` and the shortcut Look up known bug still work."
)
UNCONFIRMED = notice_message("The confirmation of this answer was undone, so I have withdrawn it.")
LAST_REPEAT = "This keeps coming up here. For a while I will answer it again only if you mention me."
FINDINGS_ABOVE = notice_message(
    "My findings are in my reply above. Each one's Details has its cause and what to do."
)
OUTDATED = notice_message(
    "The message that this answered has changed or gone, so I have withdrawn my answer."
)


def secret_warning(kinds: Iterable[str], *, posted: bool = True) -> Message:
    advice = "Others can read it, so revoke it and delete the message." if posted else "Nobody else saw it."
    return notice_message(
        f"That seems to hold a live secret ({', '.join(kinds)}). I have not kept it. {advice}"
    )


def apology(fault: Exception) -> Message:
    if isinstance(fault, KnownbugError):
        return notice_message(redact(str(fault)))
    return notice_message("Sorry, something went wrong on my side. Please try again; the cause is in my log.")
