"""Reads a log of any length as a stream of error entries. A stack trace stays with its message.

This runs on every distinct line of a dump, so it only tells errors from the rest. The few errors that are
then matched are read in full by `paste`.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, TextIO

from knowledge.logs.forms import ENDS, form_of
from knowledge.logs.frames import read_frame
from knowledge.logs.lines import TRACE_NOTE
from knowledge.logs.prefixes import Level, split_level
from knowledge.logs.symptoms import has_symptom
from knowledge.text import wordlists
from knowledge.text.cues import Cues
from knowledge.text.terminal import without_escapes

_BLOCK = 1 << 20  # characters that are read at a time
_LONGEST_LINE = 8000  # bytes that are kept of a line
_MOST_LINES = 60  # of an entry
_TELLING_LINES = 4  # of an entry, that make its form
_MOST_CACHED = 200_000  # distinct lines
_LAST_ENTRIES = 20
_LAST_LINES = 10
_CALM = 3  # this many quiet lines end a run of errors

# Lines that differ only in these are sorted once. That is six lines in seven of a real dump.
_VARYING = b"0123456789abcdef"
_FAILURES = Cues(wordlists.entries("scan/failures"))


class Role(Enum):
    """What a line is to the entry that it is in."""

    QUIET = auto()  # with a level, and no sign of trouble
    ERROR = auto()
    BARE = auto()  # with no level, and no sign of trouble
    BARE_ERROR = auto()
    CONTINUATION = auto()  # indented, or part of a stack trace
    BLANK = auto()


class LogLine(NamedTuple):
    role: Role
    form: str = ""  # of an error, or of a continuation that tells something


_QUIET, _BARE = LogLine(Role.QUIET), LogLine(Role.BARE)
_INSIDE = (Role.CONTINUATION, Role.BLANK)


def sort_line(line: str) -> LogLine:
    """Returns a line's role, and its form if it is an error."""
    level, message = split_level(without_escapes(line))
    if level:
        is_error = level is not Level.INFO or _tells_of_failure(message)
        return LogLine(Role.ERROR, form_of(message) or level.name) if is_error else _QUIET
    if not message or message.isspace():
        return LogLine(Role.BLANK)
    if frame := read_frame(message.strip()):
        return LogLine(Role.CONTINUATION, "" if frame.generic else frame.name)
    if message.startswith(("Caused by", "Traceback (")):
        return LogLine(Role.CONTINUATION, form_of(message))
    if TRACE_NOTE.match(message):
        return LogLine(Role.CONTINUATION)
    form = form_of(message) if _tells_of_failure(message) else ""
    if message[0] in " \t":
        return LogLine(Role.CONTINUATION, form)
    return LogLine(Role.BARE_ERROR, form) if form else _BARE


def _tells_of_failure(message: str) -> bool:
    start = message[:ENDS]
    return bool(_FAILURES.found_in(start.lower())) and has_symptom(start)


@dataclass(slots=True)
class Entry:
    """A logged line, with the lines that continue it."""

    line: int
    lines: list[bytes]
    forms: list[str]  # empty if it is no error

    @property
    def text(self) -> str:
        return b"\n".join(line[:_LONGEST_LINE] for line in self.lines).decode(errors="replace").rstrip()

    def add(self, line: bytes, form: str, *, is_cause: bool) -> None:
        if len(self.lines) < _MOST_LINES:
            self.lines.append(line)
            if form and (is_cause or len(self.forms) < _TELLING_LINES):
                self.forms.append(form)


class EntryReader:
    """Reads logs one after another. It remembers each line's role, as logs repeat each other."""

    def __init__(self) -> None:
        self.last_run: deque[Entry] = deque(maxlen=_LAST_ENTRIES)  # what the log last read ends with
        self.last_lines = Entry(1, [], [])
        self._sorted: dict[int, LogLine] = {}

    def read(self, text: TextIO) -> Iterator[Entry]:
        entry: Entry | None = None
        run, calm, is_trace = self.last_run, 0, False
        run.clear()
        for number, line, (role, form) in self._lines(text):
            # Python names the exception after the frames.
            if entry and (role in _INSIDE or (is_trace and role is Role.BARE_ERROR and not _is_go(entry))):
                entry.add(line, form, is_cause=role is Role.BARE_ERROR)
                is_trace = role is Role.CONTINUATION
                continue
            if entry:
                yield entry
            entry, is_trace = None, False
            if role is Role.QUIET:
                if (calm := calm + 1) == _CALM:
                    run.clear()
            elif form and role is not Role.BARE:
                entry, calm = Entry(number, [line], [form]), 0
                run.append(entry)
            elif role is not Role.BLANK:
                run.append(Entry(number, [line], []))
        if entry:
            yield entry

    def _lines(self, text: TextIO) -> Iterator[tuple[int, bytes, LogLine]]:
        """Yields each line with its number and role, but only the start of a run of quiet lines."""
        known, number, calm = self._sorted, 0, 0
        self.last_lines = Entry(1, [], [])
        for block in _blocks(text):
            if len(known) > _MOST_CACHED:
                known.clear()
            if block.isspace():  # no entry holds more of it than this
                number += block.count(b"\n")
                block = b"\n".join(block.rsplit(b"\n", _MOST_LINES)[-_MOST_LINES:])
                number -= block.count(b"\n")
            lines = block.split(b"\n")
            for line, key in zip(lines, map(hash, block.translate(None, _VARYING).split(b"\n")), strict=True):
                if (sort := known.get(key)) is None:
                    sort = known[key] = sort_line(line[:_LONGEST_LINE].decode(errors="replace"))
                number += 1
                calm = calm + 1 if sort is _QUIET else 0
                if calm <= _CALM:
                    yield number, line, sort
            last = (self.last_lines.lines + lines[-_LAST_LINES:])[-_LAST_LINES:]
            self.last_lines = Entry(number - len(last) + 1, last, [])


def _is_go(entry: Entry) -> bool:
    return b".go:" in entry.lines[-1]


def _blocks(text: TextIO) -> Iterator[bytes]:
    """Yields blocks of whole lines, without the last newline."""
    rest = ""
    while block := text.read(_BLOCK):
        whole, newline, rest = (rest[:_LONGEST_LINE] + block).rpartition("\n")
        if newline:
            yield whole.encode(errors="replace")
    if rest:
        yield rest.encode(errors="replace")
