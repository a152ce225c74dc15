"""Small helpers for the modules that hold SQL."""

from msgspec import json

# The items of one parameter that holds a JSON array: `id IN {EACH}` works for a list of any length.
EACH = "(SELECT value FROM json_each(?))"


def to_json(value: object) -> str:
    return json.encode(value).decode()


def encodable(text: str) -> str:
    """Replaces lone surrogates, which JSON escapes and file names can hold and SQLite refuses."""
    return text if text.isascii() else text.encode(errors="replace").decode()
