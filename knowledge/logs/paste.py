"""What the log reader makes of a text: its lines, stack traces and alert names."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from msgspec import Struct

from knowledge.logs.folding import unfold
from knowledge.logs.lines import Line, LineKind, read_lines
from knowledge.logs.traces import Trace, read_traces
from knowledge.logs.words import tokens

_MOST_ERRORS = 8
_MOST_FRAMES = 6

_RESOLVED = re.compile(r"\W{0,9}resolved\b", re.IGNORECASE)
_ALERT_NAME = re.compile(
    r"""(?i: \balert_?name["'*]{0,2}\s{0,9}[=:]\s{0,9}["'`*]{0,2}
           | \[FIRING(?::\d{1,5})?\][\s*]{1,3}
           | /alerts/[\w-]{1,80}/  # a runbook's link
        ) ([A-Za-z][a-zA-Z0-9]{2,100})""",
    re.VERBOSE,
)


class Paste(Struct, frozen=True):
    """A text as the matcher takes it: what somebody pasted, or one error from a dump."""

    lines: tuple[Line, ...] = ()
    traces: tuple[Trace, ...] = ()
    alerts: tuple[str, ...] = ()  # the names that are labelled as an alert's
    is_resolved: bool = False  # it is a "resolved" notice
    origin: str = ""  # the names of what logged or reported it: context, and no part of the error


class Message(NamedTuple):
    """One error as a program wrote it, in a log, a condition, an event or an alert. It is not yet read."""

    text: str
    origin: str = ""  # the names of what logged or reported it
    is_log: bool = False  # else it is one value, such as a condition's message, and none of it is prose
    alert: str = ""  # the name of the alert that it describes


def read_paste(text: str, is_word: Callable[[str], bool] | None = None) -> Paste:
    """Reads what a person wrote or pasted. With `is_word`, lines that a terminal folded are joined."""
    if is_word:
        text = unfold(text, is_word)
    return _paste(read_lines(text), text)


def read_message(message: Message, is_word: Callable[[str], bool]) -> Paste:
    """Reads one error of a dump. One of no known origin may have been pasted, and so folded."""
    text = message.text if message.origin or message.alert else unfold(message.text, is_word)
    is_output = not (message.is_log or message.alert)
    return _paste(read_lines(text, is_output=is_output), text, message.origin, message.alert)


def _paste(read: Iterable[Line], text: str, origin: str = "", alert: str = "") -> Paste:
    lines = tuple(read)
    alerts = [name for name in (alert, *_ALERT_NAME.findall(text)) if name and not name.islower()]
    return Paste(
        lines, tuple(read_traces(lines)), tuple(dict.fromkeys(alerts)), bool(_RESOLVED.match(text)), origin
    )


def error_lines(text: str) -> list[str]:
    """The distinct error messages and the first telling frames, in order, without their wrappers."""
    room = {LineKind.ERROR: _MOST_ERRORS, LineKind.FRAME: _MOST_FRAMES}
    found: dict[tuple[str, ...], str] = {}
    for line in read_lines(text):
        telling = line.kind == LineKind.ERROR or (line.frame and not line.frame.generic)
        if telling and room[line.kind] and (key := tuple(tokens(line.message))) not in found:
            found[key] = line.message
            room[line.kind] -= 1
    return list(found.values())
