"""Sorts a log's lines, and masks each error down to a form that all its repetitions share.

This runs on every distinct line of a dump, so it is far coarser and quicker than the matcher's reading.
"""

import re
from collections import deque
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from knowledge.cluster.documents import COLOUR
from knowledge.cluster.times import CLOCK, STAMP
from knowledge.logs.frames import read_frame
from knowledge.logs.symptoms import has_symptom
from knowledge.text import wordlists
from knowledge.text.cues import Cues

_ENDS = 300  # characters that are read at each end of a line: what failed comes first, and why comes last

# What the runtime or the journal puts before every line, even those that continue a message.
_JOURNAL = rf"(?:[A-Z][a-z]{{2}} +\d+ {CLOCK}|{STAMP}) \S+ (?:\S+\[\d+\]|kernel): "
_RUNTIME = rf"{STAMP}(?: std(?:out|err) [FP])?(?: |$)"
_TRANSPORT = re.compile(rf"(?:\[pod/\S+\] )?(?:{_JOURNAL}|{_RUNTIME}(?:{_JOURNAL})?)?")
_KLOG = re.compile(rf"([IWEF])\d{{4}} {CLOCK} +\d+ [\w.-]+:\d+\] ?")
_LEVELS = "trace|debug|dbg|info|notice|warning|warn|error|err|severe|critical|fatal|panic"
_LEVEL = re.compile(
    rf"""(?:\b(?:level|lvl|severity)"?[=:][ ]?"?|[\[|\t])(?i:({_LEVELS}))(?=["\]|\s])
       | (?<![\w-])({_LEVELS.upper()})(?![\w-])""",
    re.VERBOSE,
)
_FAILURES = Cues(wordlists.entries("scan/failures"))
_TRACE = re.compile(r"goroutine \d|\[signal |Caused by|Traceback \(|\.\.\. \d+ (?:more|common)")
_VALUE = re.compile(r"""\\*["'][^\s"'\\]*+\\*["']|://\S++""")  # a quoted name, an address
_WORD = re.compile(r"(?<![\w./@-])[A-Za-z]{2,}+(?![\w/@-]|\.\w)")


class Level(Enum):
    INFORMATION = auto()
    WARNING = auto()
    ERROR = auto()


class Role(Enum):
    QUIET = auto()  # with a level, and no sign of trouble
    ERROR = auto()
    BARE = auto()  # with no level, and no sign of trouble
    BARE_ERROR = auto()
    CONTINUATION = auto()  # indented, or part of a stack trace
    BLANK = auto()


class LogLine(NamedTuple):
    role: Role
    form: str = ""  # of an error, or of a continuation that tells something


QUIET_LINE, _BARE = LogLine(Role.QUIET), LogLine(Role.BARE)


class Variants:
    """Tells the forms that say something new from those that a recent one has nearly all the words of."""

    def __init__(self) -> None:
        self._recent: deque[set[str]] = deque(maxlen=1000)

    def is_new(self, form: str) -> bool:
        """A short form or a trace always is."""
        words = set(form.split())
        shared = (len(words & other) for other in self._recent)
        if len(words) > 5 and "\n" not in form and any(count >= 0.8 * len(words) for count in shared):
            return False
        self._recent.append(words)
        return True


def without_transport(line: str) -> str:
    prefix = _TRANSPORT.match(line)
    return line[prefix.end() :] if prefix else line


def sort_line(line: str) -> LogLine:
    message = without_transport(COLOUR.sub("", line) if "\x1b" in line else line)
    if klog := _KLOG.match(message):
        return _with_level(message[klog.end() :], _level(klog))
    if not message or message.isspace():
        return LogLine(Role.BLANK)
    if level := _LEVEL.search(message, 0, 100):
        return _with_level(message, _level(level))
    if frame := read_frame(message.strip()):
        return LogLine(Role.CONTINUATION, "" if frame.generic else frame.name)
    if _TRACE.match(message):
        return LogLine(Role.CONTINUATION, form_of(message) if message.startswith(("Caused", "Trace")) else "")
    form = form_of(message) if _tells_of_failure(message) else ""
    if message[0] in " \t":
        return LogLine(Role.CONTINUATION, form)
    return LogLine(Role.BARE_ERROR, form) if form else _BARE


def level_of(line: str) -> Level:
    """As its author gave it. A line with none, such as a panic, counts as an error."""
    message = without_transport(line)
    found = _KLOG.match(message) or _LEVEL.search(message, 0, 100)
    return _level(found) if found else Level.ERROR


def form_of(message: str) -> str:
    """Its plain words, once each. Names, numbers, paths and addresses differ between repetitions."""
    if len(message) > 2 * _ENDS:
        message = f"{message[:_ENDS].rpartition(' ')[0]} {message[-_ENDS:].partition(' ')[2]}"
    return " ".join(filter(_is_plain, dict.fromkeys(_WORD.findall(_VALUE.sub(" ", message)))))


def _level(found: re.Match[str]) -> Level:
    """The first letter tells, of klog's letters and of the words."""
    letter = next(filter(None, found.groups()))[0].lower()
    return Level.WARNING if letter == "w" else Level.ERROR if letter in "escfp" else Level.INFORMATION


def _with_level(message: str, level: Level) -> LogLine:
    if level is not Level.INFORMATION or _tells_of_failure(message):
        return LogLine(Role.ERROR, form_of(message))
    return QUIET_LINE


def _tells_of_failure(message: str) -> bool:
    start = message[:_ENDS].lower()
    return bool(_FAILURES.found_in(start)) and has_symptom(message[:_ENDS])


@lru_cache(maxsize=20_000)
def _is_plain(word: str) -> bool:
    """`ErrImagePull` tells what is wrong, where `ConfigMap` and `GuardController` only tell of what."""
    return word[1:].islower() or word.isupper() or has_symptom(word)
