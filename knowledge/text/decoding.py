"""Bytes to text, whether they were saved as UTF-8, UTF-16, UTF-32 or Windows-1252.

No encoding is guessed from the language: the libraries that do so sometimes garble valid UTF-8.
"""

import io
from json import detect_encoding
from typing import BinaryIO, TextIO


def decode_text(data: bytes) -> str:
    """The text, with Unix line ends and no byte order mark. What is not Unicode is read as Windows-1252."""
    encoding = detect_encoding(data)
    errors = "strict" if encoding == "utf-8" else "replace"
    try:
        return io.TextIOWrapper(io.BytesIO(data), encoding, errors).read()
    except UnicodeDecodeError:
        return io.TextIOWrapper(io.BytesIO(data), "cp1252", "replace").read()


def decode_stream(stream: BinaryIO, start: bytes) -> TextIO:
    """The text of a stream that begins with `start`. It is read only once, and so must be Unicode."""
    return io.TextIOWrapper(stream, detect_encoding(start), "replace")
