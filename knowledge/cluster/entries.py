"""Reads a log of any length as a stream of error entries. A stack trace stays with its message."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TextIO

from knowledge.cluster.forms import QUIET_LINE, LogLine, Role, sort_line

_BLOCK = 1 << 20  # characters that are read at a time
_LONGEST_LINE = 8000  # bytes that are kept of a line
_MOST_LINES = 60  # of an entry
_TELLING_LINES = 4  # of an entry, that make its form
_REMEMBERED = 200_000  # distinct lines
_LAST_ENTRIES = 20
_LAST_LINES = 10
_CALM = 3  # this many quiet lines end a run of errors

# Lines that differ only in these are sorted once. That is six lines in seven of a real dump.
_VARYING = b"0123456789abcdef"


@dataclass(slots=True)
class Entry:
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
    """One for all the logs of a scan, as they repeat each other's lines."""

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
        """Leaves out the rest of a long run of quiet lines, which most lines are in."""
        known, number, calm = self._sorted, 0, 0
        self.last_lines = Entry(1, [], [])
        for block in _blocks(text):
            if len(known) > _REMEMBERED:
                known.clear()
            lines = block.split(b"\n")
            for line, key in zip(lines, map(hash, block.translate(None, _VARYING).split(b"\n")), strict=True):
                if (sort := known.get(key)) is None:
                    sort = known[key] = sort_line(line[:_LONGEST_LINE].decode(errors="replace"))
                number += 1
                calm = calm + 1 if sort is QUIET_LINE else 0
                if calm <= _CALM:
                    yield number, line, sort
            last = (self.last_lines.lines + lines[-_LAST_LINES:])[-_LAST_LINES:]
            self.last_lines = Entry(number - len(last) + 1, last, [])


_INSIDE = (Role.CONTINUATION, Role.BLANK)


def _is_go(entry: Entry) -> bool:
    return b".go:" in entry.lines[-1]


def _blocks(text: TextIO) -> Iterator[bytes]:
    """Whole lines, without the last newline."""
    rest = ""
    while block := text.read(_BLOCK):
        whole, newline, rest = (rest[:_LONGEST_LINE] + block).rpartition("\n")
        if newline:
            yield whole.encode(errors="replace")
    if rest:
        yield rest.encode(errors="replace")
