"""One file to read, wherever it came from, and its text, however it was encoded."""

import io
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import TextIO

from knowledge.model.errors import KnownbugError
from knowledge.text.decoding import decode_stream, decode_text

HEAD_BYTES = 64 * 1024
MAX_TEXT_MB = 20  # for the formats that are read whole

JSON = {".json", ".jsonl", ".ndjson"}
YAML = {".yaml", ".yml"}
TABLE = {".csv", ".tsv"}
ASCIIDOC = {".adoc", ".asciidoc"}
MARKDOWN = {".md", ".markdown"}
PLAIN = {".txt", ".text", ""}
PROSE = {*PLAIN, *MARKDOWN, *ASCIIDOC, ".rst"}


@dataclass
class File:
    """A stream that can be read once. Looking at `start` or `head` does not use it up."""

    origin: str
    path: PurePosixPath  # on disk or in its archive, without `.gz` and the like
    stream: io.BufferedReader
    named: bool  # the user asked for this very file, not for a folder or an archive that holds it
    folder: Path | None = None  # where it lies, if on disk
    include_private: bool = False  # the user wants its restricted reports and comments too
    _whole_text: str | None = field(default=None, init=False)

    @property
    def extension(self) -> str:
        return self.path.suffix.lower()

    @cached_property
    def start(self) -> bytes:
        """The first bytes."""
        return self.stream.peek(HEAD_BYTES)[:HEAD_BYTES]

    @cached_property
    def head(self) -> str:
        """The beginning of the text, by which the format is told."""
        if len(self.start) < HEAD_BYTES:
            return decode_text(self.start)
        return decode_stream(io.BytesIO(self.start), self.start).read()

    @property
    def is_binary(self) -> bool:
        """Whether it is no text. A few control characters do not count: people paste them into trackers."""
        sample = self.head[:4096]
        return sum(map(sample.count, "\0\1\2\3\4\5\6")) > len(sample) / 100 + 1

    def text(self) -> TextIO:
        """The text as a stream. A file that is longer than its head must be in UTF-8, UTF-16 or UTF-32."""
        if len(self.start) < HEAD_BYTES:
            return io.StringIO(self.head)
        return decode_stream(self.stream, self.start)

    def read_text(self, most_mb: int = MAX_TEXT_MB) -> str:
        """The whole text. It may be asked for again."""
        if self._whole_text is None:
            data = self.stream.read(most_mb * 1_000_000 + 1)
            if len(data) > most_mb * 1_000_000:
                raise KnownbugError(f"larger than the limit of {most_mb} MB for a file of this kind")
            self._whole_text = decode_text(data)
        return self._whole_text
