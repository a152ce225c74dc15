"""One file to read, wherever it came from, and its text, however it was encoded."""

import codecs
import io
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath

from knowledge.model.errors import KnownbugError

HEAD_BYTES = 64 * 1024
MAX_TEXT_MB = 20  # for the formats that are read whole

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_WINDOWS_1252 = "knownbug-windows-1252"


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    """Reads just the bytes that are not UTF-8 as Windows-1252, so a stream needs no second pass."""
    if not isinstance(error, UnicodeDecodeError):
        raise error
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error(_WINDOWS_1252, _as_windows_1252)


@dataclass
class File:
    """A stream that can be read once. Looking at `start` or `head` does not use it up."""

    origin: str
    path: PurePosixPath  # on disk or in its archive, without `.gz` and the like
    stream: io.BufferedReader
    named: bool  # the user asked for this very file, not for a folder or an archive that holds it
    folder: Path | None = None  # where it lies, if on disk

    @staticmethod
    def of_bytes(data: bytes) -> "File":
        """A nameless file, for its text in whatever encoding."""
        return File("", PurePosixPath(), io.BufferedReader(io.BytesIO(data)), named=True)

    @property
    def extension(self) -> str:
        return self.path.suffix.lower()

    @cached_property
    def start(self) -> bytes:
        return self.stream.peek(HEAD_BYTES)[:HEAD_BYTES]

    @cached_property
    def head(self) -> str:
        """The beginning of the text, by which the format is told."""
        return self.start.decode(*self._encoding).replace("\r\n", "\n").replace("\r", "\n")

    @property
    def is_binary(self) -> bool:
        """A few control characters do not count: Bugzilla exports whatever people pasted."""
        sample = self.head[:4096]
        return sum(map(sample.count, "\0\1\2\3\4\5\6")) > len(sample) / 100 + 1

    def text(self) -> io.TextIOWrapper:
        return io.TextIOWrapper(self.stream, *self._encoding)

    def read_text(self) -> str:
        limit = MAX_TEXT_MB * 1_000_000
        text = self.text().read(limit + 1)
        if len(text) > limit:
            raise KnownbugError(f"larger than the limit of {MAX_TEXT_MB} MB for a file of this kind")
        return text

    @cached_property
    def _encoding(self) -> tuple[str, str]:
        for mark, encoding in _BYTE_ORDER_MARKS:
            if self.start.startswith(mark):
                return encoding, "replace"
        even, odd = self.start[0:400:2], self.start[1:400:2]
        for high, low, encoding in (odd, even, "utf-16-le"), (even, odd, "utf-16-be"):
            if high.count(0) > len(high) / 2 and low.count(0) <= len(low) / 20:
                return encoding, "replace"
        return "utf-8-sig", _WINDOWS_1252
