"""One file to read, wherever it came from, and its text, however it was encoded."""

import io
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath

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

    @property
    def extension(self) -> str:
        return self.path.suffix.lower()

    @cached_property
    def start(self) -> bytes:
        return self.stream.peek(HEAD_BYTES)[:HEAD_BYTES]

    @cached_property
    def head(self) -> str:
        """The beginning of the text, by which the format is told."""
        return decode_text(self.start)

    @property
    def is_binary(self) -> bool:
        """A few control characters do not count: Bugzilla exports whatever people pasted."""
        sample = self.head[:4096]
        return sum(map(sample.count, "\0\1\2\3\4\5\6")) > len(sample) / 100 + 1

    def text(self) -> io.TextIOWrapper:
        return decode_stream(self.stream)

    def read_text(self) -> str:
        """The whole text. It may be asked for again."""
        return self._whole_text

    @cached_property
    def _whole_text(self) -> str:
        limit = MAX_TEXT_MB * 1_000_000
        text = self.text().read(limit + 1)
        if len(text) > limit:
            raise KnownbugError(f"larger than the limit of {MAX_TEXT_MB} MB for a file of this kind")
        return text
