"""Bytes to text, whether they were saved as UTF-8, UTF-16, UTF-32 or Windows-1252."""

import codecs
import io

from charset_normalizer import from_bytes

# Given every encoding, the library takes a short Western text for Central European or Urdu.
_ENCODINGS = ["utf_8", "cp1252", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_SAMPLE_BYTES = 2048


def _as_cp1252(error: UnicodeError) -> tuple[str, int]:
    """A stream is read once, and its first accent may come long after the sample."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("cp1252", _as_cp1252)


def decode_stream(stream: io.BufferedReader) -> io.TextIOWrapper:
    """The text, with Unix line ends and no byte order mark."""
    sample = stream.peek(_SAMPLE_BYTES)[:_SAMPLE_BYTES]
    found = from_bytes(sample, cp_isolation=_ENCODINGS, preemptive_behaviour=False).best()
    if found and found.encoding.startswith(("utf_16", "utf_32")):
        return io.TextIOWrapper(stream, found.encoding, "replace")
    return io.TextIOWrapper(stream, "utf-8-sig", "cp1252")


def decode_text(data: bytes) -> str:
    return decode_stream(io.BufferedReader(io.BytesIO(data))).read()
