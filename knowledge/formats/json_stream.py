"""Reads JSON of any size one item at a time: a document, an array, a search page, or several in a row.

ijson is not used: it refuses the raw tabs and line breaks that a shell's `echo` leaves in strings, and its
errors name no line.
"""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple, TextIO

from knowledge.model.errors import KnownbugError

MAX_ITEM_MB = 100

_CHUNK = 1 << 20
_LISTS_OF_REPORTS = ("issues", "bugs", "items")  # the search pages of Jira, Bugzilla and GitHub
_LARGEST_PAGE = 1000
_SLACK = 16  # a value or a fault this near the buffer's end may only be waiting for the next chunk
_SPACE = re.compile(r"[ \t\r\n\ufeff]*")


class JsonItem(NamedTuple):
    value: object
    page: dict[str, object]  # the other keys of the search page that held it


def json_items(text: TextIO) -> Iterator[JsonItem]:
    cursor = _Cursor(text)
    while cursor.peek():
        if cursor.peek() == "[":
            for _ in cursor.members("[", "]"):
                yield from _item(cursor)
        else:
            yield from _item(cursor)


def _item(cursor: "_Cursor") -> Iterator[JsonItem]:
    if cursor.peek() != "{":
        yield JsonItem(cursor.value(), {})
        return
    page: dict[str, object] = {}
    held: list[object] = []  # Jira names its custom fields only after the issues
    is_page = False
    for _ in cursor.members("{", "}"):
        key = cursor.key()
        if key not in _LISTS_OF_REPORTS or cursor.peek() != "[":
            page[key] = cursor.value()
            continue
        is_page = True
        for _ in cursor.members("[", "]"):
            held.append(cursor.value())
            if len(held) > _LARGEST_PAGE:
                yield JsonItem(held.pop(0), page)
    if is_page:
        yield from (JsonItem(item, page) for item in held)
    else:
        yield JsonItem(page, {})


class _Cursor:
    """Steps over the outer punctuation, and leaves each value to the standard decoder."""

    def __init__(self, text: TextIO) -> None:
        self._text = text
        self._decoder = json.JSONDecoder(strict=False)
        self._buffer, self._at, self._lines_dropped = "", 0, 0

    def peek(self) -> str:
        """The next character that matters, or "" at the end."""
        while True:
            if space := _SPACE.match(self._buffer, self._at):
                self._at = space.end()
            if self._at < len(self._buffer) or not self._read_more():
                return self._buffer[self._at : self._at + 1]

    def members(self, opening: str, closing: str) -> Iterator[None]:
        """Stops before each member of an array or object, for the caller to read."""
        self._expect(opening)
        while self.peek() != closing:
            yield
            if self.peek() != closing:
                self._expect(",")
        self._expect(closing)

    def key(self) -> str:
        if self.peek() != '"':
            raise self._fault("expecting a name in double quotes", self._at)
        key = str(self.value())
        self._expect(":")
        return key

    def value(self) -> object:
        self.peek()
        while True:
            try:
                value, end = self._decoder.raw_decode(self._buffer, self._at)
            except json.JSONDecodeError as error:
                unfinished = error.msg.startswith("Unterminated") or error.pos > len(self._buffer) - _SLACK
                if not unfinished:
                    raise self._fault(error.msg.lower(), error.pos) from error
                if not self._read_more():
                    raise self._fault(f"{error.msg.lower()}; is the file cut off?", error.pos) from error
            except RecursionError:
                raise KnownbugError("the JSON is nested too deep") from None
            except ValueError as error:
                raise self._fault("a number is too long", self._at) from error
            else:
                start = self._at
                if end <= len(self._buffer) - _SLACK or not self._read_more():
                    self._at += end - start
                    return value

    def _expect(self, character: str) -> None:
        if self.peek() != character:
            raise self._fault(f"expecting '{character}'", self._at)
        self._at += 1

    def _read_more(self) -> bool:
        """Doubles what is pending, so that decoding a large value again and again stays linear."""
        pending = len(self._buffer) - self._at
        if pending > MAX_ITEM_MB * 1_000_000:
            raise KnownbugError(f"one JSON value is larger than the limit of {MAX_ITEM_MB} MB")
        if more := self._text.read(max(_CHUNK, pending)):
            self._lines_dropped += self._buffer.count("\n", 0, self._at)
            self._buffer, self._at = self._buffer[self._at :] + more, 0
        return bool(more)

    def _fault(self, reason: str, position: int) -> KnownbugError:
        line = self._lines_dropped + self._buffer.count("\n", 0, position) + 1
        if position >= len(self._buffer):
            reason = "the file is cut off"
        return KnownbugError(f"not valid JSON at line {line}: {reason}")
