"""Splits a text into runs of chosen characters, several times faster than a regular expression does."""

import re


class Splitter:
    """Splits a text into runs of a class of characters, such as `[a-z0-9]`.

    A character outside ASCII ends a run.
    """

    def __init__(self, characters: str) -> None:
        self._table = bytes(
            code if re.match(characters.encode(), bytes([code])) else 32 for code in range(256)
        )

    def __call__(self, text: str) -> list[str]:
        return text.encode("ascii", "replace").translate(self._table).decode().split()
