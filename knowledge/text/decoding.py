"""Bytes to text, in whatever encoding they were saved."""

from charset_normalizer import from_bytes


def decode_text(data: bytes) -> str:
    return str(from_bytes(data).best() or data.decode(errors="replace"))
